// The day so far, in words.

import { type Break, BREAKS, CHECK_STATUS } from "../../catalog.ts";
import { ofType } from "../../office/awards.ts";
import { MAX_ALERT } from "../../office/levels.ts";
import { moodAt } from "../../office/mood.ts";
import type { Snapshot } from "../../office/office.ts";
import type { Tally } from "../../office/tally.ts";
import { WAIT_SECONDS } from "../../office/wait.ts";
import { nth } from "../nth.ts";
import type { Say } from "../memory.ts";
import type { Service } from "../awards.ts";
import type { Telling } from "../reply.ts";
import type { Script } from "../script.ts";

const COLLECTIONS = ["achievement", "combo"] as const;

/** The reply of `check_status`. Nothing in it is drawn at random, so reading changes nothing. */
export function statusReply(status: Snapshot, service: Service, script: Script): Telling {
  const { stress, alert, tally, secondsToCooldown } = status;
  const { rank, held, obtainable } = service;
  const { day, awards } = script;
  const kinds = kindsTaken(tally).map(({ kind, times }) => `${kind.emoji}×${times}`);
  const collections = COLLECTIONS.map((type) => {
    const names = ofType(held, type).map(({ id }) => awards[id].name).join(", ");
    return share(service, type, script) + (names ? `: ${names}` : "");
  });
  const locked = obtainable.filter((award) => award.type !== "rank")
    .filter((award) => !held.includes(award));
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
export function reportLines(
  { tally }: Snapshot,
  service: Service,
  script: Script,
  say: Say,
): string[] {
  const { day, awards, titles } = script;
  const [first, second] = kindsTaken(tally);
  const favourites = first && first.times > (second?.times ?? 1)
    ? [day.favourite(`${first.kind.emoji} ${titles[first.kind.name]}`, first.times)]
    : [];
  const shares = COLLECTIONS.map((type) => share(service, type, script));
  const verdict = say(day.verdict[verdictOn(tally)]);
  return [
    [`📋 ${day.reportHeading(awards[service.rank].name)}`, ...shares].join(" · "),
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

function share(
  { held, obtainable }: Service,
  type: typeof COLLECTIONS[number],
  { day }: Script,
): string {
  return `${day.collections[type]} ${ofType(held, type).length}/${ofType(obtainable, type).length}`;
}

function adviceFor({ stress, alert, tally }: Snapshot): keyof Script["day"]["advice"] {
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
