import { breaksInStretch, type TurnEnd } from "../../real_work/occasions.ts";
import type { WorkScript } from "./script.ts";

/** Puts the real figures of a turn into a joke, each where its name stands in braces. */
export function fillIn(joke: string, end: TurnEnd, words: WorkScript): string {
  const { turn, sheet, levels, date } = end;
  const figures: Record<string, string | number> = {
    steps: turn.steps,
    failures: turn.failures,
    passed: turn.steps - turn.failures,
    run: turn.longestRun,
    reads: turn.done.read,
    edits: turn.done.edit,
    commands: turn.done.command,
    lookups: turn.done.web,
    plans: turn.done.plan,
    minutes: Math.round(turn.slowestCommandSeconds / 60),
    turns: sheet.turns,
    stress: levels.stress,
    breaks: breaksInStretch(end),
    time: words.time(date.getHours(), date.getMinutes()),
  };
  return joke.replace(/\{(\w+)\}/g, (slot, name) => String(figures[name] ?? slot));
}
