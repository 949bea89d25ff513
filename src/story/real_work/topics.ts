// What the agent could talk about at the end of a turn. joke_picker.ts chooses among it.

import type { DateNumber } from "../../career/dates.ts";
import type { Days } from "../../career/history.ts";
import { BREAKS } from "../../catalog.ts";
import type { TakenBreak } from "../../office/tally.ts";
import {
  isMemorable,
  isRough,
  type Occasion,
  occasionsOf,
  type TurnEnd,
} from "../../real_work/occasions.ts";
import { fillIn } from "../fill_in.ts";
import type { Joke } from "../joke.ts";
import { namedSetUp } from "../named_set_up.ts";
import type { Script } from "../script.ts";
import { figuresOf } from "./figures.ts";
import type { Worth } from "./pace.ts";
import { type NewRecord, recordsSetBy } from "./records.ts";
import type { WorkScript } from "./script.ts";

/** The end of a turn, with all that the choice of a joke depends on. */
export interface Situation {
  readonly end: TurnEnd;
  /** The break that the agent has just taken by itself, if it has. */
  readonly taken?: TakenBreak;
  readonly today: DateNumber;
  /** The logs, with this turn's steps but without its end. */
  readonly days: Days;
  /** The logs are those of a career. */
  readonly hasCareer: boolean;
}

/** A joke that is ready to show. Its set-up opens with an emoji, and its figures are filled in. */
export interface Candidate extends Joke {
  /** The text by which it is remembered. */
  readonly key: string;
}

export interface Topic {
  readonly name: string;
  readonly worth: Worth;
  /** Those of its jokes that fit this turn, strongest first. */
  readonly jokes: readonly Candidate[];
  /** How many jokes it has in all. Without this, it is not spread out and may come once a day. */
  readonly size?: number;
}

export interface Scripts {
  readonly script: Script;
  readonly workScript: WorkScript;
}

/** The topics of a turn, the most remarkable first. The classic jokes about its break are last. */
export function topicsOf(situation: Situation, { script, workScript }: Scripts): Topic[] {
  const { end, taken, today, days, hasCareer } = situation;
  const records = hasCareer ? recordsSetBy(end.turn, days, today) : [];
  return [
    ...records.map((record) => recordTopic(record, workScript)),
    ...occasionsOf(end).map((occasion) => occasionTopic(occasion, situation, workScript)),
    ...taken && !isRough(end.turn) ? [classicTopic(taken, script)] : [],
  ];
}

function recordTopic({ name, record, previous }: NewRecord, workScript: WorkScript): Topic {
  const jokes = workScript.records[name].map((joke) =>
    candidateOf("📈", joke, { record, previous })
  );
  return { name: `record ${name}`, worth: "moment", jokes };
}

function occasionTopic(name: Occasion, { end, taken }: Situation, workScript: WorkScript): Topic {
  const all = workScript.jokes[name];
  const figures = figuresOf(end, workScript);
  // A joke about this very break comes first, since it seldom fits.
  const fitting = [
    ...all.filter(({ during }) => taken && during === taken.kind.name),
    ...all.filter(({ during }) => during === undefined),
  ];
  const jokes = fitting.map((joke) => candidateOf(emojiOf(joke), joke, figures));
  const worth = isMemorable(end.turn) || name === "compaction" ? "moment" : "work";
  return { name, worth, jokes, size: all.length };
}

function classicTopic({ kind, noticed }: TakenBreak, script: Script): Topic {
  const lists = script.jokes[kind.name];
  const fitting = noticed
    ? [...lists.noticed, ...lists.anyTime.filter((joke) => !joke.unnoticedOnly)]
    : lists.anyTime;
  const jokes = fitting.map(({ setUp, punchline }) => (
    { key: punchline, setUp: namedSetUp(kind, setUp, script), punchline }
  ));
  return { name: kind.name, worth: "filler", jokes };
}

function candidateOf(
  emoji: string,
  joke: Joke,
  figures: Record<string, string | number>,
): Candidate {
  return {
    key: workJokeKey(joke),
    setUp: `${emoji} ${fillIn(joke.setUp, figures)}`,
    punchline: fillIn(joke.punchline, figures),
  };
}

/** The text by which a work joke is remembered. Careers store its hash, so the form is fixed. */
export function workJokeKey(joke: Joke): string {
  return `${emojiOf(joke)} ${joke.setUp} | ${joke.punchline}`;
}

/** The emoji of a joke's break, or a speech bubble for a remark. */
function emojiOf({ during }: Joke): string {
  return BREAKS.find(({ name }) => name === during)?.emoji ?? "💬";
}
