// The review of a week, which runs from Monday to Sunday.

import { type DateNumber, formatDate, mondayOf } from "../../career/dates.ts";
import { addDayLogs, type DayLog, EMPTY_DAY_LOG } from "../../career/day_log.ts";
import type { Days } from "../../career/history.ts";
import { isPossible } from "../../career/wrong_clock.ts";
import { hash } from "../../hash.ts";
import type { WorkScript } from "./script.ts";

export interface Review {
  /** The line of figures. */
  readonly figures: string;
  /** The comments that are true of those figures, the most fitting first. */
  readonly comments: readonly string[];
}

/** The review of the last week with work before this one, if there is such a week. */
export function reviewOf(days: Days, today: DateNumber, { week }: WorkScript): Review | undefined {
  const worked = [...days].filter(([date, { turns }]) =>
    turns > 0 && date < mondayOf(today) && isPossible(date, today)
  );
  if (worked.length === 0) return undefined;
  const monday = mondayOf(Math.max(...worked.map(([date]) => date)));
  const [now, before] = [totalOf(days, monday), totalOf(days, monday - 7)];
  const [, month = 0, day = 0] = formatDate(monday).split("-").map(Number);
  const figures = `📋 ${week.heading(month, day)}: ${countsOf(now, before, week)}`;
  const comments = trendsOf(now, before).flatMap((trend) => week.comments[trend]);
  return { figures, comments };
}

/** On request: the last review, with the comment that was made on it, and this week so far. */
export function weekReport(days: Days, today: DateNumber, workScript: WorkScript): string[] {
  const { week } = workScript;
  const thisWeek = totalOf(days, mondayOf(today));
  const soFar = `💻 ${week.soFar}: ${countsOf(thisWeek, EMPTY_DAY_LOG, week)}`;
  const review = reviewOf(days, today, workScript);
  if (!review) return [soFar];
  const told = thisWeek.jokes.find(({ topic }) => topic === "week");
  return [review.figures, ...review.comments.filter((line) => hash(line) === told?.key), soFar];
}

function totalOf(days: Days, monday: DateNumber): DayLog {
  return [...days].filter(([date]) => mondayOf(date) === monday).map(([, log]) => log)
    .reduce(addDayLogs, EMPTY_DAY_LOG);
}

function countsOf(now: DayLog, before: DayLog, week: WorkScript["week"]): string {
  // Some clients never report a failure, and then a count of 0 would not be true.
  const hasFailures = now.failures + before.failures > 0;
  const names = hasFailures ? ["turns", "steps", "failures"] as const : ["turns", "steps"] as const;
  return names.map((name) => {
    const count = week.counts[name](now[name]);
    return before.turns > 0 ? `${count} (${week.change(now[name] - before[name])})` : count;
  }).join(", ");
}

function trendsOf(now: DayLog, before: DayLog): (keyof WorkScript["week"]["comments"])[] {
  if (before.turns === 0) return ["noComparison", "anyWeek"];
  const trends: ReturnType<typeof trendsOf> = [];
  if (now.turns > before.turns) trends.push("moreTurns");
  if (now.turns < before.turns) trends.push("fewerTurns");
  if (now.turns === before.turns) trends.push("sameTurns");
  if (now.failures > before.failures) trends.push("moreFailures");
  if (now.failures < before.failures) trends.push("fewerFailures");
  return [...trends, "anyWeek"];
}
