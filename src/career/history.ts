// The history of real work: the logs of the latest working days.

import type { DateNumber } from "./dates.ts";
import { addDayLogs, type DayLog, EMPTY_DAY_LOG, JOKES_KEPT } from "./day_log.ts";

const WORKING_DAYS_KEPT = 60;

/** The counts in which a personal record can be set. */
export const RECORDS = ["interruptions", "failures", "longestTurn"] as const;
export type RecordName = typeof RECORDS[number];

/** One log for each date. */
export type Days = ReadonlyMap<DateNumber, DayLog>;

/**
 * For each date, the log of each source. A source is one machine, and its log only grows. So the
 * larger of two copies is the later one, and merging twice gives the same result as merging once.
 */
export type History = Map<DateNumber, Map<string, DayLog>>;

export function mergeHistories(...histories: History[]): History {
  const merged: History = new Map();
  for (const [date, sources] of histories.flatMap((history) => [...history])) {
    const logs = merged.get(date) ?? new Map<string, DayLog>();
    for (const [source, log] of sources) {
      if (sizeOf(log) >= sizeOf(logs.get(source) ?? EMPTY_DAY_LOG)) logs.set(source, log);
    }
    if (logs.size > 0) merged.set(date, logs);
  }
  return merged;
}

/** Adds to the log of one source. */
export function addToHistory(
  history: History,
  date: DateNumber,
  source: string,
  change: DayLog,
): void {
  const logs = history.get(date) ?? new Map<string, DayLog>();
  history.set(date, logs.set(source, addDayLogs(logs.get(source) ?? EMPTY_DAY_LOG, change)));
}

/** The sum of each date's sources. */
export function daysOf(history: History): Map<DateNumber, DayLog> {
  const days = new Map<DateNumber, DayLog>();
  for (const [date, logs] of history) days.set(date, [...logs.values()].reduce(addDayLogs));
  return days;
}

/** Keeps the latest working days and jokes, and the days that hold a record. This bounds the size. */
export function prune(history: History): History {
  const days = [...daysOf(history)].filter(([, { turns }]) => turns > 0).sort(([a], [b]) => b - a);
  const recordDays = RECORDS.flatMap((name) =>
    days.toSorted(([, a], [, b]) => b[name] - a[name]).slice(0, 1)
  );
  const pruned: History = new Map();
  let room = JOKES_KEPT;
  for (const [date] of new Set([...days.slice(0, WORKING_DAYS_KEPT), ...recordDays])) {
    for (const [source, log] of history.get(date) ?? []) {
      const jokes = log.jokes.slice(Math.max(0, log.jokes.length - room));
      room -= jokes.length;
      // An award would be announced again if it outlived the joke that announced it.
      addToHistory(pruned, date, source, { ...log, jokes, awards: room > 0 ? log.awards : [] });
    }
  }
  return pruned;
}

function sizeOf({ breaks, turns, steps, interruptions, jokes }: DayLog): number {
  return breaks + turns + steps + interruptions + jokes.length;
}
