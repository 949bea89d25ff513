// Lays out the live screen. A frame is a pure function of the model and the size.

import { MAX_ALERT, type ShiftStatus } from "../../game/game.ts";
import { calendarPage, calendarStrip, legend } from "./calendar.ts";
import { gauges } from "./gauges.ts";
import { fits, type Layout, layoutIn, type Size, SMALLEST } from "./layout.ts";
import { cardMenu, lobbyMenu, officeMenu, shiftMenu } from "./menu.ts";
import { type Model, screenOf, shiftOf, toolNamed } from "./model.ts";
import { picture, type Pose } from "./picture.ts";
import { story } from "./story.ts";
import { beside, blank, fit, paint, spread, wrap } from "../text.ts";

const CALENDAR_COLUMNS = 57;
const LOBBY_STORY_ROWS = 5;

/** Every row of the terminal, each exactly as wide as it is. */
export function frame(model: Model, size: Size): string[] {
  const { tooSmall, keys } = model.script.play;
  const layout = layoutIn(size);
  const content = fits(size)
    ? screen(model, layout)
    : wrap([tooSmall(nameOf(SMALLEST), nameOf(size)), keys.leave], size.columns);
  const top = blank(Math.max(0, size.rows - content.length) / 2);
  const margin = " ".repeat(Math.max(0, size.columns - layout.width) / 2);
  const rows = [...top, ...content, ...blank(size.rows)].slice(0, size.rows);
  return rows.map((row) => fit(margin + row, size.columns));
}

/** The story gets the rows that everything else leaves. */
function screen(model: Model, layout: Layout): string[] {
  const above = [header(model, layout), ...blank(layout.isRoomy ? 1 : 0)];
  const below: string[] = [];
  if (!model.reading) {
    above.push(...office(model, layout));
    below.push(...choices(model, layout));
  }
  const room = layout.height - above.length - below.length - 1;
  const { rows, page } = story(
    model,
    layout,
    screenOf(model) === "lobby" ? LOBBY_STORY_ROWS : room,
  );
  return [...above, ...rows, ...below, footer(model, page)];
}

function header(model: Model, { width, isWide }: Layout): string {
  const { script: { play: labels, awards }, status } = model;
  const title = (...notes: string[]): string =>
    paint("bold", "☕ ChillMCP") + paint("dim", notes.map((note) => ` · ${note}`).join(""));
  if (status.mode === "classic") {
    return spread(title(labels.modes.classic.title), status.rankTitle, width);
  }
  const { career } = status;
  const record = career ? [labels.streak(career.streak), awards[career.rank].name] : [];
  if (model.isInLobby) return title(...record);
  const notes = career ? record : [labels.modes.shift.title];
  // On a narrow screen the rank gives way to the clock.
  return spread(title(...isWide ? notes : notes.slice(0, 1)), ` ${clock(model, status)}`, width);
}

function clock({ script }: Model, { time, ending, breaksLeft }: ShiftStatus): string {
  if (ending) return paint("bold", time);
  const spare = paint(breaksLeft > 0 ? "green" : "red", script.play.spareTurns(breaksLeft));
  return paint("bold", `${time} · ${spare}`);
}

/** The picture, with the gauges beside it. */
function office(model: Model, layout: Layout): string[] {
  const { width, isWide, isTall, isRoomy } = layout;
  if (model.isInLobby) return picture(poseOf(model), width, isRoomy ? 12 : 6);
  const rows = isRoomy ? 12 : isTall ? 6 : 4;
  const panelWidth = isRoomy ? 44 : isWide ? 34 : 29;
  const panel = gauges(model, panelWidth);
  const spaced = isRoomy ? panel.flatMap((row) => ["", row]) : [...blank(isTall ? 1 : 0), ...panel];
  const left = width - panelWidth;
  return beside(picture(poseOf(model), left - 2, rows), left, spaced.slice(0, rows));
}

function poseOf(model: Model): Pose {
  if (model.isInLobby) return { mood: "serene", nearness: 1, emoji: "🍗", lateness: 0 };
  const { status, replies: [reply], wait, wasCalledOff } = model;
  const shift = shiftOf(model);
  const isAtIt = reply && !reply.refused && !wait && !wasCalledOff;
  return {
    mood: status.mood,
    nearness: shift?.bossAtDesk ? MAX_ALERT : status.bossAlert,
    emoji: isAtIt ? toolNamed(model, reply.tool).emoji : "📈",
    lateness: shift ? shift.turn / shift.calendar.length : 0,
  };
}

/** The menu, and in a shift the calendar: beside it if there is room, and else above it. */
function choices(model: Model, layout: Layout): string[] {
  const shift = shiftOf(model);
  if (!shift) return model.isInLobby ? lobbyMenu(model) : officeMenu(model, layout);
  const menu = shift.ending ? cardMenu : shiftMenu;
  const marks = shift.ending ? [] : [legend(model, shift)];
  if (!layout.isRoomy) {
    return [...calendarStrip(model, shift, layout), ...marks, ...menu(model, shift, layout)];
  }
  const left = layout.width - CALENDAR_COLUMNS;
  const moves = ["", ...menu(model, shift, { ...layout, width: left - 2 })];
  return beside(moves, left, [...calendarPage(model, shift), marks.join("")]);
}

function footer(model: Model, page?: string): string {
  const { keys } = model.script.play;
  let hints = [keys.choose, keys.rules];
  if (model.wait) hints = [keys.cancel];
  if (model.reading) hints = [keys.back];
  const more = page ? paint(["bold", "cyan"], ` ${keys.more} ${page}`) : "";
  return paint("dim", ` ${[...hints, keys.leave].join(" · ")} `) + more;
}

function nameOf({ columns, rows }: Size): string {
  return `${columns}x${rows}`;
}
