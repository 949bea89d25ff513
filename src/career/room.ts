// Whether an imported career will fit. localStorage holds 10 MiB, and during a compaction a career
// is there up to three times: as its old snapshots, as a journal, and as its new snapshots.

import { type Export, FormatError, toHistoryRecord, toRecord } from "./format.ts";
import { prune } from "./history.ts";
import { sectionOf, sectionsOf } from "./sections.ts";
import { keysIn, StoreError } from "./storage.ts";

const MIB = 1024 * 1024;
/** Ten years of daily play take about half a MiB. */
const MAX_CAREER_MIB = 2;
/** This leaves room for SQLite's own pages. */
const USABLE_BYTES = 8 * MIB;

/** Throws if the store could not hold this career. It writes nothing. */
export function checkRoom(storage: Storage, career: Export): void {
  let careerBytes = JSON.stringify(toHistoryRecord(prune(career.history ?? new Map()))).length;
  for (const section of sectionsOf(career)) {
    careerBytes += JSON.stringify(toRecord(sectionOf(career, section))).length;
    if (careerBytes > MAX_CAREER_MIB * MIB) {
      throw new FormatError(`the career would be over the limit of ${MAX_CAREER_MIB} MiB`);
    }
  }
  let usedBytes = 0;
  for (const key of keysIn(storage, "")) usedBytes += storage.getItem(key)?.length ?? 0;
  if (usedBytes + 2 * careerBytes > USABLE_BYTES) throw new StoreError("full", "the store is full");
}
