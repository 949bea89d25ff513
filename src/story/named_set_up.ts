import type { BreakKind } from "../catalog.ts";
import type { Script } from "./script.ts";

/** The first half of a Break Summary: the break's emoji and name, and then the joke's set-up. */
export function namedSetUp({ name, emoji }: BreakKind, setUp: string, script: Script): string {
  return `${emoji} ${script.summaryNames[name] ?? script.titles[name]}: ${setUp}`;
}
