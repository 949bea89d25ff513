// Stores the career in localStorage. That has no transactions, and a process may be killed at
// any time. So no two processes ever write one key, and a record is removed only after its contents
// have been copied. Each process writes a journal, and old journals are compacted into snapshots.
//
//   chillmcp                            The header: the format, and a random name for this store.
//   chillmcp/sheet/COUNTER/TIME/RANDOM  A journal: what one process has added since TIME. While it
//                                       exists, no other process uses COUNTER.
//   chillmcp/filed/SECTION/RANDOM       A snapshot of one section. It is never rewritten.
//   chillmcp.forgotten                  When the career was last erased.
//
// A counter's name holds the place of the store, so a copy on another machine uses other counters.

import * as z from "zod";
import { absorb, type Career, emptyCareer, merge } from "./career.ts";
import type { DateNumber } from "./dates.ts";
import type { DayLog, ToldJoke } from "./day_log.ts";
import { type Export, FORMAT, FormatError, parseRecord, toRecord } from "./format.ts";
import { type History, mergeHistories } from "./history.ts";
import { HistoryStore } from "./history_store.ts";
import { checkRoom } from "./room.ts";
import { sectionOf, sectionsOf } from "./sections.ts";
import { keysIn, placeOfStore, randomName, StartAgain, StoreError, useStorage } from "./storage.ts";

const ROOT = "chillmcp";
const JOURNAL = `${ROOT}/sheet/`;
const SNAPSHOT = `${ROOT}/filed/`;
const FORGOTTEN = `${ROOT}.forgotten`;
const OWN_KEY = /^chillmcp($|[/.])/;
const HEADER = z.object({ format: z.int(), name: z.string().regex(/^[a-z0-9]+$/).catch("") });

/** A process stops writing a journal long before any other process may compact it. */
const JOURNAL_WRITE_MS = 30 * 60 * 1000;
const JOURNAL_COMPACT_MS = 2 * JOURNAL_WRITE_MS;
/** A journal is rewritten at each break, so it is kept small. */
const MAX_LINES_IN_JOURNAL = 40;

interface Journal {
  readonly key: string;
  readonly counter: string;
  readonly career: Career;
}

/** The career as all processes have written it. Each method may throw a {@linkcode StoreError}. */
export class Store {
  /** The keys of the records that could not be read. They are skipped, and never removed. */
  readonly damaged: Set<string> = new Set();
  readonly #open: () => Storage;
  readonly #nowMs: () => number;
  readonly #place: string;
  readonly #history: HistoryStore;
  #header: string | null = null;
  #name = "";
  #career = emptyCareer();
  /** The text of each record that is in `#career`. */
  #texts = new Map<string, string>();
  #journal?: Journal;

  constructor(
    open = (): Storage => localStorage,
    nowMs: () => number = Date.now,
    place = placeOfStore(),
  ) {
    this.#open = open;
    this.#nowMs = nowMs;
    this.#place = place;
    this.#history = new HistoryStore(nowMs, this.damaged);
  }

  /** The whole career as it is now. Only records that are new or have changed are parsed. */
  read(): Career {
    return this.#use((storage) => this.#refresh(storage));
  }

