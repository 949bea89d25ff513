// The plugin can import only from its own folder, so it copies a few things from the server.
// These tests check that each copy matches its original.

import assert from "node:assert/strict";
import manifest from "../../plugin/.claude-plugin/plugin.json" with { type: "json" };
import type * as Copy from "../../plugin/companion/protocol.ts";
import { breaksIn } from "../../plugin/companion/chill_arguments.ts";
import { WORDS } from "../../plugin/companion/words.ts";
import type { ClassicStatus, Tool } from "../../src/game/game.ts";
import { type PluginData, pluginDataOf } from "../../src/game/plugin_data.ts";
import { loadToolWords } from "../../src/game/tool_words.ts";
import { meaningOf } from "../../src/play/line_game.ts";
import type { WorkEvent } from "../../src/real_work/timesheet.ts";
import { CHATTERS } from "../../src/story/chatter.ts";
import type { ClassicReply, WorkReply } from "../../src/story/reply.ts";
import { LANGS, simulateGame } from "../support/office.ts";

/** Compiles only if the original has every key of the copy, optional ones too, and fits its type. */
function fits<Original extends Copied & HasKeys<Copied, Original>, Copied>() {}
type HasKeys<Copied, Original> = keyof Copied extends keyof Original ? unknown : never;

fits<PluginData, Copy.PluginData>();
fits<WorkReply, Omit<Copy.Reply, "rounds">>();
fits<ClassicReply, Omit<Copy.Reply, "message">>();
fits<ClassicStatus, Copy.Status>();
fits<Tool, Copy.Tool>();
((event: Copy.Work["event"]): WorkEvent["type"] => event);

Deno.test("the plugin offers every language of the server, and has its own words in each", () => {
  const sorted = (langs: string[]) => langs.toSorted();
  assert.deepEqual(sorted(Object.keys(WORDS)), sorted(LANGS));
  assert.deepEqual(sorted(manifest.userConfig.lang.options), sorted([...LANGS, "unset"]));
  const forCodex = Deno.readTextFileSync("plugin/codex/advice.sh");
  for (const lang of LANGS) assert.match(forCodex, new RegExp(`^ +${lang}\\)`, "m"));
});

Deno.test("the plugin offers every chatter of the server, and is normal by default", () => {
  assert.deepEqual(manifest.userConfig.chatter.options, CHATTERS);
  assert.equal(manifest.userConfig.chatter.default, "normal");
});

Deno.test("/chill and the line game understand a break's name in the same way", async () => {
  for (const lang of LANGS) {
    const { game } = simulateGame({ lang });
    const { breaks } = await pluginDataOf(game);
    const tools = game.tools.filter(({ readOnly }) => !readOnly);
    const wordsFor = await loadToolWords(game.script);
    // Every word that either knows, in every language, and the start of each.
    const words = breaks.flatMap(({ name, emoji, words }) => [name, emoji, ...words]);
    const starts = words.flatMap((word) =>
      [2, 4, 5].map((length) => [...word].slice(0, length).join(""))
    );
    for (const word of [...words, ...starts, "break", "x", "nonsense"]) {
      const forms = [word, `${word}!`, `"${word}".`, word.toUpperCase(), word.normalize("NFD")];
      for (const typed of [...forms, word.replaceAll("_", " "), `${word}\ufe0f`]) {
        const inPlay = meaningOf(typed, tools, [], wordsFor) as Tool[];
        assert.deepEqual(
          breaksIn(typed, breaks).map(({ name }) => name),
          inPlay.map(({ name }) => name),
          typed,
        );
      }
    }
  }
});

Deno.test("the advice names the command, the detail and the way out, in every language", () => {
  for (const { advice, noTools } of Object.values(WORDS)) {
    assert.match(advice.missing("/here"), /\/here(?!.*(clone|클론)).*claude plugin uninstall/);
    for (const cause of ["cannotRun", "exitedEarly", "badAnswer"] as const) {
      assert.match(advice[cause]("/here", "why"), /\/here.*why.*\/chill /);
    }
    assert.match(noTools, /claude mcp remove chillmcp/);
  }
});
