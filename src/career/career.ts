// What a career holds. Every part only grows, so careers can be merged in any order, and merging
// twice gives the same result as merging once.

import type { DateNumber } from "./dates.ts";

export const RESULTS = ["perfect", "won", "burnout", "caught", "deadline"] as const;

/** One attempt at a shift. */
export interface StoredAttempt {
  readonly number: number;
  /** A letter for each turn, as in a position. */
  readonly moves: string;
  /** `null` until the attempt has ended. */
  readonly result: typeof RESULTS[number] | null;
}

/** One date's shift. */
export interface Shift {
  /** The latest is last. */
  readonly tries: readonly StoredAttempt[];
  /** The attempt after which a best route was first shown, or 0 if none has been. */
  readonly routeShownAt: number;
}

/** A whole career, or any part of one. */
export interface Career {
  /**
   * Each counter holds counts by name, such as `breaks`. Only one process at a time adds to a
   * counter, so its highest value is its latest. The career's total is the sum of all counters.
   */
  readonly counters: Map<string, Map<string, number>>;
  readonly awards: Set<string>;
  /** The dates with a break. */
  readonly days: Set<DateNumber>;
  /** By the hash of a line, the number of the break at which it was last said. */
  readonly heard: Map<string, number>;
  readonly shifts: Map<DateNumber, Shift>;
}

const NO_SHIFT: Shift = { tries: [], routeShownAt: 0 };

export function emptyCareer(): Career {
  const [counters, heard, shifts] = [new Map(), new Map(), new Map()];
  return { counters, awards: new Set(), days: new Set(), heard, shifts };
}

export function isEmpty({ counters, awards, days, heard, shifts }: Career): boolean {
  return counters.size + awards.size + days.size + heard.size + shifts.size === 0;
}

/** All that any of these careers holds. */
export function merge(...careers: Career[]): Career {
  const merged = emptyCareer();
  for (const career of careers) absorb(merged, career);
  return merged;
}

/** Merges `from` into `into`. The cost depends only on the size of `from`. */
export function absorb(into: Career, from: Career): void {
  for (const [counter, counts] of from.counters) {
    into.counters.set(counter, keepHighest(into.counters.get(counter) ?? new Map(), counts));
  }
  for (const award of from.awards) into.awards.add(award);
  for (const date of from.days) into.days.add(date);
  keepHighest(into.heard, from.heard);
  for (const [date, shift] of from.shifts) {
    into.shifts.set(date, mergeShifts(into.shifts.get(date) ?? NO_SHIFT, shift));
  }
}

function keepHighest(into: Map<string, number>, from: Map<string, number>): Map<string, number> {
  for (const [key, value] of from) into.set(key, Math.max(value, into.get(key) ?? 0));
  return into;
}

/** An attempt replaces an earlier state of itself. Two that differ in a move are both kept. */
function mergeShifts(a: Shift, b: Shift): Shift {
  const sorted = [...a.tries, ...b.tries].sort(byProgress);
  const tries = sorted.filter((attempt, index) => {
    const next = sorted[index + 1];
    return !(next?.number === attempt.number && next.moves.startsWith(attempt.moves));
  });
  const shown = [a.routeShownAt, b.routeShownAt].filter((number) => number > 0);
  return { tries, routeShownAt: shown.length > 0 ? Math.min(...shown) : 0 };
}

/** Sorts each attempt just before any that continues it. */
function byProgress(a: StoredAttempt, b: StoredAttempt): number {
  if (a.number !== b.number) return a.number - b.number;
  if (a.moves !== b.moves) return a.moves < b.moves ? -1 : 1;
  return (a.result ?? "") < (b.result ?? "") ? -1 : 1;
}
