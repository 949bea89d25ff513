// Chooses what to say at the end of a turn, which is usually nothing. In order of preference:
//
//   1. Today's episode of the serial.
//   2. An unheard joke about news, such as an interruption.
//   3. An unheard joke about this turn.
//   4. After a break, an unheard joke that fits any turn, and then one of the classic office.
//   5. After a break, and only once the classic jokes have all been heard, the least recent joke.

import { type DayLog, JOKES_KEPT } from "../../career/day_log.ts";
import { BREAKS } from "../../catalog.ts";
import { drawFrom, type Random } from "../../office/random.ts";
import type { TakenBreak } from "../../office/tally.ts";
import { type Occasion, occasionsOf, type TurnEnd } from "../../real_work/occasions.ts";
import { OWN_BREAKS } from "../../real_work/rules.ts";
import type { Joke } from "../joke.ts";
import type { HeardLines } from "../heard_lines.ts";
import { namedSetUp } from "../named_set_up.ts";
import type { Script } from "../script.ts";
import { fillIn } from "./figures.ts";
import type { Pace, Worth } from "./pace.ts";
import type { WorkScript } from "./script.ts";

/** The seed chooses among this many of the strongest jokes that fit. */
const LEADING_JOKES = 2;

/** The occasions that count as news. */
const NEWS: readonly string[] = [
  "noPause",
  "interruption",
  "compaction",
  "comeback",
  "losingRun",
  "slowCommand",
  "delegation",
  "smallHours",
  "fridayEvening",
  "weekend",
  "cornered",
] satisfies Occasion[];

/** To a reader these occasions are all the same subject. */
const FAILURES: readonly string[] = [
  "comeback",
  "losingRun",
  "manyFailures",
  "oneFailure",
] satisfies Occasion[];

/** How many other jokes must come between two on the same subject. */
const JOKES_BETWEEN = { failures: 8, news: 6, turn: 2 };

/** A joke that could be told now. Its set-up opens with an emoji, and its figures are filled in. */
export interface Candidate extends Joke {
  readonly topic: Occasion | "classic" | "serial";
  /** The text by which it is remembered. */
  readonly key: string;
  /** Its place in its list, where 0 is the strongest. */
  readonly place: number;
}

/** Everything that the choice depends on. */
export interface Situation {
  readonly end: TurnEnd;
  /** The break that the agent has just taken by itself, if it has. */
  readonly taken?: TakenBreak;
  /** The number of breaks in the career. */
  readonly breaks: number;
  /** Today's log of all processes. It is absent without a career. */
  readonly today?: DayLog;
}

export interface PickerOptions {
  script: Script;
  workScript: WorkScript;
  heardLines: HeardLines;
  pace: Pace;
  random: Random;
}

export class WorkJokePicker {
  readonly #options: PickerOptions;
  /** The latest jokes of this process. They stand in for today's log when there is no career. */
  #ownJokes: DayLog["jokes"] = [];
  #hasSuggestedPause = false;

  constructor(options: PickerOptions) {
    this.#options = options;
  }

  /** Chooses a joke, if it is time for one, and records it as heard. */
  pick(situation: Situation): Candidate | undefined {
    const joke = this.#episode(situation) ?? this.#choose(situation);
    if (!joke) return undefined;
    this.#options.heardLines.markHeard(joke.key, situation.breaks);
    const told = { topic: joke.topic, atMs: situation.end.date.getTime() };
    this.#ownJokes = [...this.#ownJokes, told].slice(-JOKES_KEPT);
    if (joke.topic === "noPause") this.#hasSuggestedPause = true;
    return joke;
  }

