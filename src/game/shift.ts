import { CATALOG, type ToolName } from "../catalog.ts";
import { randomStreams } from "../office/random.ts";
import { type Board, boardOf, type Run } from "../shift/board.ts";
import { deal } from "../shift/deal.ts";
import { movesOpen, stateAfter } from "../shift/rules.ts";
import type { Reply } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import { ShiftNarrator } from "../story/shift/narrator.ts";
import type { ShiftScript } from "../story/shift/script.ts";
import { type Game, type Tool, toolOf } from "./game.ts";

/** Where the classic description of a tool is not true of the shift. */
const DESCRIPTIONS: Partial<Record<ToolName, string>> = {
  leave_work: "Play at going home (퇴근), when on offer. Ends the day: close the tickets first.",
  company_dinner: "Team dinner (회식), when on offer. Few points, but lowers the boss alert.",
  check_status: "Show what is left of the shift, or the best route once it is over. Takes no turn.",
};

/** The daily puzzle: twelve turns, no real time and no luck. */
export class ShiftGame implements Game {
  readonly instructions = "ChillMCP is a game: one office day as a puzzle. work is pretend and " +
    "no tool touches anything real. The user's real work comes first. To play, call clock_in, " +
    "make one move at a time, quote each Break Summary and show the final card.";
  readonly script: Script;
  readonly tools: readonly Tool[];
  readonly prompts: Game["prompts"];
  readonly #today: () => bigint;
  readonly #narrator: ShiftNarrator;
  #run?: Run;

  /** `today` gives the seed, and is asked again at each `clock_in`. */
  constructor(script: Script, words: ShiftScript, today: () => bigint) {
    this.script = script;
    this.prompts = words.prompts;
    this.tools = CATALOG.map((row) => {
      const when = "relief" in row ? "Scores when on offer." : row.when;
      return {
        ...toolOf(row, script),
        description: DESCRIPTIONS[row.name] ?? `${row.what} ${when}`,
      };
    });
    this.#today = today;
    this.#narrator = new ShiftNarrator(script, words, randomStreams(today()).words);
  }

  get seed(): bigint {
    return this.#current().seed;
  }

  use(name: ToolName): Promise<Reply> {
    return Promise.resolve(name === "clock_in" ? this.#clockIn() : this.#act(name));
  }

  status(): Board {
    return boardOf(this.#current());
  }

  report(): readonly string[] {
    return this.#narrator.card(this.#current());
  }

  #clockIn(): Reply {
    const last = this.#todays();
    // Clocking in twice over, as a person and their model may, does not use up a try.
    const tries = Math.max(1, last.tries + (last.made.length > 0 ? 1 : 0));
    this.#run = { ...last, tries, made: [] };
    return this.#narrator.clockIn(this.#run);
  }

  #act(name: ToolName): Reply {
    const run = this.#current();
    if (name === "check_status") return this.#narrator.status(run);
    const { day, tries, made } = run;
    const move = movesOpen(day, stateAfter(day, made)).find(({ tool }) => tool === name);
    if (tries === 0 || !move) return this.#narrator.refuse(run, name);
    this.#run = { ...run, made: [...made, move] };
    return this.#narrator.tell(this.#run, move);
  }

  /** A day that has begun goes on past midnight. */
  #current(): Run {
    return this.#run?.tries ? this.#run : this.#todays();
  }

  #todays(): Run {
    const seed = this.#today();
    if (this.#run?.seed !== seed) this.#run = { seed, day: deal(seed), tries: 0, made: [] };
    return this.#run;
  }
}

/** A local date as the number YYYYMMDD. */
export function seedOf(date: Date): bigint {
  return BigInt(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate());
}
