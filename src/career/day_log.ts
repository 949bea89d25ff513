// What has happened on one local date. It feeds the daily report and the pace of the jokes.
// It is not a part of the career: it is not exported, and it is removed after two days.

import * as z from "zod";

/** Only this many of the latest jokes are kept. It is the most that any daily limit needs. */
export const JOKES_KEPT = 10;

const COUNT = z.int().min(0);

export const DAY_LOG = z.object({
  breaks: COUNT,
  byKind: z.record(z.string(), COUNT),
  noticed: COUNT,
  secondsWaited: COUNT,
  turns: COUNT,
  steps: COUNT,
  failures: COUNT,
  /** The most steps in one turn. */
  longestTurn: COUNT,
  /** The unasked jokes, oldest first: what each was about, and when it was told. */
  jokes: z.array(z.object({ topic: z.string(), atMs: z.number() })),
  /** Today's episode of the serial has been told. */
  hadEpisode: z.boolean(),
});

export type DayLog = z.infer<typeof DAY_LOG>;

export const EMPTY_DAY_LOG: DayLog = {
  breaks: 0,
  byKind: {},
  noticed: 0,
  secondsWaited: 0,
  turns: 0,
  steps: 0,
  failures: 0,
  longestTurn: 0,
  jokes: [],
  hadEpisode: false,
};

/** Two logs of the same date as one. */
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
    longestTurn: Math.max(a.longestTurn, b.longestTurn),
    jokes: [...a.jokes, ...b.jokes].sort((x, y) => x.atMs - y.atMs).slice(-JOKES_KEPT),
    hadEpisode: a.hadEpisode || b.hadEpisode,
  };
}
