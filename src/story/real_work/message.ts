// What `log_work` shows: a set-up and a punchline, and perhaps a third line of news.

import { ALL_AWARDS, type Award, type RankId } from "../../career/awards.ts";
import type { Days } from "../../career/history.ts";
import { LOG_WORK } from "../../catalog.ts";
import { type Levels, MAX_ALERT } from "../../office/levels.ts";
import type { TakenBreak } from "../../office/tally.ts";
import { MAX_WORK_ALERT } from "../../real_work/rules.ts";
import { announce, AWARD_EMOJI } from "../awards.ts";
import type { Joke } from "../joke.ts";
import { nth } from "../nth.ts";
import type { WorkNarration } from "../reply.ts";
import type { Script } from "../script.ts";

/** What has happened at the end of a turn. */
export interface TurnResult {
  /** The levels before any break. */
  readonly levels: Levels;
  readonly taken?: TakenBreak;
  readonly earned: readonly Award[];
  readonly joke?: Joke;
  /** The award to announce with the joke. It may have been earned earlier. */
  readonly award?: Award;
}

/** The first award that is waiting for a joke. Of the promotions, only the present rank counts. */
export function waitingAward(
  days: Days,
  earned: readonly Award[],
  rank: RankId,
): Award | undefined {
  const logs = [...days.values()];
  const announced = logs.flatMap(({ jokes }) => jokes.flatMap(({ award }) => award ?? []));
  const ids = [...logs.flatMap(({ awards }) => awards), ...earned.map(({ id }) => id)];
  return ids.filter((id) => !announced.includes(id))
    .flatMap((id) => ALL_AWARDS.find((award) => award.id === id) ?? [])
    .find(({ type, id }) => type !== "rank" || id === rank);
}

/** The levels, and nothing to show. */
export function silence(before: Levels, after: Levels): WorkNarration {
  const levelsOf = ({ stress, alert }: Levels): Levels => ({ stress, alert });
  const tool = LOG_WORK.name;
  return { tool, before: levelsOf(before), after: levelsOf(after), scene: [], summary: "" };
}

/** The end of a turn. It has a message only if there is a joke. */
export function narrateTurnEnd(result: TurnResult, script: Script): WorkNarration {
  const { levels, taken, earned } = result;
  const message = messageOf(result, script);
  const [setUp, punchline = ""] = message ?? [];
  return {
    ...silence(taken?.before ?? levels, taken?.after ?? levels),
    scene: setUp ? [setUp] : [],
    summary: punchline,
    noticed: taken?.noticed,
    aside: taken && bossNews(taken, script),
    awards: taken || earned.length > 0 ? announce(earned, script) : undefined,
    message,
  };
}

function messageOf({ taken, joke, award }: TurnResult, script: Script): string[] | undefined {
  if (!joke) return undefined;
  const lines = [joke.setUp, joke.punchline].filter((line) => line !== "");
  if (award) return [...lines, headline(award, script)];
  if (!taken || taken.after.alert < MAX_WORK_ALERT) return lines;
  // The boss is now too near for another break, which explains why the stress will stay high.
  return [...lines, `${bossNews(taken, script)} · 🚨 ${taken.after.alert}/${MAX_ALERT}`];
}

function bossNews({ noticed, after }: TakenBreak, { labels }: Script): string {
  return noticed ? `👀 ${nth(labels.suspicion, after.alert - 1)}` : `🤫 ${labels.unnoticed}`;
}

function headline({ type, id }: Award, { labels, awards }: Script): string {
  return `${AWARD_EMOJI[type]} ${labels.earned[type]}: ${awards[id].name}`;
}
