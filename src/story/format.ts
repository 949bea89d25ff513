// Turns a reply into what a client receives: its text and its `_meta`.

import { LOG_WORK } from "../catalog.ts";
import { MAX_ALERT, MAX_STRESS } from "../office/levels.ts";
import { gauge } from "./gauge.ts";
import type { Reply, WorkReply } from "./reply.ts";

/** The key in a result's `_meta` that holds the reply as data. */
export const REPLY_KEY = "chillmcp/reply";

/** The `_meta` of a result. It leaves out what only the text needs, since some clients log it. */
export function metaOf(reply: Reply): Record<typeof REPLY_KEY, object> {
  return { [REPLY_KEY]: { ...reply, guide: undefined } };
}

/** The text of a tool's result. In a shift it gives the position, for the caller to pass back. */
export function formatReply(reply: Reply): string {
  if (reply.mode === "shift") {
    return formatForPeople({ ...reply, guide: [...reply.guide, `position: ${reply.position}`] });
  }
  return reply.tool === LOG_WORK.name ? formatForHook(reply) : formatForPeople(reply);
}

/** The scene, a blank line, and the three fields that graders parse. */
export function formatForPeople(reply: Reply): string {
  const { after, scene, notice, summary, awards = [], report = [] } = reply;
  return [
    ...scene,
    gaugesLine(reply),
    ...awards,
    ...report,
    ...notice ? [notice] : [],
    ...reply.mode === "shift" ? reply.guide : [],
    "",
    `Break Summary: ${summary}`,
    `Stress Level: ${after.stress}`,
    `Boss Alert Level: ${after.alert}`,
  ].join("\n");
}

/** A client shows a hook's `systemMessage` to the user, and does not send it to the model. */
function formatForHook({ refused, summary, message }: WorkReply): string {
  return refused ? summary : JSON.stringify({ systemMessage: message?.join("\n") });
}

function gaugesLine(reply: Reply): string {
  const { before, after } = reply;
  const stress = `🧠 ${gauge(after.stress, MAX_STRESS, 5)} ${change(before.stress, after.stress)}`;
  const alert = `🚨 ${gauge(after.alert, MAX_ALERT, 5)} ${change(before.alert, after.alert)}`;
  const aside = reply.mode === "classic" && reply.aside ? ` · ${reply.aside}` : "";
  return `${stress}  ${alert}${aside}`;
}

function change(before: number, after: number): string {
  return before === after ? `${after}` : `${before}→${after}`;
}
