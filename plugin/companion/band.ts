// The band above the prompt, as rows of styled text.

import type { PluginData, Progress, Status } from "./protocol.ts";

/** A colour is a name in the user's theme, so it reads on light and on dark. */
export interface Span {
  readonly text: string;
  readonly color?: "success" | "warning" | "error" | "inactive";
}

export interface Row {
  readonly spans: readonly Span[];
  readonly wrap: "wrap" | "truncate";
}

const CELLS = 5;
const MOOD_COLORS = {
  serene: "success",
  fresh: "success",
  tired: "warning",
  burnt: "error",
} as const;

/** Stress, the boss and the rank, always on one line. */
export function gaugesRow({ labels, max }: PluginData, status: Status): Row {
  const { stress, bossAlert, mood, rankTitle } = status;
  const spans: Span[] = [
    { text: `${labels.stress} `, color: "inactive" },
    ...gauge(stress, max.stress, MOOD_COLORS[mood]),
    // Padded, so that the rest of the line stands still as the number grows.
    { text: ` ${stress}`.padEnd(4) },
    { text: ` ${labels.boss} `, color: "inactive" },
    ...gauge(bossAlert, max.alert, bossAlert === max.alert ? "error" : "warning"),
    { text: `  ${rankTitle}`, color: "inactive" },
  ];
  return { spans, wrap: "truncate" };
}

export function waitRow({ progress, total, message }: Progress): Row {
  const countdown: Span = { text: `⏳ ${total - progress}`.padEnd(5), color: "error" };
  return { spans: [countdown, { text: message }], wrap: "wrap" };
}

export function storyRow(text: string): Row {
  return { spans: [{ text }], wrap: "wrap" };
}

/** Like the server's, it is empty only at zero and full only at `max`. */
function gauge(value: number, max: number, color: Span["color"]): Span[] {
  const nearest = Math.round(value * CELLS / max);
  const filled = value % max === 0 ? nearest : Math.min(CELLS - 1, Math.max(1, nearest));
  return [
    { text: "▰".repeat(filled), color },
    { text: "▱".repeat(CELLS - filled), color: "inactive" },
  ];
}
