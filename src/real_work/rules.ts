// What real work does to the levels, and when the agent takes a break by itself.

import { type BreakKind, BREAKS } from "../catalog.ts";
import { type Levels, MAX_ALERT, MAX_STRESS } from "../office/levels.ts";
import { drawFrom, type Random } from "../office/random.ts";
import type { Turn, WorkEvent } from "./timesheet.ts";

/** At this stress the agent wants a break. Steps alone raise the stress no higher. */
export const BREAK_DUE_STRESS = 70;
/** Work raises the alert no higher than this, so it never causes a wait. */
export const MAX_WORK_ALERT = MAX_ALERT - 1;

/** Failures raise the stress no higher, or it would stay at 100 while the boss prevents breaks. */
const MAX_FAILURE_STRESS = 75;
const STEPS_PER_POINT = 3;
const FAILURE_STRESS = 2;
const INTERRUPTION_STRESS = 10;

/** The breaks that the agent takes by itself. It does not go home or to a dinner. */
export const OWN_BREAKS = BREAKS.filter(({ reliefRule }) => reliefRule === "random");

/** The levels after an event. `turn` is the turn so far, without that event. */
export function levelsAfterWork(before: Levels, { type, activity }: WorkEvent, turn: Turn): Levels {
  const { stress, alert } = before;
  if (activity === "play" && (type === "step" || type === "failure")) return before;
  switch (type) {
    case "step": {
      const points = turn.steps % STEPS_PER_POINT === 0 ? 1 : 0;
      return { stress: raise(stress, points, BREAK_DUE_STRESS), alert };
    }
    case "failure":
      return { stress: raise(stress, FAILURE_STRESS, MAX_FAILURE_STRESS), alert };
    case "interruption":
      return {
        stress: raise(stress, INTERRUPTION_STRESS, MAX_STRESS),
        alert: raise(alert, 1, MAX_WORK_ALERT),
      };
    case "compaction":
      return { stress: Math.floor(stress / 2), alert };
    case "turn_end":
      return before;
  }
}

/** Whether the agent takes a break by itself at the end of a turn. */
export function isBreakDue({ stress, alert }: Levels): boolean {
  return stress >= BREAK_DUE_STRESS && alert < MAX_WORK_ALERT;
}

/** The kind of break is chosen before any joke, so that what is said cannot affect an award. */
export function chooseBreak(random: Random): BreakKind {
  return drawFrom([...OWN_BREAKS], random);
}

/** Raises a level as far as `limit`. One that is already past it stays where it is. */
function raise(level: number, points: number, limit: number): number {
  return Math.max(level, Math.min(limit, level + points));
}
