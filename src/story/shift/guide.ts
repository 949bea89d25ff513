// What a player needs who has only the text: where things stand, the calendar and the moves.

import { MAX_STRESS } from "../../office/levels.ts";
import type { Board, Offer, Preview, Slot } from "../../shift/board.ts";
import type { Reasons } from "../reply.ts";
import type { ShiftScript } from "./script.ts";

/** Where things stand and what can be done next. */
export function nextSteps(board: Board, words: ShiftScript, reasons: Reasons = {}): string[] {
  const { labels } = words;
  if (board.tries === 0) return [];
  if (board.ending) return [labels.again];
  return [
    `🕘 ${labels.standing(board, board.calendar.length)}`,
    board.bossAtDesk ? labels.watched : labels.movesOpen,
    ...board.moves.map((move) =>
      [`- ${preview(move, board, words)}`, reasons[move.tool]].filter(Boolean).join(" · ")
    ),
  ];
}

/** The offers of the turns still to come. */
export function calendar(board: Board, { labels }: ShiftScript): string[] {
  const row = ({ time, offers }: Slot, turn: number): string => {
    const cells = offers.map((offer) => {
      const note = offer.tool === "leave_work"
        ? ` (${labels.endsTheDay})`
        : offer.alert < 0
        ? ` (${labels.calms(-offer.alert)})`
        : "";
      return `${offer.tool} ${offer.points}${eyes(offer)}${note}`;
    });
    return `${turn + 1}. ${time} ${cells.join(" | ")}`;
  };
  return [labels.offers, ...board.calendar.map(row).slice(board.turn)];
}

function preview(move: Preview, board: Board, { labels, endings }: ShiftScript): string {
  const { tool, points, stress, bossAlert, loses } = move;
  const gain = tool === "work" && board.tickets < board.ticketsDue
    ? labels.ticket
    : labels.points(points);
  const parts = [`${tool}${eyes(move)}: ${gain} → ${labels.preview(stress, bossAlert)}`];
  if (loses === "burnout" && stress < MAX_STRESS) parts.push(`⛔ ${labels.losesLater}`);
  else if (loses) parts.push(`⛔ ${labels.loses(endings[loses].name)}`);
  else if (tool === "leave_work") parts.push(labels.endsTheDay);
  else if (move.alert > 0 && board.turn + 1 < board.calendar.length) parts.push(labels.thenWork);
  return parts.join(", ");
}

function eyes({ alert }: Offer): string {
  return alert > 0 ? ` ${"👀".repeat(alert)}` : "";
}
