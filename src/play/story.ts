// The middle of the live screen: the set-up, one line in lights, and what else happened.

import { WAIT_SECONDS } from "../game/game.ts";
import { type State, toolNamed } from "./state.ts";
import { blank, fit, grid, hang, ink, paint, wrap } from "./text.ts";

const [BLACK, GOLD, SALMON] = [16, 221, 210];

/** Exactly `height` rows. The headline is whole; if the rest is not, `page` says which part it is. */
export function story(
  state: State,
  width: number,
  height: number,
  isRoomy: boolean,
): { rows: string[]; page?: string } {
  const [headline, details, setUp = []] = contentOf(state, width);
  const text = wrap([headline], width - 2);
  // The set-up comes before its punchline, unless that would leave no row for the rest.
  const leads = setUp.length + text.length + Math.min(1, details.length) <= height;
  const [lead, body] = leads ? [setUp, details] : [[], [...setUp, ...details]];
  // The band is padded only with rows that the body can spare.
  const spare = height - lead.length - text.length - body.length;
  const colour = state.day?.wait && !state.rules ? SALMON : GOLD;
  const edge = (block: string): string[] =>
    spare >= 2 ? [`\x1b[38;5;${colour}m${block.repeat(width)}\x1b[39m`] : [];
  const lit = text.map((row) => ink(BLACK, colour, paint("bold", fit(` ${row}`, width))));
  const band = [
    ...blank(spare >= 3 && lead.length > 0 ? 1 : 0),
    ...lead,
    ...edge("▄"),
    ...lit,
    ...edge("▀"),
  ];
  const room = Math.max(1, height - band.length);
  const pages = Math.max(1, Math.ceil(body.length / room));
  const page = state.page % pages;
  const rest = [...body.slice(page * room), ...earlier(state, isRoomy ? room - body.length : 0)];
  return {
    rows: [...band, ...rest, ...blank(height)].slice(0, height),
    page: pages > 1 ? `${page + 1}/${pages}` : undefined,
  };
}

function contentOf(
  state: State,
  width: number,
): [headline: string, details: string[], setUp?: string[]] {
  const { script: { play: labels }, rules, day } = state;
  if (rules) {
    // A narrow calendar has room only for the emoji.
    const named = day && "turn" in day.status ? day.tools.filter(({ readOnly }) => !readOnly) : [];
    const legend = grid(named.map(({ emoji, title }) => `${emoji} ${title}`), 4, width);
    return [labels.rules, [...hang(rules.map((rule) => `📌 ${rule}`), width), "", ...legend]];
  }
  if (day?.wait) {
    const { secondsLeft, message } = day.wait;
    const left = Math.round(width * (secondsLeft - 1) / WAIT_SECONDS);
    const bar = paint("red", "━".repeat(width - left)) + paint("dim", "─".repeat(left));
    return [labels.waiting(secondsLeft), [bar, ...hang([`👀 ${message}`], width)]];
  }
  if (day?.showing === "cancelled") return [labels.cancelled, []];
  if (!day?.reply) return [labels.welcome, []];
  const { status, reply: { summary, scene, awards = [], report = [] } } = day;
  if (day.showing === "route" && "turn" in status) {
    const steps = (status.bestMoves ?? []).map((name, turn) => {
      const { emoji, title } = toolNamed(day, name);
      const step = `${status.calendar[turn]?.time} ${width > 63 ? `${emoji} ` : ""}${title}`;
      return name === "work" ? paint("dim", step) : step;
    });
    return [labels.routeWorth(status.best), grid(steps, 3, Math.min(width, 78))];
  }
  return [summary, [
    ...hang(scene.slice(1), width),
    ...hang(awards, width).map((row) => paint("magenta", row)),
    ...wrap("turn" in status ? [] : report, width), // A shift's card stands by the menu.
  ], hang(scene.slice(0, 1), width)];
}

/** The earlier summaries, as many as fit in `room` rows. */
function earlier({ day, rules, script }: State, room: number): string[] {
  if (!day?.earlier.length || rules || room < 4) return [];
  const rows = day.earlier.map(({ tool, summary }) => `${toolNamed(day, tool).emoji} ${summary}`);
  return ["", script.play.earlier, ...rows.slice(0, room - 3)].map((row) => paint("dim", row));
}
