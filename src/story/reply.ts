// A reply as data. A narrator writes the narration, and the game adds where things now stand.
// The plugin and the dashboard read these keys from a result's `_meta`, so they do not change.

import type { PlayerToolName, ToolName } from "../catalog.ts";
import type { Levels } from "../office/levels.ts";
import type { Mood } from "../office/mood.ts";
import type { Board, Standing } from "../shift/board.ts";

/** The facts of a call and the lines about it, as far as all three games share them. */
export interface Narration {
  readonly before: Levels;
  readonly after: Levels;
  /** Whether the boss saw the break. It is absent if no break or move was made. */
  readonly noticed?: boolean;
  /** The call could not be carried out, and nothing has changed. */
  readonly refused?: boolean;
  /** What happened. Each line opens with an emoji, and the first holds the joke's set-up. */
  readonly scene: readonly string[];
  /** Only the joke's punchline. The Break Summary line of the text is `breakSummary`. */
  readonly summary: string;
  /** A text for each award just earned. Show them on one line. */
  readonly awards?: readonly string[];
  /** Lines about the whole day: the tally, the report or a shift's card. */
  readonly report?: readonly string[];
}

/**
 * The parts that only a reply's text uses. Front ends show `scene` and then `summary`. The text puts
 * both halves of the joke in its Break Summary, since scripts and models quote that line alone.
 */
interface TextParts {
  /** The lines above the gauges. They do not repeat the joke. */
  readonly heading: readonly string[];
  /** The tool's emoji and title, the set-up and the punchline. */
  readonly breakSummary: string;
}

export interface ClassicNarration extends Narration, TextParts {
  readonly tool: PlayerToolName;
  /** The break had to wait first. */
  readonly waited?: boolean;
  /** What the agent says about this moment, before a break's joke. */
  readonly opening?: string;
  /** A line for each event of a dinner, in order. */
  readonly rounds?: readonly string[];
  /** A few words to show beside the gauges. */
  readonly aside?: string;
}

/** For each break that is open now, a line that says why it is on offer. */
export type Reasons = Partial<Record<ToolName, string>>;

export interface ShiftNarration extends Narration, TextParts {
  readonly tool: PlayerToolName;
  /** The move was refused because it named a position that is not the present one. */
  readonly stale?: boolean;
  /** Where the shift stands. A move leaves out the calendar. Only `check_status` has `bestMoves`. */
  readonly board: Board | Standing;
  readonly reasons?: Reasons;
  /** The rules, from `clock_in`. */
  readonly rules?: readonly string[];
  /** The board, the reasons and the rules as lines, for a player who has only the text. */
  readonly guide: readonly string[];
}

export interface WorkNarration extends Narration {
  readonly tool: "log_work";
  /** After a break, whether the boss noticed, in a few words. */
  readonly aside?: string;
  /** One to three short lines, if there is something to show. */
  readonly message?: readonly string[];
}

/** What a game adds to a narration. */
export interface ReplyContext<Mode> {
  readonly mode: Mode;
  /** An id of the game's state. It changes with each break or move. */
  readonly position: string;
  readonly mood: Mood;
  /** A warning from the program, such as that the career cannot be saved. Not about the boss. */
  readonly notice?: string;
}

export interface ClassicReply extends ClassicNarration, ReplyContext<"classic"> {}

export interface ShiftReply extends ShiftNarration, ReplyContext<"shift"> {
  /** The number of dates in a row with a won shift, if a career is kept. */
  readonly streak?: number;
  /** The seed of the day that `clock_in` would start. */
  readonly todaySeed: string;
}

/** The reply of `log_work`. */
export interface WorkReply extends WorkNarration, ReplyContext<"classic"> {}

/** The reply of a tool that a player calls. */
export type PlayerReply = ClassicReply | ShiftReply;

export type Reply = PlayerReply | WorkReply;
