// Stores the history of real work. Each process writes a log of its own for each date, and the logs
// of past dates are compacted into a snapshot.
//
//   chillmcp.log/DATE/TIME/SOURCE/RANDOM  What one process has logged on DATE, beginning at TIME.
//   chillmcp.day/DATE/TIME/SOURCE         The same from version 1.1.0, which removes it after 2 days.
//   chillmcp.history/RANDOM               A snapshot of past dates. It is never rewritten.
//
// These keys are outside `chillmcp/`, so a release that does not know them leaves them alone.

import { type DateNumber, formatDate, localDate, parseDate } from "./dates.ts";
import { addDayLogs, type DayLog, EMPTY_DAY_LOG, type ToldJoke } from "./day_log.ts";
import { FormatError, parseDayLog, parseHistory, toHistoryRecord } from "./format.ts";
import { addToHistory, daysOf, type History, mergeHistories, prune } from "./history.ts";
import { keysIn, randomName } from "./storage.ts";

const LOG_KEY = /^chillmcp\.(?:log|day)\/(\d{4}-\d\d-\d\d)\/(\d+)\/([\w-]+)/;
const SNAPSHOT = "chillmcp.history/";
/** No process still writes to a date that is this many days old. */
const DAYS_UNTIL_CLOSED = 2;

interface Log {
  readonly key: string;
  readonly text: string;
  readonly date: DateNumber;
  readonly startMs: number;
  readonly source: string;
  readonly counts: DayLog;
}

interface Records {
  readonly logs: readonly Log[];
  readonly snapshots: ReadonlyMap<string, History>;
}

export class HistoryStore {
  readonly #nowMs: () => number;
  readonly #damaged: Set<string>;
  /** The records as they were last read. Only those that are new or have changed are parsed. */
  #records: Records = { logs: [], snapshots: new Map() };
  #ownLog?: Pick<Log, "key" | "date" | "source">;

  /** The keys of the records that cannot be read are added to `damaged`. */
  constructor(nowMs: () => number, damaged: Set<string>) {
    this.#nowMs = nowMs;
    this.#damaged = damaged;
  }

  read(storage: Storage): History {
    const { logs, snapshots } = this.#readRecords(storage);
    return mergeHistories(...snapshots.values(), historyOf(logs));
  }

  /** Adds to this process's log of a date. `machine` names this copy of the store. */
  add(storage: Storage, machine: string, date: DateNumber, change: DayLog): void {
    const records = this.#readRecords(storage);
    this.#removeWrongDate(storage, records);
    this.#compact(storage, records);
    const { key, counts } = this.#findOwnLog(machine, date, records);
    storage.setItem(key, JSON.stringify(addDayLogs(counts, change)));
  }

  /**
   * Logs a joke, unless another process has logged one since this one saw `known` jokes on that date.
   * It writes first and checks after, so of several that race, at most one succeeds.
   */
  claimJoke(
    storage: Storage,
    machine: string,
    date: DateNumber,
    joke: ToldJoke,
    known: number,
  ): boolean {
    const { key, counts } = this.#findOwnLog(machine, date, this.#readRecords(storage));
    storage.setItem(key, JSON.stringify(addDayLogs(counts, { ...EMPTY_DAY_LOG, jokes: [joke] })));
    const jokes = daysOf(this.read(storage)).get(date)?.jokes ?? [];
    if (jokes.length <= known + 1) return true;
    storage.setItem(key, JSON.stringify(counts));
    return false;
  }

  /** Writes a snapshot, and returns its key. */
  addSnapshot(storage: Storage, history: History): string {
    const key = SNAPSHOT + randomName();
    storage.setItem(key, JSON.stringify(toHistoryRecord(prune(history))));
    return key;
  }

