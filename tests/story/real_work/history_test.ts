// The jokes about the person's own history: records, and the review of a week.

import assert from "node:assert/strict";
import { localDate } from "../../../src/career/dates.ts";
import { type DayLog, EMPTY_DAY_LOG } from "../../../src/career/day_log.ts";
import { EMPTY_TIMESHEET, type Turn } from "../../../src/real_work/timesheet.ts";
import { recordsSetBy } from "../../../src/story/real_work/records.ts";
import { reviewOf } from "../../../src/story/real_work/week.ts";
import { Machine } from "../../career/support.ts";
import { simulateWork, WORDS } from "../../real_work/support.ts";

const MONDAY = localDate(new Date(2027, 0, 18));
const logOf = (counts: Partial<DayLog>) => ({ ...EMPTY_DAY_LOG, turns: 1, ...counts });

function records(turn: Partial<Turn>, today: Partial<DayLog>, earlierDays = 10, best = 5) {
  const earlier = logOf({ failures: best, interruptions: best, longestTurn: best });
  const days = new Map(Array.from({ length: earlierDays }, (_, i) => [MONDAY - 1 - i, earlier]));
  days.set(MONDAY, logOf(today));
  return recordsSetBy({ ...EMPTY_TIMESHEET.turn, ...turn }, days, MONDAY).map((one) =>
    Object.values(one).join()
  );
}

Deno.test("a record must beat every day before, after ten working days", () => {
  assert.deepEqual(records({ steps: 6 }, {}), ["longestTurn,6,5"]);
  assert.deepEqual(records({ steps: 8 }, { longestTurn: 7 }), ["longestTurn,8,7"]);
  assert.deepEqual(records({ failures: 1 }, { failures: 6 }), ["failures,6,5"]);
  assert.deepEqual(records({ interrupted: true }, { interruptions: 3 }, 10, 0), [
    "interruptions,3,0",
  ]);
  for (
    const none of [
      records({ steps: 5, failures: 1 }, { failures: 5 }),
      records({ steps: 7 }, { longestTurn: 7 }),
      records({ steps: 6 }, {}, 9),
      records({ interrupted: true }, { interruptions: 2 }, 10, 0),
      records({}, { failures: 9, interruptions: 9 }),
      records({ steps: 9, failures: 1, interrupted: true }, { failures: 9, interruptions: 1 }),
    ]
  ) assert.deepEqual(none, []);
});

Deno.test("a review covers Monday to Sunday, and its comments are true of it", () => {
  const { comments } = WORDS.en.week;
  const days = new Map([
    [MONDAY - 15, logOf({ turns: 99 })],
    [MONDAY - 14, logOf({ turns: 3, steps: 9, failures: 2 })],
    [MONDAY - 7, logOf({ turns: 4, steps: 4, failures: 1 })],
    [MONDAY - 1, logOf({ turns: 1, steps: 5 })],
    [MONDAY, logOf({ turns: 99 })],
  ]);
  assert.deepEqual(reviewOf(days, MONDAY + 6, WORDS.en), {
    figures: "📋 Week of 11 Jan: 5 turns (up 2), 9 steps (same), 1 failure (down 1)",
    comments: [...comments.moreTurns, ...comments.fewerFailures, ...comments.anyWeek],
  });
  assert.equal(
    reviewOf(days, MONDAY, WORDS.ko)!.figures,
    "📋 1월 11일 주 결산: 턴 5회 (▲2), 작업 9건 (전주와 같음), 실패 1건 (▼1)",
  );
  days.set(MONDAY + 7, logOf({ failures: 1 }));
  assert.deepEqual(reviewOf(days, MONDAY + 14, WORDS.en)!.comments, [
    ...comments.fewerTurns,
    ...comments.moreFailures,
    ...comments.anyWeek,
  ]);
});

Deno.test("after a holiday the last week of work is reviewed, with nothing to compare", () => {
  const days = new Map([[MONDAY - 21, logOf({ steps: 2 })], [MONDAY - 1, logOf({ turns: 0 })]]);
  const { figures, comments } = reviewOf(days, MONDAY, WORDS.en)!;
  assert.equal(figures, "📋 Week of 28 Dec: 1 turn, 2 steps");
  assert.equal(comments[0], WORDS.en.week.comments.noComparison[0]);
  assert.equal(
    reviewOf(new Map([[11_000, logOf({})]]), MONDAY, WORDS.en),
    undefined,
    "a wrong clock",
  );
});

Deno.test("the plugin can show the review that was told, and the episodes so far", async () => {
  const machine = new Machine();
  const { game, log } = simulateWork({ machine });
  assert.match((await game.pluginData()).story!.join(), /No episode/);
  const first = (await log("turn_end")).message!;
  machine.pass(7 * 24);
  const [second, review] = [(await log("turn_end")).message!, (await log("turn_end")).message!];
  const { week, story } = await game.pluginData();
  assert.deepEqual(week, [...review.slice(0, 2), "💻 This week so far: 2 turns, 0 steps"]);
  assert.equal((await log("turn_end")).message, undefined, "a week has one review");
  assert.deepEqual(story, [first, second].map(([setUp, punchline]) => `${setUp} ${punchline}`));
});
