import type { Activity } from "./activity.ts";

export const WORK_EVENTS = ["step", "failure", "interruption", "compaction", "turn_end"] as const;

/** Two turns that end this far apart have left the person time for a pause. */
const PAUSE_MS = 10 * 60_000;

/** Something that the agent really did, with nothing of what it was about. */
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

/** Turns with no pause between them. Times are the wall clock's, which counts a laptop's sleep. */
export interface Stretch {
  readonly fromMs: number;
  readonly toMs: number;
  readonly breaksBefore: number;
}

/** The real work so far, in a size that does not grow with it. */
export interface Timesheet {
  readonly turn: Turn;
  readonly turns: number;
  readonly steps: number;
  readonly failures: number;
  /** In steps. */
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

export const BLANK_TIMESHEET: Timesheet = {
  turn: NEW_TURN,
  turns: 0,
  steps: 0,
  failures: 0,
  longestTurn: 0,
};

/** The timesheet with one more event of the present turn in it. */
export function enter(sheet: Timesheet, event: WorkEvent): Timesheet {
  const turn = turnAfter(sheet.turn, event);
  return {
    ...sheet,
    turn,
    steps: sheet.steps + turn.steps - sheet.turn.steps,
    failures: sheet.failures + turn.failures - sheet.turn.failures,
    longestTurn: Math.max(sheet.longestTurn, turn.steps),
  };
}

/** The timesheet once its turn has ended, at this time and after so many breaks. */
export function closeTurn(sheet: Timesheet, date: Date, breaks: number): Timesheet {
  const nowMs = date.getTime();
  const { stretch } = sheet;
  const goesOn = stretch && Math.abs(nowMs - stretch.toMs) < PAUSE_MS;
  const start = goesOn ? stretch : { fromMs: nowMs, breaksBefore: breaks };
  return { ...sheet, turn: NEW_TURN, turns: sheet.turns + 1, stretch: { ...start, toMs: nowMs } };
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
