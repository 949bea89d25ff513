import assert from "node:assert/strict";
import { localDate } from "../../src/career/dates.ts";
import { addDayLogs, EMPTY_DAY_LOG } from "../../src/career/day_log.ts";
import { formatExport } from "../../src/career/format.ts";
import { simulateWork } from "../real_work/support.ts";
import { Machine } from "./support.ts";

const openWindow = (machine: Machine, alertness = 0) =>
  simulateWork({ alertness, career: machine.career(), now: () => machine.now });
const dayKeys = (machine: Machine) => [...machine.records.keys()].filter((k) => k.includes(".day"));
const addTurn = (machine: Machine, store = machine.store()) =>
  store.addToDay(localDate(machine.now), { ...EMPTY_DAY_LOG, turns: 1 });
const turnsToday = (machine: Machine) => machine.store().readDay(localDate(machine.now)).turns;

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

Deno.test("two logs add up their waits, and keep the ten latest jokes in order of time", () => {
  const logOf = (secondsWaited: number, times: number[]) => ({
    ...EMPTY_DAY_LOG,
    secondsWaited,
    jokes: times.map((atMs) => ({ topic: "classic", atMs })),
  });
  assert.deepEqual(
    addDayLogs(logOf(20, [2, 4, 6, 8, 10, 12]), logOf(40, [1, 3, 5, 7, 9, 11])),
    logOf(60, [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
  );
});

Deno.test("without a career the report does not call itself daily", () => {
  assert.doesNotMatch(simulateWork().game.report().join(), /daily/i);
  assert.doesNotMatch(simulateWork({ lang: "ko" }).game.report().join(), /일일/);
});

Deno.test("day logs are not records of the career, and forget erases them for good", () => {
  const machine = new Machine();
  const running = machine.store();
  const empty = formatExport(running.read());
  addTurn(machine, running);
  assert.deepEqual([formatExport(running.read()), running.damaged.size], [empty, 0]);
  machine.store().forget();
  assert.deepEqual([...machine.records.keys()], ["chillmcp.forgotten"]);
  addTurn(machine, running);
  assert.equal(turnsToday(machine), 1);
});

Deno.test("day logs expire after two days, and at most 500 are kept", () => {
  const machine = new Machine();
  const keysAfter = (hours: number) => {
    machine.pass(hours);
    addTurn(machine);
    return dayKeys(machine).length;
  };
  assert.deepEqual([0, 47.5, 0.5].map(keysAfter), [1, 2, 2]);
  for (let start = 0; start < 510; start++) keysAfter(0.001);
  assert.deepEqual([dayKeys(machine).length, turnsToday(machine)], [500, 500]);
});

Deno.test("a day spent under a clock that ran ahead does not count when that date comes", () => {
  const machine = new Machine();
  machine.pass(24);
  addTurn(machine);
  machine.pass(-3);
  assert.equal(turnsToday(machine), 0);
  machine.pass(-21);
  addTurn(machine);
  machine.pass(25);
  assert.equal(turnsToday(machine), 0);
});

Deno.test("a damaged day log costs only itself", () => {
  for (const junk of ["", "null", '{"turns":"many"}']) {
    const machine = new Machine();
    addTurn(machine);
    addTurn(machine);
    machine.records.set(dayKeys(machine)[0]!, junk);
    assert.equal(turnsToday(machine), 1);
  }
});
