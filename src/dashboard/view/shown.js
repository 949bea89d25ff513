// @ts-check
// What a panel may claim at one moment, given what it knows. Pure, like the model.

/** @import { GameState, Panel, Shown, PartialReply } from "./types.ts" */

/** How long the server's word counts as the present: two looks, and a little. */
const FRESH_MS = 12_000;
/** An answer that comes sooner is not worth announcing. */
const PROMPT_MS = 1_000;

/** @type {(panel: Panel, nowMs: number) => Shown} */
export function show(panel, nowMs) {
  const { state, plan, source, reply, call } = panel;
  const ageMs = nowMs - panel.updatedMs;
  const stale = !source || ageMs >= FRESH_MS;
  const [pending, remark] = [pendingIn(panel, nowMs), remarkIn(panel)];
  const current = describes(reply, state);
  return {
    state,
    plan: !state?.board || state.board.seed === plan?.seed ? plan : undefined,
    warning: state && stale ? "stale" : source === "panel" ? "kept" : undefined,
    secondsToCooldown: stale ? undefined : countdown(state, ageMs),
    pending: remark ? undefined : pending,
    remark,
    reply: pending || remark ? undefined : reply,
    notice: reply?.notice,
    earlier: stale || !current,
    reasons: current ? reply?.reasons : undefined,
    busy: Boolean(call?.own && !call.calledOff) || remark?.kind === "otherMode",
  };
}

/** @type {(panel: Panel, nowMs: number) => Shown["pending"]} */
function pendingIn({ call, state }, nowMs) {
  if (!call) return undefined;
  // Not every host says which tool the model called.
  const modelWaits = Object.keys(state?.waiting ?? {}).some((it) => it === (call.tool ?? it));
  const waiting = call.own ? call.waiting : modelWaits;
  const goneMs = nowMs - call.sinceMs;
  return waiting || goneMs >= PROMPT_MS ? { ...call, waiting, goneMs } : undefined;
}

/** @type {(panel: Panel) => Shown["remark"]} */
function remarkIn({ call, remark, source }) {
  if (call?.calledOff) return remark ?? { kind: "cancelRequested", tool: call.tool };
  return remark?.kind === "failed" && source ? { ...remark, kind: "blocked" } : remark;
}

/** @type {(state: GameState | undefined, ageMs: number) => number | undefined} */
function countdown(state, ageMs) {
  if (!state?.bossAlert || state.secondsToCooldown === undefined) return undefined;
  return Math.max(0, state.secondsToCooldown - Math.floor(ageMs / 1000));
}

/** @type {(reply?: PartialReply, state?: GameState) => boolean} */
function describes(reply, state) {
  if (!reply || !state) return false;
  // Without `_meta` there is no position. And no position tells that the boss has since cooled off.
  const { position, after } = reply;
  const unmoved = position ? position === state.position : after.stress === state.stress;
  return unmoved && after.alert === state.bossAlert;
}
