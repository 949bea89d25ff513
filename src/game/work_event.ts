// Reads the arguments of `log_work`. Hooks send them in many forms, such as numbers in strings.

import { activityOf } from "../real_work/activity.ts";
import { WORK_EVENTS, type WorkEvent } from "../real_work/timesheet.ts";
import { isAbsent, type Parameter, type UseOptions } from "./game.ts";

/** A longer duration is a mistake, and would make a joke quote an absurd number. */
const MAX_SECONDS = 30 * 24 * 60 * 60;

export const WORK_PARAMETERS: Record<string, Parameter> = {
  event: { description: "What happened.", type: "string", values: WORK_EVENTS },
  tool: { description: "The client's name for the tool. It is not kept.", type: "string" },
  seconds: { description: "How long the tool took.", type: "number" },
  silent: { description: "With turn_end: show nothing, and use up no joke.", type: "boolean" },
};

/** Returns the event, or an error message. That never quotes a value, which might be private. */
export function readWorkEvent(
  { event, tool, seconds, silent }: UseOptions["args"] = {},
): WorkEvent | string {
  const word = textOf(event).toLowerCase().replace(/[- ]/g, "_");
  const type = WORK_EVENTS.find((type) => type === word);
  if (!type) {
    const fault = isAbsent(event) ? "is missing" : "is unknown";
    return `"event" ${fault}. Use one of: ${WORK_EVENTS.join(", ")}.`;
  }
  const duration = secondsOf(seconds);
  if (!(duration >= 0 && duration <= MAX_SECONDS)) {
    return `"seconds" must be a number from 0 to ${MAX_SECONDS}, which is 30 days.`;
  }
  const silentText = isUnfilled(silent) ? "false" : textOf(silent).toLowerCase();
  if (!["true", "false"].includes(silentText)) return `"silent" must be true or false.`;
  const activity = activityOf(textOf(tool));
  return { type, activity, seconds: duration, silent: silentText === "true" };
}

function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "boolean" ? String(value).trim() : "";
}

/** A client that has no value for a ${placeholder} passes the placeholder itself. */
function isUnfilled(value: unknown): boolean {
  return isAbsent(value) || /^\$\{.*\}$/.test(textOf(value));
}

function secondsOf(value: unknown): number {
  if (typeof value === "number") return value;
  if (isUnfilled(value)) return 0;
  return /^\d+(\.\d+)?$/.test(textOf(value)) ? Number(value) : NaN;
}
