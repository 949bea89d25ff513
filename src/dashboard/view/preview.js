// @ts-check
// What is said of a move before it is made. Pure: the board's facts in, words out.

/** @import { Labels, Offer, Preview, Standing } from "./types.ts" */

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
 * What follows from a move, if it is more than the next turn.
 * @type {(move: Preview, labels: Labels) => string}
 */
export function consequenceOf({ loses, endsDay, forcesWork }, labels) {
  if (loses) return `⛔ ${endsDay ? labels.loses[loses] : labels.losesLater}`;
  if (endsDay) return labels.endsTheDay;
  return forcesWork ? labels.thenWork : "";
}

/**
 * What to ask before a press that throws a day away. Any other press needs no question.
 * @type {(tool: string, board: Standing | undefined, labels: Labels) => string | undefined}
 */
export function questionBefore(tool, board, labels) {
  if (!board) return undefined;
  if (tool === "clock_in" && board.turn > 0) {
    return board.ending ? labels.questions.tryAgain : labels.questions.startOver;
  }
  const move = board.moves.find((move) => move.tool === tool);
  const canStillWin = board.moves.some(({ loses }) => !loses);
  if (!move?.loses || !canStillWin) return undefined;
  return `${consequenceOf(move, labels)}\n${labels.questions.lose}`;
}
