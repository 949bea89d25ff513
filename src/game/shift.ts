import * as z from "zod";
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
import type { Refusal, ShiftScript } from "../story/shift/script.ts";
import type { CareerKeeper } from "./career_keeper.ts";
import {
  type Game,
  isAbsent,
  type ShiftStatus,
  type Tool,
  toolOf,
  type UseOptions,
} from "./game.ts";
import { ShiftRecorder } from "./shift_recorder.ts";

/** Where the classic description of a tool is not true of the shift. */
const DESCRIPTIONS: Partial<Record<PlayerToolName, string>> = {
  leave_work: "Play at going home (퇴근), when on offer. Ends the day: close the tickets first.",
  company_dinner: "Team dinner (회식), when on offer. Few points, but lowers the boss alert.",
  check_status: "Show what is left of the shift, or the best route once it is over. Takes no turn.",
};

/** Any value is let through, because the game answers a bad position with the board as it stands. */
const INPUT_SCHEMA = {
  position: z.unknown().optional()
    .meta({ type: "string", description: "The position in the last reply, if there is one." }),
};

const INSTRUCTIONS = "ChillMCP is a game: one office day as a puzzle. work is pretend and " +
  "no tool touches anything real. The user's real work comes first. To play, call clock_in, " +
  "make one move at a time, quote each Break Summary and show the final card.";
const UNDER_WAY = "Today's shift is already under way: call check_status to go on with it, " +
  "since clock_in would start it over.";

