import assert from "node:assert/strict";
import { total } from "../../src/career/figures.ts";
import { formatReply } from "../../src/story/format.ts";
import { emptyCareer } from "../../src/career/career.ts";
import { SCRIPTS } from "../support/office.ts";
import { Machine, win } from "./support.ts";

const savedBreaks = (machine: Machine) => total(machine.store().read(), "breaks");

/** Makes each write, or each use, block for five seconds and then fail, as a locked store does. */
function stick(machine: Machine, stuck: "writes" | "all" = "writes") {
  const stallsAtMs: number[] = [];
  machine.before = (operation) => {
    if (stuck === "writes" && operation !== "set") return;
    stallsAtMs.push(machine.now.getTime());
    machine.pass(5 / 3600);
    assert.fail("disk I/O error");
  };
  return stallsAtMs;
}

const mend = (machine: Machine) => machine.before = () => {};

Deno.test("a failure at any step of one break costs nothing, and counts nothing twice", async () => {
  for (const failingBreak of [0, 1]) {
    for (let nth = 0, uses = Infinity; nth < uses; nth++) {
      const machine = new Machine();
      const game = machine.classic();
      const summaries = new Set();
      for (let i = 0; i < 5; i++) {
        if (i === failingBreak) {
          uses = 0;
          machine.before = () => assert(uses++ !== nth, "disk I/O error");
        }
        summaries.add((await game.use("chimaek")).summary);
        machine.before = () => {};
      }
      const today = machine.today();
      assert.deepEqual([savedBreaks(machine), today.breaks, summaries.size], [5, 5, 5], `${nth}`);
    }
  }
});

Deno.test("a stuck store is tried once in half a minute, with one warning and no loss", async () => {
  for (const stuck of ["writes", "all"] as const) {
    const machine = new Machine();
    const store = machine.buffered();
    const game = machine.classic(0, store);
    const stallsAtMs = stick(machine, stuck);
    const notices = [];
    for (let i = 0; i < 90; i++) {
      notices.push((await game.use("chimaek")).notice);
      assert.equal(game.status().career!.breaks, i + 1);
      machine.now = new Date(machine.now.getTime() + 1000);
    }
    const seconds = stallsAtMs.map((ms) => (ms - stallsAtMs[0]!) / 1000);
    assert.deepEqual([seconds, notices.filter(Boolean).length], [[0, 30, 60, 90], 1]);

    mend(machine);
    store.close();
    assert.equal(savedBreaks(machine), 90);
  }
});

Deno.test("half a minute after a lock is released, a kill loses nothing", async () => {
  const machine = new Machine();
  const game = machine.classic();
  await game.use("chimaek");
  stick(machine);
  for (let i = 0; i < 4; i++) await game.use("chimaek");
  mend(machine);
  for (let i = 0; i < 10; i++) {
    machine.pass(3 / 3600);
    await game.use("chimaek");
  }
  assert.equal(savedBreaks(machine), 15);
});

Deno.test("each outage gets one warning, and what it held back is saved after it", async () => {
  const machine = new Machine();
  const game = machine.classic();
  const warned = [];
  for (const isFull of [false, true, true, false, true, true, false]) {
    machine.before = (operation) => assert(!isFull || operation !== "set", "disk is full");
    warned.push((await game.use("chimaek")).notice !== undefined);
  }
  assert.deepEqual(warned, [false, true, false, false, true, false, false]);
  assert.equal(savedBreaks(machine), 7);
});

Deno.test("while the career cannot be read, nothing is announced as new", async () => {
  const machine = new Machine();
  const counters = new Map([["elsewhere", new Map([["breaks", 120]])]]);
  const awards = new Set(["first_break", "junior", "legend"]);
  machine.store().import({ ...emptyCareer(), counters, awards });
  stick(machine, "all");
  const store = machine.buffered();
  const game = machine.classic(0, store);
  for (let i = 0; i < 5; i++) {
    const reply = await game.use("chimaek");
    assert.deepEqual(reply.awards, []);
    assert(!formatReply(reply).includes(SCRIPTS.en.openers.introduction));
  }
  mend(machine);
  store.close();
  assert(machine.store().read().awards.has("infinite_loop"), "it is kept all the same");
});

Deno.test("breaks that were waiting to be saved do not outlive a forget", async () => {
  for (const stuck of ["writes", "all"] as const) {
    for (const savedBefore of [0, 1]) {
      for (const takenAfter of [0, 1]) {
        const machine = new Machine();
        if (savedBefore) await machine.classic().use("chimaek");
        stick(machine, stuck);
        const store = machine.buffered();
        const game = machine.classic(0, store);
        for (let i = 0; i < 3; i++) await game.use("chimaek");
        mend(machine);
        machine.pass(1 / 3600);
        machine.store().forget();
        machine.pass((stuck === "all" ? 30 : 1) / 3600);
        if (takenAfter) await game.use("chimaek");
        store.close();
        assert.equal(savedBreaks(machine), takenAfter);
      }
    }
  }
});

Deno.test("an earlier forget does not cost the breaks of a later outage", async () => {
  const machine = new Machine();
  const store = machine.buffered();
  const game = machine.classic(0, store);
  machine.store().forget();
  machine.pass(1 / 3600);
  stick(machine);
  for (let i = 0; i < 3; i++) await game.use("chimaek");
  mend(machine);
  store.close();
  assert.equal(savedBreaks(machine), 3);
});

Deno.test("an idle process saves by itself, half a minute after its last attempt", async () => {
  const machine = new Machine();
  const timers: [() => void, number][] = [];
  const game = machine.classic(0, machine.buffered((...timer) => timers.push(timer)));
  function fireTimer() {
    const [retry, ms] = timers.pop()!;
    machine.now = new Date(machine.now.getTime() + ms);
    retry();
    return ms;
  }
  stick(machine);
  await game.use("chimaek");
  await game.use("chimaek");
  assert.deepEqual([fireTimer(), timers.length], [25_000, 1]);
  mend(machine);
  assert.deepEqual([fireTimer(), savedBreaks(machine), timers.length], [25_000, 2, 0]);
});

Deno.test("a shift played while the store is stuck is saved afterwards", async () => {
  const machine = new Machine();
  const game = machine.shift();
  stick(machine);
  assert.equal((await win(game)).streak, 1);
  machine.before = () => {};
  machine.pass(1);
  await game.use("check_status");
  assert.equal(machine.shift().status().career!.shifts.perfect, 1);
});
