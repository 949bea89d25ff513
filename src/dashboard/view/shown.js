// @ts-check
// What a panel may claim at one moment, given what it knows. Pure, like the model.

/** @import { Known, Shown, State, Told } from "./types.ts" */
import { onlyReads, sameBoard, standingIn } from "./model.js";

/** How long the server's word counts as the present: two looks, and a little. */
const FRESH_MS = 12_000;
/** The server answers within this, unless a break is waiting. */
const PROMPT_MS = 1_000;
/** How overdue an answer must be for the panel to give up on it. */
const PATIENCE_MS = 6_000;
/** A new board cannot have been read in less, so a click this soon was meant for the last one. */
const GLANCE_MS = 600;

/** @type {(state: State, nowMs: number) => Shown} */
export function show(state, nowMs) {
  const { known, reply, briefing } = state;
  const ageMs = nowMs - state.knownMs;
  const stale = !state.confirmed || ageMs >= FRESH_MS;
  const { wait, notice = state.notice, busy = false } = showCall(state, nowMs);
  const board = standingIn(known);
  return {
    known,
    stale,
    secondsToCooldown: stale ? undefined : countdown(known, ageMs),
    wait,
    notice,
    reply: wait || notice ? undefined : reply,
    earlier: stale || !describes(reply, known),
    aboutBoard: board && sameBoard(reply?.board, board) ? reply : undefined,
    dayRules: briefing?.board?.seed === board?.seed ? briefing?.rules : undefined,
    busy: busy || nowMs - state.changedMs < GLANCE_MS,
  };
}

/** @type {(state: State, nowMs: number) => Partial<Pick<Shown, "wait" | "notice" | "busy">>} */
function showCall({ call, rules }, nowMs) {
  if (!call) return {};
  const { tool, stage, beat } = call;
  if (stage === "calledOff") return { notice: { kind: "callingOff", tool } };

  const own = stage !== "heardOf";
  const goneMs = nowMs - call.sinceMs;
  // The alert now does not say what it was when the model's call arrived, so any may be waiting.
  const mayWait = own ? stage === "waiting" : !onlyReads(tool);
  const waitMs = mayWait ? rules.waitMs : 0;
  if (goneMs >= waitMs + PATIENCE_MS) {
    return { notice: { kind: own ? "silent" : "noResult", tool } };
  }
  if (waitMs === 0 || (!own && goneMs < PROMPT_MS)) return { busy: own };
  return { busy: own, wait: { own, beat, share: Math.min(1, goneMs / waitMs) } };
}

/** @type {(known: Known | undefined, ageMs: number) => number | undefined} */
function countdown(known, ageMs) {
  if (!known || !("secondsToCooldown" in known) || known.bossAlert === 0) return undefined;
  return Math.max(0, known.secondsToCooldown - Math.floor(ageMs / 1000));
}

/** @type {(reply?: Told, known?: Known) => boolean} */
function describes(reply, known) {
  if (reply?.board) return sameBoard(reply.board, known);
  return reply?.after.stress === known?.stress && reply?.after.alert === known?.bossAlert;
}
