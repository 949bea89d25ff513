// What takes more than a day to earn.

import { AWARDS } from "../office/awards.ts";
import { WORK_ACHIEVEMENTS } from "../real_work/awards.ts";

/** How long and how steadily a player has been coming in. */
export interface Attendance {
  /** Dates with a break. */
  readonly days: number;
  /** The latest run of such dates with none missed. */
  readonly daysInARow: number;
  /** Dates with no break or shift between the latest one and today. */
  readonly daysAway: number;
}

function achievement<Id extends string>(id: Id, test: (attendance: Attendance) => boolean) {
  return { type: "achievement", id, test } as const;
}

function rank<Id extends string>(id: Id, breaks: number) {
  return { type: "rank", id, breaks } as const;
}

export const ATTENDANCE_AWARDS = [
  achievement("regular", ({ days }) => days >= 3),
  achievement("full_week", ({ daysInARow }) => daysInARow >= 5),
  achievement("long_service", ({ days }) => days >= 30),
  achievement("sabbatical", ({ daysAway }) => daysAway >= 7),
] as const;

/** For shifts won on that many dates in a row. */
export const STREAK_AWARDS = [
  { type: "achievement", id: "hat_trick", days: 3 },
  { type: "achievement", id: "method_actor", days: 7 },
] as const;

/** The ranks of one day, and then those past them. They rise in order. */
export const RANKS = [
  ...AWARDS.filter((award) => award.type === "rank"),
  rank("chair", 200),
  rank("non_executive", 400),
  rank("partner", 800),
  rank("fixture", 1500),
  rank("myth", 3000),
] as const;

/** All that a career can hold. */
export const HONOURS = [
  ...AWARDS.filter((award) => award.type !== "rank"),
  ...ATTENDANCE_AWARDS,
  ...STREAK_AWARDS,
  ...WORK_ACHIEVEMENTS,
  ...RANKS,
] as const;

export function rankAt(breaks: number): "intern" | typeof RANKS[number]["id"] {
  return RANKS.findLast((rank) => rank.breaks <= breaks)?.id ?? "intern";
}
