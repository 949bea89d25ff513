// The foot of the live screen: what can be chosen, and what the selected move would do.

import type { Board, Preview } from "../game/game.ts";
import { eyesOf } from "./calendar.ts";
import { MENU_COLUMNS } from "./session.ts";
import { choicesOf, MODE_ORDER, type State } from "./state.ts";
import { blank, fit, grid, paint, wrap } from "./text.ts";

/** The rows of the menu. If `isRoomy`, they are spaced out. */
export function menu(state: State, width: number, isRoomy: boolean): string[] {
  const { script: { play: labels }, day, selected } = state;
  const gap = blank(isRoomy ? 1 : 0);
  const cells = choicesOf(state).map(({ key, emoji, title }, index) => {
    const name = `${emoji} ${title} `;
    if (day?.wait) return paint("dim", ` ${key} ${name}`);
    if (index === selected) return paint(["bold", "cyan", "inverse"], `›${key} ${name}`);
    return ` ${paint("cyan", key)} ${name}`;
  });
  if (!day) {
    return MODE_ORDER.flatMap((
      mode,
      index,
    ) => [cells[index] ?? "", `      ${paint("dim", labels.modes[mode].about)}`, ""]);
  }
  const { status, reply } = day;
  if (!("turn" in status)) return grid(cells, MENU_COLUMNS, width).flatMap((row) => [row, ...gap]);
  if (status.ending) {
    const card = wrap(reply?.report ?? [], width - 2);
    const rows = card.map((row) => `${paint("magenta", "▌")} ${paint("bold", row)}`);
    return [...rows, ...gap, ...isRoomy ? cells : grid(cells, cells.length, 60)];
  }
  const ticket = status.tickets < status.ticketsDue ? labels.ticket : labels.forShow;
  const moves = status.moves.flatMap((move, index) => {
    const gain = move.tool === "work" ? ticket : `+${move.points} ${eyesOf(move)}`;
    const row = `${fit(cells[index] ?? "", 19)}${fit(gain, 12)}${move.loses ? "⛔ " : "   "}`;
    const reason = paint("dim", reply?.reasons?.[move.tool] ?? "");
    if (isRoomy) return [row, `      ${reason}`, ""];
    return [width >= 76 ? row + reason : row];
  });
  const move = status.moves[selected];
  const reason = move && !isRoomy && width < 76 && reply?.reasons?.[move.tool];
  // The rows keep their places when the boss leaves only one move.
  const rest = blank((isRoomy ? 9 : 3) - moves.length);
  const narrow = isRoomy || width >= 76 ? [] : [paint("dim", ` ${reason || ""}`)];
  return [...moves, ...rest, ...narrow, ` ${move ? outlook(move, status, state) : ""}`];
}

/** What a move does beside moving the gauges. */
function outlook(move: Preview, board: Board, { script: { play: labels } }: State): string {
  if (move.loses) return paint(["bold", "red"], `⛔ ${labels.loses[move.loses]}`);
  if (board.bossAtDesk) return paint("yellow", labels.watched);
  if (move.tool === "leave_work" || board.turn + 1 === board.calendar.length) {
    return labels.endsTheDay;
  }
  if (move.alert > 0) return paint("yellow", labels.thenWork);
  return move.tool === "work" ? labels.works : move.alert < 0 ? labels.calms : labels.unseen;
}
