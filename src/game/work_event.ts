// Reads the arguments of `log_work`. Hooks send them in many forms, such as numbers in strings.

import { activityOf } from "../real_work/activity.ts";
import { WORK_EVENTS, type WorkEvent } from "../real_work/timesheet.ts";
import { isAbsent, type Parameter, type UseOptions } from "./game.ts";

export const WORK_PARAMETERS: Record<string, Parameter> = {
  event: { description: "What happened.", type: "string", values: WORK_EVENTS },
  tool: { description: "The client's name for the tool. It is sorted, not kept.", type: "string" },
  seconds: { description: "How long the tool took.", type: "number" },
};

/** Returns the event, or an error message. That never quotes a value, which might be private. */
export function readWorkEvent(
  { event, tool, seconds }: UseOptions["args"] = {},
): WorkEvent | string {
  const word = textOf(event).toLowerCase().replace(/[- ]/g, "_");
  const type = WORK_EVENTS.find((type) => type === word);
  if (!type) {
    const fault = isAbsent(event) ? "is missing" : "is unknown";
    return `"event" ${fault}. Use one of: ${WORK_EVENTS.join(", ")}.`;
  }
  const duration = secondsOf(seconds);
  if (!Number.isFinite(duration) || duration < 0) return `"seconds" must be a number, 0 or more.`;
  return { type, activity: activityOf(textOf(tool)), seconds: duration };
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}

function secondsOf(value: unknown): number {
  if (typeof value === "number") return value;
  const text = textOf(value);
  // A client that has no value for a ${placeholder} passes the placeholder itself.
  if (isAbsent(value) || /^\$\{.*\}$/.test(text)) return 0;
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : NaN;
}
