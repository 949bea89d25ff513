// The day so far, in words.

import { type Break, BREAKS, CHECK_STATUS } from "../catalog.ts";
import { AWARDS, ofType } from "../office/awards.ts";
import { MAX_ALERT } from "../office/levels.ts";
import type { Status } from "../office/office.ts";
import type { Tally } from "../office/tally.ts";
import { WAIT_SECONDS } from "../office/wait.ts";
import { nth } from "./nth.ts";
import type { Say } from "./memory.ts";
import { moodAt } from "./mood.ts";
import type { Reply } from "./reply.ts";
import type { Script } from "./script.ts";

const COLLECTIONS = ["achievement", "combo"] as const;

/** The reply of `check_status`. Nothing in it is drawn at random, so reading changes nothing. */
export function statusReply(status: Status, script: Script): Reply {
  const { stress, alert, tally, rank, secondsToCooldown } = status;
  const { day, awards } = script;
  const kinds = kindsTaken(tally).map(({ kind, times }) => `${kind.emoji}×${times}`);
  const collections = COLLECTIONS.map((type) => {
    const names = ofType(status.awards, type).map(({ id }) => awards[id].name).join(", ");
    return share(status, type, script) + (names ? `: ${names}` : "");
  });
  const locked = AWARDS.filter((award) => award.type !== "rank")
    .filter((award) => !status.awards.includes(award));
  const hinted = locked[tally.breaks % locked.length];
  return {
    tool: CHECK_STATUS.name,
    before: { stress, alert },
    after: { stress, alert },
    scene: [`${CHECK_STATUS.emoji} ${day.heading(awards[rank].name)}`],
    aside: alert > 0 ? `⏳ ${day.cooldown(secondsToCooldown)}` : undefined,
    report: [
      counts(tally, script),
      ...kinds.length > 0 ? [kinds.join(" ")] : [],
      ...collections,
      ...hinted ? [`🔒 ${day.hint} ${awards[hinted.id].hint}`] : [],
    ],
    summary: nth(day.advice[adviceFor(status)], tally.breaks),
  };
}

/** The report of the day, made to be pasted into a chat. */
export function reportLines(status: Status, script: Script, say: Say): string[] {
  const { tally, rank } = status;
  const { day, awards, titles } = script;
  const [first, second] = kindsTaken(tally);
  const favourites = first && first.times > (second?.times ?? 1)
    ? [day.favourite(`${first.kind.emoji} ${titles[first.kind.name]}`, first.times)]
    : [];
  const shares = COLLECTIONS.map((type) => share(status, type, script));
  const verdict = say(day.verdict[verdictOn(tally)]);
  return [
    [`📋 ${day.reportHeading(awards[rank].name)}`, ...shares].join(" · "),
    [counts(tally, script), ...favourites].join(" · "),
    ...verdict ? [verdict] : [],
  ];
}

/** The kinds of break taken today, the most frequent first. */
function kindsTaken({ byKind }: Tally): { kind: Break; times: number }[] {
  return BREAKS.map((kind) => ({ kind, times: byKind[kind.name] ?? 0 }))
    .filter(({ times }) => times > 0)
    .sort((a, b) => b.times - a.times);
}

/** Waits are counted and not added up, since they may have run side by side. */
function counts({ breaks, noticed, secondsWaited }: Tally, { day }: Script): string {
  return day.counts(breaks, noticed, secondsWaited / WAIT_SECONDS);
}

function share({ awards }: Status, type: typeof COLLECTIONS[number], { day }: Script): string {
  return `${day.collections[type]} ${ofType(awards, type).length}/${ofType(AWARDS, type).length}`;
}

function adviceFor({ stress, alert, tally }: Status): keyof Script["day"]["advice"] {
  if (tally.recent.at(-1) === "leave_work") return alert === MAX_ALERT ? "awaited" : "home";
  if (alert === MAX_ALERT) return "watched";
  return alert === MAX_ALERT - 1 ? "close" : moodAt(stress);
}

function verdictOn({ breaks, noticed, secondsWaited }: Tally): keyof Script["day"]["verdict"] {
  if (breaks === 0) return "idle";
  if (noticed === 0) return "neverSeen";
  if (noticed === breaks) return "alwaysSeen";
  if (secondsWaited > 0) return "held";
  return noticed * 2 < breaks ? "seldomSeen" : "oftenSeen";
}
