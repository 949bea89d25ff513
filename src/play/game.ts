import type { Game, Tool } from "../game/game.ts";
import { quote } from "../quote.ts";
import { formatReply } from "../story/reply.ts";
import type { Screen } from "./screen.ts";

/** The last is what the Q key types on a Korean keyboard. */
const WAYS_OUT = ["q", "quit", "exit", "ㅂ"].map(fold);

export interface GameOptions {
  game: Game;
  screen: Screen;
  lines: AsyncIterable<string>;
  /** Ends the game at once, even in a wait. */
  signal: AbortSignal;
}

/** Plays until the player leaves, and closes with the report of the day. */
export async function play(options: GameOptions): Promise<void> {
  const { game, screen, signal } = options;
  const interrupted = new Promise((resolve) => signal.addEventListener("abort", resolve));
  screen.say(`ChillMCP · ${game.script.play.welcome}`, "bold");
  await Promise.race([interrupted, takeTurns(options)]);
  screen.say(game.report().join("\n"), "bold");
}

async function takeTurns({ game, screen, lines, signal }: GameOptions): Promise<void> {
  const { script } = game;
  if ("turn" in game.status()) screen.say(formatReply(await game.use("clock_in")));
  screen.menu();
  screen.prompt();
  for await (const line of lines) {
    if (WAYS_OUT.includes(fold(line))) return;
    const tool = toolFor(line, game);
    if (tool) {
      const onProgress = screen.progress.bind(screen);
      screen.say(formatReply(await game.use(tool.name, { signal, onProgress })));
      screen.menu();
    } else if (line !== "") {
      screen.say(`${script.play.unknownChoice} ${quote(line.slice(0, 40))}`, "yellow");
    }
    screen.prompt();
  }
}

/** The tool that a line names by anything on its row of the menu. */
function toolFor(line: string, { tools }: Game): Tool | undefined {
  const choice = fold(line);
  if (/^\d+$/.test(choice)) return tools[Number(choice) - 1];
  return tools.find(({ name, title }) => choice === name || choice === fold(title));
}

function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\b[ -]+\b/g, "_");
}
