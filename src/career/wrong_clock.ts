// Leaves out the dates that were recorded under a wrong clock. They stay in the store, since it may
// be today's clock that is wrong.

import type { Career } from "./career.ts";
import { type DateNumber, formatDate, parseDate } from "./dates.ts";

/** After a flight westwards, the latest date may be this many days ahead. */
export const MOST_DAYS_AHEAD = 2;
/** There was no ChillMCP before this. A clock that has lost its battery starts much earlier. */
const EARLIEST_DATE = parseDate("2025-01-01");

/** The dates with a break or a shift, in order. */
export function datesOf({ days, shifts }: Career): DateNumber[] {
  return [...new Set([...days, ...shifts.keys()])].sort((a, b) => a - b);
}

/**
 * What to add to a career together with a date. If the date comes before the career's first one,
 * one of the two is wrong, so the first one is noted. Format 1 has room for that only in `heard`.
 */
export function noteIfTooEarly(career: Career, date: DateNumber): Partial<Career> {
  const [first = date] = datesOf(career);
  return date < first - MOST_DAYS_AHEAD ? { heard: new Map([[noteKey(date), first]]) } : {};
}

/** The career without the dates that cannot be right, if `today` is. */
export function withoutWrongDates(career: Career, today: DateNumber): Career {
  const dates = datesOf(career).filter((date) => isPossible(date, today));
  // If the date that was first has come, and nothing lies between the two, the early one was wrong.
  const [first, second] = dates;
  if (first && second && career.heard.get(noteKey(first)) === second) dates.shift();

  const right = new Set(dates);
  return {
    ...career,
    days: career.days.intersection(right),
    shifts: new Map([...career.shifts].filter(([date]) => right.has(date))),
  };
}

/** Whether anything can have happened on this date, if `today` is right. */
export function isPossible(date: DateNumber, today: DateNumber): boolean {
  return date >= EARLIEST_DATE && date <= today + MOST_DAYS_AHEAD;
}

function noteKey(date: DateNumber): string {
  return `first-date-on-${formatDate(date)}`;
}
