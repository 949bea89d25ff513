export const MAX_STRESS = 100;
export const MAX_ALERT = 5;
const STRESS_STEP_MS = 60_000;

/** Stress, 0 to 100, and boss alert, 0 to 5. */
export interface Levels {
  readonly stress: number;
  readonly alert: number;
}

/** The levels just after their last change, and when that was. Times count from the start. */
export interface Checkpoint extends Levels {
  readonly atMs: number;
  readonly lastBreakMs: number;
}

export const START: Checkpoint = { stress: 50, alert: 0, atMs: 0, lastBreakMs: 0 };

/** The levels at `nowMs`. They are computed on each read, so an idle office needs no timer. */
export function levelsAt(nowMs: number, last: Checkpoint, cooldownSeconds: number): Levels {
  const cooldownMs = cooldownSeconds * 1000;
  // Stress counts from the last break; the cooldown ticks on a fixed grid from the start.
  const minutesBy = (ms: number): number => Math.floor((ms - last.lastBreakMs) / STRESS_STEP_MS);
  const minutes = minutesBy(nowMs) - minutesBy(last.atMs);
  const ticks = Math.floor(nowMs / cooldownMs) - Math.floor(last.atMs / cooldownMs);
  return {
    stress: Math.min(MAX_STRESS, last.stress + minutes),
    alert: Math.max(0, last.alert - ticks),
  };
}

/** The levels after a break. */
export function levelsAfterBreak(before: Levels, relief: number, noticed: boolean): Levels {
  return {
    stress: Math.max(0, before.stress - relief),
    alert: Math.min(MAX_ALERT, before.alert + (noticed ? 1 : 0)),
  };
}
