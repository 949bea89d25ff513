import type { Office } from "../office/office.ts";
import { quote } from "../quote.ts";
import { reportLines } from "../story/day.ts";
import type { Narrator } from "../story/narrator.ts";
import type { Script } from "../story/script.ts";
import { useTool } from "../story/use_tool.ts";
import { type Tool, TOOLS } from "../catalog.ts";
import type { Screen } from "./screen.ts";

/** The last is what the Q key types on a Korean keyboard. */
const WAYS_OUT = ["q", "quit", "exit", "ㅂ"].map(fold);

export interface GameOptions {
  office: Office;
  narrator: Narrator;
  screen: Screen;
  lines: AsyncIterable<string>;
  /** Ends the game at once, even in a wait. */
  signal: AbortSignal;
}

/** Plays until the player leaves, and closes with the report of the day. */
export async function play(options: GameOptions): Promise<void> {
  const { office, narrator: { script }, screen, signal } = options;
  const interrupted = new Promise((resolve) => signal.addEventListener("abort", resolve));
  screen.say(`ChillMCP · ${script.play.welcome}`, "bold");
  await Promise.race([interrupted, takeTurns(options)]);
  screen.say(reportLines(office.status(), script).join("\n"), "bold");
}

async function takeTurns({ office, narrator, screen, lines, signal }: GameOptions): Promise<void> {
  const { script } = narrator;
  screen.menu(office.status());
  screen.prompt();
  for await (const line of lines) {
    if (WAYS_OUT.includes(fold(line))) return;
    const tool = toolFor(line, script);
    if (tool) {
      const onProgress = screen.progress.bind(screen);
      screen.say(await useTool(tool, office, narrator, { signal, onProgress }));
      screen.menu(office.status());
    } else if (line !== "") {
      screen.say(`${script.play.unknownChoice} ${quote(line.slice(0, 40))}`, "yellow");
    }
    screen.prompt();
  }
}

/** The tool that a line names by anything on its row of the menu. */
function toolFor(line: string, { titles }: Script): Tool | undefined {
  const choice = fold(line);
  if (/^\d+$/.test(choice)) return TOOLS[Number(choice) - 1];
  return TOOLS.find(({ name }) => choice === name || choice === fold(titles[name]));
}

function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\b[ -]+\b/g, "_");
}
