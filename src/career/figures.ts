// The figures that are computed from a career.

import type { Attendance } from "./awards.ts";
import type { Career, Shift } from "./career.ts";
import { type DateNumber, datesInARow } from "./dates.ts";
import { datesOf, MOST_DAYS_AHEAD, withoutWrongDates } from "./wrong_clock.ts";

/** The result of a date's shift, over all attempts. Only the first attempt can make it `perfect`. */
export type DateResult = "perfect" | "won" | "lost" | "unfinished";

/** The sum of a count over the counters: `breaks`, `noticed`, `held`, or a break's name. */
export function total({ counters }: Career, name: string): number {
  let sum = 0;
  for (const counts of counters.values()) sum += counts.get(name) ?? 0;
  return sum;
}

/** Returns nothing if no move was made on that date. */
export function resultOfDate(shift: Shift | undefined): DateResult | undefined {
  const tries = shift?.tries.filter(({ moves }) => moves !== "") ?? [];
  if (tries.length === 0) return undefined;
  const firsts = tries.filter(({ number }) => number === 1);
  if (firsts.length > 0 && firsts.every(({ result }) => result === "perfect")) return "perfect";
  if (isWon(shift)) return "won";
  return tries.some(({ result }) => result !== null) ? "lost" : "unfinished";
}

/** The counts of dates with a shift played, won, and perfect at the first try. */
export function shiftCounts(
  career: Career,
  today: DateNumber,
): Record<"played" | "won" | "perfect", number> {
  const { shifts } = withoutWrongDates(career, today);
  const counts = { played: 0, won: 0, perfect: 0 };
  for (const shift of shifts.values()) {
    const result = resultOfDate(shift);
    if (result) counts.played++;
    if (result === "won" || result === "perfect") counts.won++;
    if (result === "perfect") counts.perfect++;
  }
  return counts;
}

/** The dates in a row with a won shift. Today's shift need not have been won yet. */
export function streakOf({ shifts }: Career, today: DateNumber): number {
  const wasWon = (date: DateNumber): boolean => isWon(shifts.get(date));
  let longest = 0;
  for (let last = today + MOST_DAYS_AHEAD; last >= today - 1; last--) {
    longest = Math.max(longest, datesInARow(last, wasWon));
  }
  return longest;
}

/** The attendance of a player who takes a break today. */
export function attendanceOf(career: Career, today: DateNumber): Attendance {
  const right = withoutWrongDates(career, today);
  const { days } = right;
  const others = datesOf(right).filter((date) => date !== today);
  const latest = others.at(-1) ?? today;
  return {
    days: 1 + others.filter((date) => days.has(date)).length,
    daysInARow: 1 + datesInARow(today - 1, (date) => days.has(date)),
    daysAway: Math.max(0, today - latest - 1),
  };
}

export function isWon(shift: Shift | undefined): boolean {
  return shift?.tries.some(({ result }) => result === "won" || result === "perfect") ?? false;
}
