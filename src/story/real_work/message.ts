// What `log_work` shows: two lines that stand alone, and a third if a break brings news.

import type { Award } from "../../career/awards.ts";
import { BREAKS, LOG_WORK } from "../../catalog.ts";
import { type Levels, MAX_ALERT } from "../../office/levels.ts";
import type { TakenBreak } from "../../office/tally.ts";
import { MAX_WORK_ALERT } from "../../real_work/rules.ts";
import { announce, AWARD_EMOJI } from "../awards.ts";
import type { Joke } from "../joke.ts";
import { nth } from "../nth.ts";
import type { WorkNarration } from "../reply.ts";
import type { Script } from "../script.ts";

/** The levels, and nothing to show. */
export function silence(before: Levels, after: Levels): WorkNarration {
  const levelsOf = ({ stress, alert }: Levels): Levels => ({ stress, alert });
  const tool = LOG_WORK.name;
  return { tool, before: levelsOf(before), after: levelsOf(after), scene: [], summary: "" };
}

/** A joke, with no break. */
export function remark(joke: Joke, levels: Levels): WorkNarration {
  return twoLines(`${emojiOf(joke)} ${joke.setUp}`, joke.punchline, levels);
}

/** The emoji of a joke's break, or a speech bubble for a remark. */
export function emojiOf({ during }: Joke): string {
  return BREAKS.find(({ name }) => name === during)?.emoji ?? "💬";
}

/** An achievement of a turn that has no break. Its note is the joke. */
export function awardMessage(
  first: Award,
  all: readonly Award[],
  now: Levels,
  script: Script,
): WorkNarration {
  const lines = twoLines(headline(first, script), script.awards[first.id].note, now);
  return { ...lines, awards: all.map((award) => announce(award, script)) };
}

/** A break that the agent took by itself. */
export function breakMessage(
  joke: Joke,
  { before, after, noticed }: TakenBreak,
  earned: readonly Award[],
  script: Script,
): WorkNarration {
  const { punchline } = joke;
  const setUp = `${emojiOf(joke)} ${joke.setUp}`;
  const { suspicion, unnoticed } = script.day;
  const aside = noticed ? `👀 ${nth(suspicion, after.alert - 1)}` : `🤫 ${unnoticed}`;
  const warning = after.alert >= MAX_WORK_ALERT
    ? [`${aside} · 🚨 ${after.alert}/${MAX_ALERT}`]
    : [];
  const [first] = earned;
  const news = first ? [headline(first, script)] : warning;
  return {
    ...silence(before, after),
    noticed,
    scene: [setUp],
    summary: punchline,
    aside,
    awards: earned.map((award) => announce(award, script)),
    message: [setUp, punchline, ...news],
  };
}

function twoLines(setUp: string, punchline: string, levels: Levels): WorkNarration {
  const message = [setUp, punchline];
  return { ...silence(levels, levels), scene: [setUp], summary: punchline, message };
}

function headline({ type, id }: Award, { day, awards }: Script): string {
  return `${AWARD_EMOJI[type]} ${day.earned[type]}: ${awards[id].name}`;
}
