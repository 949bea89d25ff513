// Lays out the live screen. A frame is a pure function of the state and the size.

import { MAX_ALERT } from "../game/game.ts";
import { calendarPage, calendarStrip } from "./calendar.ts";
import { gauges } from "./gauges.ts";
import { menu } from "./menu.ts";
import { picture, type Scene } from "./picture.ts";
import { type State, toolNamed } from "./state.ts";
import { story } from "./story.ts";
import { beside, blank, fit, paint, spread, wrap } from "./text.ts";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const SMALLEST: Size = { columns: 60, rows: 20 };
const ROOMY: Size = { columns: 110, rows: 36 };
/** A larger terminal gets margins. */
const LARGEST: Size = { columns: 124, rows: 42 };
const CALENDAR_COLUMNS = 57;

/** Whether a terminal is at least that large; by default, large enough to play in. */
export function fits(size: Size, least = SMALLEST): boolean {
  return size.columns >= least.columns && size.rows >= least.rows;
}

/** Every row of the terminal, each exactly as wide as it is. */
export function frame(state: State, size: Size): string[] {
  const { columns, rows } = size;
  const { tooSmall, keys } = state.script.play;
  const width = Math.max(SMALLEST.columns, Math.min(columns - 2, LARGEST.columns));
  const margin = " ".repeat(Math.max(0, columns - width) / 2);
  const content = fits(size)
    ? screen(state, width, Math.min(rows, LARGEST.rows), fits(size, ROOMY))
    : wrap([tooSmall(nameOf(SMALLEST), nameOf(size)), keys.leave], columns);
  const top = blank(Math.max(0, rows - content.length) / 2);
  return [...top, ...content, ...blank(rows)].slice(0, rows).map((row) =>
    fit(margin + row, columns)
  );
}

function screen(state: State, width: number, height: number, isRoomy: boolean): string[] {
  const officeRows = isRoomy ? 12 : height >= 24 ? 6 : 4;
  const above = [header(state, width), ...blank(isRoomy ? 1 : 0)];
  if (!state.rules) above.push(...office(state, width, officeRows, isRoomy));
  const below = state.rules ? [] : choices(state, width, isRoomy);
  const room = height - above.length - below.length - 1;
  const { rows, page } = story(state, width, state.day || state.rules ? room : 4, isRoomy);
  return [...above, ...rows, ...below, footer(state, page)];
}

function header({ script, day }: State, width: number): string {
  const name = paint("bold", "☕ ChillMCP");
  if (!day) return name;
  const { status } = day;
  const { modes, breaksLeft } = script.play;
  const mode = paint("dim", ` · ${modes["turn" in status ? "shift" : "classic"].title}`);
  if (!("turn" in status)) return spread(name + mode, script.awards[status.rank].name, width);
  const left = paint(status.breaksLeft > 0 ? "green" : "red", breaksLeft(status.breaksLeft));
  return spread(
    name + mode,
    paint("bold", status.time + (status.ending ? "" : ` · ${left}`)),
    width,
  );
}

function office(state: State, width: number, rows: number, isRoomy: boolean): string[] {
  if (!state.day) return picture(sceneOf(state), width, Math.max(rows, 6));
  const panelWidth = isRoomy ? 44 : width >= 76 ? 34 : 29;
  const left = width - panelWidth;
  const panel = gauges(state, state.day, panelWidth, isRoomy);
  const spaced = isRoomy ? panel.flatMap((row) => ["", row]) : rows > 4 ? ["", ...panel] : panel;
  return beside(picture(sceneOf(state), left - 2, rows), left, spaced.slice(0, rows));
}

function sceneOf({ day }: State): Scene {
  if (!day) return { stress: 0, nearness: 1, emoji: "🍗", lateness: 0 };
  const { status, reply, wait, showing } = day;
  const isShift = "turn" in status;
  return {
    stress: status.stress,
    nearness: isShift && status.bossAtDesk ? MAX_ALERT : status.bossAlert,
    emoji: reply && !wait && !showing ? toolNamed(day, reply.tool).emoji : "📈",
    lateness: isShift ? status.turn / status.calendar.length : 0,
  };
}

/** The menu, and in a shift the calendar: beside it if there is room, and else above it. */
function choices(state: State, width: number, isRoomy: boolean): string[] {
  const { day } = state;
  if (!day || !("turn" in day.status)) return menu(state, width, isRoomy);
  if (!isRoomy) return [...calendarStrip(day, day.status, width), ...menu(state, width, false)];
  const left = width - CALENDAR_COLUMNS;
  const moves = ["", ...menu(state, left - 2, true)];
  return [...beside(moves, left, calendarPage(state, day, day.status)), ""];
}

function footer({ script: { play: { keys } }, rules, day }: State, page?: string): string {
  const hints = rules ? [keys.back] : day?.wait ? [keys.cancel] : [keys.choose, keys.rules];
  const more = page ? paint(["bold", "cyan"], ` ${keys.more} ${page}`) : "";
  return paint("dim", ` ${[...hints, keys.leave].join(" · ")} `) + more;
}

function nameOf({ columns, rows }: Size): string {
  return `${columns}x${rows}`;
}
