// What `log_work` shows: two lines that stand alone, and a third if a break brings news.

import { LOG_WORK } from "../../catalog.ts";
import { type Levels, MAX_ALERT } from "../../office/levels.ts";
import type { TakenBreak } from "../../office/tally.ts";
import { CORNERED } from "../../real_work/rules.ts";
import { announce, type Honour, HONOUR_EMOJI } from "../awards.ts";
import { nth } from "../nth.ts";
import type { Telling } from "../reply.ts";
import type { Script } from "../script.ts";
import type { Told } from "./joke_picker.ts";

/** The levels, and nothing to show. */
export function silence(before: Levels, after: Levels): Telling {
  const levelsOf = ({ stress, alert }: Levels): Levels => ({ stress, alert });
  const tool = LOG_WORK.name;
  return { tool, before: levelsOf(before), after: levelsOf(after), scene: [], summary: "" };
}

/** A joke, with no break. */
export function remark({ setUp, punchline }: Told, levels: Levels): Telling {
  const message = [setUp, punchline];
  return { ...silence(levels, levels), scene: [setUp], summary: punchline, message };
}

/** An achievement of a turn that has no break. Its note is the joke. */
export function prize(first: Honour, all: readonly Honour[], now: Levels, script: Script): Telling {
  const told = { setUp: headline(first, script), punchline: script.awards[first.id].note };
  return { ...remark(told, now), awards: all.map((honour) => announce(honour, script)) };
}

/** A break that the agent took by itself. */
export function ownBreak(
  { setUp, punchline }: Told,
  { before, after, noticed }: TakenBreak,
  earned: readonly Honour[],
  script: Script,
): Telling {
  const { suspicion, unnoticed } = script.day;
  const aside = noticed ? `👀 ${nth(suspicion, after.alert - 1)}` : `🤫 ${unnoticed}`;
  const warning = after.alert >= CORNERED ? [`${aside} · 🚨 ${after.alert}/${MAX_ALERT}`] : [];
  const [first] = earned;
  const news = first ? [headline(first, script)] : warning;
  return {
    ...silence(before, after),
    noticed,
    scene: [setUp],
    summary: punchline,
    aside,
    awards: earned.map((honour) => announce(honour, script)),
    message: [setUp, punchline, ...news],
  };
}

function headline({ type, id }: Honour, { day, awards }: Script): string {
  return `${HONOUR_EMOJI[type]} ${day.earned[type]}: ${awards[id].name}`;
}
