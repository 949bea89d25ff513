// The bottom of each screen: what can be chosen, and in a shift what the selected move would do.

import type { Preview, ShiftStatus } from "../../game/game.ts";
import { eyesOf } from "./calendar.ts";
import type { Layout } from "./layout.ts";
import { choicesOf, firstSafeMove, LOBBY, type Model, OFFICE_COLUMNS } from "./model.ts";
import { blank, fit, grid, paint, wrap } from "../text.ts";

const INDENT = "      ";
/** The rows keep their places when the boss leaves only one move. */
const MOST_MOVES = 3;

/** The modes, each with a line about it. */
export function lobbyMenu(model: Model): string[] {
  const { modes } = model.script.play;
  const cells = cellsOf(model);
  return LOBBY.flatMap((mode, index) => {
    return [cells[index] ?? "", INDENT + paint("dim", modes[mode].about), ""];
  });
}

/** The classic tools. */
export function officeMenu(model: Model, { width, isRoomy }: Layout): string[] {
  const rows = grid(cellsOf(model), OFFICE_COLUMNS, width);
  return isRoomy ? rows.flatMap((row) => [row, ""]) : rows;
}

/** The card of a day that is over, and what can follow it. */
export function cardMenu(model: Model, shift: ShiftStatus, { width, isRoomy }: Layout): string[] {
  const card = wrap(shift.card ?? [], width - 2)
    .map((row) => `${paint("magenta", "▐")} ${paint("bold", row)}`);
  const cells = cellsOf(model);
  const warning = note(paint("dim", model.script.play.routeMarks), width);
  if (isRoomy) return [...card, "", ...cells, "", ...warning];
  return [...card, ...grid(cells, cells.length, 60), ...warning];
}

/** The open moves. The layout decides where each break's reason is shown. */
export function shiftMenu(model: Model, shift: ShiftStatus, layout: Layout): string[] {
  const cells = cellsOf(model);
  const selected = shift.moves[model.cursor ?? -1];
  const [reply] = model.replies;
  const reasons = reply?.mode === "shift" && reply.reasons || {};
  const reasonFor = (move?: Preview): string => paint("dim", (move && reasons[move.tool]) ?? "");

  const rows = shift.moves.flatMap((move, index) => {
    const row = fit(cells[index] ?? "", 19) + worth(model, move);
    if (layout.isRoomy) return [row, INDENT + reasonFor(move), ""];
    return layout.isWide && !move.loses ? fit(row, 32) + reasonFor(move) : row;
  });
  const rowsForEach = rows.length / shift.moves.length;
  return [
    ...rows,
    ...blank(MOST_MOVES * rowsForEach - rows.length),
    ...layout.isTall && !layout.isWide ? [` ${reasonFor(selected)}`] : [],
    ...note(outlook(model, shift, selected), layout.width),
  ];
}

function note(text: string, width: number): string[] {
  return wrap([text], width - 1).map((row) => ` ${row}`);
}

/** Each choice with its key. In a wait none can be made. */
function cellsOf(model: Model): string[] {
  return choicesOf(model).map(({ key, emoji, title }, index) => {
    const name = `${emoji} ${title} `;
    if (model.wait) return paint("dim", ` ${key} ${name}`);
    if (index === model.cursor) return paint(["bold", "cyan", "inverse"], `›${key} ${name}`);
    return ` ${paint("cyan", key)} ${name}`;
  });
}

/** What a move is worth, in a word or two. */
function worth({ script: { play: labels } }: Model, move: Preview): string {
  if (move.loses) return paint("red", `⛔ ${move.endsDay ? labels.losesNow : labels.losesLater}`);
  if (move.tool === "work") return move.closesTicket ? labels.ticket : labels.forShow;
  return `+${move.gain} ${eyesOf(move)}`;
}

/** What the selected move does besides moving the gauges. */
function outlook({ script: { play: labels } }: Model, shift: ShiftStatus, move?: Preview): string {
  if (!move) return paint("red", labels.doomed);
  if (move.loses) {
    const warning = move.endsDay ? labels.endsIn : labels.leadsTo;
    const asks = firstSafeMove(shift) === undefined ? "" : ` ${labels.confirm}`;
    return paint(["bold", "red"], `⛔ ${warning(labels.losses[move.loses])}${asks}`);
  }
  if (shift.bossAtDesk) return paint("yellow", labels.watched);
  if (move.endsDay) return labels.endsTheDay;
  if (move.forcesWork) return paint("yellow", labels.thenWork);
  if (move.tool === "work") return labels.works;
  return move.alert < 0 ? labels.calms : labels.unseen;
}
