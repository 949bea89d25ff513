// What has happened on one local date. It holds only counts, and which jokes were told.

import * as z from "zod";

const COUNT = z.int().min(0);

/** An unasked joke. Version 1.1.0 stored only the first two keys. */
const TOLD_JOKE = z.object({
  topic: z.string(),
  atMs: z.number(),
  /** The hash of the text by which the joke is remembered. */
  key: z.string().default(""),
  /** The number of the day's turn at whose end it was told. */
  turn: COUNT.default(0),
  /** The id of the award that was announced with it. */
  award: z.string().optional(),
});

export const DAY_LOG = z.object({
  breaks: COUNT,
  byKind: z.record(z.string(), COUNT),
  noticed: COUNT,
  secondsWaited: COUNT,
  turns: COUNT,
  steps: COUNT,
  failures: COUNT,
  interruptions: COUNT.default(0),
  /** The most steps in one turn. */
  longestTurn: COUNT,
  /** Oldest first. */
  jokes: z.array(TOLD_JOKE),
  /** The ids of the awards earned at the end of a turn. Each waits for a joke to announce it. */
  awards: z.array(z.string()).default([]),
});

export type ToldJoke = z.infer<typeof TOLD_JOKE>;
export type DayLog = z.infer<typeof DAY_LOG>;

/** No more jokes than this are kept. At the plugin's pace, that is over 44 working days of them. */
export const JOKES_KEPT = 500;

export const EMPTY_DAY_LOG: DayLog = {
  breaks: 0,
  byKind: {},
  noticed: 0,
  secondsWaited: 0,
  turns: 0,
  steps: 0,
  failures: 0,
  interruptions: 0,
  longestTurn: 0,
  jokes: [],
  awards: [],
};

/** Two logs as one. */
export function addDayLogs(a: DayLog, b: DayLog): DayLog {
  const byKind = { ...a.byKind };
  for (const [name, count] of Object.entries(b.byKind)) byKind[name] = (byKind[name] ?? 0) + count;
  return {
    breaks: a.breaks + b.breaks,
    byKind,
    noticed: a.noticed + b.noticed,
    secondsWaited: a.secondsWaited + b.secondsWaited,
    turns: a.turns + b.turns,
    steps: a.steps + b.steps,
    failures: a.failures + b.failures,
    interruptions: a.interruptions + b.interruptions,
    longestTurn: Math.max(a.longestTurn, b.longestTurn),
    jokes: [...a.jokes, ...b.jokes].sort((x, y) => x.atMs - y.atMs).slice(-JOKES_KEPT),
    awards: [...a.awards, ...b.awards],
  };
}
