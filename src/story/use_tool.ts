import type { Office } from "../office/office.ts";
import { WAIT_SECONDS } from "../office/wait.ts";
import type { Tool } from "../catalog.ts";
import { statusReply } from "./day.ts";
import { nth } from "./deck.ts";
import type { Narrator } from "./narrator.ts";

export interface UseOptions {
  /** Cancels a break that is waiting. */
  signal?: AbortSignal;
  /** Called once a second during a wait, with what the boss is doing. */
  onProgress?: (second: number, message: string) => void;
}

/** The path of every call from every front end: the office acts, then the story tells it. */
export async function useTool(
  tool: Tool,
  office: Office,
  narrator: Narrator,
  { signal, onProgress }: UseOptions = {},
): Promise<string> {
  const status = office.status();
  if (tool.name === "check_status") return statusReply(status, narrator.script);
  // Chosen by count, not dealt, so that a cancelled wait leaves no trace in the words either.
  const play = nth(narrator.script.boss.watching, status.tally.secondsWaited / WAIT_SECONDS);
  const outcome = await office.takeBreak(tool, {
    signal,
    onSecond: (second) => onProgress?.(second, nth(play, second)),
  });
  return narrator.tell(outcome);
}
