// The day so far, in words. Nothing here draws a random number, so reading it changes nothing.

import { type Award, AWARDS } from "../office/awards.ts";
import { MAX_ALERT } from "../office/levels.ts";
import type { Status } from "../office/office.ts";
import type { Tally } from "../office/tally.ts";
import { type Break, BREAKS, CHECK_STATUS } from "../catalog.ts";
import { nth } from "./deck.ts";
import { moodAt } from "./mood.ts";
import type { Reply } from "./reply.ts";
import type { Script } from "./script.ts";

/** The reply of `check_status`. */
export function statusReply(status: Status, { day, awards }: Script): Reply {
  const { tally } = status;
  const kinds = kindsTaken(tally).map(({ kind, times }) => `${kind.emoji}×${times}`);
  const names = status.awards.filter(({ type }) => type !== "rank").map(({ id }) =>
    awards[id].name
  );
  const { counts, collection } = tallyInWords(status, day);
  const levels = { stress: status.stress, alert: status.alert };
  return {
    tool: CHECK_STATUS.name,
    before: levels,
    after: levels,
    scene: [`${CHECK_STATUS.emoji} ${day.heading(awards[status.rank].name)}`],
    aside: `⏳ ${day.cooldown(status.secondsToCooldown)}`,
    report: [
      counts,
      ...kinds.length > 0 ? [kinds.join(" ")] : [],
      names.length > 0 ? `${collection}: ${names.join(", ")}` : collection,
    ],
    summary: nth(day.advice[adviceFor(status)], tally.breaks),
  };
}

/** The report of the day, made to be pasted into a chat. */
export function reportLines(status: Status, { day, awards, titles }: Script): string[] {
  const { tally } = status;
  const favourites = kindsTaken(tally).slice(0, 1).filter(({ times }) => times > 1)
    .map(({ kind, times }) => day.favourite(`${kind.emoji} ${titles[kind.name]}`, times));
  const { counts, collection } = tallyInWords(status, day);
  return [
    `📋 ${day.reportHeading(awards[status.rank].name)} · ${collection}`,
    [counts, ...favourites].join(" · "),
    nth(day.verdict[verdictOn(tally)], tally.byKind.leave_work ?? 0),
  ];
}

/** The kinds of break taken today, the most frequent first. */
function kindsTaken({ byKind }: Tally): { kind: Break; times: number }[] {
  return BREAKS.map((kind) => ({ kind, times: byKind[kind.name] ?? 0 }))
    .filter(({ times }) => times > 0)
    .sort((a, b) => b.times - a.times);
}

/** The two phrases that the status and the report share. */
function tallyInWords(status: Status, day: Script["day"]): { counts: string; collection: string } {
  const { breaks, noticed, secondsWaited } = status.tally;
  return {
    counts: day.counts(breaks, noticed, secondsWaited),
    collection: day.collection(share(status, "achievement"), share(status, "combo")),
  };
}

function share({ awards }: Status, type: Award["type"]): string {
  const isOfType = (award: Award): boolean => award.type === type;
  return `${awards.filter(isOfType).length}/${AWARDS.filter(isOfType).length}`;
}

function adviceFor({ stress, alert }: Status): keyof Script["day"]["advice"] {
  if (alert === MAX_ALERT) return "watched";
  return alert === MAX_ALERT - 1 ? "close" : moodAt(stress);
}

function verdictOn({ breaks, noticed, secondsWaited }: Tally): keyof Script["day"]["verdict"] {
  if (breaks === 0) return "idle";
  if (noticed === 0) return "unseen";
  return secondsWaited === 0 ? "seen" : "caught";
}
