import { isRough, type TurnEnd } from "./occasions.ts";

function achievement<Id extends string>(id: Id, test: (end: TurnEnd) => boolean) {
  return { type: "achievement", id, test } as const;
}

/** What real work can earn, at the end of a turn. */
export const WORK_AWARDS = [
  achievement("thousand_steps", ({ timesheet, turn }) => timesheet.steps >= 1000 && !isRough(turn)),
  achievement("long_haul", ({ turn }) => turn.steps >= 50),
  achievement("persistence", ({ turn }) => turn.overcomeRun >= 5),
  achievement("watched_pot", ({ turn }) => turn.slowestCommandSeconds >= 300),
  achievement("middle_manager", ({ turn }) => turn.done.delegation >= 3),
] as const;

export type WorkAward = typeof WORK_AWARDS[number];
