import assert from "node:assert/strict";
import { localDate } from "../../src/career/dates.ts";
import { type DayLog, EMPTY_DAY_LOG } from "../../src/career/day_log.ts";
import { formatExport, parseExport } from "../../src/career/format.ts";
import { daysOf, prune, RECORDS } from "../../src/career/history.ts";
import { BREAKS } from "../../src/catalog.ts";
import { simulate } from "../support/office.ts";
import { simulateWork } from "../real_work/support.ts";
import { cutInAt, Machine } from "./support.ts";

const openWindow = (machine: Machine, alertness = 0) => simulateWork({ alertness, machine });
const historyKeys = (machine: Machine) =>
  [...machine.records.keys()].filter((key) => /\.(log|day|history)\//.test(key));
const addTurn = (machine: Machine, store = machine.store(), more: Partial<DayLog> = {}) =>
  store.addToDay(localDate(machine.now), { ...EMPTY_DAY_LOG, turns: 1, ...more });
/** The turns of each date, oldest first. */
const turnsOn = (machine: Machine) =>
  [...daysOf(machine.store().readHistory())].sort(([a], [b]) => a - b).map(([, { turns }]) =>
    turns
  );

function exportOf(machine: Machine) {
  const store = machine.store();
  return formatExport({ ...store.read(), history: store.readHistory() });
}

/** Two turns on each of three dates, so that the next turn has to compact. */
function lived() {
  const machine = new Machine();
  for (let turn = 1; turn <= 6; turn++) {
    addTurn(machine);
    if (turn % 2 === 0) machine.pass(72);
  }
  return machine;
}

Deno.test("with a career the report covers the local date in every window", async () => {
  const machine = new Machine();
  const [first, second] = [openWindow(machine), openWindow(machine, 100)];
  await first.repeat(4, "step");
  await first.log("failure");
  await first.log("turn_end");
  await second.repeat(2, "failure");
  await second.log("turn_end");
  await second.game.use("chimaek");
  await machine.classic().use("chimaek");
  await first.log("step");

  const [heading, counts, , totals] = openWindow(machine).game.report();
  assert.match(heading!, /Daily report/);
  assert.equal(counts, "Breaks 2 · Noticed 1 · Penalties 0 · Core skill 🍗 Chimaek ×2");
  assert.equal(totals, "💻 Turns 2 · Steps 7 · Failed 3 · Most steps in a turn 5");
  assert.match(first.game.report().at(-1)!, /Steps 8 /);
  assert.match((await first.game.use("check_status")).report!.at(-1)!, /Turns 1 · Steps 6 /);
  assert.match((await first.game.use("leave_work")).report!.join(), /Breaks 3 .*Turns 2 /);

  await first.log("step");
  machine.now = new Date(2027, 0, 4, 23, 59, 59);
  assert.match(first.game.report().at(-1)!, /Turns 2 · Steps 9 /);
  machine.now = new Date(2027, 0, 5);
  assert.match(first.game.report().join(), /Breaks 0 .*Turns 0 · Steps 0 /);
  await first.log("turn_end");
  assert.match(second.game.report().join(), /Turns 1 · Steps 0 /);
});

Deno.test("yesterday's longest turn is not today's", async () => {
  const machine = new Machine();
  const { game, log, repeat } = openWindow(machine);
  await repeat(9, "step");
  await log("turn_end");
  machine.pass(24);
  await repeat(2, "step");
  await log("turn_end");
  assert.match(game.report().at(-1)!, /Most steps in a turn 2$/);
});

Deno.test("the daily report counts the waits of every window", async () => {
  const machine = new Machine();
  for (let window = 0; window < 2; window++) {
    const { office, provoke, take, finish } = simulate({ alertness: 100 });
    await provoke();
    const career = machine.career();
    career.addBreak(await finish(take()));
    career.save();
    assert.equal(office.state().tally.secondsWaited, 20);
  }
  assert.equal(machine.today().secondsWaited, 40);
  assert.match(machine.classic().report()[1]!, /Penalties 2/);
});

Deno.test("without a career the report does not call itself daily", () => {
  assert.doesNotMatch(simulateWork().game.report().join(), /daily/i);
  assert.doesNotMatch(simulateWork({ lang: "ko" }).game.report().join(), /일일/);
});

Deno.test("600 short runs in a day cost the main window none of its counts", () => {
  const machine = new Machine();
  addTurn(machine, machine.store(), { steps: 7 });
  for (let run = 0; run < 600; run++) addTurn(machine);
  machine.pass(72);
  addTurn(machine);
  assert.deepEqual([turnsOn(machine), historyKeys(machine).length], [[601, 1], 2]);
});

Deno.test("another process may write, or this one be killed, at any step of a compaction", () => {
  for (const isKilled of [false, true]) {
    for (let nth = 0;; nth++) {
      const machine = lived();
      let added = 0;
      const add = () => {
        try {
          addTurn(machine);
          added++;
        } catch { /* It was killed. */ }
      };
      if (!cutInAt(machine, nth, add, isKilled ? () => assert.fail("killed") : add)) break;
      add();
      assert.deepEqual([turnsOn(machine), historyKeys(machine).length], [
        [2, 2, 2, added],
        1 + added,
      ], `step ${nth}`);
    }
  }
});

Deno.test("forget erases the history for good, at any step of a compaction", () => {
  for (let nth = 0;; nth++) {
    const machine = lived();
    if (!cutInAt(machine, nth, () => addTurn(machine), () => machine.store().forget())) break;
    assert(["", "1"].includes(turnsOn(machine).join()), `step ${nth}`);
  }
});

Deno.test("the history goes with an export, and two machines count each turn once", () => {
  const [home, work] = [lived(), Object.assign(new Machine(), { place: "work" })];
  for (const [key, text] of home.records) work.records.set(key, text);
  work.now = home.now;
  const carry = (from: Machine, to: Machine) => to.store().import(parseExport(exportOf(from)));
  const running = home.store();
  for (let round = 1; round <= 3; round++) {
    addTurn(home, running);
    addTurn(work);
    for (const [from, to] of [[home, work], [home, work], [work, home], [home, home]]) {
      carry(from!, to!);
    }
    for (const machine of [home, work]) assert.deepEqual(turnsOn(machine), [2, 2, 2, 2 * round]);
  }
});

Deno.test("an import that fails leaves no history behind", () => {
  const exported = parseExport(exportOf(lived()));
  for (let nth = 0;; nth++) {
    const machine = new Machine();
    let expected: number[] = [];
    const load = () => {
      try {
        machine.store().import(exported);
        expected = [2, 2, 2];
      } catch { /* It failed. */ }
    };
    if (!cutInAt(machine, nth, load, () => assert.fail("disk I/O error"))) break;
    assert.deepEqual(turnsOn(machine), expected, `step ${nth}`);
  }
});

Deno.test("a day log of 1.1.0 counts, and becomes a part of the history", async () => {
  const machine = new Machine();
  const atMs = machine.now.getTime();
  machine.records.set(
    `chillmcp.day/2027-01-04/${atMs}/0123456789ab`,
    `{"breaks":1,"byKind":{"chimaek":1},"noticed":0,"secondsWaited":0,"turns":5,"steps":9,"failures":1,` +
      `"longestTurn":4,"jokes":[{"topic":"serial","atMs":${atMs}}],"hadEpisode":true}`,
  );
  machine.pass(5);
  assert.equal((await openWindow(machine).log("turn_end")).message, undefined, "no second episode");
  machine.pass(72);
  addTurn(machine);
  assert.deepEqual(turnsOn(machine), [6, 1]);
});

Deno.test("ten years of heavy use keep the history under 100 KiB, and keep the records", () => {
  const machine = new Machine();
  const joke = { topic: "interruption", key: "abcdefg", turn: 100, award: undefined };
  let largest = 0;
  for (let day = 0; day < 3653; day++) {
    const jokes = Array(10).fill({ ...joke, atMs: machine.now.getTime() });
    const record = {
      failures: day === 1 ? 999 : 0,
      interruptions: day === 2 ? 99 : 0,
      longestTurn: day === 3 ? 999 : 0,
    };
    const byKind = Object.fromEntries(BREAKS.map(({ name }) => [name, 10]));
    addTurn(machine, machine.store(), { jokes, steps: 3000, byKind, ...record });
    largest = Math.max(largest, [...machine.records].join().length);
    machine.pass(24);
  }
  const days = [...daysOf(machine.store().readHistory()).values()];
  assert(largest < 100 * 1024 && days.length === 65, `${largest} bytes, ${days.length} days`);
  assert.deepEqual(RECORDS.map((name) => Math.max(...days.map((day) => day[name]))), [
    99,
    999,
    999,
  ]);
});

Deno.test("a day under a wrong clock costs no other day, and does not count when its date comes", () => {
  for (const days of [1, 400, -400]) {
    const machine = lived();
    addTurn(machine);
    const { now } = machine;
    machine.pass(24 * days);
    addTurn(machine, machine.store(), { turns: 50 });
    machine.now = now;
    addTurn(machine);
    assert.deepEqual(turnsOn(machine), [...days < 0 ? [50] : [], 2, 2, 2, 2]);
  }
});

Deno.test("a damaged record of the history costs only itself, and is reported", () => {
  for (const junk of ["", "null", '{"turns":"many"}']) {
    for (const [kind, left] of [[".log/", [2, 2, 1]], [".history/", [2]]] as const) {
      const machine = lived();
      const key = historyKeys(machine).find((key) => key.includes(kind))!;
      machine.records.set(key, junk);
      const store = machine.store();
      addTurn(machine, store);
      assert.deepEqual([turnsOn(machine), [...store.damaged]], [[...left, 1], [key]]);
    }
  }
});

Deno.test("an award is dropped with the joke that announced it, or it would be announced again", () => {
  const joke = { topic: "", key: "", atMs: 0, turn: 1 };
  const logOf = (more: Partial<DayLog>) =>
    new Map([["here", { ...EMPTY_DAY_LOG, turns: 1, ...more }]]);
  const history = new Map([
    [1, logOf({ awards: ["ghost"], jokes: [{ ...joke, award: "ghost" }] })],
    [2, logOf({ jokes: Array(500).fill(joke) })],
  ]);
  const { awards, jokes } = daysOf(prune(history)).get(1)!;
  assert.deepEqual([awards, jokes], [[], []]);
});
