// The band above the prompt, as rows of styled text.

import type { PluginData, Progress, Status } from "./protocol.ts";
import { heightOf, widthOf } from "./text_size.ts";

/** A colour is a name in the user's theme, so it reads on light and on dark. */
export interface Span {
  readonly text: string;
  readonly color?: "success" | "warning" | "error" | "inactive" | "merged";
}

export interface Row {
  readonly spans: readonly Span[];
  readonly wrap: "wrap" | "truncate";
}

export interface Band {
  /** It stands in a column of its own, to the left of the rows. */
  readonly speaker?: Span;
  readonly rows: readonly Row[];
  /** An empty row parts the band from the transcript. */
  readonly hasMargin?: boolean;
}

export interface Joke {
  readonly setUp: string;
  readonly punchline: string;
  /** Lines that follow the joke, such as a new award. */
  readonly news: readonly string[];
  /** The stress before the break that the joke came with, if that break lowered it. */
  readonly stressBefore?: number;
}

/** What the band is drawn from. */
export interface View {
  readonly pluginData?: PluginData;
  readonly status?: Status;
  readonly joke?: Joke;
  readonly wait?: Progress;
  /** Lines that the agent does not say: an answer to `/chill`, or advice about the server. */
  readonly info?: readonly string[];
  /** After `/chill off` there are no gauges, and only a joke that was asked for. */
  readonly isOff?: boolean;
  readonly isScreenReader?: boolean;
}

/** The room that Claude Code has for the band. It hides the rows that do not fit. */
export interface Room {
  readonly rows: number;
  readonly columns: number;
}

/** The theme's purple, which the agent's real answers do not use. */
const VOICE_COLOR = "merged";
const CELLS = 5;
const MOOD_COLORS = {
  serene: "success",
  fresh: "success",
  tired: "warning",
  burnt: "error",
} as const;

export function bandOf(view: View, room: Room): Band {
  const { pluginData, status, joke, wait, info, isOff, isScreenReader } = view;
  if (!pluginData || !status) return infoBand(info ?? [], [], room);

  const gauges = isOff ? [] : [gaugesRow(pluginData, status, joke?.stressBefore)];
  if (info) return infoBand(info, gauges, room);

  const face = isScreenReader ? "ChillMCP" : pluginData.faces[status.mood];
  const speaker: Span = { text: wait || joke ? `${face}: ` : `${face} `, color: VOICE_COLOR };
  if (wait) return { speaker, rows: [waitRow(wait), ...gauges] };
  return joke ? jokeBand(speaker, joke, gauges, room) : { speaker, rows: gauges };
}

/** The fullest band that fits. */
function infoBand(info: readonly string[], gauges: Row[], room: Room): Band {
  const lines = info.map((text) => textRow(text));
  const bands: Band[] = [
    { rows: [...lines, ...gauges], hasMargin: true },
    { rows: [...lines, ...gauges] },
    { rows: lines },
    { rows: [textRow(info.join(" · "))] },
  ];
  return bands.find((band) => fits(band, room)) ?? { rows: lines };
}

/** The fullest band that fits. The margin is left out first, then the gauges, then the news. */
function jokeBand(speaker: Span, joke: Joke, gauges: Row[], room: Room): Band {
  const lines = [joke.setUp, joke.punchline].map((text) => textRow(text, VOICE_COLOR));
  const news = joke.news.map((text) => textRow(text, VOICE_COLOR));
  const bands: Band[] = [
    { speaker, rows: [...lines, ...news, ...gauges], hasMargin: true },
    { speaker, rows: [...lines, ...news, ...gauges] },
    { speaker, rows: [...lines, ...news] },
    { speaker, rows: lines },
  ];
  return bands.find((band) => fits(band, room)) ?? paragraphBand(speaker, joke, room);
}

/** The joke as one paragraph. If even that is too long, the set-up loses its first words. */
function paragraphBand(speaker: Span, { setUp, punchline }: Joke, room: Room): Band {
  const bandWith = (start: string): Band => ({
    rows: [textRow(`${speaker.text}${start} ${punchline}`, VOICE_COLOR)],
  });
  const words = setUp.split(" ");
  let band = bandWith(setUp);
  while (!fits(band, room) && words.length > 0) {
    words.shift();
    band = bandWith(`…${words.join(" ")}`);
  }
  return band;
}

function fits({ speaker, rows, hasMargin }: Band, room: Room): boolean {
  const columns = room.columns - widthOf(speaker?.text ?? "");
  let height = hasMargin ? 1 : 0;
  for (const { spans, wrap } of rows) {
    height += wrap === "wrap" ? heightOf(spans.map(({ text }) => text).join(""), columns) : 1;
  }
  return height <= room.rows;
}

/** Stress, the boss if he suspects anything, and the rank, always on one line. */
function gaugesRow({ labels, max }: PluginData, status: Status, stressBefore?: number): Row {
  const { stress, bossAlert, mood, rankTitle } = status;
  const boss: Span[] = [
    { text: `${labels.boss} `, color: "inactive" },
    ...gauge(bossAlert, max.alert, bossAlert === max.alert ? "error" : "warning"),
    { text: ` ${bossAlert}  ` },
  ];
  const figure = stressBefore === undefined ? stress : `${stressBefore}→${stress}`;
  const spans: Span[] = [
    { text: `${labels.stress} `, color: "inactive" },
    ...gauge(stress, max.stress, MOOD_COLORS[mood]),
    // Padded, so that the rest of the line stands still as the number grows.
    { text: ` ${figure} `.padEnd(5) },
    ...bossAlert > 0 ? boss : [],
    { text: rankTitle, color: "inactive" },
  ];
  return { spans, wrap: "truncate" };
}

function waitRow({ progress, total, message }: Progress): Row {
  const countdown: Span = { text: `⏳ ${total - progress}`.padEnd(5), color: "error" };
  return { spans: [countdown, { text: message, color: VOICE_COLOR }], wrap: "wrap" };
}

function textRow(text: string, color?: Span["color"]): Row {
  return { spans: [{ text, color }], wrap: "wrap" };
}

/** Like the server's, it is empty only at zero and full only at `max`. */
function gauge(value: number, max: number, color: Span["color"]): Span[] {
  const nearest = Math.round(value * CELLS / max);
  const filled = value % max === 0 ? nearest : Math.min(CELLS - 1, Math.max(1, nearest));
  return [
    { text: "▰".repeat(filled), color },
    { text: "▱".repeat(CELLS - filled), color: "inactive" },
  ];
}
