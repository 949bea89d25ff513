// What `log_work` shows: a set-up and a punchline, and perhaps a third line of news.

import type { Award } from "../../career/awards.ts";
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
}

/** The levels, and nothing to show. */
export function silence(before: Levels, after: Levels): WorkNarration {
  const levelsOf = ({ stress, alert }: Levels): Levels => ({ stress, alert });
  const tool = LOG_WORK.name;
  return { tool, before: levelsOf(before), after: levelsOf(after), scene: [], summary: "" };
}

/** The end of a turn. It has a message if there is a joke or a new award. */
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

function messageOf({ taken, earned, joke }: TurnResult, script: Script): string[] | undefined {
  const [award] = earned;
  if (!joke) return award && [headline(award, script), script.awards[award.id].note];
  const lines = [joke.setUp, joke.punchline];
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
