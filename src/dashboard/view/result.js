// @ts-check

/** @import { PartialReply } from "./types.ts" */
/** @typedef {{ content: { type: string, text?: string }[], isError?: boolean, _meta?: object }} Result */

const FIELDS = /^Break Summary: (.*)\nStress Level: (\d+)\nBoss Alert Level: (\d)/m;

/** @type {(result: Result) => string} */
export function textOf({ content }) {
  return content.find(({ type }) => type === "text")?.text ?? "";
}

/**
 * The reply in a result: the typed one, or the three fields where a host has stripped `_meta`.
 * @type {(result: Result, replyKey: string) => PartialReply | undefined}
 */
export function replyIn(result, replyKey) {
  const typed = Reflect.get(result._meta ?? {}, replyKey);
  if (typed?.summary && typed.after) return typed;
  const [, summary, stress, alert] = FIELDS.exec(textOf(result)) ?? [];
  const after = { stress: Number(stress), alert: Number(alert) };
  return summary ? { summary, after, refused: result.isError } : undefined;
}
