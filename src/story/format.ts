// Turns a reply into what a client receives: its text and its `_meta`.

import { MAX_ALERT, MAX_STRESS } from "../office/levels.ts";
import { FACES } from "./face.ts";
import { gauge } from "./gauge.ts";
import type { ClassicReply, Reply, ShiftReply, WorkReply } from "./reply.ts";

/** The key in a result's `_meta` that holds the reply as data. */
export const REPLY_KEY = "chillmcp/reply";

/** The `_meta` of a result. It leaves out what only the text needs, since some clients log it. */
export function metaOf(reply: Reply): Record<typeof REPLY_KEY, object> {
  return {
    [REPLY_KEY]: { ...reply, heading: undefined, breakSummary: undefined, guide: undefined },
  };
}

/** The text of a tool's result. In a shift it gives the position, for the caller to pass back. */
export function formatReply(reply: Reply): string {
  if (reply.mode === "classic") return formatWithoutPosition(reply);
  return formatWithFields({ ...reply, guide: [...reply.guide, `position: ${reply.position}`] });
}

/** The same text without a shift's position, for a front end that keeps the position itself. */
export function formatWithoutPosition(reply: Reply): string {
  return reply.tool === "log_work" ? formatForHook(reply) : formatWithFields(reply);
}

/** A heading, the gauges, any news, a blank line, and the three fields that programs parse. */
function formatWithFields(reply: ClassicReply | ShiftReply): string {
  const { after, heading, notice, breakSummary, awards = [], report = [] } = reply;
  return [
    ...heading,
    gaugesLine(reply),
    ...awards.length > 0 ? [awards.join(" · ")] : [],
    ...report,
    ...notice ? [notice] : [],
    ...reply.mode === "shift" ? reply.guide : [],
    "",
    `Break Summary: ${breakSummary}`,
    `Stress Level: ${after.stress}`,
    `Boss Alert Level: ${after.alert}`,
  ].join("\n");
}

/** A client shows a hook's `systemMessage` to the user, and does not send it to the model. */
function formatForHook({ refused, summary, message, mood }: WorkReply): string {
  if (refused) return summary;
  // The speaker is named, so that a joke cannot be taken for a part of the agent's real answer.
  const systemMessage = message && `${FACES[mood]} ChillMCP: ${message.join("\n")}`;
  return JSON.stringify({ systemMessage });
}

function gaugesLine(reply: ClassicReply | ShiftReply): string {
  const { before, after } = reply;
  // A break that waited arrived at the highest alert, which may have fallen before it was taken.
  const waited = reply.mode === "classic" && reply.waited;
  const alerts = [...waited ? [MAX_ALERT] : [], before.alert, after.alert];
  const stress = `🧠 ${gauge(after.stress, MAX_STRESS, 5)} ${
    changes([before.stress, after.stress])
  }`;
  const alert = `🚨 ${gauge(after.alert, MAX_ALERT, 5)} ${changes(alerts)}`;
  const aside = reply.mode === "classic" && reply.aside ? ` · ${reply.aside}` : "";
  return `${stress}  ${alert}${aside}`;
}

/** The values that a level has gone through, such as `50→22`. */
function changes(values: readonly number[]): string {
  return values.filter((value, index) => value !== values[index - 1]).join("→");
}