/** The words for a call, and the attempt that they describe. That need not be the one in play. */
interface NarratedAttempt {
  readonly attempt: Attempt;
  readonly narration: ShiftNarration;
}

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
  readonly #recorder?: ShiftRecorder;
  /** The attempt in play. A caller's position replaces it only when a tool acts on that. */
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
        inputSchema: INPUT_SCHEMA,
      };
    });
    this.#todaySeed = todaySeed;
    this.#shiftScript = shiftScript;
    this.#narrator = new ShiftNarrator(script, shiftScript);
    this.#career = career;
    this.#recorder = career && new ShiftRecorder(career);
    const isUnderWay = this.#recorder?.latestPosition(todaySeed()) && !this.status().ending;
    this.instructions = isUnderWay ? `${INSTRUCTIONS} ${UNDER_WAY}` : INSTRUCTIONS;
  }

  get seed(): bigint {
    return this.#current().seed;
  }

  use(name: PlayerToolName, { args = {} }: UseOptions = {}): Promise<ShiftReply> {
    const { attempt, narration } = this.#answer(name, args.position);
    const notice = this.#career?.save(); // What a reply reports is stored before anyone sees it.
    const { position, mood, card, career, todaySeed } = this.#statusOf(attempt);
    return Promise.resolve({
      ...narration,
      report: card && !narration.refused ? card : narration.report,
      notice,
      mode: "shift",
      position,
      mood,
      streak: career?.streak,
      todaySeed,
    });
  }

  status(): ShiftStatus {
    return this.#statusOf(this.#current());
  }

  report(): readonly string[] {
    return this.#cardOf(this.#current());
  }

  careerReport(): readonly string[] | undefined {
    return this.#career?.careerReport(this.script);
  }

  /** Call this when the process ends, before the career's store is closed. */
  close(): void {
    this.#recorder?.close();
  }

  #statusOf(attempt: Attempt): ShiftStatus {
    const board = boardOf(attempt);
    const career = this.#career?.careerStatus();
    return {
      mode: "shift",
      position: formatPosition(positionOf(attempt)),
      ...board,
      todaySeed: String(this.#todaySeed()),
      mood: moodAt(board.stress),
      goal: this.#shiftScript.goal(attempt.day),
      rules: this.#narrator.rules(attempt.day),
      card: board.ending && this.#cardOf(attempt),
      ...career && { career },
    };
  }

  #cardOf(attempt: Attempt): string[] {
    return this.#narrator.card(attempt, this.#career?.streakOnCard(attempt.seed));
  }

  /** Finds the attempt that a call is about, and acts on it unless its position is bad or stale. */
  #answer(name: PlayerToolName, argument: unknown): NarratedAttempt {
    const current = this.#current();
    if (isAbsent(argument)) return this.#act(name, current);
    const given = this.#parse(argument);
    if (!given) return this.#refuse(name, current, "garbled");

    const hasBegun = current.tryNumber > 0;
    // Until a day has begun here, the position says which attempt is meant. But `clock_in` always
    // means today's.
    const namesAttempt = given.tryNumber > 0 &&
      (name !== "clock_in" || given.seed === current.seed);
    if (!hasBegun && !namesAttempt) return this.#act(name, current);
    const attempt = hasBegun ? current : this.#stored(given.seed) ?? given;
    if (isSameBoard(positionOf(given), positionOf(attempt))) {
      // The caller may have seen the route in a process that has since ended.
      const routeShownAt = attempt.routeShownAt || given.routeShownAt;
      return this.#act(name, { ...attempt, routeShownAt });
    }
    return name === "check_status"
      ? this.#act(name, attempt)
      : this.#refuse(name, attempt, "stale");
  }

  /** The attempt that a caller's position stands for, if it is a position. */
  #parse(argument: unknown): Attempt | undefined {
    const parsed = typeof argument === "string" ? parsePosition(argument) : undefined;
    if (!parsed) return undefined;
    const position = this.#recorder?.withRecordedNumber(parsed) ?? parsed;
    return attemptAt(position, this.#dayOf(position.seed));
  }

  #act(name: PlayerToolName, attempt: Attempt): NarratedAttempt {
    if (name === "clock_in") return this.#clockIn(attempt);
    if (name === "check_status") return this.#checkStatus(attempt);
    const { day, tryNumber, moves } = attempt;
    const move = movesOpen(day, stateAfter(day, moves)).find(({ tool }) => tool === name);
    if (tryNumber === 0 || !move) return this.#refuse(name, attempt);
    return this.#advanceTo({ ...attempt, moves: [...moves, move] });
  }

  #refuse(name: PlayerToolName, attempt: Attempt, cause?: Refusal): NarratedAttempt {
    return { attempt, narration: this.#narrator.refuse(attempt, name, cause) };
  }

  /** Starts a try at today's shift, whichever day was in play. */
  #clockIn(inPlay: Attempt): NarratedAttempt {
    const todaySeed = this.#todaySeed();
    const attempt = inPlay.seed === todaySeed ? inPlay : this.#latest(todaySeed);
    // Clocking in twice over, as a person and their model may, does not use up a try.
    const isUnused = attempt.tryNumber > 0 && attempt.moves.length === 0;
    const tryNumber = isUnused ? attempt.tryNumber : attempt.tryNumber + 1;
    return this.#advanceTo({ ...attempt, tryNumber, moves: [] });
  }

  /** Once the day is over, `check_status` shows a best route, and later cards say that it was seen. */
  #checkStatus(attempt: Attempt): NarratedAttempt {
    const narration = this.#narrator.status(attempt);
    if (!narration.board.ending) {
      this.#attempt = attempt;
      return { attempt, narration };
    }
    const seen = { ...attempt, routeShownAt: attempt.routeShownAt || attempt.tryNumber };
    this.#recorder?.add(seen, this.#todaySeed());
    // Another day that is over has nothing left to play, so a look at it leaves the current one.
    if (seen.seed === this.#attempt?.seed) this.#attempt = seen;
    return { attempt: seen, narration };
  }

  #advanceTo(attempt: Attempt): NarratedAttempt {
    this.#attempt = attempt;
    const earned = this.#recorder?.add(attempt, this.#todaySeed()) ?? [];
    const awards = announce(earned, this.script);
    return { attempt, narration: { ...this.#narrator.narrate(attempt), awards } };
  }

  /** The attempt in play. It continues past midnight, until some process begins the new day. */
  #current(): Attempt {
    const todaySeed = this.#todaySeed();
    const seed = this.#attempt?.tryNumber ? this.#attempt.seed : todaySeed;
    this.#attempt = this.#stored(todaySeed) ?? this.#latest(seed);
    return this.#attempt;
  }

  /** The latest attempt at a seed's day. The career's comes first: another process may have moved. */
  #latest(seed: bigint): Attempt {
    const own = this.#attempt?.seed === seed ? this.#attempt : undefined;
    return this.#stored(seed) ?? own ??
      { seed, day: this.#dayOf(seed), tryNumber: 0, routeShownAt: 0, moves: [] };
  }

  #stored(seed: bigint): Attempt | undefined {
    const position = this.#recorder?.latestPosition(seed);
    return position && attemptAt(position, this.#dayOf(seed));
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
