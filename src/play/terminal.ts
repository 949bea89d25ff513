import process from "node:process";
import { readLines } from "../read_lines.ts";
import type { Game } from "../game/game.ts";
import { play } from "./game.ts";
import { Screen } from "./screen.ts";

/** Runs the game on this process's stdin and stdout, and then exits. */
export async function playInTerminal(game: Game): Promise<never> {
  const interrupt = new AbortController();
  Deno.addSignalListener("SIGINT", () => interrupt.abort());
  process.stdout.on("error", () => Deno.exit(0)); // The reader has gone, as with `| head`.
  const screen = new Screen(game, {
    write: (text) => process.stdout.write(text),
    ansi: Deno.stdin.isTerminal() && Deno.stdout.isTerminal() && !Deno.noColor,
  });
  await play({ game, screen, lines: readLines(Deno.stdin), signal: interrupt.signal });
  Deno.exit(0); // After Ctrl-C a read is still pending, which would keep the process alive.
}
