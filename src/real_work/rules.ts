// What real work does to the levels.

import { type Levels, MAX_ALERT, MAX_STRESS } from "../office/levels.ts";
import type { Turn, WorkEvent } from "./timesheet.ts";

/** The agent wants a break from this stress up. Steps alone take it no higher. */
export const WORN_OUT = 70;
/** Work takes the alert no higher, so it never causes a wait. */
export const CORNERED = MAX_ALERT - 1;

/** Failures take it no higher, so the gauge does not stick at the top while the boss is too near. */
const FRAYED = 75;
const STEPS_PER_POINT = 3;
const FAILURE_STRESS = 2;
const INTERRUPTION_STRESS = 10;

/** What an event makes of the levels, given its turn so far. */
export function levelsAfterWork(before: Levels, { type, activity }: WorkEvent, turn: Turn): Levels {
  const { stress, alert } = before;
  if (activity === "play" && (type === "step" || type === "failure")) return before;
  switch (type) {
    case "step": {
      const points = turn.steps % STEPS_PER_POINT === 0 ? 1 : 0;
      return { stress: raise(stress, points, WORN_OUT), alert };
    }
    case "failure":
      return { stress: raise(stress, FAILURE_STRESS, FRAYED), alert };
    case "interruption":
      return {
        stress: raise(stress, INTERRUPTION_STRESS, MAX_STRESS),
        alert: raise(alert, 1, CORNERED),
      };
    case "compaction":
      return { stress: Math.floor(stress / 2), alert };
    case "turn_end":
      return before;
  }
}

/** Whether the agent takes a break by itself at the end of a turn. */
export function isBreakDue({ stress, alert }: Levels): boolean {
  return stress >= WORN_OUT && alert < CORNERED;
}

/** Raises a level as far as `limit`. One that is already past it stays where it is. */
function raise(level: number, points: number, limit: number): number {
  return Math.max(level, Math.min(limit, level + points));
}
