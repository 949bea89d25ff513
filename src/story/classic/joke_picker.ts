import type { BreakName } from "../../catalog.ts";
import type { Outcome } from "../../office/office.ts";
import type { Random } from "../../office/random.ts";
import type { Joke } from "../joke.ts";
import type { HeardLines } from "../heard_lines.ts";
import { nth } from "../nth.ts";
import type { Script } from "../script.ts";

/** A list is split into tiers of this size. Tiers are told in order, and each is shuffled. */
const JOKES_IN_A_TIER = 3;
/** The boss appears in at most two of any five jokes in a row. */
const BOSS_LIMIT = { jokes: 2, inAny: 5 };
/** A break's saga begins once this many of its other jokes have been heard. */
const JOKES_BEFORE_SAGA = 6;
/** Everybody uses `take_a_break`, so its saga may begin at once within this many breaks. */
const EARLY_BREAKS = 15;

/** Chooses the joke for each break. A joke is remembered by its punchline. */
export class JokePicker {
  readonly #script: Script;
  readonly #heardLines: HeardLines;
  readonly #random: Random;
  /** The numbers of the recent breaks whose jokes had the boss in them. */
  #bossAt: number[] = [];

  constructor(script: Script, heardLines: HeardLines, random: Random) {
    this.#script = script;
    this.#heardLines = heardLines;
    this.#random = random;
  }

  /** Chooses a joke and records it as heard. `breaks` is the number of this break. */
  next({ kind: { name }, noticed, waited }: Outcome, breaks: number): Joke {
    const jokes = this.#script.jokes[name];
    this.#bossAt = this.#bossAt.filter((at) => breaks - at < BOSS_LIMIT.inAny);
    const withBoss = this.#bossAt.length < BOSS_LIMIT.jokes
      ? [...waited ? jokes.waited : [], ...noticed ? jokes.noticed : []]
      : [];
    const withoutBoss = jokes.anyTime.filter((joke) => !(noticed && joke.unnoticedOnly));
    const episode = noticed ? undefined : this.#nextEpisode(name, breaks);
    const joke = this.#bestUnheard(withBoss) ?? episode ?? this.#bestUnheard(withoutBoss) ??
      this.#leastRecent([...withBoss, ...withoutBoss]) ?? nth(jokes.anyTime, 0);

    if (withBoss.includes(joke)) this.#bossAt.push(breaks);
    this.#heardLines.markHeard(joke.punchline, breaks);
    return joke;
  }

  /** Any joke not yet told from the first tier that has one. */
  #bestUnheard(jokes: readonly Joke[]): Joke | undefined {
    const first = jokes.findIndex((joke) => !this.#wasHeard(joke));
    if (first < 0) return undefined;
    const tierEnd = first - first % JOKES_IN_A_TIER + JOKES_IN_A_TIER;
    const unheard = jokes.slice(first, tierEnd).filter((joke) => !this.#wasHeard(joke));
    return unheard[this.#random(0, unheard.length - 1)];
  }

  #leastRecent(jokes: readonly Joke[]): Joke | undefined {
    return this.#heardLines.leastRecentOf(jokes, ({ punchline }) => punchline)[0];
  }

  /** A saga is told once, in order. */
  #nextEpisode(name: BreakName, breaks: number): Joke | undefined {
    const saga = this.#script.sagas[name];
    if (!saga) return undefined;
    const index = saga.episodes.findIndex((episode) => !this.#wasHeard(episode));
    const episode = saga.episodes[index];
    if (!episode || (index === 0 && !this.#mayBeginSaga(name, breaks))) return undefined;
    return { ...episode, setUp: `[${saga.title} #${index + 1}] ${episode.setUp}` };
  }

  /** A saga begins only for a break that is used often, and never at the very first break. */
  #mayBeginSaga(name: BreakName, breaks: number): boolean {
    if (name === "take_a_break" && breaks <= EARLY_BREAKS) return breaks > 1;
    const heard = this.#script.jokes[name].anyTime.filter((joke) => this.#wasHeard(joke));
    return heard.length >= JOKES_BEFORE_SAGA;
  }

  #wasHeard({ punchline }: Joke): boolean {
    return this.#heardLines.wasHeard(punchline);
  }
}
