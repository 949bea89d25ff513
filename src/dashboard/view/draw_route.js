// @ts-check
// Draws the table of a finished shift: the user's moves, their costs, and a best route.

/** @import { Offer, DayPlan, Standing } from "./types.ts" */
import { element, fill, labels, make, toolNamed } from "./dom.js";
import { eyesOf } from "./preview.js";

/** @type {(board: Standing, plan: DayPlan) => void} */
export function drawRoute({ bestMoves, costs, score, best }, { calendar }) {
  const rows = calendar.flatMap(({ time, offers, played }, turn) => {
    const [bestMove, cost] = [bestMoves?.[turn], costs?.[turn]];
    if (!played && !bestMove) return [];
    const cells = [routeCell(played, offers), cost ? `−${cost}` : "", routeCell(bestMove, offers)];
    return [routeRow(time, cells)];
  });
  const total = routeRow(labels.points, [String(score), "", String(best)]);
  fill(element("route-rows"), ...rows, total);
}

/** @type {(heading: string, cells: (Node | string)[]) => Node} */
function routeRow(heading, cells) {
  return make("tr", "", make("th", "", heading), ...cells.map((it) => make("td", "", it)));
}

/** @type {(tool: string | null | undefined, offers: readonly Offer[]) => Node | string} */
function routeCell(tool, offers) {
  if (!tool) return "";
  const { emoji, title } = toolNamed(tool);
  const offer = offers.find((offer) => offer.tool === tool);
  const details = offer ? ` ${offer.points} ${eyesOf(offer)}` : "";
  return make("span", "", make("i", "", emoji), make("span", "title", ` ${title}`), details);
}
