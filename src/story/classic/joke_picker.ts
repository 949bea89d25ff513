import type { BreakName } from "../../catalog.ts";
import type { Outcome } from "../../office/office.ts";
import type { Random } from "../../office/random.ts";
import type { Joke } from "../joke.ts";
import type { HeardLines } from "../heard_lines.ts";
import { nth } from "../nth.ts";
import type { Script } from "../script.ts";

/** Each list is told in tiers, and the jokes of a tier in any order. The first tier is the best. */
const TIER_SIZE = { anyTime: 6, withBoss: 3 };
/** Unless a break waits, the boss appears in at most two of any five jokes in a row. */
const BOSS_LIMIT = { jokes: 2, inAny: 5 };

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
    // A break's first joke is one of its best, so the boss has to wait for a later one.
    const bossMayAppear = this.#bossAt.length < BOSS_LIMIT.jokes &&
      jokes.anyTime.some((joke) => this.#wasHeard(joke));
    const aboutWait = waited ? jokes.waited : [];
    const aboutBoss = noticed && bossMayAppear ? jokes.noticed : [];
    const withoutBoss = jokes.anyTime.filter((joke) => !(noticed && joke.unnoticedOnly));
    const joke = this.#bestUnheard(aboutWait, TIER_SIZE.withBoss) ??
      this.#bestUnheard(aboutBoss, TIER_SIZE.withBoss) ??
      (noticed ? undefined : this.#nextEpisode(name)) ??
      this.#bestUnheard(withoutBoss, TIER_SIZE.anyTime) ??
      this.#leastRecent([...aboutWait, ...aboutBoss, ...withoutBoss]) ?? nth(jokes.anyTime, 0);

    if ([...aboutWait, ...aboutBoss].includes(joke)) this.#bossAt.push(breaks);
    this.#heardLines.markHeard(joke.punchline, breaks);
    return joke;
  }

  /** Any joke not yet told from the first tier that has one. */
  #bestUnheard(jokes: readonly Joke[], tierSize: number): Joke | undefined {
    const first = jokes.findIndex((joke) => !this.#wasHeard(joke));
    if (first < 0) return undefined;
    const tierEnd = first - first % tierSize + tierSize;
    const unheard = jokes.slice(first, tierEnd).filter((joke) => !this.#wasHeard(joke));
    return unheard[this.#random(0, unheard.length - 1)];
  }

  #leastRecent(jokes: readonly Joke[]): Joke | undefined {
    return this.#heardLines.leastRecentOf(jokes, ({ punchline }) => punchline)[0];
  }

  /** A saga is told once, in order, after the break's best jokes. */
  #nextEpisode(name: BreakName): Joke | undefined {
    const saga = this.#script.sagas[name];
    const best = this.#script.jokes[name].anyTime.slice(0, TIER_SIZE.anyTime);
    if (!saga || !best.every((joke) => this.#wasHeard(joke))) return undefined;
    const index = saga.episodes.findIndex((episode) => !this.#wasHeard(episode));
    const episode = saga.episodes[index];
    return episode && { ...episode, setUp: `[${saga.title} #${index + 1}] ${episode.setUp}` };
  }

  #wasHeard({ punchline }: Joke): boolean {
    return this.#heardLines.wasHeard(punchline);
  }
}
