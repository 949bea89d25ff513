// The personnel file: a career in words, narrow enough to paste into a chat.

import { HONOURS, rankAt, RANKS } from "../career/awards.ts";
import type { Career } from "../career/career.ts";
import { type DateNumber, formatDate } from "../career/dates.ts";
import { shiftCounts, streakOf, total, type Verdict, verdictOn } from "../career/figures.ts";
import type { StoreError } from "../career/store.ts";
import { type Break, type BreakName, BREAKS } from "../catalog.ts";
import { ofType } from "../office/awards.ts";
import { HONOUR_EMOJI } from "./awards.ts";
import type { Script } from "./script.ts";

const WEEKS_SHOWN = 4;
const NAMES_A_LINE = 3;
const MARKS: Record<Verdict, string> = { perfect: "👑", won: "✅", lost: "❌", unfinished: "🕘" };
const NOT_PLAYED = "⬜";

/** All that is said of a career, in one language. */
export interface CareerScript {
  heading: string;
  /** How to begin a career. */
  none: readonly string[];
  since(date: string, days: number): string;
  nextRank(name: string, breaks: number): string;
  shifts(played: number, won: number, perfect: number): string;
  streak(days: number): string;
  noShifts: string;
  /** Monday first, each two columns wide, as a mark is. */
  weekdays: string;
  legend: Record<Verdict, string>;
  appraisedBy: string;
  /** The boss's view, by the break taken most. `none` is for a career of shifts alone. */
  appraisals: Record<BreakName | "none", string>;
  notKept: Record<StoreError["fault"], string>;
  imported(breaks: number, shifts: number): string;
  askToForget: string;
  forgotten: string;
  notForgotten: string;
}

export function personnelFile(
  career: Career,
  today: DateNumber,
  script: Script,
  words: CareerScript,
): string[] {
  const dates = [...new Set([...career.days, ...career.shifts.keys()])].sort((a, b) => a - b);
  const [firstDate] = dates;
  if (firstDate === undefined) return [...words.none];

  const { awards, day, titles } = script;
  const breaks = total(career, "breaks");
  const rank = awards[rankAt(breaks)];
  const next = RANKS.find((rank) => rank.breaks > breaks);
  const favourite = favouriteOf(career);
  const skill = favourite &&
    day.favourite(`${favourite.emoji} ${titles[favourite.name]}`, total(career, favourite.name));
  return [
    `📁 ${words.heading} · ${rank.name}`,
    `“${rank.note}”`,
    "",
    words.since(formatDate(firstDate), dates.length),
    day.counts(breaks, total(career, "noticed"), total(career, "held")),
    ...skill ? [skill] : [],
    ...next ? [words.nextRank(awards[next.id].name, next.breaks - breaks)] : [],
    "",
    ...collection(career, "achievement", script),
    ...collection(career, "combo", script),
    "",
    ...shiftLines(career, today, words),
    "",
    `📝 ${words.appraisedBy}`,
    `“${words.appraisals[favourite?.name ?? "none"]}”`,
  ];
}

function favouriteOf(career: Career): Break | undefined {
  const taken = BREAKS.filter(({ name }) => total(career, name) > 0);
  return taken.sort((a, b) => total(career, b.name) - total(career, a.name))[0];
}

function collection(career: Career, type: "achievement" | "combo", script: Script): string[] {
  const all = ofType(HONOURS, type);
  const names = all.filter(({ id }) => career.awards.has(id)).map(({ id }) =>
    script.awards[id].name
  );
  const lines = [
    `${HONOUR_EMOJI[type]} ${script.day.collections[type]} ${names.length}/${all.length}`,
  ];
  for (let from = 0; from < names.length; from += NAMES_A_LINE) {
    lines.push(`   ${names.slice(from, from + NAMES_A_LINE).join(" · ")}`);
  }
  return lines;
}

function shiftLines(career: Career, today: DateNumber, words: CareerScript): string[] {
  const { played, won, perfect } = shiftCounts(career);
  if (played === 0) return [`📅 ${words.noShifts}`];
  const { legend } = words;
  return [
    `📅 ${words.shifts(played, won, perfect)}`,
    `   ${words.streak(streakOf(career, today))}`,
    `   ${words.weekdays}`,
    ...weeks(career, today).map((week) => `   ${week}`),
    `   ${MARKS.perfect} ${legend.perfect}  ${MARKS.won} ${legend.won}  ` +
    `${MARKS.lost} ${legend.lost}  ${MARKS.unfinished} ${legend.unfinished}`,
  ];
}

/** A row for each of the last weeks, Monday to Sunday. The last row stops at today. */
function weeks({ shifts }: Career, today: DateNumber): string[] {
  const thisMonday = today - (today + 3) % 7; // Date 0 was a Thursday.
  const rows: string[] = [];
  for (let monday = thisMonday - 7 * (WEEKS_SHOWN - 1); monday <= today; monday += 7) {
    const marks = Array.from({ length: 7 }, (_, weekday) => {
      const verdict = verdictOn(shifts.get(monday + weekday));
      if (verdict) return MARKS[verdict];
      return monday + weekday <= today ? NOT_PLAYED : "  ";
    });
    rows.push(`${marks.join(" ")}  ${formatDate(monday).slice(5)}`);
  }
  return rows;
}
