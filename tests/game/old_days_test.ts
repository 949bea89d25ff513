// What a position from an earlier date does to a server on which today's shift has not begun.

import assert from "node:assert/strict";
import { deal } from "../../src/shift/deal.ts";
import { lose, Machine, win } from "../career/support.ts";
import { open } from "./support.ts";

const at = (position: string) => ({ args: { position } });

/** A game on one day, and a new process on the next. */
async function twoDays(remembers: boolean) {
  const machine = new Machine();
  const old = remembers ? machine.shift() : (await open(() => 20270104n)).game;
  async function nextDay() {
    machine.pass(24);
    return remembers ? machine.shift() : (await open(() => 20270105n)).game;
  }
  return { old, nextDay };
}

Deno.test("a card keeps the streak that it was earned with", async () => {
  const machine = new Machine();
  const replies = [];
  for (const play of [lose, win, win, lose, win]) {
    replies.push(await play(machine.shift()));
    machine.pass(24);
  }
  assert.deepEqual(
    replies.map(({ report }) => report![3]),
    [undefined, ...[1, 2, 2, 1].map((days) => `📅 ${days}-day streak`)],
  );
  for (const daysLater of [0, 30]) {
    machine.pass(daysLater * 24);
    for (const { position, report } of replies) {
      assert.deepEqual((await machine.shift().use("check_status", at(position))).report, report);
    }
  }
});

for (const remembers of [false, true]) {
  const career = remembers ? "with a career" : "without a career";

  Deno.test(`a refused move with an old position changes nothing, ${career}`, async () => {
    for (const isOver of [false, true]) {
      const { old, nextDay } = await twoDays(remembers);
      const { position } = isOver ? await win(old) : await old.use("clock_in");
      const game = await nextDay();
      const before = game.status();
      const reply = await game.use("leave_work", at(position));
      assert.deepEqual([reply.refused, reply.position], [true, position]);
      assert.deepEqual(game.status(), before);
    }
  });

  Deno.test(`a look at an old day's route leaves today current, ${career}`, async () => {
    const { old, nextDay } = await twoDays(remembers);
    const { position } = await win(old);
    const game = await nextDay();
    const before = game.status();
    const { board } = await game.use("check_status", at(position));
    assert.deepEqual(board.bestMoves, deal(20270104n).best.moves.map(({ tool }) => tool));
    assert.deepEqual(game.status(), before);
  });

  Deno.test(`clock_in starts today from any position of an old day, ${career}`, async () => {
    const { old, nextDay } = await twoDays(remembers);
    const { position } = await old.use("clock_in");
    await old.use("work");
    const { refused, board } = await (await nextDay()).use("clock_in", at(position));
    assert.deepEqual([refused, board.seed, board.tries], [undefined, "20270105", 1]);
  });

  Deno.test(`a move makes an old day current, and today is still named, ${career}`, async () => {
    const { old, nextDay } = await twoDays(remembers);
    const { position } = await old.use("clock_in");
    const game = await nextDay();
    assert.equal((await game.use("work", at(position))).todaySeed, "20270105");
    const { seed, turn, todaySeed } = game.status();
    assert.deepEqual([seed, turn, todaySeed], ["20270104", 1, "20270105"]);
  });
}

Deno.test("an old position that the career has passed is refused with the later one", async () => {
  const machine = new Machine();
  const { position } = await machine.shift().use("clock_in");
  const later = await machine.shift().use("work");
  machine.pass(24);
  const game = machine.shift();
  const reply = await game.use("work", at(position));
  assert.deepEqual([reply.stale, reply.position], [true, later.position]);
  assert.equal(game.status().seed, "20270105");
});

Deno.test("a look at today's route is remembered by a server that had no day", async () => {
  const [{ game: first }, { game }] = [await open(), await open()];
  await game.use("check_status", at((await lose(first)).position));
  assert.match((await win(game)).report![1]!, /try 2 · 🧭/);
});
