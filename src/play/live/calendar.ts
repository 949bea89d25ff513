// A shift's day at a glance. A past turn shows only what was done in it.

import type { Board, Offer, Slot, Tool } from "../../game/game.ts";
import type { Layout } from "./layout.ts";
import { type Model, toolNamed } from "./model.ts";
import { beside, fit, paint } from "../text.ts";

const LABEL_COLUMNS = 6;

/** Four rows, a column a turn: its time, its safe break, its risky one, and that one's 👀. */
export function calendarStrip(model: Model, board: Board, { width, isWide }: Layout): string[] {
  const { safe, risky, alert } = model.script.play.calendar;
  const labels = isWide ? ["", safe, risky, alert] : [];
  let used = isWide ? LABEL_COLUMNS : 0;
  const cell = Math.floor((width - used) / board.calendar.length);
  const brief = (offer?: Offer): string =>
    offer ? toolNamed(model, offer.tool).emoji + worth(offer) : "";

  let rows = labels.map((label) => paint("dim", label));
  for (const [turn, slot] of board.calendar.entries()) {
    const [safe, risky] = offersIn(slot);
    // Where the times would touch, every other one is shown.
    const hasTime = cell > slot.time.length || (turn - board.turn) % 2 === 0;
    const time = hasTime ? timeOf(slot, turn, board) : "";
    const eyes = risky ? `👀${paint("red", `${risky.alert}`)}` : "";
    rows = beside(rows, used, [time, brief(safe), brief(risky), eyes]);
    used += cell;
  }
  return rows;
}

/** A heading, and a row a turn with the breaks by name. */
export function calendarPage(model: Model, board: Board): string[] {
  const { safe, risky } = model.script.play.calendar;
  const row = (time: string, safe = "", risky = ""): string => fit(time, 7) + fit(safe, 24) + risky;
  function named(offer?: Offer): string {
    if (!offer) return "";
    const { emoji, title } = toolNamed(model, offer.tool);
    return `${emoji} ${fit(title, 12)}${fit(worth(offer), 4)}${eyesOf(offer)}`;
  }
  const turns = board.calendar.map((slot, turn) => {
    const text = row(timeOf(slot, turn, board), ...offersIn(slot).map(named));
    return turn < board.turn ? paint("dim", text) : text;
  });
  return [paint("dim", row("", safe, risky)), ...turns];
}

/** What the marks do: a 👀, and each break still to come that does more than score. */
export function legend(model: Model, { calendar, turn }: Board): string {
  const labels = model.script.play.calendar;
  const notes = [`👀 ${labels.forcesWork}`];
  for (const slot of calendar.slice(turn)) {
    for (const { tool, alert, endsDay } of slot.offers) {
      const { emoji } = toolNamed(model, tool);
      if (alert < 0) notes.push(`${emoji} ${labels.calms(-alert)}`);
      if (endsDay && slot !== calendar.at(-1)) notes.push(`${emoji} ${labels.endsDay}`);
    }
  }
  return paint("dim", notes.join(" · "));
}

/** An offer's 👀, or what it takes off the alert. */
export function eyesOf({ alert }: Offer): string {
  return alert < 0 ? `🚨${alert}` : "👀".repeat(alert);
}

/** The safe and the risky offer. A turn of work takes the place of the safe one. */
function offersIn({ offers, played }: Slot): (Offer | undefined)[] {
  if (played === "work") return [{ tool: played, points: 0, alert: 0, endsDay: false }];
  return offers.map((offer) => !played || offer.tool === played ? offer : undefined);
}

function worth({ points, alert }: Offer): string {
  if (points === 0) return "";
  if (alert === 0) return paint("green", `${points}`);
  return paint(alert > 0 ? "yellow" : "cyan", `${points}`);
}

function timeOf({ time }: Slot, turn: number, board: Board): string {
  const isNow = turn === board.turn && !board.ending;
  return paint(isNow ? ["bold", "inverse"] : "dim", time);
}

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