  /** An episode is known by its number, so rewording one does not restart the story. */
  #episode({ today }: Situation): Candidate | undefined {
    if (!today || today.hadEpisode) return undefined;
    const { script, workScript, heardLines } = this.#options;
    const { title, episodes } = workScript.serial;
    return episodes.map(({ setUp, punchline }, place): Candidate => ({
      topic: "serial",
      key: `serial ${script.lang} ${place + 1}`,
      place,
      setUp: `📖 ${title} ${place + 1}/${episodes.length}: ${setUp}`,
      punchline,
    })).find(({ key }) => !heardLines.wasHeard(key));
  }

  #choose({ end, taken, today }: Situation): Candidate | undefined {
    const { heardLines, pace, random } = this.#options;
    const moment = { date: end.date, tookBreak: !!taken, jokes: today?.jokes ?? this.#ownJokes };
    const topicsTold = moment.jokes.map(({ topic }) => topic);
    const fitting = [
      ...occasionsOf(end)
        .filter((occasion) => pace.allows(worthOf(occasion), moment))
        .filter((occasion) => this.#isOpen(occasion, topicsTold))
        .flatMap((occasion) => this.#workJokes(occasion, end, taken)),
      ...taken && pace.allows("general", moment) ? this.#classicJokes(taken) : [],
    ];

    const unheard = fitting.filter(({ key }) => !heardLines.wasHeard(key));
    if (unheard.length > 0) return drawFrom(preferred(unheard).slice(0, LEADING_JOKES), random);
    if (!taken || !pace.allows("general", moment) || this.#hasUnheardClassicJoke()) {
      return undefined;
    }
    return heardLines.leastRecentOf(fitting, ({ key }) => key)[0];
  }

  /** Whether enough other jokes have been told since the last one on this subject. */
  #isOpen(occasion: Occasion, topicsTold: readonly string[]): boolean {
    if (occasion === "noPause" && this.#hasSuggestedPause) return false;
    if (FAILURES.includes(occasion)) {
      return !topicsTold.slice(-JOKES_BETWEEN.failures).some((topic) => FAILURES.includes(topic));
    }
    const worth = worthOf(occasion);
    return worth === "general" || !topicsTold.slice(-JOKES_BETWEEN[worth]).includes(occasion);
  }

  /** The remarks for an occasion, and its jokes about the break that was taken. */
  #workJokes(topic: Occasion, end: TurnEnd, taken?: TakenBreak): Candidate[] {
    const { workScript } = this.#options;
    return workScript.jokes[topic]
      .filter(({ during }) => during === undefined || during === taken?.kind.name)
      .map((joke, place) => ({
        topic,
        key: keyOf(joke),
        place,
        setUp: `${emojiOf(joke)} ${fillIn(joke.setUp, end, workScript)}`,
        punchline: fillIn(joke.punchline, end, workScript),
      }));
  }

  #classicJokes({ kind, noticed }: TakenBreak): Candidate[] {
    const { jokes } = this.#options.script;
    const withBoss = noticed ? jokes[kind.name].noticed : [];
    const withoutBoss = jokes[kind.name].anyTime.filter((joke) => !(noticed && joke.unnoticedOnly));
    return [withBoss, withoutBoss].flatMap((list) =>
      list.map(({ setUp, punchline }, place): Candidate => ({
        topic: "classic",
        key: punchline,
        place,
        setUp: namedSetUp(kind, setUp, this.#options.script),
        punchline,
      }))
    );
  }

  /** Whether a later break of any kind could still get a new joke, whatever the boss does. */
  #hasUnheardClassicJoke(): boolean {
    const { script, heardLines } = this.#options;
    return OWN_BREAKS.flatMap(({ name }) => script.jokes[name].anyTime)
      .some(({ punchline, unnoticedOnly }) => !unnoticedOnly && !heardLines.wasHeard(punchline));
  }
}

/** The text by which a work joke is remembered. Careers store its hash, so the form is fixed. */
export function keyOf(joke: Joke): string {
  return `${emojiOf(joke)} ${joke.setUp} | ${joke.punchline}`;
}

/** The emoji of a joke's break, or a speech bubble for a remark. */
function emojiOf({ during }: Joke): string {
  return BREAKS.find(({ name }) => name === during)?.emoji ?? "💬";
}

function worthOf(topic: Candidate["topic"]): Worth {
  if (NEWS.includes(topic)) return "news";
  return topic === "anyTurn" || topic === "classic" ? "general" : "turn";
}

/** The candidates of the best kind, strongest first. They come in order of preference. */
function preferred(candidates: readonly Candidate[]): Candidate[] {
  const news = candidates.find(({ topic }) => worthOf(topic) === "news");
  const aboutTurn = candidates.filter(({ topic }) => worthOf(topic) === "turn");
  const best = news ?? candidates[0];
  const sameTopic = candidates.filter(({ topic }) => topic === best?.topic);
  return (!news && aboutTurn.length > 0 ? aboutTurn : sameTopic).sort((a, b) => a.place - b.place);
}
