import { BREAKS, CHECK_STATUS, CLOCK_IN, type ToolName, WORK } from "../../catalog.ts";
import type { Levels } from "../../office/levels.ts";
import { type Board, boardOf, resultOf, type Run } from "../../shift/board.ts";
import type { Puzzle } from "../../shift/deal.ts";
import { type Move, RULES_NUMBER } from "../../shift/rules.ts";
import { nth } from "../nth.ts";
import type { Reasons, Telling } from "../reply.ts";
import type { Lines, Script } from "../script.ts";
import { calendar, nextSteps } from "./guide.ts";
import { Rota } from "./rotation.ts";
import type { Refusal, ShiftScript } from "./script.ts";

const ENDING_EMOJI = { perfect: "👑", won: "🏁", burnout: "🔥", caught: "🚔", deadline: "📉" };
/** A break's mark on the card, by its 👀. They differ in shape, for eyes that confuse colours. */
const MARKS: Lines = ["🟢", "🔸", "🔶", "🔺"];

/** Tells a day in one language. It keeps nothing, so any process tells a run in the same words. */
export class ShiftNarrator {
  readonly #script: Script;
  readonly #words: ShiftScript;

  constructor(script: Script, words: ShiftScript) {
    this.#script = script;
    this.#words = words;
  }

  /** The reply to the latest step of a run: its last move, or else clocking in. */
  tell(run: Run): Telling {
    // The try is told again from its start, so that the rota passes over the lines already used.
    const rota = new Rota(run.seed, run.tries);
    const boardAfter = (turns: number): Board =>
      boardOf({ ...run, made: run.made.slice(0, turns) });
    let telling = this.#morning(run.day, boardAfter(0), rota);
    for (const [turn, move] of run.made.entries()) {
      telling = this.#move(move, boardAfter(turn), boardAfter(turn + 1), rota);
    }
    return telling;
  }

  /** The goal, and then the rules. */
  rules(day: Puzzle): string[] {
    return [this.#words.goal(day), ...this.#words.rules(day)];
  }

  /** What is left of the day, or after its end a best route. */
  status(run: Run): Telling {
    const [board, words] = [boardOf(run), this.#words];
    const { bestMoves, best, tries, turn } = board;
    const ahead = bestMoves
      ? [words.labels.bestRoute(best), bestMoves.map((tool, i) => `${i + 1}. ${tool}`).join(" ")]
      : calendar(board, words);
    return {
      ...atRest(CHECK_STATUS.name, board),
      scene: [`${CHECK_STATUS.emoji} ${tries > 0 ? words.labels.looks : words.labels.notStarted}`],
      report: [],
      guide: [...ahead, ...bestMoves ? [] : nextSteps(board, words)],
      summary: nth(words.glances, bestMoves ? board.calendar.length : turn),
    };
  }

  /** Why a tool did nothing: the cause given, or else what the board shows. */
  refuse(run: Run, tool: ToolName, cause?: Refusal): Telling {
    const board = boardOf(run);
    const { why, summary } = this.#words.refusals[cause ?? refusalAt(board)];
    return {
      ...atRest(tool, board),
      refused: true,
      stale: cause === "stale",
      scene: [`🚫 ${why(tool)}`],
      guide: nextSteps(board, this.#words),
      summary,
    };
  }

  /** The result, to paste into a chat. It does not give away which breaks were taken. */
  card(run: Run, streak = 0): string[] {
    const [board, { labels, endings }] = [boardOf(run), this.#words];
    const ending = resultOf(board);
    const result = [
      ending ? `${ENDING_EMOJI[ending]} ${endings[ending].name}` : labels.unfinished,
      `${board.score}/${board.best}`,
      labels.tries(board.tries),
    ];
    if (run.routeShownAt > 0 && run.tries > run.routeShownAt) result.push(`🧭 ${labels.sawRoute}`);
    const marks = run.made.map(({ tool, alert }) =>
      tool === "work" ? "⬜" : nth(MARKS, Math.max(0, alert))
    );
    return [
      labels.cardHeading(board.seed, RULES_NUMBER),
      result.join(" · "),
      ...marks.length > 0 ? [marks.join("")] : [],
      ...streak > 0 ? [`📅 ${labels.streak(streak)}`] : [],
    ];
  }

  #morning(day: Puzzle, board: Board, rota: Rota): Telling {
    const words = this.#words;
    const { news, summaries } = words.mornings[day.kind];
    const [rules, reasons] = [this.rules(day), this.#reasons(board, rota)];
    return {
      ...atRest(CLOCK_IN.name, board),
      scene: [`${CLOCK_IN.emoji} ${news}`],
      rules,
      reasons,
      guide: [...rules, ...calendar(board, words), ...nextSteps(board, words, reasons)],
      summary: rota.next(summaries),
    };
  }

  #move(move: Move, before: Board, board: Board, rota: Rota): Telling {
    const { arrivals, faceTime, endings } = this.#words;
    const [deed, summary] = this.#deed(move, board, rota);
    const { emoji } = BREAKS.find(({ name }) => name === move.tool) ?? WORK;
    const scene = [`${emoji} ${before.time} ${deed}`];
    const ending = resultOf(board);
    if (ending) scene.push(`${ENDING_EMOJI[ending]} ${rota.next(endings[ending].scenes)}`);
    else if (board.bossAtDesk) scene.push(`👀 ${rota.next(arrivals)}`);
    else if (board.bossAlert < before.bossAlert) scene.push(`🤝 ${rota.next(faceTime)}`);
    const { calendar: _, ...standing } = board; // It is large, and a move does not change it.
    const reasons = this.#reasons(board, rota);
    return {
      tool: move.tool,
      before: levelsOf(before),
      after: levelsOf(board),
      noticed: move.alert > 0,
      scene,
      report: [],
      board: standing,
      reasons,
      guide: nextSteps(board, this.#words, reasons),
      summary,
    };
  }

  #deed({ tool, points, alert }: Move, board: Board, rota: Rota): [deed: string, summary: string] {
    const { labels, tickets, untimely } = this.#words;
    if (tool === "work") {
      // The title goes with its punchline, since a model may pass on nothing else.
      const [title, summary] = rota.next(tickets);
      return [labels.closed(board.tickets, board.ticketsDue), `“${title}” ${summary}`];
    }
    const { titles, scenes } = this.#script;
    while (true) {
      const [setUp, summary, only] = rota.next(scenes[tool].anyTime);
      const isUntimely = untimely.some((words) => `${setUp} ${summary}`.includes(words));
      if (isUntimely || (only === "unseen" && alert > 0)) continue;
      return [`${labels.took(titles[tool], points)} ${setUp}`, summary];
    }
  }

  #reasons({ moves }: Board, rota: Rota): Reasons {
    return Object.fromEntries(moves.flatMap(({ tool, alert }) => {
      const reasons: Partial<Record<ToolName, Lines>> =
        this.#words.reasons[alert > 0 ? "risky" : "safe"];
      return reasons[tool] ? [[tool, rota.next(reasons[tool])]] : [];
    }));
  }
}

/** The facts of a reply that moves nothing. */
function atRest(
  tool: ToolName,
  board: Board,
): Pick<Telling, "tool" | "before" | "after" | "board"> {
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
