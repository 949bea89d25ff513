import { BREAKS, CHECK_STATUS, CLOCK_IN, type ToolName, WORK } from "../../catalog.ts";
import type { Levels } from "../../office/levels.ts";
import { type Board, boardOf, type Run } from "../../shift/board.ts";
import { type Ending, type Move, RULES_NUMBER, scoreOf } from "../../shift/rules.ts";
import { nth } from "../nth.ts";
import type { Reasons, Reply } from "../reply.ts";
import type { Lines, Script } from "../script.ts";
import { calendar, nextSteps } from "./guide.ts";
import { Rota } from "./rota.ts";
import type { Refusal, ShiftScript } from "./script.ts";

const ENDING_EMOJI = { perfect: "👑", won: "🏁", burnout: "🔥", caught: "🚔", deadline: "📉" };
/** A break's square on the card, by its 👀. */
const SQUARES: Lines = ["🟩", "🟨", "🟧", "🟥"];

/** Tells one day in one language. It outlasts a try, so that the next one has other lines. */
export class ShiftNarrator {
  readonly #script: Script;
  readonly #words: ShiftScript;
  readonly #rota: Rota;

  constructor(script: Script, words: ShiftScript, seed: bigint) {
    this.#script = script;
    this.#words = words;
    this.#rota = new Rota(seed);
  }

  clockIn(run: Run): Reply {
    const [board, words] = [boardOf(run), this.#words];
    const { news, summaries } = words.mornings[run.day.kind];
    const [rules, reasons] = [words.rules(run.day), this.#reasons(board)];
    return {
      ...atRest(CLOCK_IN.name, board),
      scene: [`${CLOCK_IN.emoji} ${news}`],
      rules,
      reasons,
      guide: [...rules, ...calendar(board, words), ...nextSteps(board, words, reasons)],
      summary: this.#rota.next(summaries),
    };
  }

  /** The reply to the last move of a run. */
  tell(run: Run, move: Move): Reply {
    const [before, board] = [boardOf({ ...run, made: run.made.slice(0, -1) }), boardOf(run)];
    const { arrivals, faceTime, endings } = this.#words;
    const [deed, summary] = this.#deed(move, board);
    const { emoji } = BREAKS.find(({ name }) => name === move.tool) ?? WORK;
    const scene = [`${emoji} ${before.time} ${deed}`];
    const ending = endingOf(board);
    if (ending) scene.push(`${ENDING_EMOJI[ending]} ${this.#rota.next(endings[ending].scenes)}`);
    else if (board.bossAtDesk) scene.push(`👀 ${this.#rota.next(arrivals)}`);
    else if (board.bossAlert < before.bossAlert) scene.push(`🤝 ${this.#rota.next(faceTime)}`);
    const { calendar: _, ...standing } = board; // It is large, and a move does not change it.
    const reasons = this.#reasons(board);
    return {
      tool: move.tool,
      before: levelsOf(before),
      after: levelsOf(board),
      noticed: move.alert > 0,
      scene,
      report: ending ? this.card(run) : [],
      board: standing,
      reasons,
      guide: nextSteps(board, this.#words, reasons),
      summary,
    };
  }

  /** What is left of the day. It deals no line, so reading it changes nothing. */
  status(run: Run): Reply {
    const [board, words] = [boardOf(run), this.#words];
    const { bestMoves, best, tries, turn } = board;
    const ahead = bestMoves
      ? [words.labels.bestRoute(best), bestMoves.map((tool, i) => `${i + 1}. ${tool}`).join(" ")]
      : calendar(board, words);
    return {
      ...atRest(CHECK_STATUS.name, board),
      scene: [`${CHECK_STATUS.emoji} ${tries > 0 ? words.labels.looks : words.labels.notStarted}`],
      report: bestMoves ? this.card(run) : [],
      guide: [...ahead, ...bestMoves ? [] : nextSteps(board, words)],
      summary: nth(words.glances, bestMoves ? board.calendar.length : turn),
    };
  }

  refuse(run: Run, tool: ToolName): Reply {
    const board = boardOf(run);
    const { why, summary } = this.#words.refusals[refusalAt(board)];
    return {
      ...atRest(tool, board),
      refused: true,
      scene: [`🚫 ${why(tool)}`],
      guide: nextSteps(board, this.#words),
      summary,
    };
  }

  /** The result, to paste into a chat. It does not give away which breaks were taken. */
  card(run: Run): string[] {
    const [board, { labels, endings }] = [boardOf(run), this.#words];
    const ending = endingOf(board);
    const result = ending ? `${ENDING_EMOJI[ending]} ${endings[ending].name}` : labels.unfinished;
    const squares = run.made.map(({ tool, alert }) =>
      tool === "work" ? "⬜" : nth(SQUARES, Math.max(0, alert))
    );
    return [
      labels.cardHeading(board.seed, RULES_NUMBER),
      `${result} · ${scoreOf(board)}/${board.best} · ${labels.tries(board.tries)}`,
      ...squares.length > 0 ? [squares.join("")] : [],
    ];
  }

  #deed({ tool, points }: Move, board: Board): [deed: string, summary: string] {
    const { labels, tickets, untimely } = this.#words;
    if (tool === "work") {
      // The title goes with its punchline, since a model may pass on nothing else.
      const [title, summary] = this.#rota.next(tickets);
      return [labels.closed(board.tickets, board.ticketsDue), `“${title}” ${summary}`];
    }
    const { titles, summaries } = this.#script;
    let summary = this.#rota.next(summaries[tool]);
    while (untimely.some((words) => summary.includes(words))) {
      summary = this.#rota.next(summaries[tool]);
    }
    return [labels.took(titles[tool], points), summary];
  }

  #reasons({ moves }: Board): Reasons {
    return Object.fromEntries(moves.flatMap(({ tool, alert }) => {
      const reasons: Partial<Record<ToolName, Lines>> =
        this.#words.reasons[alert > 0 ? "risky" : "safe"];
      return reasons[tool] ? [[tool, this.#rota.next(reasons[tool])]] : [];
    }));
  }
}

/** The facts of a reply that moves nothing. */
function atRest(tool: ToolName, board: Board): Pick<Reply, "tool" | "before" | "after" | "board"> {
  return { tool, before: levelsOf(board), after: levelsOf(board), board };
}

function levelsOf({ stress, bossAlert }: Board): Levels {
  return { stress, alert: bossAlert };
}

function endingOf({ ending, points, best }: Board): Ending | "perfect" | null {
  return ending === "won" && points === best ? "perfect" : ending;
}

function refusalAt({ tries, ending, bossAtDesk }: Board): Refusal {
  if (tries === 0) return "early";
  if (ending) return "over";
  return bossAtDesk ? "watched" : "absent";
}
