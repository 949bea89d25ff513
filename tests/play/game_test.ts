import assert from "node:assert/strict";
import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { play } from "../../src/play/game.ts";
import { Screen } from "../../src/play/screen.ts";
import { simulateGame, TOOLS } from "../support/office.ts";

function start(typed: string[], { ansi = false, ...options }: Record<string, unknown> = {}) {
  const simulation = simulateGame(options);
  const interrupt = new AbortController();
  let output = "";
  const screen = new Screen(simulation.game, {
    ansi: ansi === true,
    write: (text) => output += text,
  });
  const lines = ReadableStream.from(typed);
  const done = play({ ...simulation, screen, lines, signal: interrupt.signal });
  return { ...simulation, interrupt, output: () => done.then(() => output) };
}

Deno.test("a choice is a number, a name in any case, or a title", async () => {
  const game = start(["1", "０５", "Show_Meme", "coffee mission", "GO HOME", "12"]);
  assert.equal((await game.output()).match(/Break Summary/g)?.length, 6);
  const taken = Object.entries(game.game.status().breaksByKind).filter(([, times]) => times > 0);
  assert.deepEqual(Object.fromEntries(taken), {
    take_a_break: 1,
    show_meme: 1,
    coffee_mission: 2,
    leave_work: 1,
  });
});

Deno.test("an unknown choice gets a hint, costs nothing and stays text", async () => {
  const game = start(["0", "13", "1.5", "nap\x1b[2J", ""]);
  const output = await game.output();
  assert.equal(output.match(/not in the staff handbook: .*\nType a number/g)?.length, 4);
  assert(!output.includes("\x1b"));
  assert.deepEqual(game.game.status(), simulateGame().game.status());
});

Deno.test("q leaves with the day's report, in either keyboard layout", async () => {
  for (const way of ["q", "Q", "ㅂ"]) {
    assert.match(
      await start(["1", way, "1"]).output(),
      /Daily report.*\nBreaks 1 .*\nVerdict.*\n$/,
    );
  }
});

Deno.test("a wait shows a bar that fills", async () => {
  const game = start(Array(6).fill("1"), { alertness: 100 });
  await game.clock.advance(20_000);
  const bars = (await game.output()).match(/▰+▱+ +\d+s/g);
  assert.deepEqual(bars?.map((bar) => bar.indexOf("▱")), Array.from(Array(19), (_, i) => i + 1));
});

Deno.test("Ctrl-C in a wait leaves at once, without that break", async () => {
  const game = start(Array(6).fill("1"), { alertness: 100 });
  await game.clock.advance(5_000);
  game.interrupt.abort();
  assert.match(await game.output(), /Breaks 5 .*\nVerdict.*\n$/);
});

Deno.test("everything fits 80 columns and the menu lines up, in colour too", async () => {
  for (const [lang, ansi] of [["ko", true], ["ko", false], ["en", true]] as const) {
    const game = start(TOOLS.flatMap(({ name }) => Array(30).fill(name)), { lang, ansi });
    const output = await game.output();
    assert.equal(output.includes("\x1b[32m▱"), ansi);
    const rows = stripVTControlCharacters(output).split(/[\r\n]/);
    assert.deepEqual(rows.filter((row) => stringWidth(row) > 80), []);
    const columns = TOOLS.map(({ name }) =>
      stringWidth(rows.find((row) => row.includes(name))!.split(name)[0]!)
    );
    assert.deepEqual(new Set(columns), new Set([21, 61]));
  }
});
