// Chooses between the live screen and the line game.

import process from "node:process";
import { openGame, type Settings } from "../game/open_game.ts";
import { readLines } from "../read_lines.ts";
import { drain, write } from "../stdout.ts";
import { playByLines } from "./line_game.ts";
import { LiveScreen } from "./live/screen.ts";
import { Session } from "./live/session.ts";

// The bundle would hoist static imports of these, and the server would load them too.
const { createInterface } = await import("node:readline");
const { PassThrough } = await import("node:stream");

/** How long Ctrl-C waits for a reader that has stopped reading. */
const FLUSH_TIMEOUT_MS = 1000;

/** Plays on stdin and stdout, and then exits. */
export async function playInTerminal(settings: Settings): Promise<never> {
  const columns = consoleColumns();
  const hasConsole = columns > 0 && takesRawKeys();
  let code = 0;
  if (hasConsole && !Deno.noColor && !isDumb()) {
    const screen = new LiveScreen(await Session.start(settings));
    code = await screen.play().finally(drain); // The terminal is restored before any error.
  } else {
    const lines = hasConsole ? consoleLines() : readLines(Deno.stdin);
    await playLineGame(settings, lines, columns);
  }
  await drain();
  Deno.exit(code); // A read is still pending, which would keep the process alive.
}

async function playLineGame(
  settings: Settings,
  lines: AsyncIterable<string>,
  columns: number,
): Promise<void> {
  const interrupt = new AbortController();
  Deno.addSignalListener("SIGINT", () => {
    interrupt.abort();
    setTimeout(() => Deno.exit(130), FLUSH_TIMEOUT_MS);
  });
  await playByLines({
    game: await openGame(settings),
    settings,
    lines,
    output: { write, drain, columns: columns || Infinity },
    signal: interrupt.signal,
  });
}

/** On Windows `Deno.stdin` reads a console in its code page, and `process.stdin` as Unicode. */
async function* consoleLines(): AsyncGenerator<string> {
  for await (const line of createInterface({ input: process.stdin })) yield line.trim();
}

/** 0 for a pipe, for a terminal that was never given a size, and for Git Bash, which throws. */
function consoleColumns(): number {
  try {
    return Deno.stdout.isTerminal() ? Deno.consoleSize().columns : 0;
  } catch {
    return 0;
  }
}

/** Git Bash says that it is a terminal, and then throws here too. */
function takesRawKeys(): boolean {
  if (!Deno.stdin.isTerminal()) return false;
  try {
    Deno.stdin.setRaw(true);
    Deno.stdin.setRaw(false);
    return true;
  } catch {
    return false;
  }
}

/** Reading `TERM` needs a permission, so this asks readline, which writes nothing if it is dumb. */
function isDumb(): boolean {
  const output = new PassThrough();
  const probe = createInterface({ input: new PassThrough(), output, terminal: true, prompt: "" });
  probe.prompt();
  probe.close();
  return output.readableLength === 0;
}
