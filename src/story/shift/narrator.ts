import { BREAKS, CHECK_STATUS, CLOCK_IN, type ToolName, WORK } from "../../catalog.ts";
import type { Levels } from "../../office/levels.ts";
import { type Attempt, type Board, boardOf, resultOf } from "../../shift/board.ts";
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

/** Writes a shift's replies. It has no state, so every process uses the same words for a move. */
export class ShiftNarrator {
  readonly #script: Script;
  readonly #shiftScript: ShiftScript;

  constructor(script: Script, shiftScript: ShiftScript) {
    this.#script = script;
    this.#shiftScript = shiftScript;
  }

  /** The reply to the latest step of an attempt: its last move, or else clocking in. */
  tell(attempt: Attempt): ShiftNarration {
    // Every earlier move is narrated again, so that the rotation skips the lines already used.
    const rotation = new Rotation(attempt.seed, attempt.tries);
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
    const [board, shiftScript] = [boardOf(attempt), this.#shiftScript];
    const { bestMoves, best, tries, turn } = board;
    const ahead = bestMoves
      ? [
        shiftScript.labels.bestRoute(best),
        bestMoves.map((tool, i) => `${i + 1}. ${tool}`).join(" "),
      ]
      : calendar(board, shiftScript);
    return {
      ...unchanged(CHECK_STATUS.name, board),
      scene: [
        `${CHECK_STATUS.emoji} ${
          tries > 0 ? shiftScript.labels.looks : shiftScript.labels.notStarted
        }`,
      ],
      report: [],
      guide: [...ahead, ...bestMoves ? [] : nextSteps(board, shiftScript)],
      summary: nth(shiftScript.glances, bestMoves ? board.calendar.length : turn),
    };
  }

  /** Explains why a tool did nothing. Without a `cause`, the cause is read from the board. */
  refuse(attempt: Attempt, tool: ToolName, cause?: Refusal): ShiftNarration {
    const board = boardOf(attempt);
    const { why, summary } = this.#shiftScript.refusals[cause ?? refusalAt(board)];
    return {
      ...unchanged(tool, board),
      refused: true,
      stale: cause === "stale",
      scene: [`🚫 ${why(tool)}`],
      guide: nextSteps(board, this.#shiftScript),
      summary,
    };
  }

  /** The result, to paste into a chat. It does not give away which breaks were taken. */
  card(attempt: Attempt, streak = 0): string[] {
    const [board, { labels, endings }] = [boardOf(attempt), this.#shiftScript];
    const ending = resultOf(board);
    const result = [
      ending ? `${ENDING_EMOJI[ending]} ${endings[ending].name}` : labels.unfinished,
      `${board.score}/${board.best}`,
      labels.tries(board.tries),
    ];
    if (attempt.routeShownAt > 0 && attempt.tries > attempt.routeShownAt) {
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
    return {
      ...unchanged(CLOCK_IN.name, board),
      scene: [`${CLOCK_IN.emoji} ${news}`],
      rules,
      reasons,
      guide: [...rules, ...calendar(board, shiftScript), ...nextSteps(board, shiftScript, reasons)],
      summary: rotation.next(summaries),
    };
  }

  #move(move: Move, before: Board, board: Board, rotation: Rotation): ShiftNarration {
    const { arrivals, faceTime, endings } = this.#shiftScript;
    const [deed, summary] = this.#deed(move, board, rotation);
    const { emoji } = BREAKS.find(({ name }) => name === move.tool) ?? WORK;
    const scene = [`${emoji} ${before.time} ${deed}`];
    const ending = resultOf(board);
    if (ending) scene.push(`${ENDING_EMOJI[ending]} ${rotation.next(endings[ending].scenes)}`);
    else if (board.bossAtDesk) scene.push(`👀 ${rotation.next(arrivals)}`);
    else if (board.bossAlert < before.bossAlert) scene.push(`🤝 ${rotation.next(faceTime)}`);
    const { calendar: _, ...standing } = board; // It is large, and a move does not change it.
    const reasons = this.#reasons(board, rotation);
    return {
      tool: move.tool,
      before: levelsOf(before),
      after: levelsOf(board),
      noticed: move.alert > 0,
      scene,
      report: [],
      board: standing,
      reasons,
      guide: nextSteps(board, this.#shiftScript, reasons),
      summary,
    };
  }

  #deed(
    { tool, points, alert }: Move,
    board: Board,
    rotation: Rotation,
  ): [deed: string, summary: string] {
    const { labels, tickets, untimely } = this.#shiftScript;
    if (tool === "work") {
      // The title goes with its punchline, since a model may pass on nothing else.
      const { setUp, punchline } = rotation.next(tickets);
      return [labels.closed(board.tickets, board.ticketsDue), `“${setUp}” ${punchline}`];
    }
    const { titles, jokes } = this.#script;
    while (true) {
      const { setUp, punchline, unnoticedOnly } = rotation.next(jokes[tool].anyTime);
      const isUntimely = untimely.some((words) => `${setUp} ${punchline}`.includes(words));
      if (isUntimely || (unnoticedOnly && alert > 0)) continue;
      return [`${labels.took(titles[tool], points)} ${setUp}`, punchline];
    }
  }

  #reasons({ moves }: Board, rotation: Rotation): Reasons {
    return Object.fromEntries(moves.flatMap(({ tool, alert }) => {
      const reasons: Partial<Record<ToolName, Lines>> =
        this.#shiftScript.reasons[alert > 0 ? "risky" : "safe"];
      return reasons[tool] ? [[tool, rotation.next(reasons[tool])]] : [];
    }));
  }
}

/** The facts of a reply that moves nothing. */
function unchanged(
  tool: ToolName,
  board: Board,
): Pick<ShiftNarration, "tool" | "before" | "after" | "board"> {
  return { tool, before: levelsOf(board), after: levelsOf(board), board };
}

function levelsOf({ stress, bossAlert }: Board): Levels {
  return { stress, alert: bossAlert };
}

function refusalAt({ tries, ending, bossAtDesk }: Board): Refusal {
  if (tries === 0) return "early";
  if (ending) return "over";
  return bossAtDesk ? "watched" : "absent";
}
