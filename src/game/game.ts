// All that a front end knows. The MCP server, the terminal and the view each take a Game.

import { descriptionOf, type Row, type ToolName } from "../catalog.ts";
import type { Board } from "../shift/board.ts";
import type { Reply } from "../story/reply.ts";
import type { Prompt, Script } from "../story/script.ts";
import type { ClassicStatus } from "./classic.ts";

export type { Board, Offer, Preview, Slot, Standing } from "../shift/board.ts";
export { MAX_ALERT, MAX_STRESS } from "../office/levels.ts";
export { WAIT_SECONDS } from "../office/wait.ts";

/** What `chill://status` holds. Programs depend on its keys; only a shift has `turn`. */
export type Status = ClassicStatus | Board;

/** A tool as it is listed. */
export interface Tool {
  readonly name: ToolName;
  readonly emoji: string;
  /** For people, in their language. */
  readonly title: string;
  /** For the model, in English. */
  readonly description: string;
  readonly readOnly: boolean;
}

/** A row of the catalog as a tool, in the language of a script. */
export function toolOf(row: Row, { titles }: Script): Tool {
  const { name, emoji } = row;
  const description = descriptionOf(row);
  return { name, emoji, title: titles[name], description, readOnly: name === "check_status" };
}

export interface UseOptions {
  /** Cancels a break that is waiting. */
  signal?: AbortSignal;
  /** Called once a second during a wait, with what the boss is doing. */
  onProgress?: (second: number, message: string) => void;
}

/** One set of rules, joined to the story in one language. */
export interface Game {
  readonly script: Script;
  /** What a model is told about the game. */
  readonly instructions: string;
  readonly tools: readonly Tool[];
  readonly prompts: Readonly<Record<string, Prompt>>;
  /** The seed that replays this day. */
  readonly seed: bigint;
  /** Acts on the rules, then tells what happened. Rejects only when it is cancelled. */
  use(name: ToolName, options?: UseOptions): Promise<Reply>;
  /** Reads the state and changes nothing. */
  status(): Status;
  /** The day so far, as lines to paste into a chat. Changes nothing. */
  report(): readonly string[];
}