  /** The log is read back each time, so that one erased by `career forget` stays erased. */
  #findOwnLog(machine: string, date: DateNumber, records: Records): Pick<Log, "key" | "counts"> {
    const key = this.#ownKey(machine, date, records);
    return { key, counts: records.logs.find((log) => log.key === key)?.counts ?? EMPTY_DAY_LOG };
  }

  /** A snapshot would hide what is added to a source that it holds, so that source is not used again. */
  #ownKey(machine: string, date: DateNumber, { snapshots }: Records): string {
    const isClosed = (source: string): boolean =>
      [...snapshots.values()].some((history) => history.get(date)?.has(source));
    let number = 0;
    while (isClosed(`${machine}-${number}`)) number++;
    const source = `${machine}-${number}`;
    if (this.#ownLog?.date !== date || this.#ownLog.source !== source) {
      const key = `chillmcp.log/${formatDate(date)}/${this.#nowMs()}/${source}/${randomName()}`;
      this.#ownLog = { key, date, source };
    }
    return this.#ownLog.key;
  }

  /**
   * A single date that is yet to come was logged under a wrong clock. If there are several, it is
   * today's clock that is wrong.
   */
  #removeWrongDate(storage: Storage, { logs, snapshots }: Records): void {
    const today = localDate(new Date(this.#nowMs()));
    const ahead = logs.filter(({ date, startMs }) => date > today && startMs > this.#nowMs());
    const filedDates = [...snapshots.values()].flatMap((history) => [...history.keys()]);
    const datesAhead = new Set([
      ...ahead.map(({ date }) => date),
      ...filedDates.filter((date) => date > today),
    ]);
    if (datesAhead.size !== 1) return;
    for (const { key } of ahead) storage.removeItem(key);
  }

  #compact(storage: Storage, { logs, snapshots }: Records): void {
    const today = localDate(new Date(this.#nowMs()));
    const closed = logs.filter(({ date }) => date <= today - DAYS_UNTIL_CLOSED);
    if (closed.length === 0 && snapshots.size <= 1) return;
    const newKey = this.addSnapshot(
      storage,
      mergeHistories(...snapshots.values(), historyOf(closed)),
    );
    const oldKeys = [...snapshots.keys(), ...closed.map(({ key }) => key)];
    // If the old records have gone, another process has compacted them too, or has erased them.
    const isNeeded = oldKeys.some((key) => storage.getItem(key) !== null);
    for (const key of isNeeded ? oldKeys : [newKey]) storage.removeItem(key);
  }

  #readRecords(storage: Storage): Records {
    const knownLogs = new Map(this.#records.logs.map((log) => [log.key, log]));
    const logs: Log[] = [];
    const snapshots = new Map<string, History>();
    for (const key of keysIn(storage, "chillmcp.")) {
      const knownSnapshot = this.#records.snapshots.get(key);
      const text = knownSnapshot ? "" : storage.getItem(key);
      // Another process has just compacted it, under a key that was not in the list.
      if (text === null) return this.#readRecords(storage);
      if (key.startsWith(SNAPSHOT)) {
        const history = knownSnapshot ?? this.#parse(key, () => parseHistory(text));
        if (history) snapshots.set(key, history);
      } else {
        const known = knownLogs.get(key);
        const log = known?.text === text ? known : this.#parseLog(key, text);
        if (log) logs.push(log);
      }
    }
    return this.#records = { logs, snapshots };
  }

  /** Returns nothing for a key that is not a log's. */
  #parseLog(key: string, text: string): Log | undefined {
    const [, date, startMs, source] = LOG_KEY.exec(key) ?? [];
    if (!date || !source) return undefined;
    const counts = this.#parse(key, () => parseDayLog(text));
    return counts && { key, text, date: parseDate(date), startMs: Number(startMs), source, counts };
  }

  /** A damaged record is skipped, and never removed. */
  #parse<T>(key: string, parse: () => T): T | undefined {
    try {
      return parse();
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.#damaged.add(key);
      return undefined;
    }
  }
}

function historyOf(logs: readonly Log[]): History {
  const history: History = new Map();
  for (const { date, source, counts } of logs) addToHistory(history, date, source, counts);
  return history;
}
