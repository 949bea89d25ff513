// Stands between a game and the store, so that a failure of the store never stops the game.
// Changes wait here until they have been saved. Reads include the changes that are waiting.

import { setTimeout } from "node:timers";
import { absorb, type Career, emptyCareer, isEmpty, merge } from "./career.ts";
import type { DateNumber } from "./dates.ts";
import { addDayLogs, type DayLog, EMPTY_DAY_LOG, type ToldJoke } from "./day_log.ts";
import { type Days, daysOf } from "./history.ts";
import { type Fault, StoreError } from "./storage.ts";
import type { Store } from "./store.ts";

/**
 * A locked store blocks the process for five seconds before it fails, so after a slow failure it is
 * left alone until the next retry. A store that fails at once costs nothing to try at every call.
 */
const SLOW_FAILURE_MS = 500;
const RETRY_MS = 30_000;

/** Tests pass their own. */
interface Timing {
  /** A monotonic clock. */
  nowMs(): number;
  later(retry: () => void, ms: number): void;
}

const REAL_TIMING: Timing = {
  nowMs: () => performance.now(),
  later: (retry, ms) => setTimeout(retry, ms).unref(), // It must not keep the process alive.
};

/** The time from a failure until everything has been saved again. */
interface Outage {
  fault: Fault;
  isReported: boolean;
  /** When the latest attempt that failed began. */
  failedAtMs: number;
  /** The use of the store that was slow to fail. While reading is stuck, writing is too. */
  stuck?: "read" | "write";
}

export class BufferedStore {
  readonly #store: Store;
  readonly #timing: Timing;
  /** What the store held when it was last read. It is absent until a read has succeeded. */
  #stored?: Career;
  #storedDays: Days = new Map();
  #unsaved = emptyCareer();
  /** The amounts to add to the career's counts, by name. */
  #unsavedCounts = new Map<string, number>();
  readonly #unsavedDays = new Map<DateNumber, DayLog>();
  /** When the oldest change that could not be saved was made. */
  #unsavedSinceMs?: number;
  #outage?: Outage;
  #isRetryScheduled = false;

  constructor(store: Store, timing = REAL_TIMING) {
    this.#store = store;
    this.#timing = timing;
  }

  /** False while the store has never been read. Then `read` gives only this process's changes. */
  get isKnown(): boolean {
    return this.#stored !== undefined;
  }

  read(): Career {
    this.#attempt("read", () => this.#stored = this.#store.read());
    const stored = this.#stored ?? emptyCareer();
    if (!this.#hasUnsavedCareer()) return stored;
    const counters = new Map([["unsaved", this.#unsavedCounts]]);
    return merge(stored, { ...this.#unsaved, counters });
  }

  /** What all processes have logged on each date. */
  readDays(): Days {
    this.#attempt("read", () => this.#storedDays = daysOf(this.#store.readHistory()));
    const days = new Map(this.#storedDays);
    for (const [date, log] of this.#unsavedDays) {
      days.set(date, addDayLogs(days.get(date) ?? EMPTY_DAY_LOG, log));
    }
    return days;
  }

  add(change: Partial<Career>): void {
    absorb(this.#unsaved, { ...emptyCareer(), ...change });
  }

  /** Adds 1 to a count. */
  count(name: string): void {
    this.#unsavedCounts.set(name, (this.#unsavedCounts.get(name) ?? 0) + 1);
  }

  addToDay(date: DateNumber, change: Partial<DayLog>): void {
    const log = this.#unsavedDays.get(date) ?? EMPTY_DAY_LOG;
    this.#unsavedDays.set(date, addDayLogs(log, { ...EMPTY_DAY_LOG, ...change }));
  }

  /** Logs a joke, unless another process has been quicker. If the store fails, the joke is ours. */
  claimJoke(date: DateNumber, joke: ToldJoke, known: number): boolean {
    let isOurs: boolean | undefined;
    this.#attempt("write", () => {
      this.#write();
      isOurs = this.#store.claimJoke(date, joke, known);
    });
    if (isOurs === undefined) this.addToDay(date, { jokes: [joke] });
    return isOurs ?? true;
  }

  /** Saves the changes. If it cannot, they are saved by a later call or by a timer. */
  save(): void {
    if (!this.#hasUnsaved()) return;
    const startMs = this.#timing.nowMs();
    this.#attempt("write", () => this.#write());
    if (!this.#outage) return;
    this.#unsavedSinceMs ??= startMs;
    if (this.#isRetryScheduled) return;
    this.#isRetryScheduled = true;
    this.#timing.later(() => {
      this.#isRetryScheduled = false;
      this.save();
    }, this.#msUntilRetry());
  }

  /** Returns why the store is failing, but only once in each outage. */
  takeNewFault(): Fault | undefined {
    if (!this.#outage || this.#outage.isReported) return undefined;
    this.#outage.isReported = true;
    return this.#outage.fault;
  }

  /** Call this when the process ends. It makes a last attempt to save, however recent a failure. */
  close(): void {
    this.#outage = undefined;
    this.#attempt("write", () => {
      this.#write();
      this.#store.close();
    });
  }

  /** Uses the store, unless that use is stuck. A failure is noted, and not thrown. */
  #attempt(use: "read" | "write", action: () => void): void {
    const { stuck, isReported = false } = this.#outage ?? {};
    const isPaused = stuck !== undefined && this.#msUntilRetry() > 0;
    if (isPaused && (stuck === "read" || use === "write")) return;
    const startMs = this.#timing.nowMs();
    try {
      this.#dropErasedChanges();
      action();
      if (!this.#hasUnsaved()) this.#outage = undefined;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      const wasSlow = this.#timing.nowMs() - startMs >= SLOW_FAILURE_MS;
      const { fault } = error;
      this.#outage = { fault, isReported, failedAtMs: startMs, stuck: wasSlow ? use : undefined };
    }
  }

  #msUntilRetry(): number {
    return (this.#outage?.failedAtMs ?? -Infinity) + RETRY_MS - this.#timing.nowMs();
  }

  /** Changes from before a `career forget` belong to the career that was erased. */
  #dropErasedChanges(): void {
    if (this.#unsavedSinceMs === undefined) return;
    const ageMs = this.#timing.nowMs() - this.#unsavedSinceMs;
    if (this.#store.msSinceForgotten() < ageMs) this.#clearUnsaved();
  }

  #write(): void {
    if (this.#hasUnsavedCareer()) this.#store.add(this.#unsaved, this.#unsavedCounts);
    this.#unsaved = emptyCareer();
    this.#unsavedCounts = new Map();
    for (const [date, log] of this.#unsavedDays) {
      this.#store.addToDay(date, log);
      this.#unsavedDays.delete(date);
    }
    this.#clearUnsaved();
  }

  #clearUnsaved(): void {
    this.#unsaved = emptyCareer();
    this.#unsavedCounts = new Map();
    this.#unsavedDays.clear();
    this.#unsavedSinceMs = undefined;
  }

  #hasUnsaved(): boolean {
    return this.#hasUnsavedCareer() || this.#unsavedDays.size > 0;
  }

  #hasUnsavedCareer(): boolean {
    return this.#unsavedCounts.size > 0 || !isEmpty(this.#unsaved);
  }
}
