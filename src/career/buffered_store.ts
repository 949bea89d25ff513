// Stands between a game and the store, so that a failure of the store never stops the game.
// Changes wait here until they have been saved. Reads include the changes that are waiting.

import { setTimeout } from "node:timers";
import { Backoff } from "./backoff.ts";
import { absorb, type Career, emptyCareer, isEmpty, merge } from "./career.ts";
import type { DateNumber } from "./dates.ts";
import { addDayLogs, type DayLog, EMPTY_DAY_LOG } from "./day_log.ts";
import { StoreError } from "./storage.ts";
import type { Store } from "./store.ts";

/** While changes are waiting, an idle process tries to save them this often. */
const IDLE_RETRY_MS = 30_000;

/** Tests pass their own. */
interface Timing {
  /** A monotonic clock. */
  nowMs(): number;
  later(retry: () => void): void;
}

const REAL_TIMING: Timing = {
  nowMs: () => performance.now(),
  later: (retry) => setTimeout(retry, IDLE_RETRY_MS).unref(), // It must not keep the process alive.
};

export class BufferedStore {
  /** The cause of the first failure, if there has been one. */
  fault?: StoreError["fault"];
  readonly #store: Store;
  readonly #later: Timing["later"];
  readonly #reads: Backoff;
  readonly #writes: Backoff;
  /** What the store held when it was last read. It is absent until a read has succeeded. */
  #stored?: Career;
  #unsaved = emptyCareer();
  /** The amounts to add to the career's counts, by name. */
  #unsavedCounts = new Map<string, number>();
  #unsavedDay?: { date: DateNumber; log: DayLog };
  #isRetryScheduled = false;

  constructor(store: Store, { nowMs, later }: Timing = REAL_TIMING) {
    this.#store = store;
    this.#later = later;
    this.#reads = new Backoff(nowMs);
    this.#writes = new Backoff(nowMs);
  }

  /** False while the store has never been read. Then `read` gives only this process's changes. */
  get isKnown(): boolean {
    return this.#stored !== undefined;
  }

  read(): Career {
    this.#catchFault(() => this.#reads.run(() => this.#stored = this.#store.read()));
    const stored = this.#stored ?? emptyCareer();
    if (!this.#hasUnsavedCareer()) return stored;
    const counters = new Map([["unsaved", this.#unsavedCounts]]);
    return merge(stored, { ...this.#unsaved, counters });
  }

  /** What all processes have logged on a date. Returns nothing if the store cannot be read. */
  readDay(date: DateNumber): DayLog | undefined {
    let stored: DayLog | undefined;
    this.#catchFault(() => this.#reads.run(() => stored = this.#store.readDay(date)));
    return stored && addDayLogs(stored, this.#unsavedLogOf(date));
  }

  add(change: Partial<Career>): void {
    absorb(this.#unsaved, { ...emptyCareer(), ...change });
  }

  /** Adds 1 to a count. */
  count(name: string): void {
    this.#unsavedCounts.set(name, (this.#unsavedCounts.get(name) ?? 0) + 1);
  }

  addToDay(date: DateNumber, change: Partial<DayLog>): void {
    const log = addDayLogs(this.#unsavedLogOf(date), { ...EMPTY_DAY_LOG, ...change });
    this.#unsavedDay = { date, log };
  }

  /** Saves the changes. If it cannot, they are saved by a later call or by a timer. */
  save(): void {
    if (this.#hasUnsaved()) this.#catchFault(() => this.#writes.run(() => this.#write()));
    if (!this.#hasUnsaved() || this.#isRetryScheduled) return;
    this.#isRetryScheduled = true;
    this.#later(() => {
      this.#isRetryScheduled = false;
      this.save();
    });
  }

  /** Call this when the process ends. It makes a last attempt to save, however recent a failure. */
  close(): void {
    this.#catchFault(() => {
      this.#write();
      this.#store.close();
    });
  }

  #write(): void {
    if (this.#hasUnsavedCareer()) this.#store.add(this.#unsaved, this.#unsavedCounts);
    this.#unsaved = emptyCareer();
    this.#unsavedCounts = new Map();
    if (this.#unsavedDay) this.#store.addToDay(this.#unsavedDay.date, this.#unsavedDay.log);
    this.#unsavedDay = undefined;
  }

  #hasUnsaved(): boolean {
    return this.#hasUnsavedCareer() || this.#unsavedDay !== undefined;
  }

  #hasUnsavedCareer(): boolean {
    return this.#unsavedCounts.size > 0 || !isEmpty(this.#unsaved);
  }

  #unsavedLogOf(date: DateNumber): DayLog {
    return this.#unsavedDay?.date === date ? this.#unsavedDay.log : EMPTY_DAY_LOG;
  }

  #catchFault(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.fault ??= error.fault;
    }
  }
}
