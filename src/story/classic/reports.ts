// The reply of `check_status`, and the report.

import { type BreakKind, BREAKS, CHECK_STATUS } from "../../catalog.ts";
import { ofType } from "../../office/awards.ts";
import { MAX_ALERT } from "../../office/levels.ts";
import { moodAt } from "../../office/mood.ts";
import type { OfficeState } from "../../office/office.ts";
import type { Tally } from "../../office/tally.ts";
import { WAIT_SECONDS } from "../../office/wait.ts";
import { nth } from "../nth.ts";
import type { Say } from "../heard_lines.ts";
import type { ScoreFacts } from "../awards.ts";
import type { ClassicNarration } from "../reply.ts";
import type { Script } from "../script.ts";

export type BreakCounts = Pick<Tally, "breaks" | "byKind" | "noticed" | "secondsWaited">;

const COLLECTIONS = ["achievement", "combo"] as const;

/** The reply of `check_status`. Nothing in it is drawn at random, so reading changes nothing. */
export function statusReply(
  state: OfficeState,
  facts: ScoreFacts,
  script: Script,
): ClassicNarration {
  const { stress, alert, tally, secondsToCooldown } = state;
  const { rank, owned, obtainable } = facts;
  const { labels, awards, titles } = script;
  const heading = [`${CHECK_STATUS.emoji} ${labels.heading(awards[rank].name)}`];
  const advice = nth(labels.advice[adviceFor(state)], tally.breaks);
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
    aside: alert > 0 ? `⏳ ${labels.cooldown(secondsToCooldown)}` : undefined,
    report: [
      counts(tally, script),
      ...kinds.length > 0 ? [kinds.join(" ")] : [],
      ...collections,
      ...hinted ? [`🔒 ${labels.hint} ${awards[hinted.id].hint}`] : [],
    ],
    summary: advice,
    heading,
    breakSummary: `${CHECK_STATUS.emoji} ${titles.check_status}: ${advice}`,
  };
}

/** The report, made to be pasted into a chat. */
export function reportLines(
  heading: (rank: string) => string,
  tally: BreakCounts,
  facts: ScoreFacts,
  script: Script,
  say: Say,
): string[] {
  const { labels, awards, titles } = script;
  const [first, second] = kindsTaken(tally);
  const favourites = first && first.times > (second?.times ?? 1)
    ? [labels.favourite(`${first.kind.emoji} ${titles[first.kind.name]}`, first.times)]
    : [];
  const awardCounts = COLLECTIONS.map((type) => awardCount(facts, type, script));
  const verdict = say(labels.verdict[verdictOn(tally)]);
  return [
    [`📋 ${heading(awards[facts.rank].name)}`, ...awardCounts].join(" · "),
    [counts(tally, script), ...favourites].join(" · "),
    ...verdict ? [verdict] : [],
  ];
}

/** The kinds of break taken, the most frequent first. */
function kindsTaken({ byKind }: BreakCounts): { kind: BreakKind; times: number }[] {
  return BREAKS.map((kind) => ({ kind, times: byKind[kind.name] ?? 0 }))
    .filter(({ times }) => times > 0)
    .sort((a, b) => b.times - a.times);
}

/** Gives the number of waits and not their total time, since waits can overlap. */
function counts({ breaks, noticed, secondsWaited }: BreakCounts, { labels }: Script): string {
  return labels.counts(breaks, noticed, secondsWaited / WAIT_SECONDS);
}

function awardCount(
  { owned, obtainable }: ScoreFacts,
  type: typeof COLLECTIONS[number],
  { labels }: Script,
): string {
  return `${labels.collections[type]} ${ofType(owned, type).length}/${
    ofType(obtainable, type).length
  }`;
}

function adviceFor({ stress, alert, tally }: OfficeState): keyof Script["labels"]["advice"] {
  if (tally.recent.at(-1) === "leave_work") return alert === MAX_ALERT ? "awaited" : "home";
  if (alert === MAX_ALERT) return "watched";
  return alert === MAX_ALERT - 1 ? "close" : moodAt(stress);
}

function verdictOn(
  { breaks, noticed, secondsWaited }: BreakCounts,
): keyof Script["labels"]["verdict"] {
  if (breaks === 0) return "idle";
  if (noticed === 0) return "neverSeen";
  if (noticed === breaks) return "alwaysSeen";
  if (secondsWaited > 0) return "waited";
  return noticed * 2 < breaks ? "seldomSeen" : "oftenSeen";
}
