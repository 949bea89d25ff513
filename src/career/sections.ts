// A career is stored in sections: one for the lines heard, and one for each year.

import { type Career, emptyCareer } from "./career.ts";
import { type DateNumber, formatDate, parseDate } from "./dates.ts";

const HEARD = "heard";

/** The sections that a career has anything in. */
export function sectionsOf({ days, shifts }: Career): Set<string> {
  const years = [...days, ...shifts.keys()].map((date) => formatDate(date).slice(0, 4));
  return new Set([HEARD, ...years]);
}

/** Every section repeats the counters and the awards, so one damaged record cannot lose them. */
export function sectionOf(
  { counters, awards, days, heard, shifts }: Career,
  section: string,
): Career {
  const part = { ...emptyCareer(), counters, awards };
  if (section === HEARD) return { ...part, heard };
  const [first, last] = [parseDate(`${section}-01-01`), parseDate(`${section}-12-31`)];
  const isInYear = (date: DateNumber): boolean => date >= first && date <= last;
  return {
    ...part,
    days: new Set([...days].filter(isInYear)),
    shifts: new Map([...shifts].filter(([date]) => isInYear(date))),
  };
}
