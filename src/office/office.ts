import type { BreakKind, BreakName } from "../catalog.ts";
import { type BreakAward, newAwards, type Rank, rankOf } from "./awards.ts";
import type { Clock } from "./clock.ts";
import { type Levels, levelsAfterBreak, levelsAt, MAX_ALERT, START } from "./levels.ts";
import type { Random } from "./random.ts";
import { rollRelief } from "./relief.ts";
import { countBreak, EMPTY_TALLY, type TakenBreak, type Tally } from "./tally.ts";
import { waitForBoss, type WaitOptions } from "./wait.ts";

export interface OfficeOptions {
  /** The chance, 0 to 100, that the boss notices a break. */
  alertnessPercent: number;
  /** The time between two drops of the alert. */
  cooldownSeconds: number;
  clock: Clock;
  random: Random;
}

/** The office at one moment. Later breaks do not change it. */
export interface OfficeState extends Levels {
  readonly secondsToCooldown: number;
  /** How many breaks of each name are waiting. A name with none is left out. */
  readonly waiting: Readonly<Record<string, number>>;
  readonly tally: Tally;
  readonly awards: readonly BreakAward[];
  readonly rank: Rank;
}

/** What a break did, what it earned, and the office just after it. */
export interface Outcome extends TakenBreak {
  readonly earned: readonly BreakAward[];
  readonly state: OfficeState;
}

/** Holds the stress and the boss's alert, and applies the rules of a break to them. */
export class Office {
  readonly #options: OfficeOptions;
  readonly #startMs: number;
  /** The levels at their last change. The present ones are computed from this and the time. */
  #checkpoint = START;
  #tally = EMPTY_TALLY;
  #awards: readonly BreakAward[] = [];
  readonly #waiting = new Map<BreakName, number>();
  /** Resolves when every wait begun so far has been taken or cancelled. */
  #waitsDone: Promise<unknown> = Promise.resolve();

  constructor(options: OfficeOptions) {
    this.#options = options;
    this.#startMs = options.clock.nowMs();
  }

  /** Reads the office and changes nothing. */
  state(): OfficeState {
    return this.#stateAt(this.#nowMs());
  }

  /** Takes a break. If the alert is at its highest when the break arrives, it waits first. */
  async takeBreak(kind: BreakKind, options: WaitOptions = {}): Promise<Outcome> {
    const nowMs = this.#nowMs();
    if (this.#levelsAt(nowMs).alert < MAX_ALERT) return this.#take(kind, nowMs, false);
    const earlierWaits = this.#waitsDone;
    const outcome = this.#waitAndTake(kind, options, earlierWaits);
    // If this wait is cancelled, the next one must still come after the earlier ones.
    this.#waitsDone = outcome.catch(() => earlierWaits);
    return await outcome;
  }

  /** Changes the levels without a break. The stress minute and the cooldown are not restarted. */
  changeLevels(effect: (before: Levels) => Levels): void {
    const nowMs = this.#nowMs();
    this.#checkpoint = { ...this.#checkpoint, ...effect(this.#levelsAt(nowMs)), atMs: nowMs };
  }

  async #waitAndTake(
    kind: BreakKind,
    options: WaitOptions,
    earlierWaits: Promise<unknown>,
  ): Promise<Outcome> {
    this.#countWaiting(kind.name, 1);
    try {
      await waitForBoss(this.#options.clock, options);
      // Timers that are due together may fire in any order. This keeps the breaks in arrival order.
      await earlierWaits;
    } finally {
      this.#countWaiting(kind.name, -1);
    }
    options.signal?.throwIfAborted();
    return this.#take(kind, this.#nowMs(), true);
  }

  #countWaiting(name: BreakName, change: number): void {
    const count = (this.#waiting.get(name) ?? 0) + change;
    if (count > 0) this.#waiting.set(name, count);
    else this.#waiting.delete(name);
  }

  #take(kind: BreakKind, nowMs: number, waited: boolean): Outcome {
    const { random, alertnessPercent } = this.#options;
    const before = this.#levelsAt(nowMs);
    const { relief, events } = rollRelief(kind, random);
    const noticed = random(1, 100) <= alertnessPercent;
    const after = levelsAfterBreak(before, relief, noticed);
    this.#checkpoint = { ...after, atMs: nowMs, lastBreakMs: nowMs };

    const taken: TakenBreak = { kind, before, after, relief, events, noticed, waited };
    this.#tally = countBreak(this.#tally, taken);
    const earned = newAwards(taken, this.#tally, this.#awards);
    this.#awards = [...this.#awards, ...earned];
    return { ...taken, earned, state: this.#stateAt(nowMs) };
  }

  #stateAt(nowMs: number): OfficeState {
    const { cooldownSeconds } = this.#options;
    return {
      ...this.#levelsAt(nowMs),
      secondsToCooldown: cooldownSeconds - Math.floor(nowMs / 1000) % cooldownSeconds,
      waiting: Object.fromEntries(this.#waiting),
      tally: this.#tally,
      awards: this.#awards,
      rank: rankOf(this.#awards),
    };
  }

  #levelsAt(nowMs: number): Levels {
    return levelsAt(nowMs, this.#checkpoint, this.#options.cooldownSeconds);
  }

  #nowMs(): number {
    return this.#options.clock.nowMs() - this.#startMs;
  }
}
