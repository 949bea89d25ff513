import { breaksInStretch, type TurnEnd } from "../../real_work/occasions.ts";
import type { WorkScript } from "./script.ts";

/** The figures that a joke may hold, each under its name in braces, such as `{steps}`. */
export function figuresOf(end: TurnEnd, workScript: WorkScript): Record<string, string | number> {
  const { turn, timesheet, levels, date } = end;
  return {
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
}
