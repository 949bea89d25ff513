import assert from "node:assert/strict";
import {
  breaksLeft,
  type Day,
  type Move,
  movesOpen,
  play,
  scoreOf,
  startOf,
} from "../../src/shift/rules.ts";
import { Solver } from "../../src/shift/solver.ts";

const WORK: Move = { tool: "work", points: 0, stress: 30, alert: 0 };
const SAFE: Move = { tool: "show_meme", points: 20, stress: -20, alert: 0 };
const RISKY: Move = { tool: "chimaek", points: 80, stress: -80, alert: 2 };
const DINNER: Move = { tool: "company_dinner", points: 10, stress: -10, alert: -2 };
const LEAVE: Move = { tool: "leave_work", points: 90, stress: -90, alert: 1 };
const DAY: Day = {
  start: { stress: 50, alert: 0 },
  ticketsDue: 6,
  workStress: 30,
  offers: Array(12).fill([SAFE, RISKY]),
};

const at = (state: object) => ({ ...startOf(DAY), ...state });
const after = (state: object, move: Move) => play(DAY, at(state), move);

Deno.test("work closes a ticket and adds stress; a break earns what it takes off", () => {
  assert.deepEqual(after({}, WORK), at({ turn: 1, tickets: 1, stress: 80 }));
  assert.deepEqual(after({ points: 5 }, SAFE), at({ turn: 1, points: 25, stress: 30 }));
});

Deno.test("a 👀 raises the alert and leaves only work, for one turn", () => {
  const watched = after({}, RISKY);
  assert.deepEqual(watched, at({ turn: 1, points: 80, stress: 0, alert: 2, watched: true }));
  assert.deepEqual(movesOpen(DAY, watched), [WORK]);
  assert(after({}, { ...RISKY, alert: 1 }).watched);
  assert.deepEqual(movesOpen(DAY, play(DAY, watched, WORK)), [WORK, SAFE, RISKY]);
});

Deno.test("the dinner lowers the alert, down to 0, and brings no boss", () => {
  assert.deepEqual([3, 1].map((alert) => after({ alert }, DINNER).alert), [1, 0]);
  assert(!after({ alert: 3 }, DINNER).watched);
});

Deno.test("stress 100 is burnout and 99 is not, even on the last ticket", () => {
  const last = { turn: 11, tickets: 5 };
  assert.equal(after({ ...last, stress: 69 }, WORK).ending, "won");
  assert.equal(after({ ...last, stress: 70 }, WORK).ending, "burnout");
  assert.equal(after({ stress: 95 }, WORK).stress, 100);
});

Deno.test("alert 5 is caught and 4 is not, even on the way out", () => {
  assert.deepEqual(
    [2, 3, 4].map((alert) => after({ alert }, RISKY)).map((s) => [s.alert, s.ending]),
    [[4, null], [5, "caught"], [5, "caught"]],
  );
  assert.equal(after({ turn: 9, tickets: 6, alert: 4 }, LEAVE).ending, "caught");
});

Deno.test("the deadline is missed at the break that the tickets needed", () => {
  assert.deepEqual([5, 6].map((turn) => breaksLeft(DAY, at({ turn }))), [1, 0]);
  assert.deepEqual([5, 6].map((turn) => after({ turn }, SAFE).ending), [null, "deadline"]);
  assert.equal(breaksLeft(DAY, at({ turn: 9, tickets: 8 })), 3);
});

Deno.test("the last turn or leave_work ends the day, won if the tickets are done", () => {
  assert.deepEqual([10, 11].map((turn) => after({ turn, tickets: 6 }, SAFE).ending), [null, "won"]);
  assert.deepEqual([5, 6].map((tickets) => after({ turn: 9, tickets }, LEAVE).ending), [
    "deadline",
    "won",
  ]);
  const end = after({ turn: 11, tickets: 6 }, RISKY);
  assert.deepEqual([end.ending, end.watched, movesOpen(DAY, end)], ["won", false, []]);
});

Deno.test("a lost day scores 0", () => {
  const endings = ["won", "burnout", "caught", "deadline"] as const;
  assert.deepEqual(endings.map((ending) => scoreOf({ points: 70, ending })), [70, 0, 0, 0]);
});

Deno.test("a move loses if it leaves no way to win, however far off the end is", () => {
  const solver = new Solver(DAY);
  const loss = (state: object, move: Move) => solver.lossBy(at(state), move);
  assert.deepEqual([29, 30].map((stress) => loss({ turn: 8, tickets: 3, stress }, SAFE)), [
    null,
    "burnout",
  ]);
  assert.equal(loss({ alert: 3 }, RISKY), "caught");
  assert.equal(loss({ turn: 6 }, SAFE), "deadline");
  assert.equal(loss({ turn: 11, tickets: 5 }, WORK), null);
});
