// Where a game with real work keeps the log of each day: in the career, or in memory without one.

import type { BufferedStore } from "../career/buffered_store.ts";
import type { DateNumber } from "../career/dates.ts";
import { type DayLog, EMPTY_DAY_LOG, type ToldJoke } from "../career/day_log.ts";
import { addToHistory, type Days, daysOf, type History, prune } from "../career/history.ts";

export interface Logbook {
  /** It holds the days of a career, in every process. The serial and the history's jokes need that. */
  readonly isShared: boolean;
  read(): Days;
  add(date: DateNumber, change: Partial<DayLog>): void;
  /** Logs a joke. Returns false if another process has added to the `known` jokes of that date. */
  claimJoke(date: DateNumber, joke: ToldJoke, known: number): boolean;
}

export class StoredLogbook implements Logbook {
  readonly #store: BufferedStore;

  constructor(store: BufferedStore) {
    this.#store = store;
  }

  get isShared(): boolean {
    return this.#store.isKnown;
  }

  read(): Days {
    return this.#store.readDays();
  }

  add(date: DateNumber, change: Partial<DayLog>): void {
    this.#store.addToDay(date, change);
  }

  claimJoke(date: DateNumber, joke: ToldJoke, known: number): boolean {
    return this.#store.claimJoke(date, joke, known);
  }
}

export class InMemoryLogbook implements Logbook {
  readonly isShared = false;
  #history: History = new Map();

  read(): Days {
    return daysOf(this.#history);
  }

  add(date: DateNumber, change: Partial<DayLog>): void {
    if (!this.#history.has(date)) this.#history = prune(this.#history);
    addToHistory(this.#history, date, "memory", { ...EMPTY_DAY_LOG, ...change });
  }

  claimJoke(date: DateNumber, joke: ToldJoke): boolean {
    this.add(date, { jokes: [joke] });
    return true;
  }
}
