import assert from "node:assert/strict";
import { Backoff } from "../../src/career/backoff.ts";
import { localDate } from "../../src/career/dates.ts";
import { total } from "../../src/career/figures.ts";
import { Machine, win } from "./support.ts";

const savedBreaks = (machine: Machine) => total(machine.store().read(), "breaks");

/** Makes each write block for five seconds and then fail, as a locked store does. */
function stick(machine: Machine) {
  const stalls = { count: 0 };
  machine.before = (operation) => {
    if (operation !== "set") return;
    stalls.count++;
    machine.pass(5 / 3600);
    assert.fail("disk I/O error");
  };
  return stalls;
}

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
      const today = machine.store().readDay(localDate(machine.now));
      assert.deepEqual([savedBreaks(machine), today.breaks, summaries.size], [5, 5, 5], `${nth}`);
    }
  }
});

Deno.test("a store that stays stuck stalls two calls, then few, and loses nothing", async () => {
  const machine = new Machine();
  const store = machine.buffered();
  const game = machine.classic(0, store);
  const stalls = stick(machine);
  const notices = [];
  for (let i = 0; i < 20; i++) notices.push((await game.use("chimaek")).notice);
  assert.deepEqual([stalls.count, notices.filter(Boolean).length], [2, 1]);
  assert.equal(game.status().career!.breaks, 20);

  machine.before = () => {};
  store.close();
  assert.equal(savedBreaks(machine), 20);
});

Deno.test("an idle process saves by itself once the trouble has passed", async () => {
  const machine = new Machine();
  const timers: (() => void)[] = [];
  const game = machine.classic(0, machine.buffered((retry) => timers.push(retry)));
  stick(machine);
  await game.use("chimaek");
  await game.use("chimaek");
  machine.before = () => {};
  timers.pop()!();
  assert.deepEqual([savedBreaks(machine), timers.length], [0, 1]);
  machine.pass(1);
  timers.pop()!();
  assert.deepEqual([savedBreaks(machine), timers.length], [2, 0]);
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

Deno.test("the pause grows with each slow failure, up to ten minutes, and a success ends it", () => {
  let nowMs = 0;
  const backoff = new Backoff(() => nowMs);
  function secondsUntilTried(action: () => void) {
    for (let seconds = 0;; seconds++, nowMs += 1000) {
      let wasTried = false;
      try {
        backoff.run(() => (wasTried = true, action()));
      } catch { /* That is the failure. */ }
      if (wasTried) return seconds;
    }
  }
  const fail = () => (nowMs += 5000, assert.fail());
  const actions = [...Array(10).fill(fail), () => {}, fail, fail, fail];
  assert.deepEqual(
    actions.map(secondsUntilTried),
    [0, 0, 100, 200, 300, 400, 500, 600, 600, 600, 600, 0, 0, 100],
  );
});
