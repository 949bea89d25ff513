// The only file that touches Claude Code's API. Its types exist only inside Claude Code, so it is
// `claude plugin validate` that checks this file, in `deno task test:clients`.

import type { EngineInterface, PluginOptions, Register } from "claude-code";
import { Companion, type Host, type Options } from "../companion/companion.ts";
import { createDetach } from "../companion/detach.ts";
import { isLanguage } from "../companion/words.ts";

export const register: Register = (on, options) => {
  on("session.start", async ($, e, next) => {
    const toolNames = new Map<string, string>();
    const companion = new Companion(hostOf($, toolNames), await optionsOf($, options));

    // An app starts Claude Code with no surface and attaches one later. `claude -p` never has one.
    on("session.attach", async (_, e, next) => {
      await companion.begin();
      return next(e);
    });

    on("classic.PostToolUse", (_, e, next) => {
      companion.logWork({ event: "step", tool: e.tool_name, seconds: secondsOf(e.duration_ms) });
      return next(e);
    });
    on("classic.PostToolUseFailure", (_, e, next) => {
      const seconds = secondsOf(e.duration_ms);
      const interrupted = e.is_interrupt || next.signal.aborted;
      if (!interrupted) companion.logWork({ event: "failure", tool: e.tool_name, seconds });
      return next(e);
    });
    on("classic.PostCompact", (_, e, next) => {
      companion.logWork({ event: "compaction" });
      return next(e);
    });
    on("session.stop", (_, e, next) => {
      companion.logWork({ event: "interruption" });
      return next(e);
    });
    // A subagent has turns too, which are not the person's.
    on("turn.start", (_, e, next) => {
      if (!e.agentId) companion.clearStory();
      return next(e);
    });
    on("turn.complete", (_, e, next) => {
      if (!e.agentId) companion.logWork({ event: "turn_end", seconds: secondsOf(e.durationMs) });
      return next(e);
    });

    // Answered here, a call comes before the permission check and before the user's own hooks.
    on("tool.call", { tool: /^mcp__chillmcp__/ }, async (_, e, next) => {
      const name = toolNames.get(e.tool);
      if (!name) return next(e);
      try {
        return { result: await companion.useTool(name, next.signal) };
      } catch {
        return { deny: "ChillMCP is not running. Carry on without the break." };
      }
    });

    on("command.run", { command: "chill" }, (_, e, next) => {
      if (!companion.hasBegun) return next(e);
      companion.chill(e.args);
      return { isTextDisplayOnly: true };
    });

    on("ui.render", { component: "AbovePrompt" }, ($, e, next) => {
      const rows = companion.band();
      if (rows.length === 0 || e.props.hasSurvey) return next(e);
      const { Box, Text } = $.ui.resolve(e);
      const children = rows.map(({ spans, wrap }) =>
        Text({ wrap, children: spans.map(({ text, color }) => Text({ color, children: text })) })
      );
      const marginTop = rows.length > 1 ? 1 : 0; // A joke would run into the transcript.
      return Box({ flexDirection: "column", marginTop, paddingLeft: 2, children });
    });

    if ((await $.session.surfaces()).length > 0) await companion.begin();
    return next(e);
  });
};

async function optionsOf($: EngineInterface, options: PluginOptions): Promise<Options> {
  const home = await $.env.get("HOME") ?? await $.env.get("USERPROFILE") ?? "~";
  return {
    command: String(options.command).trim().replace(/^(~|\$HOME)(?=[/\\])/, () => home),
    lang: isLanguage(options.lang) ? options.lang : undefined,
    tools: options.tools !== false,
    remember: options.remember !== false,
    hidden: await $.store.get("hidden") === true,
  };
}

/** `toolNames` is filled with the model's name of each tool, mapped to the server's name. */
function hostOf($: EngineInterface, toolNames: Map<string, string>): Host {
  const detach = createDetach();
  return {
    async start(argv) {
      // The default, the session's folder, may have been deleted.
      const { token } = await detach(() => $.process.open({ argv, cwd: "/" }));
      return {
        send: (text) => detach(() => $.process.send({ token, text })),
        read: () => detach(() => $.process.read({ token })),
        close: () => detach(() => $.process.close({ token })),
      };
    },
    async offerTool({ name, title, description }) {
      const { tool } = await $.tool.register({ name, title, description, isDeferred: true });
      toolNames.set(tool, name);
    },
    async offerCommand({ about, hint }) {
      await $.command.register({
        name: "chill",
        description: about,
        argumentHint: hint,
        immediate: true,
      });
    },
    every: (seconds, action) => $.clock.every(seconds * 1000, action),
    redraw: () => $.ui.invalidate("ui.render"),
    print: (line) => $.ui.log(line),
    saveHidden: (hidden) => $.store.set("hidden", hidden),
  };
}

function secondsOf(ms: number | undefined): number | undefined {
  return ms === undefined ? undefined : ms / 1000;
}
