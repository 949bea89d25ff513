// The jokes that have been told, and how long ago.

import type { DateNumber } from "../../career/dates.ts";
import type { ToldJoke } from "../../career/day_log.ts";
import type { Days } from "../../career/history.ts";
import { isPossible } from "../../career/wrong_clock.ts";

const MINUTE_MS = 60_000;

export interface PastJoke extends Pick<ToldJoke, "topic" | "key"> {
  readonly date: DateNumber;
  readonly minutesAgo: number;
  readonly turnsAgo: number;
  /** Counts only dates with real work. It is 0 for today. */
  readonly workingDaysAgo: number;
}

export interface Past {
  /** The latest is first. */
  readonly jokes: readonly PastJoke[];
  /** All the turns that are logged, including the one that is ending. */
  readonly turns: number;
}

/** `days` does not yet count the turn that is ending. */
export function pastOf(days: Days, today: DateNumber, now: Date): Past {
  const jokes: PastJoke[] = [];
  let turns = 1;
  let workingDaysAgo = 0;
  for (const [date, log] of [...days].sort(([a], [b]) => b - a)) {
    if (date !== today && !isPossible(date, today)) continue;
    if (date < today && log.turns > 0) workingDaysAgo++;
    turns += log.turns;
    for (const { topic, key, atMs, turn } of log.jokes.toReversed()) {
      // The distance counts in both directions, in case the clock has been set back.
      const minutesAgo = Math.abs(now.getTime() - atMs) / MINUTE_MS;
      jokes.push({ topic, key, date, minutesAgo, turnsAgo: turns - turn, workingDaysAgo });
    }
  }
  return { jokes, turns };
}
