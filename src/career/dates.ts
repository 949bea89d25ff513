// Dates as whole numbers of days, so that adding a day is not affected by daylight saving.

/** A date on the calendar, as the days since 1 January 1970. */
export type DateNumber = number;

const DAY_MS = 24 * 60 * 60 * 1000;

/** The date at that moment in the local time zone. */
export function localDate(now: Date): DateNumber {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** As `2026-12-25`. */
export function formatDate(date: DateNumber): string {
  return new Date(date * DAY_MS).toISOString().slice(0, 10);
}

export function parseDate(text: string): DateNumber {
  return Date.parse(text) / DAY_MS;
}

/** The date whose shift has this seed, or `NaN` if the seed is not a date. */
export function dateOfSeed(seed: bigint): DateNumber {
  const [, year, month, day] = /^(\d{4})(\d\d)(\d\d)$/.exec(String(seed)) ?? [];
  const date = parseDate(`${year}-${month}-${day}`);
  return date && formatDate(date) === `${year}-${month}-${day}` ? date : NaN;
}

/** The Monday on or before a date. */
export function mondayOf(date: DateNumber): DateNumber {
  return date - (date + 3) % 7; // Date 0 was a Thursday.
}

/** How many dates in a row pass a test, counting back from `last`. */
export function datesInARow(last: DateNumber, passes: (date: DateNumber) => boolean): number {
  let length = 0;
  while (passes(last - length)) length++;
  return length;
}
