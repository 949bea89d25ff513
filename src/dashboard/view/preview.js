// @ts-check
// Describes a move before it is made. It uses no page, host or clock.

/** @import { Labels, Offer, Preview, Shown } from "./types.ts" */

/** @type {(offer: Offer) => string} */
export function eyesOf({ alert }) {
  return alert < 0 ? `🚨−${-alert}` : "👀".repeat(alert);
}

/**
 * What a move earns. One that loses the day earns nothing, not even its ticket.
 * @type {(move: Preview, labels: Labels) => string}
 */
export function gainOf({ tool, gain, closesTicket, loses }, labels) {
  if (loses) return "";
  if (tool === "work") return closesTicket ? labels.ticket : labels.forShow;
  return `+${gain}`;
}

/**
 * Says so if a move loses the day, ends it or forces work. It is empty for any other move.
 * @type {(move: Preview, labels: Labels) => string}
 */
export function consequenceOf({ loses, endsDay, forcesWork }, labels) {
  if (loses) return `⛔ ${endsDay ? labels.loses[loses] : labels.losesLater}`;
  if (endsDay) return labels.endsTheDay;
  return forcesWork ? labels.thenWork : "";
}

/**
 * The date of a shift, such as `2026-12-25`, or its seed if that is not a date.
 * @type {(seed: string, labels: Labels) => string}
 */
export function dayName(seed, labels) {
  const date = seed.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const isDate = new Date(date).toJSON()?.startsWith(`${date}T`);
  return isDate ? date : labels.seed.replace("#", seed);
}

/**
 * The question to confirm a press that throws away moves, a card or the chance to win.
 * @type {(tool: string, shown: Shown, labels: Labels) => string | undefined}
 */
export function questionBefore(tool, { state, isToday, needsChoice, isBoardUnknown }, labels) {
  const board = state?.board;
  // The user has just chosen to leave a board that the server does not have, so nothing is lost.
  if (!board || (needsChoice && isBoardUnknown)) return undefined;
  if (tool === "clock_in" && board.turn > 0) {
    if (!isToday) return labels.questions.leaveDay;
    return board.ending ? labels.questions.tryAgain : labels.questions.startOver;
  }
  const move = board.moves.find((move) => move.tool === tool);
  const canStillWin = board.moves.some(({ loses }) => !loses);
  if (!move?.loses || !canStillWin) return undefined;
  return `${consequenceOf(move, labels)}\n${labels.questions.lose}`;
}
