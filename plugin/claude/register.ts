// The only file that touches Claude Code's API. Its types exist only inside Claude Code, so it is
// `claude plugin validate` that checks this file, in `deno task test:clients`.

import type { EngineInterface, PluginOptions, Register } from "claude-code";
import type { Span } from "../companion/band.ts";
import { Companion, type Host, type Options } from "../companion/companion.ts";
import { createDetach } from "../companion/detach.ts";
import { isLanguage, languageOfSetting } from "../companion/words.ts";

/** Where a prompt comes from if the person wrote it: the terminal, a phone or an app. */
const PERSON_ORIGINS = ["composer", "bridge", "sdk"];

export const register: Register = (on, options) => {
  on("session.start", async ($, e, next) => {
    const toolNames = new Map<string, string>();
    const companion = new Companion(hostOf($, toolNames), await optionsOf($, options));

    // An app starts Claude Code with no surface and attaches one later. `claude -p` never has one.
    on("session.attach", async (_, e, next) => {
      await companion.begin();
      return next(e);
    });

    on("prompt.submit", (_, e, next) => {
      if (PERSON_ORIGINS.includes(e.origin.kind)) companion.clearMessages();
      return next(e);
    });

    // Events with an agent's id are a subagent's. It may outlive the turn that started it, so its
    // work is left out, and only the call that starts it counts.
    on("classic.PostToolUse", (_, e, next) => {
      const seconds = secondsOf(e.duration_ms);
      if (!e.agent_id) companion.logWork({ event: "step", tool: e.tool_name, seconds });
      return next(e);
    });
    on("classic.PostToolUseFailure", (_, e, next) => {
      if (e.agent_id || e.is_interrupt || next.signal.aborted) return next(e);
      companion.logWork({ event: "failure", tool: e.tool_name, seconds: secondsOf(e.duration_ms) });
      return next(e);
    });
    on("classic.PostCompact", (_, e, next) => {
      if (e.agent_id) return next(e);
      companion.logWork({ event: "compaction" });
      // The person's /compact is a turn of its own, but Claude Code does not report it as one.
      if (e.trigger === "manual") {
        companion.clearMessages();
        companion.endTurn({ suitsJoke: true });
      }
      return next(e);
    });

    // A stop can come from an app or from another session, twice, or with no turn to stop.
    let hasPersonStopped = false;
    on("turn.start", (_, e, next) => {
      if (!e.agentId) hasPersonStopped = false;
      return next(e);
    });
    on("session.stop", (_, e, next) => {
      if ((e.source ?? "user") === "user") hasPersonStopped = true;
      return next(e);
    });
    on("turn.complete", (_, e, next) => {
      if (e.agentId) return next(e);
      const wasInterrupted = e.reason === "aborted" && hasPersonStopped;
      if (wasInterrupted) companion.logWork({ event: "interruption" });
      const suitsJoke = e.reason === "answer" || wasInterrupted;
      companion.endTurn({ seconds: secondsOf(e.durationMs), suitsJoke });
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

    on("command.run", { command: "chill" }, async (_, e, next) => {
      if (!companion.hasBegun) return next(e);
      const text = await companion.chill(e.args);
      return { ...text && { text }, isTextDisplayOnly: true };
    });

    on("ui.render", { component: "AbovePrompt" }, ($, e, next) => {
      const room = { rows: e.props.maxRows, columns: e.props.bodyColumns };
      const { speaker, rows, hasMargin } = companion.band(room);
      if (rows.length === 0 || e.props.hasSurvey) return next(e);
      const { Box, Text } = $.ui.resolve(e);
      const textOf = ({ text, color }: Span) => Text({ color, children: text });
      const lines = rows.map(({ spans, wrap }) => Text({ wrap, children: spans.map(textOf) }));
      const left = Box({ flexShrink: 0, children: speaker ? [textOf(speaker)] : [] });
      const right = Box({ flexDirection: "column", children: lines });
      return Box({ flexDirection: "row", marginTop: hasMargin ? 1 : 0, children: [left, right] });
    });

    if ((await $.session.surfaces()).length > 0) await companion.begin();
    return next(e);
  });
};

async function optionsOf($: EngineInterface, options: PluginOptions): Promise<Options> {
  const home = await $.env.get("HOME") ?? await $.env.get("USERPROFILE") ?? "~";
  return {
    command: String(options.command).trim().replace(/^(~|\$HOME)(?=[/\\])/, () => home),
    lang: isLanguage(options.lang)
      ? options.lang
      : languageOfSetting(await $.settings.read({ key: "language" })),
    chatter: String(options.chatter),
    tools: options.tools !== false,
    remember: options.remember !== false,
    hidden: await $.store.get("hidden") === true,
    isScreenReader: (await $.session.info()).isScreenReader === true,
    prefersReducedMotion: await $.settings.read({ key: "prefersReducedMotion" }) === true,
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
