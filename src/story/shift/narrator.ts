import { BREAKS, CHECK_STATUS, CLOCK_IN, type PlayerToolName, WORK } from "../../catalog.ts";
import type { Levels } from "../../office/levels.ts";
import { type Attempt, type Board, boardOf, resultOf, type Standing } from "../../shift/board.ts";
import type { Puzzle } from "../../shift/deal.ts";
import { type Move, RULES_NUMBER } from "../../shift/rules.ts";
import { nth } from "../nth.ts";
import type { Reasons, ShiftNarration } from "../reply.ts";
import type { Lines, Script } from "../script.ts";
import { calendar, nextSteps } from "./guide.ts";
import { Rotation } from "./rotation.ts";
import type { Refusal, ShiftScript } from "./script.ts";

const ENDING_EMOJI = { perfect: "👑", won: "🏁", burnout: "🔥", caught: "🚔", deadline: "📉" };
/** A break's mark on the card, by its number of 👀. The shapes differ for colour-blind readers. */
const MARKS: Lines = ["🟢", "🔸", "🔶", "🔺"];

interface MoveText {
  /** What the move has earned. */
  readonly result: string;
  /** Absent for a ticket, whose title is a part of the summary. */
  readonly setUp?: string;
  readonly summary: string;
  readonly wholeJoke: string;
}

/** Writes a shift's replies. It has no state, so every process uses the same words for a move. */
export class ShiftNarrator {
  readonly #script: Script;
  readonly #shiftScript: ShiftScript;

  constructor(script: Script, shiftScript: ShiftScript) {
    this.#script = script;
    this.#shiftScript = shiftScript;
  }

  /** The reply to the latest step of an attempt: its last move, or else clocking in. */
  narrate(attempt: Attempt): ShiftNarration {
    // Every earlier move is narrated again, so that the rotation skips the lines already used.
    const rotation = new Rotation(attempt.seed, attempt.tryNumber);
    const boardAfter = (turns: number): Board =>
      boardOf({ ...attempt, moves: attempt.moves.slice(0, turns) });
    let narration = this.#morning(attempt.day, boardAfter(0), rotation);
    for (const [turn, move] of attempt.moves.entries()) {
      narration = this.#move(move, boardAfter(turn), boardAfter(turn + 1), rotation);
    }
    return narration;
  }

