// The live screen's I/O: it puts the terminal in raw mode, draws on it, and restores it.

import process from "node:process";
import { setTimeout as delay } from "node:timers/promises";
// The bundle would hoist a named import, and a runtime that lacks the name could not even serve.
import util from "node:util";
import { drain, write } from "../../stdout.ts";
import { ALTERNATE_SCREEN, MAIN_SCREEN, redraw } from "./display.ts";
import { frame } from "./frame.ts";
import { isArrow, type Key, Keyboard } from "./keyboard.ts";
import { fits, type Size } from "./layout.ts";
import type { Model } from "./model.ts";
import type { Session } from "./session.ts";
import { QUIT_KEYS } from "./update.ts";

const TICK_MS = 200;
/** Everything is drawn this often, in case something else has written on the screen. */
const REPAINT_MS = 3000;
/** Long enough for input or a signal that is already on its way to arrive. */
const ARRIVAL_MS = 20;
const EXIT_CODES = [["SIGINT", 0], ["SIGHUP", 129], ["SIGQUIT", 131], ["SIGTERM", 143]] as const;
const HAS_JOB_CONTROL = Deno.build.os !== "windows";

/** A session on the terminal. */
export class LiveScreen {
  readonly #session: Session;
  readonly #keyboard = new Keyboard();
  readonly #end = Promise.withResolvers<number>();
  readonly #exits = EXIT_CODES.map(([signal, code]) => (
    { signal, exit: () => this.#end.resolve(code) }
  ));
  #hasTerminal = false;
  #displayed?: { model: Model; size: Size; rows: readonly string[] };
  #silence?: ReturnType<typeof setTimeout>;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Plays until the player leaves or a signal comes, and gives the exit code. */
  async play(): Promise<number> {
    const fail = this.#end.reject;
    const repaint = (): Promise<void> => this.#drawAll().catch(fail);
    Deno.addSignalListener("SIGWINCH", repaint);
    if (HAS_JOB_CONTROL) {
      Deno.addSignalListener("SIGTSTP", () => this.#suspend().catch(fail));
      // SIGSTOP cannot be caught, so the terminal is set up again when the process continues.
      Deno.addSignalListener(
        "SIGCONT",
        () => this.#hasTerminal && this.#takeTerminal().catch(fail),
      );
    }
    this.#takeTerminal().catch(fail);
    process.stdin.setEncoding("utf8");
    process.stdin.on("data", (input: string) => this.#hear(input));
    process.stdin.on("end", () => this.#end.resolve(0));
    process.stdin.on("error", fail);
    const ticks = setInterval(() => this.#draw().catch(fail), TICK_MS);
    const repaints = setInterval(repaint, REPAINT_MS);
    try {
      return await Promise.race([this.#end.promise, this.#session.ended]) ?? 0;
    } finally {
      clearInterval(ticks);
      clearInterval(repaints);
      clearTimeout(this.#silence);
      process.stdin.pause();
      this.#restoreTerminal();
      write(this.#session.report());
    }
  }

  #hear(input: string): void {
    const act = (): Promise<void> => this.#act(this.#keyboard.keys()).catch(this.#end.reject);
    const silenceMs = this.#keyboard.hear(input, performance.now());
    clearTimeout(this.#silence);
    if (silenceMs === 0) act();
    else this.#silence = setTimeout(act, silenceMs);
  }

  async #act(keys: readonly Key[]): Promise<void> {
    for (const key of keys) {
      if (key === "ctrl-z") await this.#suspend();
      else if (key === "ctrl-l") await this.#takeTerminal();
      else if (fits(Deno.consoleSize()) || QUIT_KEYS.includes(key)) await this.#press(key);
    }
    await this.#draw();
  }

  async #press(key: Key): Promise<void> {
    if (isArrow(key)) await this.#session.press(key);
    else await this.#dropTypeAhead(() => this.#session.press(key));
  }

  /** Makes a change and draws it. Keys typed before it was visible are ignored. */
  async #dropTypeAhead(change: () => unknown): Promise<void> {
    this.#keyboard.isBehind = true;
    const startMs = performance.now();
    await change();
    // Input piles up behind a slow change. After a quick one, waiting would drop a real press.
    if (performance.now() - startMs > ARRIVAL_MS) await delay(ARRIVAL_MS);
    this.#keyboard.isBehind = false;
    await this.#drawAll();
  }

  #takeTerminal(): Promise<void> {
    return this.#dropTypeAhead(async () => {
      process.stdin.setRawMode(true);
      for (const { signal, exit } of this.#exits) Deno.addSignalListener(signal, exit);
      this.#hasTerminal = true;
      write(ALTERNATE_SCREEN);
      await delay(ARRIVAL_MS); // For what was typed before the terminal was ours.
    });
  }

  #restoreTerminal(): void {
    if (!this.#hasTerminal) return;
    this.#hasTerminal = false;
    write(MAIN_SCREEN);
    process.stdin.setRawMode(false);
  }

  /** Stops until `fg`. */
  async #suspend(): Promise<void> {
    if (!HAS_JOB_CONTROL || !this.#hasTerminal) return;
    this.#restoreTerminal();
    // A stopped job has nothing to restore, so `kill %1` may end it the ordinary way.
    for (const { signal, exit } of this.#exits) Deno.removeSignalListener(signal, exit);
    write(`${(await this.#session.read()).script.play.paused}\n`);
    await drain();
    // Once Deno has listened for SIGTSTP, it stops on it even with no shell there to say `fg`.
    // SIGTTIN is left to the system, which stops on it only if there is one.
    Deno.kill(Deno.pid, "SIGTTIN");
    await delay(ARRIVAL_MS);
    await this.#takeTerminal();
  }

  #drawAll(): Promise<void> {
    this.#displayed = undefined;
    return this.#draw();
  }

  async #draw(): Promise<void> {
    const model = await this.#session.read();
    if (!this.#hasTerminal || this.#keyboard.isBehind) return;
    const size = Deno.consoleSize();
    const displayed = util.isDeepStrictEqual(size, this.#displayed?.size)
      ? this.#displayed
      : undefined;
    if (util.isDeepStrictEqual(model, displayed?.model)) return;
    // In the background this stops the process, and so keeps it from drawing over the shell.
    process.stdin.setRawMode(true);
    const rows = frame(model, size);
    write(redraw(rows, displayed?.rows));
    this.#displayed = { model, size, rows };
  }
}
