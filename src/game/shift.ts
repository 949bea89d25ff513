import { CATALOG, descriptionOf, type ToolName } from "../catalog.ts";
import { moodAt } from "../office/mood.ts";
import { boardOf, type Run } from "../shift/board.ts";
import { deal, type Puzzle } from "../shift/deal.ts";
import {
  formatPosition,
  isSameBoard,
  parsePosition,
  positionOf,
  runAt,
} from "../shift/position.ts";
import { movesOpen, stateAfter } from "../shift/rules.ts";
import { announce } from "../story/awards.ts";
import type { Reply, Telling } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import { ShiftNarrator } from "../story/shift/narrator.ts";
import type { ShiftScript } from "../story/shift/script.ts";
import {
  type Game,
  isAbsent,
  type ShiftStatus,
  type Tool,
  toolOf,
  type UseOptions,
} from "./game.ts";
import type { Personnel } from "./career_keeper.ts";

/** Where the classic description of a tool is not true of the shift. */
const DESCRIPTIONS: Partial<Record<ToolName, string>> = {
  leave_work: "Play at going home (퇴근), when on offer. Ends the day: close the tickets first.",
  company_dinner: "Team dinner (회식), when on offer. Few points, but lowers the boss alert.",
  check_status: "Show what is left of the shift, or the best route once it is over. Takes no turn.",
};

const PARAMETERS: Tool["parameters"] = {
  position: { type: "string", description: "The position in the last reply, if there is one." },
};

const INSTRUCTIONS = "ChillMCP is a game: one office day as a puzzle. work is pretend and " +
  "no tool touches anything real. The user's real work comes first. To play, call clock_in, " +
  "make one move at a time, quote each Break Summary and show the final card.";
const UNDER_WAY = "Today's shift is already under way: call check_status to go on with it, " +
  "since clock_in would start it over.";

/** The daily puzzle: twelve turns, no real time and no luck. */
export class ShiftGame implements Game {
  readonly instructions: string;
  readonly script: Script;
  readonly tools: readonly Tool[];
  readonly prompts: Game["prompts"];
  readonly #today: () => bigint;
  readonly #words: ShiftScript;
  readonly #narrator: ShiftNarrator;
  readonly #personnel?: Personnel;
  #run?: Run;

  /** `today` gives the seed, and is asked again at each `clock_in`. */
  constructor(script: Script, words: ShiftScript, today: () => bigint, personnel?: Personnel) {
    this.script = script;
    this.prompts = words.prompts;
    this.tools = CATALOG.map((row) => {
      const when = "relief" in row ? "Scores when on offer." : row.when;
      return {
        ...toolOf(row, script),
        description: DESCRIPTIONS[row.name] ?? descriptionOf({ ...row, when }),
        parameters: PARAMETERS,
      };
    });
    this.#today = today;
    this.#words = words;
    this.#narrator = new ShiftNarrator(script, words);
    this.#personnel = personnel;
    const isUnderWay = personnel?.recall(today()) && !this.status().ending;
    this.instructions = isUnderWay ? `${INSTRUCTIONS} ${UNDER_WAY}` : INSTRUCTIONS;
  }

  get seed(): bigint {
    return this.#current().seed;
  }

  use(name: ToolName, { args = {} }: UseOptions = {}): Promise<Reply> {
    const telling = this.#checkPosition(name, args.position) ?? this.#act(name);
    const notice = this.#personnel?.save(); // What a reply reports is stored before anyone sees it.
    const { position, mood, card, career } = this.status();
    const report = card && !telling.refused ? card : telling.report;
    const streak = career?.streak;
    return Promise.resolve({ ...telling, report, notice, mode: "shift", position, mood, streak });
  }

  status(): ShiftStatus {
    const run = this.#current();
    const board = boardOf(run);
    const career = this.#personnel?.status();
    return {
      mode: "shift",
      position: formatPosition(positionOf(run)),
      ...board,
      mood: moodAt(board.stress),
      goal: this.#words.goal(run.day),
      rules: this.#narrator.rules(run.day),
      card: board.ending && this.#narrator.card(run, career?.streak),
      ...career && { career },
    };
  }

  report(): readonly string[] {
    return this.#narrator.card(this.#current(), this.#personnel?.status()?.streak);
  }

  personnelFile(): readonly string[] | undefined {
    return this.#personnel?.file(this.script);
  }

  /** Takes up the caller's position if no day has begun here. Gives a refusal if it will not do. */
  #checkPosition(name: ToolName, given: unknown): Telling | undefined {
    if (isAbsent(given)) return undefined;
    const position = typeof given === "string" ? parsePosition(given) : undefined;
    const run = position && runAt(position, this.#dayOf(position.seed));
    if (!run) return this.#narrator.refuse(this.#current(), name, "garbled");
    if (this.#current().tries === 0) this.#run = run;
    const present = this.#current();
    if (present.tries === 0 || name === "check_status") return undefined;
    if (isSameBoard(position, positionOf(present))) return undefined;
    return this.#narrator.refuse(present, name, "stale");
  }

  #act(name: ToolName): Telling {
    if (name === "clock_in") return this.#clockIn();
    if (name === "check_status") return this.#look();
    const run = this.#current();
    const { day, tries, made } = run;
    const move = movesOpen(day, stateAfter(day, made)).find(({ tool }) => tool === name);
    if (tries === 0 || !move) return this.#narrator.refuse(run, name);
    return this.#goOn({ ...run, made: [...made, move] });
  }

  #clockIn(): Telling {
    const run = this.#runOf(this.#today());
    // Clocking in twice over, as a person and their model may, does not use up a try.
    const tries = run.tries === 0 || run.made.length > 0 ? run.tries + 1 : run.tries;
    return this.#goOn({ ...run, tries, made: [] });
  }

  /** After the end a look shows a best route, and the cards of later tries say so. */
  #look(): Telling {
    const run = this.#current();
    const showsRoute = stateAfter(run.day, run.made).ending !== null;
    if (showsRoute && run.routeShownAt === 0) {
      this.#run = { ...run, routeShownAt: run.tries };
      this.#personnel?.addTry(this.#run);
    }
    return this.#narrator.status(run);
  }

  #goOn(run: Run): Telling {
    this.#run = run;
    const earned = this.#personnel?.addTry(run) ?? [];
    const awards = earned.map((honour) => announce(honour, this.script));
    return { ...this.#narrator.tell(run), awards };
  }

  /** A day that has begun goes on past midnight, until the new one is begun here or elsewhere. */
  #current(): Run {
    const today = this.#today();
    const isTodayBegun = this.#personnel?.recall(today) !== undefined;
    return this.#runOf(this.#run?.tries && !isTodayBegun ? this.#run.seed : today);
  }

  /** Where that seed's day stands: in the career if it is there, since any process may play it. */
  #runOf(seed: bigint): Run {
    const day = this.#dayOf(seed);
    const recalled = this.#personnel?.recall(seed);
    const own = this.#run?.seed === seed ? this.#run : undefined;
    const unbegun = { seed, day, tries: 0, routeShownAt: 0, made: [] };
    this.#run = (recalled && runAt(recalled, day)) ?? own ?? unbegun;
    return this.#run;
  }

  /** Dealing is slow, so the day in play is not dealt again. */
  #dayOf(seed: bigint): Puzzle {
    return this.#run?.seed === seed ? this.#run.day : deal(seed);
  }
}

/** A local date as the number YYYYMMDD. */
export function seedOf(date: Date): bigint {
  return BigInt(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate());
}
