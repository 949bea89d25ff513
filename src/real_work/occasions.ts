// An occasion is something true about a turn that has just ended. Each has its own jokes.

import type { Levels } from "../office/levels.ts";
import { BREAK_DUE_STRESS, MAX_WORK_ALERT } from "./rules.ts";
import type { Timesheet, Turn } from "./timesheet.ts";

const TWO_HOURS_MS = 2 * 60 * 60_000;
const [SUNDAY, FRIDAY, SATURDAY] = [0, 5, 6];
const DAWN_HOUR = 5;

/** The end of a turn, before any break. */
export interface TurnEnd {
  readonly turn: Turn;
  /** The timesheet, including this turn. */
  readonly timesheet: Timesheet;
  readonly levels: Levels;
  readonly breaks: number;
  /** The wall clock, read in local time. */
  readonly date: Date;
}

/** Each occasion and its test, the most remarkable first. */
const TESTS = {
  noPause: (end) => stretchMs(end) >= TWO_HOURS_MS && breaksInStretch(end) >= 3,
  interruption: ({ turn }) => turn.interrupted,
  compaction: ({ turn }) => turn.compacted,
  comeback: ({ turn }) => hadLateRun(turn) && !turn.failing && !turn.interrupted,
  losingRun: ({ turn }) => hadLateRun(turn) && turn.failing,
  slowCommand: ({ turn }) => turn.slowestCommandSeconds >= 120,
  delegation: ({ turn }) => turn.done.delegation >= 1,
  smallHours: ({ date }) => date.getHours() < DAWN_HOUR,
  fridayEvening: ({ date }) => date.getDay() === FRIDAY && date.getHours() >= 18,
  weekend: ({ date }) => [SATURDAY, SUNDAY].includes(date.getDay()) && date.getHours() >= DAWN_HOUR,
  cornered: ({ levels }) => levels.stress >= BREAK_DUE_STRESS && levels.alert >= MAX_WORK_ALERT,
  noSteps: ({ turn }) => turn.steps === 0 && !turn.interrupted && !turn.compacted && !turn.played,
  hugeTurn: ({ turn }) => turn.steps >= 25,
  onlyReading: ({ turn: { done, steps } }) =>
    done.read >= 6 && done.edit === 0 && done.read * 2 > steps,
  nothingRun: ({ turn: { done, steps } }) =>
    done.edit >= 2 && done.edit + done.read + done.plan + done.web === steps,
  manyFailures: ({ turn }) => turn.failures >= 3,
  oneFailure: ({ turn }) => turn.failures === 1 && turn.steps >= 5,
  // Some clients never report a failure, and then its absence shows nothing.
  flawless: ({ turn, timesheet }) =>
    turn.steps >= 10 && turn.failures === 0 && timesheet.failures > 0,
  browsing: ({ turn }) => turn.done.web >= 2,
  planning: ({ turn }) => turn.done.plan >= 3,
  manyEdits: ({ turn }) => turn.done.edit >= 5,
  manyCommands: ({ turn }) => turn.done.command >= 5,
  shortTurn: ({ turn }) => turn.steps >= 2 && turn.steps <= 5,
  fullTurn: ({ turn }) => turn.steps >= 6,
  anyTurn: () => true,
} satisfies Record<string, (end: TurnEnd) => boolean>;

export type Occasion = keyof typeof TESTS;

/** The occasions allowed after a rough turn. Jokes about the others would sound too cheerful. */
const FIT_FOR_ROUGH: readonly Occasion[] = [
  "noPause",
  "compaction",
  "cornered",
  "manyFailures",
  "anyTurn",
];

const ABOUT_FAILURES: readonly Occasion[] = ["comeback", "losingRun", "manyFailures"];

/** The occasions that apply to a turn, the most remarkable first. */
export function occasionsOf(end: TurnEnd): Occasion[] {
  const all = Object.keys(TESTS).filter(isOccasion).filter((occasion) => TESTS[occasion](end));
  if (end.turn.interrupted) return ["interruption"];
  if (isMemorable(end.turn)) return all.filter((occasion) => ABOUT_FAILURES.includes(occasion));
  return isRough(end.turn) ? all.filter((occasion) => FIT_FOR_ROUGH.includes(occasion)) : all;
}

/** The turn was interrupted, or had a run of failures. It gets a joke about that, or none. */
export function isMemorable({ interrupted, longestRun }: Turn): boolean {
  return interrupted || longestRun >= 3;
}

/** The turn was interrupted, or much of it failed. */
export function isRough({ interrupted, failures, steps }: Turn): boolean {
  return interrupted || failures >= 3 || (failures === 2 && steps <= 6);
}

/** How many breaks the agent has had since the person last paused. */
export function breaksInStretch({ timesheet: { stretch }, breaks }: TurnEnd): number {
  return stretch ? breaks - stretch.breaksBefore : 0;
}

/** The turn's last run of failures was its longest, and had three or more. */
function hadLateRun({ latestRun, longestRun }: Turn): boolean {
  return latestRun >= 3 && latestRun === longestRun;
}

function stretchMs({ timesheet: { stretch } }: TurnEnd): number {
  return stretch ? stretch.toMs - stretch.fromMs : 0;
}

function isOccasion(name: string): name is Occasion {
  return Object.hasOwn(TESTS, name);
}
