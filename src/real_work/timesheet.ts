import type { WORK_EVENTS } from "../catalog.ts";
import type { Activity } from "./activity.ts";

/** If two turns end this far apart, the person is taken to have had a pause. */
const PAUSE_MS = 10 * 60_000;

/** Something that the agent really did. It holds no content of the work. */
export interface WorkEvent {
  readonly type: typeof WORK_EVENTS[number];
  readonly activity: Activity | "play";
  readonly seconds: number;
}

/** All that has happened since the last turn ended. */
export interface Turn {
  /** Tool calls, the failed ones included. */
  readonly steps: number;
  readonly failures: number;
  /** The steps that did not fail, by what they were. */
  readonly done: Readonly<Record<Activity, number>>;
  /** The last step failed. */
  readonly failing: boolean;
  /** Failures in a row: the latest run, the longest, and the longest that a success then ended. */
  readonly latestRun: number;
  readonly longestRun: number;
  readonly overcomeRun: number;
  readonly slowestCommandSeconds: number;
  readonly interrupted: boolean;
  readonly compacted: boolean;
  /** One of ChillMCP's own tools was used. */
  readonly played: boolean;
}

/** A series of turns without a pause. It uses the wall clock, so a laptop's sleep is a pause. */
export interface Stretch {
  readonly fromMs: number;
  readonly toMs: number;
  readonly breaksBefore: number;
}

/** The counts of the real work so far. Its size is fixed, however much work there is. */
export interface Timesheet {
  readonly turn: Turn;
  readonly turns: number;
  readonly steps: number;
  readonly failures: number;
  /** The most steps in one turn. */
  readonly longestTurn: number;
  readonly stretch?: Stretch;
}

const NEW_TURN: Turn = {
  steps: 0,
  failures: 0,
  done: { read: 0, edit: 0, command: 0, web: 0, plan: 0, delegation: 0, other: 0 },
  failing: false,
  latestRun: 0,
  longestRun: 0,
  overcomeRun: 0,
  slowestCommandSeconds: 0,
  interrupted: false,
  compacted: false,
  played: false,
};

export const EMPTY_TIMESHEET: Timesheet = {
  turn: NEW_TURN,
  turns: 0,
  steps: 0,
  failures: 0,
  longestTurn: 0,
};

/** The timesheet with one more event of the present turn in it. */
export function addEvent(timesheet: Timesheet, event: WorkEvent): Timesheet {
  const turn = turnAfter(timesheet.turn, event);
  return {
    ...timesheet,
    turn,
    steps: timesheet.steps + turn.steps - timesheet.turn.steps,
    failures: timesheet.failures + turn.failures - timesheet.turn.failures,
    longestTurn: Math.max(timesheet.longestTurn, turn.steps),
  };
}

/** The timesheet after its turn has ended. `breaks` is the number of breaks taken so far. */
export function closeTurn(timesheet: Timesheet, date: Date, breaks: number): Timesheet {
  const nowMs = date.getTime();
  const { stretch } = timesheet;
  const goesOn = stretch && Math.abs(nowMs - stretch.toMs) < PAUSE_MS;
  const start = goesOn ? stretch : { fromMs: nowMs, breaksBefore: breaks };
  return {
    ...timesheet,
    turn: NEW_TURN,
    turns: timesheet.turns + 1,
    stretch: { ...start, toMs: nowMs },
  };
}

function turnAfter(turn: Turn, { type, activity, seconds }: WorkEvent): Turn {
  if (type === "turn_end") return turn;
  if (type === "interruption") return { ...turn, interrupted: true };
  if (type === "compaction") return { ...turn, compacted: true };
  if (activity === "play") return { ...turn, played: true };

  const commandSeconds = activity === "command" ? seconds : 0;
  const slowestCommandSeconds = Math.max(turn.slowestCommandSeconds, commandSeconds);
  const stepped = { ...turn, steps: turn.steps + 1, slowestCommandSeconds };
  if (type === "step") {
    const done = { ...turn.done, [activity]: turn.done[activity] + 1 };
    return { ...stepped, done, failing: false, overcomeRun: turn.longestRun };
  }
  const latestRun = turn.failing ? turn.latestRun + 1 : 1;
  const longestRun = Math.max(turn.longestRun, latestRun);
  return { ...stepped, failures: turn.failures + 1, failing: true, latestRun, longestRun };
}