  /** The goal, and then the rules. */
  rules(day: Puzzle): string[] {
    return [this.#shiftScript.goal(day), ...this.#shiftScript.rules(day)];
  }

  /** What is left of the day, or after its end a best route. */
  status(attempt: Attempt): ShiftNarration {
    const board = boardOf(attempt);
    const { labels, glances } = this.#shiftScript;
    const { bestMoves, best, tries, turn } = board;
    const guide = bestMoves
      ? [labels.bestRoute(best), bestMoves.map((tool, i) => `${i + 1}. ${tool}`).join(" ")]
      : [...calendar(board, this.#shiftScript), ...nextSteps(board, this.#shiftScript)];
    const scene = `${CHECK_STATUS.emoji} ${tries > 0 ? labels.looks : labels.notStarted}`;
    const summary = nth(glances, bestMoves ? board.calendar.length : turn);
    return {
      ...unchanged(CHECK_STATUS.name, board),
      scene: [scene],
      report: [],
      guide,
      summary,
      heading: [tries > 0 ? scene : `${scene} ${labels.howToStart}`],
      breakSummary: `${CHECK_STATUS.emoji} ${this.#script.titles.check_status}: ${summary}`,
    };
  }

  /** Explains why a tool did nothing. Without a `cause`, the cause is read from the board. */
  refuse(attempt: Attempt, tool: PlayerToolName, cause?: Refusal): ShiftNarration {
    const board = boardOf(attempt);
    const { why, advice, summary } = this.#shiftScript.refusals[cause ?? refusalAt(board)];
    const scene = `🚫 ${why(tool)}`;
    return {
      ...unchanged(tool, withoutRoute(board)),
      refused: true,
      stale: cause === "stale",
      scene: [scene],
      guide: nextSteps(board, this.#shiftScript),
      summary,
      heading: [advice ? `${scene} ${advice(tool)}` : scene],
      breakSummary: `🚫 ${this.#script.titles[tool]}: ${summary}`,
    };
  }

  /** The result, to paste into a chat. It does not give away which breaks were taken. */
  card(attempt: Attempt, streak = 0): string[] {
    const [board, { labels, endings }] = [boardOf(attempt), this.#shiftScript];
    const ending = resultOf(board);
    const result = [
      ending ? `${ENDING_EMOJI[ending]} ${endings[ending].name}` : labels.unfinished,
      `${board.score}/${board.best}`,
      labels.tryNumber(board.tries),
    ];
    if (attempt.routeShownAt > 0 && attempt.tryNumber > attempt.routeShownAt) {
      result.push(`🧭 ${labels.sawRoute}`);
    }
    const marks = attempt.moves.map(({ tool, alert }) =>
      tool === "work" ? "⬜" : nth(MARKS, Math.max(0, alert))
    );
    return [
      labels.cardHeading(board.seed, RULES_NUMBER),
      result.join(" · "),
      ...marks.length > 0 ? [marks.join("")] : [],
      ...streak > 0 ? [`📅 ${labels.streak(streak)}`] : [],
    ];
  }

  #morning(day: Puzzle, board: Board, rotation: Rotation): ShiftNarration {
    const shiftScript = this.#shiftScript;
    const { news, summaries } = shiftScript.mornings[day.kind];
    const [rules, reasons] = [this.rules(day), this.#reasons(board, rotation)];
    const summary = rotation.next(summaries);
    return {
      ...unchanged(CLOCK_IN.name, board),
      scene: [`${CLOCK_IN.emoji} ${news}`],
      rules,
      reasons,
      guide: [...rules, ...calendar(board, shiftScript), ...nextSteps(board, shiftScript, reasons)],
      summary,
      heading: [`${CLOCK_IN.emoji} ${board.time} ${shiftScript.labels.begins}`],
      breakSummary: `${CLOCK_IN.emoji} ${this.#script.titles.clock_in}: ${news} ${summary}`,
    };
  }

  #move(move: Move, before: Board, board: Board, rotation: Rotation): ShiftNarration {
    const { emoji } = BREAKS.find(({ name }) => name === move.tool) ?? WORK;
    const { result, setUp, summary, wholeJoke } = this.#moveText(move, board, rotation);
    const firstLine = `${emoji} ${before.time} ${result}`;
    const news = this.#newsAfterMove(before, board, rotation);
    const { calendar: _, ...standing } = board; // It is large, and a move does not change it.
    const reasons = this.#reasons(board, rotation);
    return {
      tool: move.tool,
      before: levelsOf(before),
      after: levelsOf(board),
      noticed: move.alert > 0,
      scene: [setUp ? `${firstLine} ${setUp}` : firstLine, ...news],
      report: [],
      board: withoutRoute(standing),
      reasons,
      guide: nextSteps(board, this.#shiftScript, reasons),
      summary,
      heading: [firstLine, ...news],
      breakSummary: `${emoji} ${this.#script.titles[move.tool]}: ${wholeJoke}`,
    };
  }

  #moveText({ tool, points, alert }: Move, board: Board, rotation: Rotation): MoveText {
    const { labels, tickets, untimely } = this.#shiftScript;
    if (tool === "work") {
      const { setUp: title, punchline } = rotation.next(tickets);
      return {
        result: labels.closed(board.tickets, board.ticketsDue),
        summary: `“${title}” ${punchline}`,
        wholeJoke: labels.pretendTicket(title, punchline),
      };
    }
    const { titles, jokes } = this.#script;
    while (true) {
      const { setUp, punchline, unnoticedOnly } = rotation.next(jokes[tool].anyTime);
      const wholeJoke = `${setUp} ${punchline}`;
      const isUntimely = untimely.some((words) => wholeJoke.includes(words));
      if (isUntimely || (unnoticedOnly && alert > 0)) continue;
      return { result: labels.took(titles[tool], points), setUp, summary: punchline, wholeJoke };
    }
  }

  /** A line about the end of the day or about the boss, if the move has led to either. */
  #newsAfterMove(before: Board, board: Board, rotation: Rotation): string[] {
    const { arrivals, faceTime, endings } = this.#shiftScript;
    const ending = resultOf(board);
    if (ending) return [`${ENDING_EMOJI[ending]} ${rotation.next(endings[ending].scenes)}`];
    if (board.bossAtDesk) return [`👀 ${rotation.next(arrivals)}`];
    return board.bossAlert < before.bossAlert ? [`🤝 ${rotation.next(faceTime)}`] : [];
  }

  #reasons({ moves }: Board, rotation: Rotation): Reasons {
    return Object.fromEntries(moves.flatMap(({ tool, alert }) => {
      const reasons: Partial<Record<PlayerToolName, Lines>> =
        this.#shiftScript.reasons[alert > 0 ? "risky" : "safe"];
      return reasons[tool] ? [[tool, rotation.next(reasons[tool])]] : [];
    }));
  }
}

/** The facts of a reply that moves nothing. */
function unchanged(
  tool: PlayerToolName,
  board: Board,
): Pick<ShiftNarration, "tool" | "before" | "after" | "board"> {
  return { tool, before: levelsOf(board), after: levelsOf(board), board };
}

/** Some clients pass a reply's data to the model, which would see the route and not be marked. */
function withoutRoute<T extends Standing>(board: T): T {
  return { ...board, bestMoves: null };
}

function levelsOf({ stress, bossAlert }: Board): Levels {
  return { stress, alert: bossAlert };
}

function refusalAt({ tries, ending, bossAtDesk }: Board): Refusal {
  if (tries === 0) return "early";
  if (ending) return "over";
  return bossAtDesk ? "watched" : "absent";
}
