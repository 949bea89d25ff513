import type { BreakKind, BreakName } from "../catalog.ts";
import type { Levels } from "./levels.ts";
import type { Relief } from "./relief.ts";
import { WAIT_SECONDS } from "./wait.ts";

/** No award looks further back than this many breaks. */
const RECENT_BREAKS = 5;

/** The facts of one break. */
export interface TakenBreak extends Relief {
  readonly kind: BreakKind;
  readonly before: Levels;
  readonly after: Levels;
  readonly noticed: boolean;
  readonly waited: boolean;
}

/** The counts of the breaks taken so far. Its size is fixed, however many there are. */
export interface Tally {
  readonly breaks: number;
  readonly byKind: Readonly<Partial<Record<BreakName, number>>>;
  readonly noticed: number;
  readonly unnoticedInARow: number;
  readonly secondsWaited: number;
  readonly peakAlert: number;
  /** The latest few breaks, oldest first. */
  readonly recent: readonly BreakName[];
}

export const EMPTY_TALLY: Tally = {
  breaks: 0,
  byKind: {},
  noticed: 0,
  unnoticedInARow: 0,
  secondsWaited: 0,
  peakAlert: 0,
  recent: [],
};

/** The tally with one more break in it. */
export function countBreak(tally: Tally, { kind, noticed, waited, after }: TakenBreak): Tally {
  return {
    breaks: tally.breaks + 1,
    byKind: { ...tally.byKind, [kind.name]: (tally.byKind[kind.name] ?? 0) + 1 },
    noticed: tally.noticed + (noticed ? 1 : 0),
    unnoticedInARow: noticed ? 0 : tally.unnoticedInARow + 1,
    secondsWaited: tally.secondsWaited + (waited ? WAIT_SECONDS : 0),
    peakAlert: Math.max(tally.peakAlert, after.alert),
    recent: [...tally.recent, kind.name].slice(-RECENT_BREAKS),
  };
}
