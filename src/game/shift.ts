import { CATALOG, descriptionOf, type ToolName } from "../catalog.ts";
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

/** One date's latest try, and its teller. */
interface Desk {
  run: Run;
  readonly narrator: ShiftNarrator;
}

/** The daily puzzle: twelve turns, no real time and no luck. */
export class ShiftGame implements Game {
  readonly instructions = "ChillMCP is a game: one office day as a puzzle. work is pretend and " +
    "no tool touches anything real. The user's real work comes first. To play, call clock_in, " +
    "make one move at a time, quote each Break Summary and show the final card.";
  readonly script: Script;
  readonly tools: readonly Tool[];
  readonly prompts: Game["prompts"];
  readonly #today: () => bigint;
  readonly #words: ShiftScript;
  #desk?: Desk;

  /** `today` gives the seed, and is asked again at each `clock_in`. */
  constructor(script: Script, words: ShiftScript, today: () => bigint) {
    this.script = script;
    this.prompts = words.prompts;
    this.tools = CATALOG.map((row) => {
      const when = "relief" in row ? "Scores when on offer." : row.when;
      return {
        ...toolOf(row, script),
        description: DESCRIPTIONS[row.name] ?? descriptionOf({ ...row, when }),
      };
    });
    this.#today = today;
    this.#words = words;
  }

  get seed(): bigint {
    return this.#current().run.seed;
  }

  use(name: ToolName): Promise<Reply> {
    return Promise.resolve(name === "clock_in" ? this.#clockIn() : this.#act(name));
  }

  status(): Board {
    return boardOf(this.#current().run);
  }

  report(): readonly string[] {
    const { run, narrator } = this.#current();
    return narrator.card(run);
  }

  #clockIn(): Reply {
    const desk = this.#todays();
    const { tries, made } = desk.run;
    // Clocking in twice over, as a person and their model may, does not use up a try.
    desk.run = { ...desk.run, tries: made.length > 0 ? tries + 1 : tries || 1, made: [] };
    return desk.narrator.clockIn(desk.run);
  }

  #act(name: ToolName): Reply {
    const desk = this.#current();
    const { run, run: { day, tries, made }, narrator } = desk;
    if (name === "check_status") return narrator.status(run);
    const move = movesOpen(day, stateAfter(day, made)).find(({ tool }) => tool === name);
    if (tries === 0 || !move) return narrator.refuse(run, name);
    desk.run = { ...run, made: [...made, move] };
    return narrator.tell(desk.run, move);
  }

  /** A day that has begun goes on past midnight. */
  #current(): Desk {
    return this.#desk?.run.tries ? this.#desk : this.#todays();
  }

  #todays(): Desk {
    const seed = this.#today();
    if (this.#desk?.run.seed === seed) return this.#desk;
    const narrator = new ShiftNarrator(this.script, this.#words, seed);
    return this.#desk = { run: { seed, day: deal(seed), tries: 0, made: [] }, narrator };
  }
}

/** A local date as the number YYYYMMDD. */
export function seedOf(date: Date): bigint {
  return BigInt(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate());
}
