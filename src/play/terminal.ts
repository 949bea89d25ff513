import { openGame, type Settings } from "../game/open_game.ts";
import { readLines } from "../read_lines.ts";
import { drain, write } from "../stdout.ts";
import { playByLines } from "./line_game.ts";
import { playLive } from "./live.ts";
import { Session } from "./session.ts";

/** How long Ctrl-C waits for a reader that has stopped reading. */
const LAST_WORDS_MS = 1000;

/** Plays on stdin and stdout, and then exits. `bossIsSet` says that a boss flag is in force. */
export async function playInTerminal(settings: Settings, bossIsSet: boolean): Promise<never> {
  // A terminal that nobody has given a size, as in some containers, has 0 columns.
  const columns = Deno.stdout.isTerminal() ? Deno.consoleSize().columns : 0;
  let code = 0;
  if (columns > 0 && Deno.stdin.isTerminal() && !Deno.noColor) {
    const session = await Session.start(settings, bossIsSet ? "classic" : "shift");
    code = await playLive(session).finally(drain); // An error is told on a restored terminal.
  } else {
    const interrupt = new AbortController();
    Deno.addSignalListener("SIGINT", () => {
      interrupt.abort();
      setTimeout(() => Deno.exit(130), LAST_WORDS_MS);
    });
    await playByLines({
      game: await openGame(settings),
      settings,
      lines: readLines(Deno.stdin),
      output: { write, drain, columns: columns || Infinity },
      signal: interrupt.signal,
    });
  }
  await drain();
  Deno.exit(code); // A read is still pending, which would keep the process alive.
}
