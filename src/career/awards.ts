// The awards that take more than one day to earn, and the list of all awards.

import { BREAK_AWARDS } from "../office/awards.ts";
import { WORK_AWARDS } from "../real_work/awards.ts";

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

function rank<Id extends string>(id: Id, minBreaks: number) {
  return { type: "rank", id, minBreaks } as const;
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

/** The office's ranks, followed by those that only a career reaches. The lowest is first. */
export const RANKS = [
  ...BREAK_AWARDS.filter((award) => award.type === "rank"),
  rank("chair", 200),
  rank("non_executive", 400),
  rank("partner", 800),
  rank("fixture", 1500),
  rank("myth", 3000),
] as const;

export const ALL_AWARDS = [
  ...BREAK_AWARDS.filter((award) => award.type !== "rank"),
  ...ATTENDANCE_AWARDS,
  ...STREAK_AWARDS,
  ...RANKS,
  ...WORK_AWARDS,
] as const;

/** An achievement, a combo or a rank. */
export type Award = typeof ALL_AWARDS[number];
export type RankId = "intern" | typeof RANKS[number]["id"];

export function rankAt(breaks: number): RankId {
  return RANKS.findLast((rank) => rank.minBreaks <= breaks)?.id ?? "intern";
}
