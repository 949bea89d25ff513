import type { Board, Tool } from "../../game/game.ts";
import { type Model, toolNamed } from "./model.ts";
import { fit, paint } from "../text.ts";

/** A finished day beside a best one, a row a turn, with what each of the player's moves cost. */
export function routeTable(model: Model, board: Board): string[] {
  const { own, cost, best } = model.script.play.routeColumns;
  function row(time: string, own: string, cost: string, best: string): string {
    return ` ${fit(time, 7)}${fit(own, 18)}${fit(cost, 10)}${best}`;
  }
  function named(name?: Tool["name"] | null): string {
    if (!name) return "";
    const { emoji, title } = toolNamed(model, name);
    return `${emoji} ${title}`;
  }
  const turns = board.calendar.flatMap(({ time, played }, turn) => {
    const bestMove = board.bestMoves?.[turn];
    if (!played && !bestMove) return [];
    const points = board.costs?.[turn] ?? 0;
    const lost = points > 0 ? paint(["bold", "red"], `-${points}`) : "";
    return row(paint("dim", time), named(played), lost, named(bestMove));
  });
  return [paint("bold", row("", own, cost, best)), ...turns];
}
