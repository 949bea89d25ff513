// A career as JSON, in the store and in an export. Format 1 is described in docs/career.md, and
// every later release must read it.

import * as z from "zod";
import { quote } from "../quote.ts";
import { type Career, RESULTS } from "./career.ts";
import { formatDate, parseDate } from "./dates.ts";
import { DAY_LOG, type DayLog } from "./day_log.ts";
import { type History, mergeHistories, prune } from "./history.ts";

export const FORMAT = 1;
const PRODUCT = "chillmcp";
/** Far beyond any real career. Much larger counts would add up to a number that cannot be stored. */
const MAX_IMPORTED_COUNT = 1_000_000_000;

const NAME = z.string().regex(/^[a-z0-9][\w-]*$/);
const COUNT = z.int().min(0);
const ATTEMPT = z.object({
  number: z.int().min(1).max(1e6),
  moves: z.string().regex(/^[wsr]{0,12}$/),
  result: z.enum(RESULTS).nullable(),
});
/** `desks` is the stored name of the counters. The schema is compiled, since each start runs it. */
const RECORD = z.compile(z.object({
  desks: z.record(NAME, z.record(NAME, COUNT)),
  awards: z.array(NAME),
  days: z.array(z.iso.date()),
  heard: z.record(NAME, COUNT),
  shifts: z.record(
    z.iso.date(),
    z.object({ tries: z.array(ATTEMPT), routeShownAt: COUNT.max(1e6) }),
  ),
}));
const HISTORY = z.record(z.iso.date(), z.record(NAME, DAY_LOG));
const LABEL = z.object({ product: z.literal(PRODUCT), format: z.int().min(1) });

/** A text that cannot be used as a career. Its message says why. */
export class FormatError extends Error {}

/** All that an export holds. */
export interface Export extends Career {
  readonly history?: History;
}

export function toRecord({ counters, awards, days, heard, shifts }: Career): object {
  return {
    desks: Object.fromEntries(
      [...counters].map(([counter, counts]) => [counter, Object.fromEntries(counts)]),
    ),
    awards: [...awards],
    days: [...days].map(formatDate),
    heard: Object.fromEntries(heard),
    shifts: Object.fromEntries([...shifts].map(([date, shift]) => [formatDate(date), shift])),
  };
}

/** Reads a record of the store, or throws a {@linkcode FormatError}. */
export function parseRecord(text: string): Career {
  return fromRecord(parseJson(text));
}

export function toHistoryRecord(history: History): object {
  return Object.fromEntries(
    [...history].map(([date, logs]) => [formatDate(date), Object.fromEntries(logs)]),
  );
}

/** Reads a snapshot of the history, or throws a {@linkcode FormatError}. */
export function parseHistory(text: string): History {
  return fromHistoryRecord(check(HISTORY, parseJson(text)));
}

/** Reads the log of one process, or throws a {@linkcode FormatError}. */
export function parseDayLog(text: string): DayLog {
  return check(DAY_LOG, parseJson(text));
}

/** The text of an export. The same career always gives the same text. */
export function formatExport(career: Export): string {
  const history = prune(career.history ?? new Map());
  const whole = {
    ...toRecord(career),
    history: history.size > 0 ? toHistoryRecord(history) : undefined,
  };
  const record = JSON.parse(JSON.stringify(whole), (_, value) => sorted(value));
  return JSON.stringify({ product: PRODUCT, format: FORMAT, ...record }, null, 2);
}

/** Reads an export, or throws a {@linkcode FormatError}. */
export function parseExport(text: string): Export {
  if (text.trim() === "") throw new FormatError("it is empty");
  const json = parseJson(text);
  const label = LABEL.safeParse(json);
  if (!label.success) throw new FormatError("it is JSON, but not an export of a ChillMCP career");
  const { format } = label.data;
  if (format > FORMAT) {
    throw new FormatError(`it has format ${format}; upgrade ChillMCP to read it`);
  }
  const career = fromRecord(json);
  const history = fromHistoryRecord(
    check(z.object({ history: HISTORY.default({}) }), json).history,
  );
  const logs = [...history.values()].flatMap((logs) => [...logs.values()]);
  const counts = [
    ...[...career.counters.values()].flatMap((counts) => [...counts.values()]),
    ...logs.flatMap(({ breaks, turns, steps, failures }) => [breaks, turns, steps, failures]),
  ];
  if (counts.some((count) => count > MAX_IMPORTED_COUNT)) {
    throw new FormatError(`it has a count over the limit of ${MAX_IMPORTED_COUNT}`);
  }
  return { ...career, history: mergeHistories(history) }; // Merging drops an empty date.
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new FormatError("it is not whole JSON: it was cut short, or is another kind of file");
  }
}

function check<T>(schema: z.ZodType<T>, json: unknown): T {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const path = error.issues[0]?.path.join(".") ?? "";
  throw new FormatError(`it is damaged at ${quote(path.slice(0, 80))}`);
}

function fromHistoryRecord(record: z.infer<typeof HISTORY>): History {
  return new Map(
    Object.entries(record).map(([date, logs]) => [parseDate(date), new Map(Object.entries(logs))]),
  );
}

function fromRecord(json: unknown): Career {
  const data = check(RECORD, json);
  const toMap = (counts: Record<string, number>): Map<string, number> =>
    new Map(Object.entries(counts));
  return {
    counters: new Map(
      Object.entries(data.desks).map(([counter, counts]) => [counter, toMap(counts)]),
    ),
    awards: new Set(data.awards),
    days: new Set(data.days.map(parseDate)),
    heard: toMap(data.heard),
    shifts: new Map(Object.entries(data.shifts).map(([date, shift]) => [parseDate(date), shift])),
  };
}

/** An object with its keys in order, or a list with its strings in order. */
function sorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.toSorted(); // Objects compare as equal, and keep their places.
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1));
}
