// The game for pipes and for NO_COLOR: a line in, a reply out, and no escape code.

import { type Game, MAX_ALERT, MAX_STRESS, type Tool, WAIT_SECONDS } from "../game/game.ts";
import type { Settings } from "../game/open_game.ts";
import { quote } from "../quote.ts";
import { formatReply, gauge } from "../story/reply.ts";
import { begin } from "./begin.ts";
import { fit, grid, wrap } from "./text.ts";
import { meaningOf } from "./typed_line.ts";

const FULL_MENU_COLUMNS = 80;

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

  async function takeTurns(): Promise<void> {
    const { reply, rules } = await begin(game, settings);
    if (reply) say(formatReply(reply));
    say(...menu(game, output.columns));
    prompt();
    for await (const line of lines) {
      const meaning = meaningOf(line, game.tools, numbered(game));
      if (meaning === "leave" || signal.aborted) return;
      if (meaning === "rules") say(...rules);
      else if (meaning.length > 1) {
        say(labels.ambiguous, ...meaning.map(({ name, title }) => `- ${title} (${name})`));
      } else if (meaning[0]) {
        say(formatReply(await game.use(meaning[0].name, { signal, onProgress })));
        say(...menu(game, output.columns));
      } else if (line !== "") say(`${labels.unknownChoice} ${quote(line.slice(0, 40))}`);
      prompt();
      await output.drain(); // Endless input must leave room for a signal or a closed pipe.
    }
  }

  say(`ChillMCP · ${labels.welcome}`);
  await Promise.race([interrupted, takeTurns()]);
  say(...game.report());
}

/** The tools that have a number: all of them, or in a shift the moves that are open. */
function numbered(game: Game): readonly Tool[] {
  const status = game.status();
  if (!("turn" in status)) return game.tools;
  return status.moves.flatMap(({ tool }) => game.tools.filter(({ name }) => name === tool));
}

function menu(game: Game, columns: number): string[] {
  const { stress, bossAlert } = game.status();
  const labels = game.script.play;
  const isFull = columns >= FULL_MENU_COLUMNS;
  const width = Math.min(columns, FULL_MENU_COLUMNS);
  const levels = [
    ` ${labels.stress} ${gauge(stress, MAX_STRESS, isFull ? 20 : 10)} ${stress}/${MAX_STRESS}`,
    ` ${labels.alert} ${gauge(bossAlert, MAX_ALERT, MAX_ALERT)} ${bossAlert}/${MAX_ALERT}`,
  ];
  const cells = numbered(game).map(({ name, emoji, title }, index) =>
    `${String(index + 1).padStart(2)} ${emoji} ${isFull ? fit(title, 15) + name : title}`
  );
  return ["─".repeat(width - 2), ...grid(levels, 2, width), ...grid(cells, isFull ? 2 : 3, width)];
}
