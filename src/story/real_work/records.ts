import type { DateNumber } from "../../career/dates.ts";
import { EMPTY_DAY_LOG } from "../../career/day_log.ts";
import { type Days, type RecordName, RECORDS } from "../../career/history.ts";
import { isMemorable } from "../../real_work/occasions.ts";
import type { Turn } from "../../real_work/timesheet.ts";

/** A record means nothing before this many working days, or below this count. */
const MIN_DAYS = 10;
const MIN_COUNT = 3;

export interface NewRecord {
  readonly name: RecordName;
  readonly record: number;
  readonly previous: number;
}

/** The personal records that a turn has set, as far as a joke about them suits that turn. */
export function recordsSetBy(turn: Turn, days: Days, today: DateNumber): NewRecord[] {
  const others = [...days].filter(([date, log]) => date !== today && log.turns > 0);
  if (others.length < MIN_DAYS) return [];
  const { interruptions, failures, longestTurn } = days.get(today) ?? EMPTY_DAY_LOG;
  const now = {
    interruptions: turn.interrupted ? interruptions : 0,
    failures: turn.failures > 0 && !turn.interrupted ? failures : 0,
    longestTurn: turn.steps > longestTurn && !isMemorable(turn) ? turn.steps : 0,
  };
  return RECORDS.map((name) => {
    const earlierToday = name === "longestTurn" ? longestTurn : 0;
    const previous = Math.max(earlierToday, ...others.map(([, log]) => log[name]));
    return { name, record: now[name], previous };
  }).filter(({ record, previous }) => record >= MIN_COUNT && record > previous);
}
