// The middle of the live screen: the set-up, a highlighted headline, and any further details.

import { WAIT_SECONDS } from "../../game/game.ts";
import { gauge } from "../../story/gauge.ts";
import { routeTable } from "./calendar.ts";
import type { Layout } from "./layout.ts";
import { LOBBY, type Model, shiftOf, toolNamed } from "./model.ts";
import { blank, fit, grid, hang, ink, NO_INK, paint, wrap } from "../text.ts";

const [BLACK, GOLD, SALMON] = [16, 221, 210];

interface Passage {
  /** A quiet remark before the set-up. */
  readonly opening?: readonly string[];
  readonly setUp?: readonly string[];
  readonly headline: string;
  readonly details?: readonly string[];
}

/** Exactly `height` rows. Text that does not fit is split into pages, each with the headline. */
export function story(
  model: Model,
  { width, isRoomy }: Layout,
  height: number,
): { rows: string[]; page?: string } {
  const { opening = [], setUp = [], headline, details = [] } = passageOf(model, width);
  const text = wrap([headline], width - 2);
  // The opening and the set-up come before the punchline, as far as they fit together.
  const lead =
    [[...opening, ...setUp], setUp].find((rows) => rows.length + text.length <= height) ?? [];
  const body = [...[...opening, ...setUp].filter((row) => !lead.includes(row)), ...details];
  // The highlight is padded only with rows that the body can spare.
  const spare = height - lead.length - text.length - body.length;
  const gap = blank(spare >= 3 && lead.length > 0 ? 1 : 0);
  const lit = highlight(text, width, model.wait ? SALMON : GOLD, spare >= 2);
  const whole = [...gap, ...lead, ...lit, ...body];
  const history = isRoomy && !model.reading ? earlier(model, height - whole.length) : [];

  // Each later page has the headline again, and more of what was cut off.
  const pages = [[...whole, ...history]];
  const room = Math.max(1, height - lit.length);
  for (let row = height; row < whole.length; row += room) pages.push([...lit, ...whole.slice(row)]);
  const page = model.page % pages.length;
  return {
    rows: [...pages[page] ?? [], ...blank(height)].slice(0, height),
    page: pages.length > 1 ? `${page + 1}/${pages.length}` : undefined,
  };
}

function highlight(
  text: readonly string[],
  width: number,
  colour: number,
  isPadded: boolean,
): string[] {
  const lit = text.map((row) => ink(BLACK, colour) + paint("bold", fit(` ${row}`, width)) + NO_INK);
  const edge = (block: string): string => ink(colour) + block.repeat(width) + NO_INK;
  return isPadded ? [edge("▄"), ...lit, edge("▀")] : lit;
}

function passageOf(model: Model, width: number): Passage {
  const { script: { play: labels }, wait } = model;
  const shift = shiftOf(model);
  if (model.reading === "rules") return rules(model, width);
  if (model.reading === "route" && shift) {
    const details = [...routeTable(model, shift), paint("dim", ` ${labels.costMeans}`)];
    return { headline: labels.routeWorth(shift.score, shift.best), details };
  }
  if (wait) {
    const { secondsLeft, message } = wait;
    const bar = paint("red", gauge(WAIT_SECONDS - secondsLeft + 1, WAIT_SECONDS, width));
    const details = [bar, ...hang([`👀 ${message}`], width)];
    return { headline: labels.waiting(secondsLeft), details };
  }
  return model.wasCalledOff ? { headline: labels.cancelled } : latest(model, width);
}

/** The rules of the game, or in the lobby those of the selected mode. */
function rules(model: Model, width: number): Passage {
  const { script, status, tools } = model;
  const mode = model.isInLobby ? LOBBY[model.cursor ?? 0] : status.mode;
  const pinned = (lines: readonly string[]): string[] =>
    hang(lines.map((line) => `📌 ${line}`), width);
  const headline = script.play.rules;
  if (mode === "classic" || status.mode === "classic") {
    return { headline, details: pinned(model.classicRules) };
  }
  // A narrow calendar has room only for the emoji.
  const moves = tools.filter(({ readOnly }) => !readOnly);
  const names = moves.map(({ emoji, title }) => `${emoji} ${title}`);
  return { headline, details: [...pinned(status.rules), "", ...grid(names, 4, width)] };
}

/** The latest reply, or before there is one, a greeting. */
function latest(model: Model, width: number): Passage {
  const { script: { play: labels }, replies: [reply] } = model;
  const shift = shiftOf(model);
  if (!reply) {
    if (!shift) return { headline: labels.welcome };
    if (shift.ending) return { headline: labels.dayIsOver };
    return { setUp: wrap([labels.resumed], width), headline: `🎯 ${shift.goal}` };
  }
  if (reply.mode === "shift" && reply.stale) return { headline: labels.stale };

  const { summary, scene, awards = [], report = [], notice } = reply;
  const notices = wrap(notice ? [notice] : [], width).map((row) => paint("yellow", row));
  const setUp = [...notices, ...hang(scene.slice(0, 1), width)];
  if (shift?.turn === 0) {
    return { setUp, headline: `🎯 ${shift.goal}`, details: hang([`💬 ${summary}`], width) };
  }
  const { opening = "", rounds = [] } = reply.mode === "classic" ? reply : {};
  const remark = wrap(opening ? [opening] : [], width).map((row) => paint("dim", row));
  const details = [
    ...hang(scene.slice(1), width),
    ...wrap(rounds, width),
    ...hang(awards.length > 0 ? [awards.join(" · ")] : [], width).map((row) =>
      paint("magenta", row)
    ),
    ...wrap(shift ? [] : report, width), // A shift's card stands by the menu.
  ];
  return { opening: remark, setUp, headline: summary, details };
}

/** The earlier summaries, as many as fit in `room` rows with a heading and a gap on each side. */
function earlier(model: Model, room: number): string[] {
  const replies = model.replies.slice(1, Math.max(0, room - 2));
  if (replies.length === 0) return [];
  const rows = replies.map(({ tool, summary }) => `${toolNamed(model, tool).emoji} ${summary}`);
  return ["", model.script.play.earlier, ...rows].map((row) => paint("dim", row));
}
