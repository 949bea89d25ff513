// The career report, which players see as a personnel file. It is narrow enough to paste in a chat.

import { ALL_AWARDS, rankAt, RANKS } from "../career/awards.ts";
import type { Career } from "../career/career.ts";
import { type DateNumber, formatDate, mondayOf } from "../career/dates.ts";
import { type DateResult, resultOfDate, shiftCounts, streakOf, total } from "../career/figures.ts";
import { datesOf, withoutWrongDates } from "../career/wrong_clock.ts";
import { type BreakKind, BREAKS } from "../catalog.ts";
import { ofType } from "../office/awards.ts";
import { AWARD_EMOJI } from "./awards.ts";
import type { CareerScript } from "./career_script.ts";
import type { Script } from "./script.ts";

const WEEKS_SHOWN = 4;
const NAMES_A_LINE = 3;
const MARKS: Record<DateResult, string> = {
  perfect: "👑",
  won: "✅",
  lost: "❌",
  unfinished: "🕘",
};
const NOT_PLAYED = "⬜";

export function careerReport(
  career: Career,
  today: DateNumber,
  script: Script,
  careerScript: CareerScript,
): string[] {
  if (datesOf(career).length === 0) return [...careerScript.none];

  const corrected = withoutWrongDates(career, today);
  const dates = datesOf(corrected);
  const [firstDate] = dates;
  const { awards, labels, titles } = script;
  const breaks = total(career, "breaks");
  const rank = awards[rankAt(breaks)];
  const next = RANKS.find((rank) => rank.minBreaks > breaks);
  const favourite = favouriteOf(career);
  const skill = favourite &&
    labels.favourite(`${favourite.emoji} ${titles[favourite.name]}`, total(career, favourite.name));
  return [
    `📁 ${careerScript.heading} · ${rank.name}`,
    `“${rank.note}”`,
    "",
    ...firstDate ? [careerScript.since(formatDate(firstDate), dates.length)] : [],
    labels.counts(breaks, total(career, "noticed"), total(career, "held")),
    ...skill ? [skill] : [],
    ...next ? [careerScript.nextRank(awards[next.id].name, next.minBreaks - breaks)] : [],
    "",
    ...collection(career, "achievement", script),
    ...collection(career, "combo", script),
    "",
    ...shiftLines(corrected, today, careerScript),
    "",
    `📝 ${careerScript.appraisedBy}`,
    `“${careerScript.appraisals[favourite?.name ?? "none"]}”`,
  ];
}

function favouriteOf(career: Career): BreakKind | undefined {
  const taken = BREAKS.filter(({ name }) => total(career, name) > 0);
  return taken.sort((a, b) => total(career, b.name) - total(career, a.name))[0];
}

function collection(career: Career, type: "achievement" | "combo", script: Script): string[] {
  const all = ofType(ALL_AWARDS, type);
  const names = all.filter(({ id }) => career.awards.has(id)).map(({ id }) =>
    script.awards[id].name
  );
  const lines = [
    `${AWARD_EMOJI[type]} ${script.labels.collections[type]} ${names.length}/${all.length}`,
  ];
  for (let from = 0; from < names.length; from += NAMES_A_LINE) {
    lines.push(`   ${names.slice(from, from + NAMES_A_LINE).join(" · ")}`);
  }
  return lines;
}

function shiftLines(career: Career, today: DateNumber, careerScript: CareerScript): string[] {
  const { played, won, perfect } = shiftCounts(career, today);
  if (played === 0) return [`📅 ${careerScript.noShifts}`];
  const { legend } = careerScript;
  return [
    `📅 ${careerScript.shifts(played, won, perfect)}`,
    `   ${careerScript.streak(streakOf(career, today))}`,
    `   ${careerScript.weekdays}`,
    ...weeks(career, today).map((week) => `   ${week}`),
    `   ${MARKS.perfect} ${legend.perfect}  ${MARKS.won} ${legend.won}  ` +
    `${MARKS.lost} ${legend.lost}  ${MARKS.unfinished} ${legend.unfinished}`,
  ];
}

/** A row for each of the last weeks, Monday to Sunday. The last row stops at today. */
function weeks({ shifts }: Career, today: DateNumber): string[] {
  const thisMonday = mondayOf(today);
  const rows: string[] = [];
  for (let monday = thisMonday - 7 * (WEEKS_SHOWN - 1); monday <= today; monday += 7) {
    const marks = Array.from({ length: 7 }, (_, weekday) => {
      const result = resultOfDate(shifts.get(monday + weekday));
      if (result) return MARKS[result];
      return monday + weekday <= today ? NOT_PLAYED : "  ";
    });
    rows.push(`${marks.join(" ")}  ${formatDate(monday).slice(5)}`);
  }
  return rows;
}
