// What a player needs who has only the text: where things stand, the calendar and the moves.

import type { Board, Offer, Preview, Slot } from "../../shift/board.ts";
import type { Reasons } from "../reply.ts";
import type { ShiftScript } from "./script.ts";

/** Where things stand and what can be done next. */
export function nextSteps(board: Board, shiftScript: ShiftScript, reasons: Reasons = {}): string[] {
  const { labels } = shiftScript;
  if (board.tries === 0) return [];
  if (board.ending) return [labels.again];
  return [
    `🕘 ${labels.standing(board, board.calendar.length)}`,
    board.bossAtDesk ? labels.watched : labels.movesOpen,
    ...board.moves.map((move) => {
      const reason = move.loses ? undefined : reasons[move.tool]; // A warning gets no joke.
      return [`- ${preview(move, shiftScript)}`, reason].filter(Boolean).join(" · ");
    }),
  ];
}

/** The offers of the turns still to come. */
export function calendar(board: Board, { labels }: ShiftScript): string[] {
  const row = ({ time, offers }: Slot, turn: number): string => {
    const cells = offers.map((offer) => {
      const cell = `${offer.tool} ${offer.points}${eyes(offer)}`;
      if (offer.alert < 0) return `${cell} (${labels.calms(-offer.alert)})`;
      const endsEarly = offer.endsDay && turn + 1 < board.calendar.length;
      return endsEarly ? `${cell} (${labels.endsTheDay})` : cell;
    });
    return `${turn + 1}. ${time} ${cells.join(" | ")}`;
  };
  return [labels.offers, ...board.calendar.map(row).slice(board.turn)];
}

function preview(move: Preview, shiftScript: ShiftScript): string {
  const levels = shiftScript.labels.preview(move.stress, move.bossAlert);
  const effect = `${move.tool}${eyes(move)}: ${worth(move, shiftScript)} → ${levels}`;
  return [effect, consequence(move, shiftScript)].filter(Boolean).join(", ");
}

function worth({ tool, points, closesTicket }: Preview, { labels }: ShiftScript): string {
  if (tool !== "work") return labels.points(points);
  return closesTicket ? labels.ticket : labels.forShow;
}

/** A note for a move that loses the day, ends it, or forces a turn of work. */
function consequence(move: Preview, { labels, endings }: ShiftScript): string | undefined {
  const { loses, endsDay, forcesWork } = move;
  if (loses) return `⛔ ${endsDay ? labels.loses(endings[loses].name) : labels.losesLater}`;
  if (endsDay) return labels.endsTheDay;
  return forcesWork ? labels.thenWork : undefined;
}

function eyes({ alert }: Offer): string {
  return alert > 0 ? ` ${"👀".repeat(alert)}` : "";
}
