import { descriptionOf, type PlayerToolName, SHIFT_TOOLS } from "../catalog.ts";
import { moodAt } from "../office/mood.ts";
import { type Attempt, boardOf } from "../shift/board.ts";
import { deal, type Puzzle } from "../shift/deal.ts";
import {
  attemptAt,
  formatPosition,
  isSameBoard,
  parsePosition,
  positionOf,
} from "../shift/position.ts";
import { movesOpen, stateAfter } from "../shift/rules.ts";
import { announce } from "../story/awards.ts";
import type { ShiftNarration, ShiftReply } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import { ShiftNarrator } from "../story/shift/narrator.ts";
import type { ShiftScript } from "../story/shift/script.ts";
import type { CareerKeeper } from "./career_keeper.ts";
import {
  type Game,
  isAbsent,
  type ShiftStatus,
  type Tool,
  toolOf,
  type UseOptions,
} from "./game.ts";

/** Where the classic description of a tool is not true of the shift. */
const DESCRIPTIONS: Partial<Record<PlayerToolName, string>> = {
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

/** The daily puzzle. It has twelve turns, and depends on neither real time nor luck. */
export class ShiftGame implements Game {
  readonly instructions: string;
  readonly script: Script;
  readonly tools: readonly Tool[];
  readonly prompts: Game["prompts"];
  readonly #todaySeed: () => bigint;
  readonly #shiftScript: ShiftScript;
  readonly #narrator: ShiftNarrator;
  readonly #career?: CareerKeeper;
  #attempt?: Attempt;

  /** `todaySeed` is called again and again, since the date may change. */
  constructor(
    script: Script,
    shiftScript: ShiftScript,
    todaySeed: () => bigint,
    career?: CareerKeeper,
  ) {
    this.script = script;
    this.prompts = shiftScript.prompts;
    this.tools = SHIFT_TOOLS.map((entry) => {
      const when = "reliefRule" in entry ? "Scores when on offer." : entry.when;
      return {
        ...toolOf(entry, script),
        description: DESCRIPTIONS[entry.name] ?? descriptionOf({ ...entry, when }),
        parameters: PARAMETERS,
      };
    });
    this.#todaySeed = todaySeed;
    this.#shiftScript = shiftScript;
    this.#narrator = new ShiftNarrator(script, shiftScript);
    this.#career = career;
    const isUnderWay = career?.latestPosition(todaySeed()) && !this.status().ending;
    this.instructions = isUnderWay ? `${INSTRUCTIONS} ${UNDER_WAY}` : INSTRUCTIONS;
  }

  get seed(): bigint {
    return this.#current().seed;
  }

  use(name: PlayerToolName, { args = {} }: UseOptions = {}): Promise<ShiftReply> {
    const narration = this.#checkPosition(name, args.position) ?? this.#act(name);
    const notice = this.#career?.save(); // What a reply reports is stored before anyone sees it.
    const { position, mood, card, career } = this.status();
    const report = card && !narration.refused ? card : narration.report;
    const streak = career?.streak;
    return Promise.resolve({ ...narration, report, notice, mode: "shift", position, mood, streak });
  }

  status(): ShiftStatus {
    const attempt = this.#current();
    const board = boardOf(attempt);
    const career = this.#career?.careerStatus();
    return {
      mode: "shift",
      position: formatPosition(positionOf(attempt)),
      ...board,
      mood: moodAt(board.stress),
      goal: this.#shiftScript.goal(attempt.day),
      rules: this.#narrator.rules(attempt.day),
      card: board.ending && this.#narrator.card(attempt, career?.streak),
      ...career && { career },
    };
  }

  report(): readonly string[] {
    return this.#narrator.card(this.#current(), this.#career?.careerStatus()?.streak);
  }

  careerReport(): readonly string[] | undefined {
    return this.#career?.careerReport(this.script);
  }

  /** Resumes from the caller's position if no day has begun here. Refuses a bad or stale one. */
  #checkPosition(name: PlayerToolName, given: unknown): ShiftNarration | undefined {
    if (isAbsent(given)) return undefined;
    const position = typeof given === "string" ? parsePosition(given) : undefined;
    const attempt = position && attemptAt(position, this.#dayOf(position.seed));
    if (!attempt) return this.#narrator.refuse(this.#current(), name, "garbled");
    if (this.#current().tryNumber === 0) this.#attempt = attempt;
    const present = this.#current();
    if (present.tryNumber === 0 || name === "check_status") return undefined;
    if (isSameBoard(position, positionOf(present))) return undefined;
    return this.#narrator.refuse(present, name, "stale");
  }

  #act(name: PlayerToolName): ShiftNarration {
    if (name === "clock_in") return this.#clockIn();
    if (name === "check_status") return this.#checkStatus();
    const attempt = this.#current();
    const { day, tryNumber, moves } = attempt;
    const move = movesOpen(day, stateAfter(day, moves)).find(({ tool }) => tool === name);
    if (tryNumber === 0 || !move) return this.#narrator.refuse(attempt, name);
    return this.#advanceTo({ ...attempt, moves: [...moves, move] });
  }

  #clockIn(): ShiftNarration {
    const attempt = this.#attemptOf(this.#todaySeed());
    // Clocking in twice over, as a person and their model may, does not use up a try.
    const tryNumber = attempt.tryNumber === 0 || attempt.moves.length > 0
      ? attempt.tryNumber + 1
      : attempt.tryNumber;
    return this.#advanceTo({ ...attempt, tryNumber, moves: [] });
  }

  /** Once the day is over, `check_status` shows a best route, and later cards say that it was seen. */
  #checkStatus(): ShiftNarration {
    const attempt = this.#current();
    const showsRoute = stateAfter(attempt.day, attempt.moves).ending !== null;
    if (showsRoute && attempt.routeShownAt === 0) {
      this.#attempt = { ...attempt, routeShownAt: attempt.tryNumber };
      this.#career?.addAttempt(this.#attempt);
    }
    return this.#narrator.status(attempt);
  }

  #advanceTo(attempt: Attempt): ShiftNarration {
    this.#attempt = attempt;
    const earned = this.#career?.addAttempt(attempt) ?? [];
    const awards = earned.map((award) => announce(award, this.script));
    return { ...this.#narrator.narrate(attempt), awards };
  }

  /** The attempt in play. It continues past midnight, until some process begins the new day. */
  #current(): Attempt {
    const todaySeed = this.#todaySeed();
    const isTodayBegun = this.#career?.latestPosition(todaySeed) !== undefined;
    return this.#attemptOf(
      this.#attempt?.tryNumber && !isTodayBegun ? this.#attempt.seed : todaySeed,
    );
  }

  /** The latest attempt at a seed's day. The career's comes first: another process may have moved. */
  #attemptOf(seed: bigint): Attempt {
    const day = this.#dayOf(seed);
    const stored = this.#career?.latestPosition(seed);
    const own = this.#attempt?.seed === seed ? this.#attempt : undefined;
    const notBegun = { seed, day, tryNumber: 0, routeShownAt: 0, moves: [] };
    this.#attempt = (stored && attemptAt(stored, day)) ?? own ?? notBegun;
    return this.#attempt;
  }

  /** Dealing is slow, so the day in play is not dealt again. */
  #dayOf(seed: bigint): Puzzle {
    return this.#attempt?.seed === seed ? this.#attempt.day : deal(seed);
  }
}

/** A local date as the number YYYYMMDD. */
export function seedOf(date: Date): bigint {
  return BigInt(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate());
}
