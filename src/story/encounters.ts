import type { Outcome } from "../office/office.ts";
import type { Random } from "../office/random.ts";
import type { Memory, Say } from "./memory.ts";
import { nth } from "./nth.ts";
import type { Script, SetUp, Situation } from "./script.ts";
import { Serial } from "./serial.ts";

/** How many scenes of a break's own come between two episodes of a saga. */
const BETWEEN_EPISODES: Record<Situation, number> = { missed: 2, seen: 1, held: 1 };
const LOW_ALERT = 2;

/** Chooses how the boss meets each break, and the summary that goes with it. */
export class Encounters {
  readonly #script: Script;
  readonly #memory: Memory;
  readonly #serials: Record<Situation, Serial>;
  readonly #sinceEpisode = { missed: 0, seen: 0, held: 0 };

  constructor(script: Script, memory: Memory, random: Random) {
    const serial = (situation: Situation): Serial =>
      new Serial(script.sagas[situation], random(0, 1));
    this.#script = script;
    this.#memory = memory;
    this.#serials = { missed: serial("missed"), seen: serial("seen"), held: serial("held") };
  }

  /** A set-up and its punchline, or an episode of a saga and a summary that needs no set-up. */
  next({ kind, after, noticed, waited }: Outcome, say: Say): [line: string, summary: string] {
    const scene = this.#script.scenes[kind.name];
    const summaries = this.#script.summaries[kind.name];
    const situation = waited ? "held" : noticed ? "seen" : "missed";
    const setUps = {
      held: noticed ? scene.heldSeen : scene.heldMissed,
      seen: [nth(scene.seen, after.alert - 1), ...after.alert <= LOW_ALERT ? scene.glimpsed : []],
      missed: scene.missed,
    }[situation];
    // A break uses all of its summaries before it repeats one, so only these may be set up.
    const due = this.#memory.stalest(summaries);
    const punchlines = new Map(
      setUps.flatMap((setUp) =>
        due.filter((summary) => leadsTo(setUp, summary)).map((summary) => [lineOf(setUp), summary])
      ),
    );
    // The sagas are set in the office, so a dinner turns to them only when it has nothing new.
    const isEpisodeDue = this.#sinceEpisode[situation]++ >= BETWEEN_EPISODES[situation] &&
      kind.relief !== "dinner";
    const line = isEpisodeDue ? undefined : say([...punchlines.keys()]);
    const punchline = line && punchlines.get(line);
    if (line && punchline) return [line, punchline];

    this.#sinceEpisode[situation] = 0;
    const all = [scene.missed, scene.glimpsed, scene.seen, scene.heldMissed, scene.heldSeen].flat();
    const spare = due.filter((summary) => !all.some((setUp) => leadsTo(setUp, summary)));
    const [summary = summaries[0]] = [...this.#memory.stalest(spare), ...due];
    return [this.#serials[situation].next(scene), summary];
  }

  /** A callback to each saga that has begun. */
  recaps(): string[] {
    return Object.values(this.#serials).flatMap((serial) => serial.recap());
  }
}

function lineOf(setUp: SetUp): string {
  return setUp.slice(0, setUp.indexOf(" | "));
}

function leadsTo(setUp: SetUp, summary: string): boolean {
  return summary.includes(setUp.slice(setUp.indexOf(" | ") + 3));
}
