import assert from "node:assert/strict";
import stringWidth from "string-width";
import type { Board, Game } from "../../src/game/game.ts";
import { openGame } from "../../src/game/open_game.ts";
import { loadToolWords } from "../../src/game/tool_words.ts";
import { meaningOf, playByLines } from "../../src/play/line_game.ts";
import { LANGS, simulateGame, TOOLS } from "../support/office.ts";
import { LABELS, SETTINGS } from "./support.ts";

async function play(
  game: Game,
  typed: string[] | AsyncIterable<string>,
  { columns = Infinity, signal = new AbortController().signal } = {},
) {
  let text = "";
  const output = { write: (more: string) => text += more, drain: async () => {}, columns };
  await playByLines({
    game,
    settings: SETTINGS,
    lines: Array.isArray(typed) ? ReadableStream.from(typed) : typed,
    output,
    signal,
  });
  return text;
}

function reportOf(game: Game) {
  return `\n${game.report().join("\n")}\n`;
}

Deno.test("a choice is a number, a name, a title, a clear part of one or an obvious word", async () => {
  const meanings = {
    en: {
      take_a_break: ["1", "01", "take five", "rest"],
      coffee_mission: ["０５", "coffee", "Coffee Mission", "coffee-mission", "커피"],
      leave_work: ["GO HOME", "leave", "퇴근"],
      watch_netflix: ["Watch_Netflix", "flix"],
      check_status: [`${TOOLS.length}`, "status"],
      chimaek: ["chick"],
      bathroom_break: ["toil", "화장실"],
    },
    ko: {
      coffee_mission: ["coffee", "커피", "커피원정", "커피 원정".normalize("NFD")],
      leave_work: ["퇴근", "칼퇴"],
      show_meme: ["밈"],
    },
  };
  for (const [lang, byTool] of Object.entries(meanings)) {
    const { tools, script } = simulateGame({ lang }).game;
    const wordsFor = await loadToolWords(script);
    for (const [name, lines] of Object.entries(byTool)) {
      const meant = tools.filter((tool) => tool.name === name);
      for (const line of lines) {
        assert.deepEqual(meaningOf(line, tools, tools, wordsFor), meant, line);
      }
    }
  }
});

Deno.test("an unknown choice gets a hint, costs nothing and stays text", async () => {
  const { game } = simulateGame();
  const output = await play(game, [
    "0",
    `${TOOLS.length + 1}`,
    "1.5",
    "-1",
    "1 2",
    "x",
    "nap\x1b[2J",
    "",
  ]);
  assert.equal(output.split(LABELS.unknownChoice).length - 1, 7);
  assert(!output.includes("\x1b"));
  assert.deepEqual(game.status(), simulateGame().game.status());
});

Deno.test("an ambiguous part names its candidates and costs nothing", async () => {
  const { game } = simulateGame();
  const candidates = (await play(game, ["break"])).match(/(?<=^- .*\()\w+/gm);
  assert.deepEqual(candidates, ["take_a_break", "bathroom_break"]);
  assert.equal(game.status().breaks, 0);
});

Deno.test("? and help give the rules", async () => {
  const output = await play(simulateGame().game, ["?", "HELP", "규칙"]);
  assert.equal(output.split(LABELS.classicRules.wait(5, 20)).length - 1, 3);
});

Deno.test("q leaves with the day's report, in either keyboard layout", async () => {
  for (const way of ["q", "Q", "ㅂ", "quit"]) {
    const { game } = simulateGame();
    assert((await play(game, ["1", way, "1"])).endsWith(reportOf(game)));
    assert.equal(game.status().breaks, 1);
  }
});

Deno.test("each level stands beside its own label", async () => {
  assert.match(await play(simulateGame().game, []), /Stress \S+ 50\/100 +Boss alert \S+ 0\/5\n/);
});

Deno.test("a pipe gets each summary whole on the line of its field", async () => {
  const { game } = simulateGame();
  const reply = { ...await game.use("chimaek"), summary: "Very long. ".repeat(20).trim() };
  game.use = () => Promise.resolve(reply);
  assert(
    (await play(game, ["1"])).includes(`\nBreak Summary: ${reply.breakSummary}\nStress Level: `),
  );
});

Deno.test("a wait shows a bar that fills", async () => {
  const { game, clock } = simulateGame({ alertness: 100 });
  const output = play(game, Array(6).fill("1"));
  await clock.advance(20_000);
  const bars = (await output).match(/▰+▱+ +\d+s/g);
  assert.deepEqual(bars?.map((bar) => bar.indexOf("▱")), Array.from(Array(19), (_, i) => i + 1));
});

Deno.test("Ctrl-C in a wait leaves at once, without that break", async () => {
  const { game, clock } = simulateGame({ alertness: 100 });
  const interrupt = new AbortController();
  const output = play(game, Array(7).fill("1"), interrupt);
  await clock.advance(5_000);
  interrupt.abort();
  assert((await output).endsWith(reportOf(game)));
  assert.equal(game.status().breaks, 5);
});

Deno.test("a shift clocks in by itself, and its numbers are the open moves", async () => {
  for (const first of [[], ["clock_in"]]) {
    const game = await openGame({ ...SETTINGS, mode: "shift" });
    assert((await play(game, [...first, "3", "2", "work"])).endsWith(reportOf(game)));
    const { tries, turn, calendar: [one, two] } = game.status() as Board;
    assert.deepEqual([tries, turn, one!.played, two!.played], [1, 2, one!.offers[1]!.tool, "work"]);
  }
});

Deno.test("everything fits a terminal's width, and the menu lines up", async () => {
  for (const lang of LANGS) {
    for (const columns of [60, 80]) {
      const names = TOOLS.map(({ name }) => name);
      const rows = (await play(simulateGame({ lang }).game, names, { columns })).split("\n");
      assert.deepEqual(rows.filter((row) => stringWidth(row) > columns), []);
      const starts = names.flatMap((name) =>
        rows.filter((row) => row.includes(name)).map((row) => stringWidth(row.split(name)[0]!))
      );
      assert.deepEqual(new Set(starts), new Set(columns === 80 ? [21, 61] : []));
    }
  }
});

Deno.test("a shift that has begun goes on, and one that is over shows its card", async () => {
  const game = await openGame({ ...SETTINGS, mode: "shift" });
  await play(game, ["2"]);
  const midday = game.status();
  assert.match(await play(game, []), /turn 2\/12/);
  assert.deepEqual(game.status(), midday);

  await play(game, Array(12).fill("work"));
  const evening = game.status();
  const output = await play(game, []);
  assert(output.includes(LABELS.dayIsOver) && !/position|best route,/.test(output), output);
  assert.deepEqual(game.status(), evening);
});

Deno.test("a line meant for a board that has since changed is not played", async () => {
  const game = await openGame({ ...SETTINGS, mode: "shift" });
  async function* typed() {
    await game.use("work");
    yield "work";
  }
  await play(game, typed());
  assert.equal((game.status() as Board).turn, 1);
});

Deno.test("the menu marks the number of a move that loses the day", async () => {
  const game = await openGame({ ...SETTINGS, mode: "shift", seed: 20261227n });
  assert.match(await play(game, [], { columns: 60 }), /1 ⛔ Work +2 🤔 Think hard +3 📧/);
});
