import { MAX_ALERT, MAX_STRESS, type Mood } from "../../game/game.ts";
import { filledCells } from "../../story/gauge.ts";
import type { Model } from "./model.ts";
import { fit, paint, type Style, wrap } from "../text.ts";

const LABEL_COLUMNS = 12;
const FIGURE_COLUMNS = 12;
const MOOD_COLOURS: Record<Mood, Style> = {
  serene: "green",
  fresh: "green",
  tired: "yellow",
  burnt: "red",
};
const ALERT_COLOURS: Style[] = ["green", "green", "yellow", "yellow", "red", "red"];

/** A value on a gauge, and its colour. */
interface Level {
  readonly value: number;
  readonly colour: Style;
}

/** The levels, with where the selected move would take them, and the score of the day. */
export function gauges(model: Model, width: number): string[] {
  const { script: { play: labels }, status, cursor, replies: [reply] } = model;
  const cells = Math.floor((width - LABEL_COLUMNS - FIGURE_COLUMNS) / MAX_ALERT) * MAX_ALERT;
  const row = (label: string, max: number, now: Level, next: Level): string =>
    `${fit(label, LABEL_COLUMNS)}${bar(max, now, next, cells)} ${figures(max, now, next)}`;

  const move = status.mode === "shift" ? status.moves[cursor ?? -1] : undefined;
  const levels = [
    row(labels.stress, MAX_STRESS, stressOf(status), stressOf(move ?? status)),
    row(labels.alert, MAX_ALERT, alertOf(status), alertOf(move ?? status)),
  ];
  if (status.mode === "shift") {
    const tickets = (more: number): Level => ({ value: status.tickets + more, colour: "cyan" });
    const points = (more: number): Level => ({ value: status.score + more, colour: "magenta" });
    const closes = move?.closesTicket && !move.loses ? 1 : 0;
    return [
      ...levels,
      row(labels.tickets, status.ticketsDue, tickets(0), tickets(closes)),
      row(labels.points, status.best, points(0), points(move?.gain ?? 0)),
    ];
  }
  // The words beside the gauges are shown only while the alert is still as the reply left it.
  const isCurrent = reply?.after.alert === status.bossAlert && !model.wait && !model.wasCalledOff;
  const aside = isCurrent && reply.mode === "classic" && reply.aside
    ? wrap([reply.aside], width)
    : [];
  return [...levels, ...aside, paint("dim", labels.tally(status.breaks, status.timesNoticed))];
}

function stressOf({ stress, mood }: { stress: number; mood: Mood }): Level {
  return { value: stress, colour: MOOD_COLOURS[mood] };
}

function alertOf({ bossAlert }: { bossAlert: number }): Level {
  return { value: bossAlert, colour: ALERT_COLOURS[bossAlert] ?? "red" };
}

/** Solid up to the lower level, and hollow from there to the higher. Each cell is one column. */
function bar(max: number, now: Level, next: Level, cells: number): string {
  const filled = (value: number): number => filledCells(Math.min(value, max), max, cells);
  const low = filled(Math.min(now.value, next.value));
  const high = filled(Math.max(now.value, next.value));
  const solid = paint(now.colour, "▰".repeat(low));
  const hollow = paint(next.colour, "▱".repeat(high - low));
  return solid + hollow + paint("dim", "∙".repeat(cells - high));
}

function figures(max: number, now: Level, next: Level): string {
  const ahead = next.value === now.value ? "" : paint(next.colour, `➜${next.value}`);
  return paint("bold", `${now.value}/${max}`) + ahead;
}
