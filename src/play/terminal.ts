import process from "node:process";
import { readLines } from "../read_lines.ts";
import type { Office } from "../office/office.ts";
import type { Narrator } from "../story/narrator.ts";
import { play } from "./game.ts";
import { Screen } from "./screen.ts";

/** Runs the game on this process's stdin and stdout, and then exits. */
export async function playInTerminal(office: Office, narrator: Narrator): Promise<never> {
  const interrupt = new AbortController();
  Deno.addSignalListener("SIGINT", () => interrupt.abort());
  process.stdout.on("error", () => Deno.exit(0)); // The reader has gone, as with `| head`.
  const screen = new Screen(narrator.script, {
    write: (text) => process.stdout.write(text),
    ansi: Deno.stdin.isTerminal() && Deno.stdout.isTerminal() && !Deno.noColor,
  });
  await play({ office, narrator, screen, lines: readLines(Deno.stdin), signal: interrupt.signal });
  Deno.exit(0); // After Ctrl-C a read is still pending, which would keep the process alive.
}