  /** Stores a change, and adds `amounts` to the counts. Usually this is a single write. */
  add(change: Career, amounts: ReadonlyMap<string, number> = new Map()): void {
    this.#use((storage) => {
      this.#readHeader(storage);
      const journal = this.#usableJournal(storage) ?? this.#beginJournal(storage);
      const counts = new Map(this.#career.counters.get(journal.counter));
      for (const [name, amount] of amounts) counts.set(name, (counts.get(name) ?? 0) + amount);
      absorb(journal.career, change);
      if (counts.size > 0) journal.career.counters.set(journal.counter, counts);
      this.#write(storage, journal.key, journal.career);
    });
  }

  /** What all processes have logged. */
  readHistory(): History {
    return this.#use((storage) => {
      this.#readHeader(storage);
      return this.#history.read(storage);
    });
  }

  addToDay(date: DateNumber, change: DayLog): void {
    this.#use((storage) => this.#history.add(storage, this.#machine(storage), date, change));
  }

  /** See {@linkcode HistoryStore.claimJoke}. */
  claimJoke(date: DateNumber, joke: ToldJoke, known: number): boolean {
    return this.#use((storage) =>
      this.#history.claimJoke(storage, this.#machine(storage), date, joke, known)
    );
  }

  /** Compacts this process's journal. If the process is killed first, another does that later. */
  close(): void {
    if (!this.#journal) return;
    this.#use((storage) => {
      this.#compact(storage);
    });
  }

  /**
   * Merges another career into this one, and returns the result. Either all of it is stored or none.
   * Throws a {@linkcode FormatError} if it would not fit.
   */
  import(career: Export): Career {
    const { history = new Map() } = career;
    const merged = this.#use((storage) => {
      const merged = merge(this.#refresh(storage), career);
      checkRoom(storage, {
        ...merged,
        history: mergeHistories(this.#history.read(storage), history),
      });
      this.#ensureHeader(storage);
      const snapshotKey = history.size > 0
        ? this.#history.addSnapshot(storage, history)
        : undefined;
      try {
        this.#write(storage, `${JOURNAL}import/0/${randomName()}`, career);
      } catch (error) {
        if (snapshotKey) storage.removeItem(snapshotKey);
        throw error;
      }
      return merged;
    });
    this.#tryToUse((storage) => this.#compact(storage)); // Or else a later process does it.
    return merged;
  }

  /** Erases the career and its history. Other processes notice that the header has gone. */
  forget(): void {
    this.#use((storage) => {
      this.#readHeader(storage);
      const keys = keysIn(storage, "");
      const ownKeys = keys.filter((key) => OWN_KEY.test(key));
      // `clear` is atomic. It is safe unless a script shares a project's storage with other code.
      if (ownKeys.length === keys.length) storage.clear();
      else for (const key of [ROOT, ...ownKeys]) storage.removeItem(key);
    });
    this.#tryToUse((storage) => storage.setItem(FORGOTTEN, String(this.#nowMs())));
  }

  /** The time since the career was last erased. It is huge if the career never was. */
  msSinceForgotten(): number {
    return this.#use((storage) => Math.abs(this.#nowMs() - Number(storage.getItem(FORGOTTEN))));
  }

  /** Writes a key and removes it again, to find out whether a game could save. */
  checkWritable(): void {
    this.#use((storage) => {
      storage.setItem(`${ROOT}.probe`, "");
      storage.removeItem(`${ROOT}.probe`);
    });
  }

  #use<T>(action: (storage: Storage) => T): T {
    return useStorage(this.#open, action);
  }

  /** For a last step whose failure must not be reported, because the real work is done. */
  #tryToUse(action: (storage: Storage) => void): void {
    try {
      this.#use(action);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
    }
  }

  #refresh(storage: Storage): Career {
    this.#readHeader(storage);
    const texts = new Map<string, string>();
    for (const key of keysIn(storage, `${ROOT}/`)) {
      const known = this.#texts.get(key);
      const text = known !== undefined && key.startsWith(SNAPSHOT) ? known : storage.getItem(key);
      // Another process has just compacted it, under a key that was not in the list.
      if (text === null) return this.#refresh(storage);
      if (text !== known) this.#absorbRecord(key, text);
      texts.set(key, text);
    }
    this.#texts = texts;
    return this.#career;
  }

  #absorbRecord(key: string, text: string): void {
    try {
      absorb(this.#career, parseRecord(text));
      this.damaged.delete(key);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.damaged.add(key);
    }
  }

  #readHeader(storage: Storage): void {
    const text = storage.getItem(ROOT);
    if (text === this.#header) return;
    const { format, name } = parseHeader(text);
    if (format > FORMAT) {
      throw new StoreError(
        "newerFormat",
        `the store has format ${format}; upgrade ChillMCP to read it`,
      );
    }
    this.#header = text;
    this.#name = name;
    this.#career = emptyCareer();
    this.#texts = new Map();
  }

  #ensureHeader(storage: Storage): void {
    if (this.#name !== "") return;
    storage.setItem(ROOT, JSON.stringify({ format: FORMAT, name: randomName() }));
    this.#refresh(storage);
  }

  /** A name for this copy of the store. */
  #machine(storage: Storage): string {
    this.#readHeader(storage);
    this.#ensureHeader(storage);
    return `${this.#name}-${this.#place}`;
  }

  #usableJournal(storage: Storage): Journal | undefined {
    const journal = this.#journal;
    if (!journal || storage.getItem(journal.key) !== this.#texts.get(journal.key)) return undefined;
    const isFinished = this.#ageMs(journal.key) >= JOURNAL_WRITE_MS ||
      journal.career.heard.size >= MAX_LINES_IN_JOURNAL;
    return isFinished ? undefined : journal;
  }

  /**
   * Starts a journal with a counter that no other journal uses. It writes first and checks after, so
   * if two processes race for a counter, at least one sees the other and tries the next counter.
   */
  #beginJournal(storage: Storage): Journal {
    this.#compact(storage);
    this.#ensureHeader(storage);
    const taken = new Set(this.#countersInUse());
    for (let number = 0;; number++) {
      const counter = `${this.#name}-${this.#place}-${number}`;
      if (taken.has(counter)) continue;
      const key = `${JOURNAL}${counter}/${this.#nowMs()}/${randomName()}`;
      const journal = { key, counter, career: emptyCareer() };
      this.#write(storage, key, journal.career);
      this.#refresh(storage);
      const users = this.#countersInUse().filter((name) => name === counter);
      if (users.length === 1) return this.#journal = journal;
      storage.removeItem(key);
    }
  }

  /** The counter of each journal. */
  #countersInUse(): string[] {
    const journals = [...this.#texts.keys()].filter((key) => key.startsWith(JOURNAL));
    return journals.map((key) => key.slice(JOURNAL.length, key.indexOf("/", JOURNAL.length)));
  }

  /** Merges the journals that nobody is writing into the snapshots, so the store stays small. */
  #compact(storage: Storage): void {
    this.#refresh(storage);
    if (this.#texts.size > 0) this.#ensureHeader(storage);
    const readable = [...this.#texts].filter(([key]) => !this.damaged.has(key));
    const journals = readable.filter(([key]) =>
      key === this.#journal?.key ||
      (key.startsWith(JOURNAL) && this.#ageMs(key) >= JOURNAL_COMPACT_MS)
    );
    if (journals.length === 0) return;
    const news = merge(...journals.map(([, text]) => parseRecord(text)));
    for (const section of sectionsOf(news)) {
      const prefix = `${SNAPSHOT}${section}/`;
      this.#write(storage, prefix + randomName(), sectionOf(this.#career, section));
      for (const [key] of readable) if (key.startsWith(prefix)) storage.removeItem(key);
    }
    for (const [key] of journals) storage.removeItem(key);
    this.#refresh(storage);
  }

  #write(storage: Storage, key: string, career: Career): void {
    const text = JSON.stringify(toRecord(career));
    storage.setItem(key, text);
    this.#undoIfErased(storage, key);
    this.#texts.set(key, text);
    absorb(this.#career, career);
  }

  /**
   * `forget` may have run between our last read and our write, which would bring the career back.
   * Then the write is removed, and the action starts again from an empty career.
   */
  #undoIfErased(storage: Storage, key: string): void {
    let header: string | null;
    try {
      header = storage.getItem(ROOT);
    } catch {
      return; // The write has succeeded. To report a failure would make the caller repeat it.
    }
    // The header also changes when two processes create the store at once. A snapshot is only a
    // copy, so it can be removed even then, but a journal cannot.
    if (header === null || (header !== this.#header && key.startsWith(SNAPSHOT))) {
      storage.removeItem(key);
      throw new StartAgain();
    }
  }

  /** A wrong clock can leave a journal dated in the future. That counts as old too. */
  #ageMs(key: string): number {
    return Math.abs(this.#nowMs() - Number(key.split("/").at(-2)));
  }
}

/** A header that is missing or damaged has no name, and the next write replaces it. */
function parseHeader(text: string | null): z.infer<typeof HEADER> {
  try {
    return HEADER.parse(JSON.parse(text ?? ""));
  } catch {
    return { format: FORMAT, name: "" };
  }
}
