import { MAX_ALERT, MAX_STRESS } from "../game/game.ts";
import { filledCells } from "../story/reply.ts";
import type { Day, State } from "./state.ts";
import { fit, paint, type Style, wrap } from "./text.ts";

const LABEL_COLUMNS = 12;
const FIGURE_COLUMNS = 12;

/** The levels, with where the selected move would take them, and the score of the day. */
export function gauges(state: State, day: Day, width: number, isRoomy: boolean): string[] {
  const { status, reply, wait, showing } = day;
  const labels = state.script.play;
  const cells = Math.floor((width - LABEL_COLUMNS - FIGURE_COLUMNS) / 5) * 5;
  const [solid, ghost] = isRoomy ? ["█", "▒"] : ["■", "□"];
  const move = "turn" in status ? status.moves[state.selected] : undefined;

  function row(label: string, value: number, max: number, next = value, fixed?: Style): string {
    const colour = (level: number): Style => fixed ?? heat(level / max);
    const filled = (level: number): number => filledCells(Math.min(level, max), max, cells);
    const [low, high] = [filled(Math.min(value, next)), filled(Math.max(value, next))];
    const bar = paint(colour(value), solid.repeat(low)) +
      paint(colour(next), ghost.repeat(high - low)) + paint("dim", "·".repeat(cells - high));
    const ahead = next === value ? "" : paint(colour(next), `→${next}`);
    return `${fit(label, LABEL_COLUMNS)}${bar} ${paint("bold", `${value}/${max}`)}${ahead}`;
  }

  const levels = [
    row(labels.stress, status.stress, MAX_STRESS, move?.stress),
    row(labels.alert, status.bossAlert, MAX_ALERT, move?.bossAlert),
  ];
  if ("turn" in status) {
    const { tickets, ticketsDue, points, best, ending } = status;
    const score = ending === null || ending === "won" ? points : 0;
    const closes = move?.tool === "work" && tickets < ticketsDue ? 1 : 0;
    const gain = move && !move.loses ? move.points : 0;
    return [
      ...levels,
      row(labels.tickets, tickets, ticketsDue, tickets + closes, "cyan"),
      row(labels.points, score, best, score + gain, "magenta"),
    ];
  }
  // An aside speaks of the levels that its reply left.
  const holds = reply?.after.alert === status.bossAlert && !wait && !showing;
  const aside = holds && reply.aside ? wrap([reply.aside], width) : [];
  return [...levels, ...aside, paint("dim", labels.tally(status.breaks, status.timesNoticed))];
}

function heat(share: number): Style {
  return share >= 0.8 ? "red" : share >= 0.4 ? "yellow" : "green";
}
