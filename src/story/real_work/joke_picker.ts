// Chooses what to say at the end of a turn, which is usually nothing. It takes the first topic that
// the pace allows, that is due, and that has a joke which has rested for long enough.

import { mondayOf } from "../../career/dates.ts";
import { hash } from "../../hash.ts";
import { drawFrom, type Random } from "../../office/random.ts";
import { isMemorable } from "../../real_work/occasions.ts";
import type { Chatter } from "../chatter.ts";
import type { HeardLines } from "../heard_lines.ts";
import { ageOf, paceAllows } from "./pace.ts";
import { type Past, pastOf } from "./past.ts";
import { episodesOf } from "./serial.ts";
import { type Candidate, type Scripts, type Situation, type Topic, topicsOf } from "./topics.ts";
import { reviewOf } from "./week.ts";

/** A joke may come back after this many working days. Each topic is spread over the same time. */
const REST_DAYS = 45;
/** The seed chooses among this many of a topic's strongest jokes. */
const LEADING_JOKES = 2;

export interface PickedJoke extends Candidate {
  readonly topic: string;
}

export interface PickerOptions extends Scripts {
  readonly chatter: Chatter;
  readonly heardLines: HeardLines;
  readonly random: Random;
}

/** Chooses a joke, if it is time for one. It records nothing. */
export function pickJoke(situation: Situation, options: PickerOptions): PickedJoke | undefined {
  const { end, taken, today, days, hasCareer } = situation;
  const past = pastOf(days, today, end.date);
  const allowed = topicsOf(situation, options)
    .filter(({ worth }) => paceAllows(worth, options.chatter, past, taken !== undefined));
  const moment = firstJokeOf(allowed.filter(({ worth }) => worth === "moment"), past, options);
  if (moment || isMemorable(end.turn)) return moment;

  // When chatty, the pace is for ordinary turns. The serial and the review need not wait for it.
  const mayTellNews = hasCareer && paceAllows("work", options.chatter, past, true);
  const news = mayTellNews ? episode(past, options) ?? review(situation, past, options) : undefined;
  return news ?? firstJokeOf(allowed, past, options);
}

function firstJokeOf(
  topics: readonly Topic[],
  past: Past,
  options: PickerOptions,
): PickedJoke | undefined {
  for (const { name, jokes } of topics.filter((topic) => isDue(topic, past, options))) {
    const best = restedAndLeastRecent(jokes, past, options).slice(0, LEADING_JOKES);
    if (best.length > 0) return { ...drawFrom(best, options.random), topic: name };
  }
  return undefined;
}

/** A topic with 15 jokes is due every third day, so that they last until the first may come back. */
function isDue({ name, size = REST_DAYS }: Topic, past: Past, { chatter }: PickerOptions): boolean {
  const last = past.jokes.find(({ topic }) => topic === name);
  return !last || ageOf(last, chatter) >= Math.floor(REST_DAYS / size);
}

function restedAndLeastRecent(
  jokes: readonly Candidate[],
  past: Past,
  { chatter, heardLines }: PickerOptions,
): Candidate[] {
  const rested = jokes.filter(({ key }) => {
    if (!heardLines.wasHeard(key)) return true;
    // A joke that is not in the logs was asked for, or was told before they begin.
    const hashed = hash(key);
    const told = past.jokes.find((joke) => joke.key === hashed) ?? past.jokes.at(-1);
    return told !== undefined && ageOf(told, chatter) >= REST_DAYS;
  });
  return heardLines.leastRecentOf(rested, ({ key }) => key);
}

function episode(past: Past, options: PickerOptions): PickedJoke | undefined {
  const last = past.jokes.find(({ topic }) => topic === "serial");
  if (last?.workingDaysAgo === 0) return undefined;
  const next = episodesOf(options).find(({ key }) => !options.heardLines.wasHeard(key));
  return next && { ...next, topic: "serial" };
}

/** It comes in the next week with work, so it does not matter which day ends a person's week. */
function review(
  { days, today }: Situation,
  past: Past,
  options: PickerOptions,
): PickedJoke | undefined {
  const last = past.jokes.find(({ topic }) => topic === "week");
  if (last && last.date >= mondayOf(today)) return undefined;
  const { figures: setUp, comments = [] } = reviewOf(days, today, options.workScript) ?? {};
  if (!setUp) return undefined;
  const jokes = comments.map((punchline) => ({ key: punchline, setUp, punchline }));
  const [joke = { key: setUp, setUp, punchline: "" }] = restedAndLeastRecent(jokes, past, options);
  return { ...joke, topic: "week" };
}
