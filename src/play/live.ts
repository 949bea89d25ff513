// The live screen's hold on the terminal: it takes it, redraws it in place and gives it back.

import { write } from "../stdout.ts";
import { Display } from "./display.ts";
import { fits } from "./frame.ts";
import { readKeys } from "./keys.ts";
import { type Session, WAYS_OUT } from "./session.ts";

const TICK_MS = 200;
/** The alternate screen, with no cursor and no wrapping; and the way back. */
const TAKE = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const GIVE_BACK = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const EXIT_CODES = [["SIGINT", 0], ["SIGHUP", 129], ["SIGQUIT", 131], ["SIGTERM", 143]] as const;

/** Plays until the player leaves or a signal comes, and gives the exit code. */
export async function playLive(session: Session): Promise<number> {
  const end = Promise.withResolvers<number>();
  const display = new Display(write);

  async function draw(): Promise<void> {
    display.show(await session.read(), Deno.consoleSize());
  }

  async function takeKeys(): Promise<void> {
    await draw();
    for await (const key of readKeys(Deno.stdin.readable)) {
      if (fits(Deno.consoleSize()) || WAYS_OUT.includes(key)) await session.press(key);
      await draw();
    }
  }

  for (const [signal, code] of EXIT_CODES) Deno.addSignalListener(signal, () => end.resolve(code));
  Deno.addSignalListener("SIGWINCH", () => {
    display.forget();
    draw().catch(end.reject);
  });
  Deno.stdin.setRaw(true);
  write(TAKE);
  const timer = setInterval(() => draw().catch(end.reject), TICK_MS);
  try {
    return await Promise.race([end.promise, session.ended, takeKeys()]) ?? 0;
  } finally {
    clearInterval(timer);
    display.close();
    write(GIVE_BACK);
    Deno.stdin.setRaw(false);
    for (const line of session.report()) write(`${line}\n`);
  }
}
