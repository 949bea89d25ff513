// A shift that is played by a process that cannot read the career at first.

import assert from "node:assert/strict";
import { dateOfSeed } from "../../src/career/dates.ts";
import { ShiftRecorder } from "../../src/game/shift_recorder.ts";
import { deal } from "../../src/shift/deal.ts";
import { attemptAt } from "../../src/shift/position.ts";
import { lose, Machine, win } from "../career/support.ts";

const SEED = 20270104n;
const at = (position: string) => ({ args: { position } });

/** Makes every use of the store fail, until the function that this returns is called. */
function lock(machine: Machine) {
  machine.before = () => assert.fail("the store is in use");
  return () => {
    machine.before = () => {};
    machine.pass(1); // Any pause between two uses of a failing store is over.
  };
}

/** The stored tries, each as its number and moves. */
function stored(machine: Machine) {
  const { tries = [] } = machine.store().read().shifts.get(dateOfSeed(SEED)) ?? {};
  return tries.map(({ number, moves }) => `${number} ${moves}`);
}

for (const [choice, letter] of [[0, "w"], [1, "s"]] as const) {
  Deno.test(`the board in play (${letter}) stays, and is saved as the next try`, async () => {
    const machine = new Machine();
    await lose(machine.shift());
    await lose(machine.shift());
    const earlier = stored(machine);
    const unlock = lock(machine);
    const game = machine.shift();
    await game.use("clock_in");
    const { position } = await game.use(game.status().moves[choice]!.tool);
    const { calendar } = game.status();
    unlock();
    assert.deepEqual([game.status().calendar, game.status().tries], [calendar, 3]);
    assert.deepEqual(stored(machine), [...earlier, `3 ${letter}`]);

    assert(!(await game.use("work", at(position))).refused);
    assert((await game.use("work", at(position))).stale);
    assert.deepEqual(stored(machine), [...earlier, `3 ${letter}w`]);
  });
}

Deno.test("each try of the outage is saved, and a look at the route marks only later ones", async () => {
  const machine = new Machine();
  await win(machine.shift());
  const unlock = lock(machine);
  const game = machine.shift();
  await lose(game);
  await game.use("check_status");
  await win(game);
  unlock();
  const { card, career } = game.status();
  assert.match(card![1]!, /try 3 · 🧭/);
  assert.deepEqual(stored(machine).map((it) => it[0]), ["1", "2", "3"]);
  assert.equal(machine.store().read().shifts.get(dateOfSeed(SEED))!.routeShownAt, 2);
  assert.equal(career!.shifts.perfect, 1);
});

Deno.test("a try that a position has restored keeps its number", async () => {
  const machine = new Machine();
  await lose(machine.shift());
  await machine.shift().use("clock_in");
  const { position } = await machine.shift().use("work");
  const unlock = lock(machine);
  const game = machine.shift();
  await game.use(deal(SEED).offers[1]![0].tool, at(position));
  unlock();
  assert.equal(game.status().tries, 2);
  assert.deepEqual(stored(machine).slice(1), ["2 ws"]);
});

Deno.test("a try from another machine keeps a number that is ahead of the career's", async () => {
  const [machine, elsewhere] = [new Machine(), new Machine().shift()];
  await lose(machine.shift());
  await lose(elsewhere);
  await lose(elsewhere);
  const { position } = await elsewhere.use("clock_in");
  const unlock = lock(machine);
  const game = machine.shift();
  await game.use("work", at(position));
  unlock();
  assert.equal(game.status().tries, 3);
});

Deno.test("each win counts for its date if the store comes back days later", async () => {
  const machine = new Machine();
  const unlock = lock(machine);
  const game = machine.shift();
  for (let days = 0; days < 2; days++) {
    await win(game);
    machine.pass(24);
  }
  unlock();
  assert.deepEqual([game.status().tries, machine.shift().status().career!.streak], [1, 2]);
});

Deno.test("an idle process saves the try once it can, and then sets no more timers", async () => {
  const machine = new Machine();
  await lose(machine.shift());
  const unlock = lock(machine);
  const timers: (() => void)[] = [];
  const recorder = new ShiftRecorder(machine.career(), (retry) => void timers.push(retry));
  for (const moves of ["", "s"]) {
    const position = { seed: SEED, tryNumber: 1, routeShownAt: 0, moves };
    recorder.add(attemptAt(position, deal(SEED))!, SEED);
  }
  timers.pop()!();
  assert.equal(timers.length, 1);
  unlock();
  timers.pop()!();
  assert.deepEqual([stored(machine).slice(1), timers], [["2 s"], []]);
});
