// The reply of `check_status`, and the report.

import { type Break, BREAKS, CHECK_STATUS } from "../../catalog.ts";
import { ofType } from "../../office/awards.ts";
import { MAX_ALERT } from "../../office/levels.ts";
import { moodAt } from "../../office/mood.ts";
import type { OfficeState } from "../../office/office.ts";
import type { Tally } from "../../office/tally.ts";
import { WAIT_SECONDS } from "../../office/wait.ts";
import { nth } from "../nth.ts";
import type { Say } from "../memory.ts";
import type { CareerFacts } from "../awards.ts";
import type { ClassicNarration } from "../reply.ts";
import type { Script } from "../script.ts";

export type BreakCounts = Pick<Tally, "breaks" | "byKind" | "noticed" | "secondsWaited">;

const COLLECTIONS = ["achievement", "combo"] as const;

/** The reply of `check_status`. Nothing in it is drawn at random, so reading changes nothing. */
export function statusReply(
  state: OfficeState,
  facts: CareerFacts,
  script: Script,
): ClassicNarration {
  const { stress, alert, tally, secondsToCooldown } = state;
  const { rank, owned, obtainable } = facts;
  const { day, awards, titles } = script;
  const heading = [`${CHECK_STATUS.emoji} ${day.heading(awards[rank].name)}`];
  const advice = nth(day.advice[adviceFor(state)], tally.breaks);
  const kinds = kindsTaken(tally).map(({ kind, times }) => `${kind.emoji}×${times}`);
  const collections = COLLECTIONS.map((type) => {
    const names = ofType(owned, type).map(({ id }) => awards[id].name).join(", ");
    return awardCount(facts, type, script) + (names ? `: ${names}` : "");
  });
  const locked = obtainable.filter((award) => award.type !== "rank")
    .filter((award) => !owned.includes(award));
  const hinted = locked[tally.breaks % locked.length];
  return {
    tool: CHECK_STATUS.name,
    before: { stress, alert },
    after: { stress, alert },
    scene: heading,
    aside: alert > 0 ? `⏳ ${day.cooldown(secondsToCooldown)}` : undefined,
    report: [
      counts(tally, script),
      ...kinds.length > 0 ? [kinds.join(" ")] : [],
      ...collections,
      ...hinted ? [`🔒 ${day.hint} ${awards[hinted.id].hint}`] : [],
    ],
    summary: advice,
    heading,
    fullSummary: `${CHECK_STATUS.emoji} ${titles.check_status}: ${advice}`,
  };
}

/** The report, made to be pasted into a chat. It covers `today` if that is known. */
export function reportLines(
  ownTally: Tally,
  today: BreakCounts | undefined,
  facts: CareerFacts,
  script: Script,
  say: Say,
): string[] {
  const { day, awards, titles } = script;
  const tally = today ?? ownTally;
  const heading = today ? day.dailyReportHeading : day.reportHeading;
  const [first, second] = kindsTaken(tally);
  const favourites = first && first.times > (second?.times ?? 1)
    ? [day.favourite(`${first.kind.emoji} ${titles[first.kind.name]}`, first.times)]
    : [];
  const awardCounts = COLLECTIONS.map((type) => awardCount(facts, type, script));
  const verdict = say(day.verdict[verdictOn(tally)]);
  return [
    [`📋 ${heading(awards[facts.rank].name)}`, ...awardCounts].join(" · "),
    [counts(tally, script), ...favourites].join(" · "),
    ...verdict ? [verdict] : [],
  ];
}

/** The kinds of break taken, the most frequent first. */
function kindsTaken({ byKind }: BreakCounts): { kind: Break; times: number }[] {
  return BREAKS.map((kind) => ({ kind, times: byKind[kind.name] ?? 0 }))
    .filter(({ times }) => times > 0)
    .sort((a, b) => b.times - a.times);
}

/** Gives the number of waits and not their total time, since waits can overlap. */
function counts({ breaks, noticed, secondsWaited }: BreakCounts, { day }: Script): string {
  return day.counts(breaks, noticed, secondsWaited / WAIT_SECONDS);
}

function awardCount(
  { owned, obtainable }: CareerFacts,
  type: typeof COLLECTIONS[number],
  { day }: Script,
): string {
  return `${day.collections[type]} ${ofType(owned, type).length}/${
    ofType(obtainable, type).length
  }`;
}

function adviceFor({ stress, alert, tally }: OfficeState): keyof Script["day"]["advice"] {
  if (tally.recent.at(-1) === "leave_work") return alert === MAX_ALERT ? "awaited" : "home";
  if (alert === MAX_ALERT) return "watched";
  return alert === MAX_ALERT - 1 ? "close" : moodAt(stress);
}

function verdictOn(
  { breaks, noticed, secondsWaited }: BreakCounts,
): keyof Script["day"]["verdict"] {
  if (breaks === 0) return "idle";
  if (noticed === 0) return "neverSeen";
  if (noticed === breaks) return "alwaysSeen";
  if (secondsWaited > 0) return "waited";
  return noticed * 2 < breaks ? "seldomSeen" : "oftenSeen";
}
