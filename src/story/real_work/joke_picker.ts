import { drawFrom, type Random } from "../../office/random.ts";
import { type Occasion, occasionsOf, type TurnEnd } from "../../real_work/occasions.ts";
import type { Joke } from "../joke.ts";
import type { Memory } from "../memory.ts";
import { fillIn } from "./figures.ts";
import { emojiOf } from "./message.ts";
import type { WorkScript } from "./script.ts";

/** No joke is told twice within this many. */
const FRESH_AFTER_JOKES = 40;

/** The seed chooses among this many of the strongest jokes that fit. */
const LEADING_JOKES = 2;

/** A remark waits this long after any message, or so many silent turns if they pass sooner. */
const LULL = { ms: 10 * 60_000, turns: 7 };

/** These come before any other occasion. */
const NEWS: readonly Occasion[] = [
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
];

/** To a reader these are one subject, so they share one place in so many jokes. */
const FAILURES: readonly Occasion[] = ["comeback", "losingRun", "manyFailures", "oneFailure"];
const JOKES_BETWEEN_FAILURES = 8;

/** For news and for the rest: the silent turns before a remark, and the jokes before it returns. */
const PACE = {
  news: { quietTurns: 1, jokesBetween: 6 },
  usual: { quietTurns: LULL.turns, jokesBetween: 2 },
};

/** A joke that could be told, and its place in its list, where 0 is the strongest. */
interface Candidate {
  readonly occasion: Occasion;
  readonly joke: Joke;
  readonly place: number;
}

/** Decides what to say at the end of a turn, which is usually nothing. */
export class WorkJokePicker {
  readonly #workScript: WorkScript;
  readonly #memory: Memory;
  readonly #random: Random;
  /** The latest last. The memory counts in breaks, so it cannot tell one remark from the next. */
  #recent: { occasion: Occasion; joke: Joke }[] = [];
  #quietTurns = 0;
  #lastMessageMs = -Infinity;
  #hasSuggestedPause = false;

  constructor(workScript: WorkScript, memory: Memory, random: Random) {
    this.#workScript = workScript;
    this.#memory = memory;
    this.#random = random;
  }

  /** A joke with a break in it. `breaks` is the number of that break. */
  aboutBreak(end: TurnEnd, breaks: number): Joke {
    const told = this.#tell(end, breaks, true);
    if (told) return told;
    // Every joke that fits is too recent. This one has a number in it, so it is never a repeat.
    const { setUp, punchline } = this.#workScript.plain;
    const plain: Joke = { during: "take_a_break", setUp: setUp(breaks), punchline };
    this.#remember("anyTurn", plain, end);
    return plain;
  }

  /** A joke for a turn with no break, if it is time for one. */
  remark(end: TurnEnd, breaks: number): Joke | undefined {
    const told = this.#tell(end, breaks, false);
    if (!told) this.#quietTurns++;
    return told;
  }

  /** Begins a new silence, after a joke or any other message. */
  noteMessage({ date }: TurnEnd): void {
    this.#quietTurns = 0;
    this.#lastMessageMs = date.getTime();
  }

  #tell(end: TurnEnd, breaks: number, withBreak: boolean): Joke | undefined {
    const candidates = occasionsOf(end)
      .filter((occasion) => withBreak || occasion === "noPause" || this.#isLull(end))
      .filter((occasion) => this.#isOpen(occasion, withBreak))
      .flatMap((occasion) => this.#freshJokes(occasion, withBreak));
    const leastRecent = this.#memory.leastRecentOf(
      shortlist(candidates),
      ({ joke }) => keyOf(joke),
    );
    const [first] = leastRecent;
    if (!first) return undefined;
    // A break needs some joke, but silence is better than a remark that was heard the other day.
    if (!withBreak && !this.#memory.isFresh(keyOf(first.joke), breaks)) return undefined;

    const { occasion, joke } = drawFrom(leastRecent.slice(0, LEADING_JOKES), this.#random);
    this.#memory.note(keyOf(joke), breaks);
    this.#remember(occasion, joke, end);
    const setUp = fillIn(joke.setUp, end, this.#workScript);
    return { ...joke, setUp, punchline: fillIn(joke.punchline, end, this.#workScript) };
  }

  #remember(occasion: Occasion, joke: Joke, end: TurnEnd): void {
    this.#recent = [...this.#recent, { occasion, joke }].slice(-FRESH_AFTER_JOKES);
    this.noteMessage(end);
    if (occasion === "noPause") this.#hasSuggestedPause = true;
  }

  #isLull({ date }: TurnEnd): boolean {
    return date.getTime() - this.#lastMessageMs >= LULL.ms || this.#quietTurns >= LULL.turns;
  }

  #isOpen(occasion: Occasion, withBreak: boolean): boolean {
    if (occasion === "noPause" && this.#hasSuggestedPause) return false;
    if (occasion === "anyTurn") return withBreak;
    const { quietTurns, jokesBetween } = PACE[NEWS.includes(occasion) ? "news" : "usual"];
    if (!withBreak && this.#quietTurns < quietTurns) return false;
    if (FAILURES.includes(occasion)) return !this.#toldLately(FAILURES, JOKES_BETWEEN_FAILURES);
    return !this.#toldLately([occasion], jokesBetween);
  }

  #toldLately(occasions: readonly Occasion[], jokes: number): boolean {
    return this.#recent.slice(-jokes).some(({ occasion }) => occasions.includes(occasion));
  }

  #freshJokes(occasion: Occasion, withBreak: boolean): Candidate[] {
    return this.#workScript.jokes[occasion]
      .filter((joke) => (joke.during !== undefined) === withBreak)
      .map((joke, place) => ({ occasion, joke, place }))
      .filter(({ joke }) => this.#recent.every((told) => told.joke !== joke));
  }
}

/** The text by which the memory knows a joke. Careers store its hash, so this form never changes. */
export function keyOf(joke: Joke): string {
  return `${emojiOf(joke)} ${joke.setUp} | ${joke.punchline}`;
}

/** The jokes of the first news, or else all that are about this turn, the strongest first. */
function shortlist(candidates: readonly Candidate[]): readonly Candidate[] {
  const news = candidates.find(({ occasion }) => NEWS.includes(occasion));
  if (news) return candidates.filter(({ occasion }) => occasion === news.occasion);
  const specific = candidates.filter(({ occasion }) => occasion !== "anyTurn");
  return specific.length > 0 ? specific.sort((a, b) => a.place - b.place) : candidates;
}
