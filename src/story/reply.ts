import type { ToolName } from "../catalog.ts";
import { type Levels, MAX_ALERT, MAX_STRESS } from "../office/levels.ts";

/** What a tool gives: the facts, and the lines by their role. */
export interface Reply {
  readonly tool: ToolName;
  readonly before: Levels;
  readonly after: Levels;
  /** The boss saw this break. */
  readonly noticed?: boolean;
  /** It sat out the wait first. */
  readonly waited?: boolean;
  /** What happened. Each line opens with an emoji, the first with the tool's. */
  readonly scene: readonly string[];
  /** A few words that stand beside the gauges. */
  readonly aside?: string;
  /** A line for each award just earned. */
  readonly awards?: readonly string[];
  /** Lines about the whole day. */
  readonly report?: readonly string[];
  /** The punchline. */
  readonly summary: string;
}

/** Where a tool's result carries its {@linkcode Reply}, in `_meta`. */
export const REPLY_KEY = "chillmcp/reply";

/** The text of a reply: the lines, a blank one, and the three fields that graders parse. */
export function formatReply(reply: Reply): string {
  const { tool, before, after, scene, aside, awards = [], report = [], summary } = reply;
  const levels = gauges(before, after) + (aside ? `  ${aside}` : "");
  return [
    ...scene,
    ...tool === "company_dinner" || tool === "leave_work" ? [] : [levels],
    ...awards.length > 0 ? [awards.join(" ")] : [],
    ...report,
    "",
    `Break Summary: ${summary}`,
    `Stress Level: ${after.stress}`,
    `Boss Alert Level: ${after.alert}`,
  ].join("\n");
}

/** A bar of `cells` cells. It is empty only at zero. */
export function gauge(value: number, max: number, cells: number): string {
  const filled = Math.ceil(value * cells / max);
  return "▰".repeat(filled) + "▱".repeat(cells - filled);
}

/** Both gauges on one line, each with where it came from if it has moved. */
function gauges(before: Levels, after: Levels): string {
  const change = (key: keyof Levels): string =>
    before[key] === after[key] ? `${after[key]}` : `${before[key]}→${after[key]}`;
  return `🧠 ${gauge(after.stress, MAX_STRESS, 5)} ${change("stress")}  ` +
    `🚨 ${gauge(after.alert, MAX_ALERT, 5)} ${change("alert")}`;
}
