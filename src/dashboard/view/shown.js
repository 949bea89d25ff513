// @ts-check
// What a panel shows at one moment, given what it knows. It uses no page, host or clock.

/** @import { Call, GameState, Panel, Shown } from "./types.ts" */

/** A status or a progress report older than this is stale. It allows for two polls and a delay. */
const STALE_MS = 12_000;
/** The panel waits this long for an answer before it says that none has come. */
const GRACE_MS = 1_000;

/** @type {(panel: Panel, nowMs: number) => Shown} */
export function show(panel, nowMs) {
  const { state, plan, reply, userCall, isFromHost, isBoardUnknown } = panel;
  const board = state?.board;
  const ageMs = nowMs - panel.updatedMs;
  const isStale = isFromHost || ageMs >= STALE_MS;
  const isAccepted = !board?.tries || state?.position === panel.acceptedPosition;
  const needsChoice = !isAccepted && Boolean(isBoardUnknown || (isFromHost && ageMs >= GRACE_MS));
  const current = isStale ? undefined : state;
  const call = userCall ?? (reply ? undefined : panel.modelCall);
  const kind = panel.isOtherMode ? "otherMode" : call?.outcome;
  const pending = call && !kind ? pendingOf(call, current, nowMs) : undefined;
  const isCalling = userCall !== undefined && !userCall.outcome;
  return {
    ...panel,
    plan: !board || board.seed === plan?.seed ? plan : undefined,
    isStale: Boolean(state && isStale),
    needsChoice,
    isToday: !board || board.seed === panel.todaySeed,
    isCallOpen: Boolean(call && !kind),
    secondsToCooldown: countdown(current, ageMs),
    pending: pending && { ...pending, isByUser: isCalling },
    remark: kind && { kind, tool: call?.tool, breaks: call?.breaks },
    reply: pending || (kind && !panel.hasReplySincePress) ? undefined : reply,
    notice: reply?.notice,
    isEarlier: panel.isReplyOutdated || ageMs >= STALE_MS,
    reasons: panel.isReplyOutdated ? undefined : reply?.reasons,
    // A move on a stale board could restore it, unasked, on a server that has since restarted.
    isBusy: isCalling || kind === "otherMode" || (isStale && !isAccepted && !needsChoice),
  };
}

/** @type {(call: Call, current: GameState | undefined, nowMs: number) => Shown["pending"]} */
function pendingOf({ startMs = -Infinity, progress, progressMs = -Infinity }, current, nowMs) {
  if (nowMs - progressMs < STALE_MS) return { progress, isBreakWaiting: true };
  // A host may drop progress. The status says that a break waits, but not whose or since when.
  const isBreakWaiting = Object.keys(current?.waiting ?? {}).length > 0;
  return isBreakWaiting || nowMs - startMs >= GRACE_MS ? { isBreakWaiting } : undefined;
}

/** @type {(current: GameState | undefined, ageMs: number) => number | undefined} */
function countdown(current, ageMs) {
  if (!current?.bossAlert || current.secondsToCooldown === undefined) return undefined;
  return Math.max(0, current.secondsToCooldown - Math.floor(ageMs / 1000));
}
