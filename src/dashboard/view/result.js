// @ts-check
// Reads the result of a tool call.

/** @import { PartialReply } from "./types.ts" */
/** @typedef {{ content: { type: string, text?: string }[], isError?: boolean, _meta?: object }} Result */

const FIELDS = /^Break Summary: (.*)\nStress Level: (\d+)\nBoss Alert Level: (\d)/m;

/** @type {(result: Result) => string} */
export function textOf({ content }) {
  return content.find(({ type }) => type === "text")?.text ?? "";
}

/**
 * The reply in a result's `_meta`. If the host has stripped that, it is built from the three fields
 * of the text, and its summary is then the whole joke. The rest comes from the next status. Such a
 * reply has no position, so the panel cannot continue a shift that the server has lost.
 * @type {(result: Result, replyKey: string, tool?: string) => PartialReply | undefined}
 */
export function replyIn(result, replyKey, tool) {
  const typed = Reflect.get(result._meta ?? {}, replyKey);
  if (typed?.summary && typed.after) return typed;
  const [, summary, stress, alert] = FIELDS.exec(textOf(result)) ?? [];
  const after = { stress: Number(stress), alert: Number(alert) };
  return summary ? { tool, summary, after, refused: result.isError } : undefined;
}
