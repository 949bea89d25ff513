import { type BreakName, BREAKS } from "../catalog.ts";
import { MAX_ALERT, MAX_STRESS } from "./levels.ts";
import { MAX_RELIEF, MIN_RELIEF } from "./relief.ts";
import type { TakenBreak, Tally } from "./tally.ts";

/** Whether a break, already counted in the tally, earns an award. */
type Test = (taken: TakenBreak, tally: Tally) => boolean;

function achievement<Id extends string>(id: Id, test: Test) {
  return { type: "achievement", id, test } as const;
}

function combo<Id extends string>(id: Id, ...sequence: BreakName[]) {
  return { type: "combo", id, test: inARow(sequence) } as const;
}

function rank<Id extends string>(id: Id, minBreaks: number) {
  const test: Test = (_, tally) => tally.breaks >= minBreaks;
  return { type: "rank", id, minBreaks, test } as const;
}

function inARow(sequence: readonly BreakName[]): Test {
  return (_, { recent }) => sequence.every((name, i) => recent.at(i - sequence.length) === name);
}

/**
 * The awards that a break can earn, once each. None changes a level. Ranks are listed lowest first.
 * A new one needs a name, a note and a hint in each language's `awards.ts` under src/words/.
 */
export const BREAK_AWARDS = [
  achievement("first_break", (_, { breaks }) => breaks >= 1),
  achievement("on_the_radar", (_, { noticed }) => noticed >= 3),
  achievement("most_wanted", ({ after }) => after.alert === MAX_ALERT),
  achievement("statue", ({ waited }) => waited),
  achievement(
    "clean_record",
    ({ before }, tally) => before.alert === 0 && tally.peakAlert === MAX_ALERT,
  ),
  achievement("ghost", (_, { unnoticedInARow }) => unnoticedInARow >= 7),
  achievement("grand_tour", (_, { byKind }) => BREAKS.every(({ name }) => name in byKind)),
  achievement(
    "infinite_loop",
    ({ kind }, { recent }) => recent.filter((name) => name === kind.name).length >= 5,
  ),
  achievement(
    "nirvana",
    ({ kind, relief }) => kind.reliefRule === "random" && relief === MAX_RELIEF,
  ),
  achievement("blink", ({ kind, relief }) => kind.reliefRule === "random" && relief === MIN_RELIEF),
  achievement("overheated", ({ before }) => before.stress === MAX_STRESS),
  achievement("phoenix", ({ before, after }) => before.stress >= 80 && after.stress === 0),
  achievement("encore", (_, { byKind }) => byKind.leave_work === 2),
  achievement("dream_dinner", ({ events }) => events.filter(({ effect }) => effect > 0).length > 2),
  combo("water_cycle", "coffee_mission", "coffee_mission", "bathroom_break"),
  combo("couch_trilogy", "show_meme", "watch_netflix", "chimaek"),
  combo("perfect_alibi", "deep_thinking", "urgent_call", "leave_work"),
  combo("executive_morning", "email_organizing", "coffee_mission", "deep_thinking"),
  combo("morning_after", "company_dinner", "chimaek", "take_a_break"),
  rank("junior", 3),
  rank("senior", 8),
  rank("manager", 15),
  rank("director", 25),
  rank("chief", 40),
  rank("legend", 100),
] as const;

export type BreakAward = typeof BREAK_AWARDS[number];
export type Rank = "intern" | Extract<BreakAward, { type: "rank" }>["id"];

/** The awards that a break earns for the first time. */
export function newAwards(
  taken: TakenBreak,
  tally: Tally,
  owned: readonly BreakAward[],
): BreakAward[] {
  return BREAK_AWARDS.filter((award) => !owned.includes(award) && award.test(taken, tally));
}

/** The highest rank among these awards. */
export function rankOf(owned: readonly BreakAward[]): Rank {
  return owned.findLast((award) => award.type === "rank")?.id ?? "intern";
}

/** The awards of one type. */
export function ofType<T extends Pick<BreakAward, "type">>(
  awards: readonly T[],
  type: T["type"],
): T[] {
  return awards.filter((award) => award.type === type);
}
