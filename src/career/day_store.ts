// Stores the day logs. Each process writes a key of its own for each date, and a reader adds them up:
//
//   chillmcp.day/DATE/TIME/RANDOM   What one process has logged on DATE, beginning at TIME.
//
// These keys are outside `chillmcp/`, so a release that does not know them leaves them alone.

import { type DateNumber, formatDate } from "./dates.ts";
import { addDayLogs, DAY_LOG, type DayLog, EMPTY_DAY_LOG } from "./day_log.ts";
import { keysIn, randomName } from "./storage.ts";

const PREFIX = "chillmcp.day/";
const HOUR_MS = 60 * 60 * 1000;
const KEEP_MS = 48 * HOUR_MS;
/** A log that began further in the future than this was written under a wrong clock. */
const CLOCK_TOLERANCE_MS = HOUR_MS;
/** A script could start thousands of processes a day. Past this many logs, the oldest are removed. */
const MAX_LOGS = 500;

export class DayStore {
  readonly #nowMs: () => number;
  #ownKey = "";

  constructor(nowMs: () => number) {
    this.#nowMs = nowMs;
  }

  /** What all processes have logged on a date. */
  read(storage: Storage, date: DateNumber): DayLog {
    return keysIn(storage, prefixOf(date))
      .filter((key) => this.#isCurrent(key))
      .map((key) => parseDayLog(storage.getItem(key)))
      .reduce(addDayLogs, EMPTY_DAY_LOG);
  }

  /** Adds to this process's log of a date, and removes the logs that have expired. */
  add(storage: Storage, date: DateNumber, change: DayLog): void {
    if (!this.#ownKey.startsWith(prefixOf(date)) || !this.#isCurrent(this.#ownKey)) {
      this.#ownKey = `${prefixOf(date)}${this.#nowMs()}/${randomName()}`;
    }
    const others = keysIn(storage, PREFIX).filter((key) => key !== this.#ownKey).sort();
    const kept = new Set(others.filter((key) => this.#isCurrent(key)).slice(-(MAX_LOGS - 1)));
    for (const key of others) if (!kept.has(key)) storage.removeItem(key);

    // The log is read back each time, so that one erased by `career forget` stays erased.
    const log = addDayLogs(parseDayLog(storage.getItem(this.#ownKey)), change);
    storage.setItem(this.#ownKey, JSON.stringify(log));
  }

  #isCurrent(key: string): boolean {
    const ageMs = this.#nowMs() - Number(key.split("/").at(-2));
    return ageMs >= -CLOCK_TOLERANCE_MS && ageMs < KEEP_MS;
  }
}

function prefixOf(date: DateNumber): string {
  return `${PREFIX}${formatDate(date)}/`;
}

/** A log that is missing or damaged counts as empty. */
function parseDayLog(text: string | null): DayLog {
  try {
    return DAY_LOG.parse(JSON.parse(text ?? ""));
  } catch {
    return EMPTY_DAY_LOG;
  }
}
