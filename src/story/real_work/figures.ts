import { breaksInStretch, type TurnEnd } from "../../real_work/occasions.ts";
import type { WorkScript } from "./script.ts";

/** Replaces each name in braces, such as `{steps}`, with that figure of the turn. */
export function fillIn(text: string, end: TurnEnd, workScript: WorkScript): string {
  const { turn, timesheet, levels, date } = end;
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
    turns: timesheet.turns,
    stress: levels.stress,
    breaks: breaksInStretch(end),
    time: workScript.time(date.getHours(), date.getMinutes()),
  };
  return text.replace(/\{(\w+)\}/g, (slot, name) => String(figures[name] ?? slot));
}
