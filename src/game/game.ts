// The interface between a game and the front ends: the MCP server, the terminal and the dashboard.

import type * as z from "zod";
import type { RankId } from "../career/awards.ts";
import {
  descriptionOf,
  type PlayerToolName,
  type SHIFT_TOOLS,
  type WORK_EVENTS,
} from "../catalog.ts";
import type { Rank } from "../office/awards.ts";
import type { Mood } from "../office/mood.ts";
import type { Board } from "../shift/board.ts";
import type { PlayerReply, WorkReply } from "../story/reply.ts";
import type { Prompt, Script } from "../story/script.ts";

export type { Board, Offer, Preview, Slot, Standing } from "../shift/board.ts";
export type { Mood };
export { MAX_ALERT, MAX_STRESS } from "../office/levels.ts";
export { WAIT_SECONDS } from "../office/wait.ts";

export const MODES = ["classic", "shift"] as const satisfies Status["mode"][];
export type Mode = typeof MODES[number];

/** What `chill://status` holds. Programs depend on its keys. */
export type Status = ClassicStatus | ShiftStatus;

interface CommonStatus {
  readonly stress: number;
  readonly bossAlert: number;
  readonly mood: Mood;
  /** An id of the game's state. It changes with each break or move. */
  readonly position: string;
  /** Only while a career is being kept. */
  readonly career?: CareerStatus;
}

export interface ClassicStatus extends CommonStatus {
  readonly mode: "classic";
  readonly secondsToCooldown: number;
  readonly breaks: number;
  readonly breaksByKind: Record<string, number>;
  /** How many breaks of each name are waiting now. A name with none is left out. */
  readonly waiting: Record<string, number>;
  readonly timesNoticed: number;
  readonly secondsWaited: number;
  readonly rank: Rank;
  /** The rank to show, in the player's language: the career's, if one is kept. */
  readonly rankTitle: string;
  readonly achievements: string[];
  readonly combos: string[];
}

export interface ShiftStatus extends CommonStatus, Board {
  readonly mode: "shift";
  /** The seed of the day that `clock_in` would start. */
  readonly todaySeed: string;
  readonly goal: string;
  /** The goal, and then the rules. */
  readonly rules: readonly string[];
  /** The lines to paste into a chat, once the day is over. */
  readonly card: readonly string[] | null;
}

export interface CareerStatus {
  readonly breaks: number;
  readonly rank: RankId;
  readonly achievements: string[];
  readonly combos: string[];
  /** Dates in a row with a won shift, up to today or yesterday. */
  readonly streak: number;
  /** Counts of dates. `perfect` counts those with the best score at the first attempt. */
  readonly shifts: { readonly played: number; readonly won: number; readonly perfect: number };
}

/** A tool as it is listed. */
export interface Tool {
  readonly name: PlayerToolName;
  readonly emoji: string;
  /** For people, in their language. */
  readonly title: string;
  /** For the model, in English. */
  readonly description: string;
  readonly readOnly: boolean;
  /** Its arguments, if it takes any. */
  readonly inputSchema?: z.ZodRawShape;
}

/** An entry of the catalog as a tool, in the language of a script. */
export function toolOf(entry: typeof SHIFT_TOOLS[number], { titles }: Script): Tool {
  const { name, emoji } = entry;
  const description = descriptionOf(entry);
  return { name, emoji, title: titles[name], description, readOnly: name === "check_status" };
}

/** What a model may write for an argument that it means to leave out. */
const WORDS_FOR_NOTHING = ["", "null", "none", "nil", "undefined", "n/a", "empty", "없음"];

/** Whether an argument is left out, in any of the ways that serializers and models write that. */
export function isAbsent(value: unknown): boolean {
  if (typeof value === "string") {
    const unwrapped = value.replace(/[\s"'`()[\]{}<>]/g, "");
    return WORDS_FOR_NOTHING.includes(unwrapped.toLowerCase());
  }
  return typeof value === "object" ? Object.keys(value ?? {}).length === 0 : value === undefined;
}

export interface UseOptions {
  /** The arguments as the caller sent them. */
  args?: Readonly<Record<string, unknown>>;
  /** Cancels a break that is waiting. */
  signal?: AbortSignal;
  /** Called once a second during a wait, with what the boss is doing. */
  onProgress?: (second: number, message: string) => void;
}

/** The arguments of `log_work`. */
export interface Work {
  readonly event: typeof WORK_EVENTS[number];
  readonly tool?: string;
  readonly seconds?: number;
  readonly silent?: boolean;
}

/** What a game with real work offers to a client's hooks and to the plugin. */
export interface Hooks {
  logWork(work: Work): Promise<WorkReply>;
  /** The reply to a call whose arguments were invalid. */
  refusal(reason: string): WorkReply;
  /** The contents of `chill://desk`. */
  pluginData(): Promise<object>;
}

/** One set of rules, together with the narrator that describes them in one language. */
export interface Game {
  readonly script: Script;
  /** What a model is told about the game. */
  readonly instructions: string;
  readonly tools: readonly Tool[];
  readonly prompts: Readonly<Record<string, Prompt>>;
  /** The seed that replays this day. */
  readonly seed: bigint;
  /** Only with `--real_work`. */
  readonly hooks?: Hooks;
  /** Calls a tool: applies the rules, then narrates. It rejects only when it is cancelled. */
  use(name: PlayerToolName, options?: UseOptions): Promise<PlayerReply>;
  /** Reads the state and changes nothing. */
  status(): Status;
  /** The report of the day so far, as lines to paste into a chat. Changes nothing. */
  report(): readonly string[];
  /** The career report, if a career is kept. Changes nothing. */
  careerReport(): readonly string[] | undefined;
}
