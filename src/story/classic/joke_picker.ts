import type { BreakName } from "../../catalog.ts";
import type { Outcome } from "../../office/office.ts";
import type { Random } from "../../office/random.ts";
import type { Memory } from "../memory.ts";
import { nth } from "../nth.ts";
import type { Joke, Script } from "../script.ts";

/** A list is told this many jokes at a time, in any order, so the best come first but days differ. */
const JOKES_IN_A_TIER = 3;
/** The boss is in two of any five jokes at most, which comes to about a third of a day. */
const BOSS_RATION = { jokes: 2, inAny: 5 };
/** A break is a habit once this many of its jokes have been heard. */
const JOKES_IN_A_HABIT = 6;
/** Everybody takes the plain break, so this early in a career its saga need not wait for a habit. */
const EARLY_BREAKS = 15;

/** Chooses the one joke of each break. The memory knows a joke by its summary. */
export class Jokes {
  readonly #script: Script;
  readonly #memory: Memory;
  readonly #random: Random;
  /** The numbers of the breaks whose jokes had the boss in them, as far back as his ration. */
  #bossAt: number[] = [];

  constructor(script: Script, memory: Memory, random: Random) {
    this.#script = script;
    this.#memory = memory;
    this.#random = random;
  }

  /** Tells the joke for the break of this number. */
  next({ kind: { name }, noticed, waited }: Outcome, breaks: number): Joke {
    const scene = this.#script.scenes[name];
    this.#bossAt = this.#bossAt.filter((at) => breaks - at < BOSS_RATION.inAny);
    const withBoss = this.#bossAt.length < BOSS_RATION.jokes
      ? [...waited ? scene.waited : [], ...noticed ? scene.noticed : []]
      : [];
    const withoutBoss = scene.anyTime.filter(([, , only]) => !(noticed && only === "unseen"));
    const episode = noticed ? undefined : this.#nextEpisode(name, breaks);
    const joke = this.#bestUnheard(withBoss) ?? episode ?? this.#bestUnheard(withoutBoss) ??
      this.#stalest([...withBoss, ...withoutBoss]) ?? nth(scene.anyTime, 0);

    if (withBoss.includes(joke)) this.#bossAt.push(breaks);
    const [, summary] = joke;
    this.#memory.note(summary, breaks);
    return joke;
  }

  /** Any joke not yet told from the first tier that has one. */
  #bestUnheard(jokes: readonly Joke[]): Joke | undefined {
    const first = jokes.findIndex((joke) => !this.#wasTold(joke));
    if (first < 0) return undefined;
    const tierEnd = first - first % JOKES_IN_A_TIER + JOKES_IN_A_TIER;
    const unheard = jokes.slice(first, tierEnd).filter((joke) => !this.#wasTold(joke));
    return unheard[this.#random(0, unheard.length - 1)];
  }

  #stalest(jokes: readonly Joke[]): Joke | undefined {
    return this.#memory.stalestOf(jokes, ([, summary]) => summary)[0];
  }

  /** A saga is told once, in order. */
  #nextEpisode(name: BreakName, breaks: number): Joke | undefined {
    const saga = this.#script.sagas[name];
    if (!saga) return undefined;
    const index = saga.episodes.findIndex((episode) => !this.#wasTold(episode));
    const episode = saga.episodes[index];
    if (!episode || (index === 0 && !this.#mayBeginSaga(name, breaks))) return undefined;
    const [setUp, summary] = episode;
    return [`[${saga.title} #${index + 1}] ${setUp}`, summary];
  }

  /** A saga begins only where it is likely to end, and never opens a career. */
  #mayBeginSaga(name: BreakName, breaks: number): boolean {
    if (name === "take_a_break" && breaks <= EARLY_BREAKS) return breaks > 1;
    const heard = this.#script.scenes[name].anyTime.filter((joke) => this.#wasTold(joke));
    return heard.length >= JOKES_IN_A_HABIT;
  }

  #wasTold([, summary]: Joke): boolean {
    return this.#memory.hasSaid(summary);
  }
}
