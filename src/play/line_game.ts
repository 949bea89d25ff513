// The game for pipes and plain terminals: a line in, a reply out, and no escape code.

import {
  type Game,
  MAX_ALERT,
  MAX_STRESS,
  type Status,
  type Tool,
  WAIT_SECONDS,
} from "../game/game.ts";
import { classicRules, type Settings } from "../game/open_game.ts";
import { loadToolWords, type WordsFor } from "../game/tool_words.ts";
import { quote } from "../quote.ts";
import { formatWithoutPosition } from "../story/format.ts";
import { gauge } from "../story/gauge.ts";
import type { Script } from "../story/script.ts";
import { fit, grid, wrap } from "./text.ts";

const FULL_MENU_COLUMNS = 80;
/** ㅂ is what the Q key types on a Korean keyboard. */
const QUIT_WORDS = ["q", "quit", "exit", "ㅂ", "종료", "나가기"].map(fold);
const HELP_WORDS = ["?", "h", "help", "rules", "도움말", "규칙"];

export interface LineOptions {
  game: Game;
  settings: Settings;
  lines: AsyncIterable<string>;
  output: { write(text: string): void; drain(): Promise<void>; columns: number };
  /** Ends the game at once, even in a wait. */
  signal: AbortSignal;
}

/** Plays until the player leaves, and closes with the report of the day. */
export async function playByLines(options: LineOptions): Promise<void> {
  const { game, settings, lines, output, signal } = options;
  const interrupted = new Promise((resolve) => signal.addEventListener("abort", resolve));
  const labels = game.script.play;
  const { tools } = game;
  const wordsFor = await loadToolWords(game.script);
  // The menu last shown. A move is refused if another window has changed the board since.
  let numbered: readonly Tool[] = [];
  let position = "";

  function say(...paragraph: readonly string[]): void {
    output.write(`\n${wrap(paragraph, output.columns).join("\n")}\n`);
  }

  function prompt(): void {
    output.write(`${wrap([labels.howToChoose], output.columns).join("\n")}\n> `);
  }

  function onProgress(second: number, message: string): void {
    const bar = gauge(second + 1, WAIT_SECONDS, WAIT_SECONDS);
    output.write(`${bar} ${String(WAIT_SECONDS - second).padStart(2)}s ${message}\n`);
  }

  async function use(name: Tool["name"]): Promise<void> {
    say(formatWithoutPosition(await game.use(name, { args: { position }, signal, onProgress })));
  }

  function showMenu(): void {
    const status = game.status();
    position = status.position;
    numbered = numberedIn(status, tools);
    say(...menu(status, numbered, labels, output.columns));
  }

  /** A remembered shift may have begun: clocking in would start it over. */
  async function begin(): Promise<void> {
    const status = game.status();
    if (status.mode === "classic") return;
    if (status.card) say(labels.dayIsOver, ...status.card, labels.howToGoOn);
    else await use(status.tries === 0 ? "clock_in" : "check_status");
  }

  function rules(): readonly string[] {
    const status = game.status();
    return status.mode === "shift" ? status.rules : classicRules(game.script, settings);
  }

  async function answer(line: string, meant: readonly Tool[]): Promise<void> {
    const [tool] = meant;
    if (meant.length > 1) {
      say(labels.ambiguous, ...meant.map(({ name, title }) => `- ${title} (${name})`));
    } else if (tool) {
      await use(tool.name);
      showMenu();
    } else if (line !== "") say(`${labels.unknownChoice} ${quote(line.slice(0, 40))}`);
  }

  async function takeTurns(): Promise<void> {
    await begin();
    showMenu();
    prompt();
    for await (const line of lines) {
      const meaning = meaningOf(line, tools, numbered, wordsFor);
      if (meaning === "leave" || signal.aborted) return;
      if (meaning === "rules") say(...rules());
      else await answer(line, meaning);
      prompt();
      await output.drain(); // Endless input must leave room for a signal or a closed pipe.
    }
  }

  say(`ChillMCP · ${labels.welcome}`);
  await Promise.race([interrupted, takeTurns()]);
  say(...game.report());
}

/** The tools that have a number: all of them, or in a shift the moves that are open. */
function numberedIn(status: Status, tools: readonly Tool[]): readonly Tool[] {
  if (status.mode === "classic") return tools;
  return status.moves.flatMap(({ tool }) => tools.filter(({ name }) => name === tool));
}

function menu(
  status: Status,
  numbered: readonly Tool[],
  labels: Script["play"],
  columns: number,
): string[] {
  const { stress, bossAlert } = status;
  const isFull = columns >= FULL_MENU_COLUMNS;
  const width = Math.min(columns, FULL_MENU_COLUMNS);
  const levels = [
    ` ${labels.stress} ${gauge(stress, MAX_STRESS, isFull ? 20 : 10)} ${stress}/${MAX_STRESS}`,
    ` ${labels.alert} ${gauge(bossAlert, MAX_ALERT, MAX_ALERT)} ${bossAlert}/${MAX_ALERT}`,
  ];
  const cells = numbered.map(({ name, emoji, title }, index) => {
    const mark = status.mode === "shift" && status.moves[index]?.loses ? "⛔" : emoji;
    return `${String(index + 1).padStart(2)} ${mark} ${isFull ? fit(title, 15) + name : title}`;
  });
  return ["─".repeat(width - 2), ...grid(levels, 2, width), ...grid(cells, isFull ? 2 : 3, width)];
}

/** A command, or the tools that a line may mean: by a number of `menu`, or by a word. */
export function meaningOf(
  line: string,
  tools: readonly Tool[],
  menu: readonly Tool[],
  wordsFor: WordsFor,
): "leave" | "rules" | Tool[] {
  const word = fold(line);
  if (QUIT_WORDS.includes(word)) return "leave";
  if (HELP_WORDS.includes(word)) return "rules";
  const number = line.normalize("NFKC");
  if (/^\d+$/.test(number)) return menu.filter((_, index) => index + 1 === Number(number));
  const words = ({ name, emoji }: Tool): string[] => [name, emoji, ...wordsFor(name)].map(fold);
  const exact = tools.filter((tool) => words(tool).includes(word));
  // One Latin letter is more likely a slip than a part of a name.
  if (exact.length > 0 || /^[a-z]?$/.test(word)) return exact;
  return tools.filter((tool) => words(tool).some((whole) => whole.includes(word)));
}

/** Ignores letter case, character width, spacing, quotes and end marks, as the plugin does. */
function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/[\s_"'.!\ufe0f-]/g, "");
}
