import type { Break } from "../../catalog.ts";
import type { Occasion } from "../../real_work/occasions.ts";
import type { AtLeast } from "../script.ts";

/** Opens a joke that comes with no break. */
export const REMARK = "💬";

/** These breaks all relieve alike, so the choice of a joke never changes a level. */
type OwnBreak = Extract<Break, { relief: "random" }>;

/**
 * The emoji of the break that is taken, or of a remark; a set-up; " | "; and its punchline.
 * Each half fits 60 columns, and may hold a figure of `figures.ts` in braces. A joke claims only
 * what its occasion shows, and nothing of how much the break helped or whether the boss saw it.
 * It must never pass for a prompt, a warning or a usage notice of the client.
 */
export type Joke = `${OwnBreak["emoji"] | typeof REMARK} ${string} | ${string}`;

/** Everything that is said about real work, in one language. */
export interface WorkScript {
  /** Strongest first, and told nearly in that order. Breaks and remarks are ranked apart. */
  jokes: Record<Occasion, AtLeast<8, Joke>>;
  time(hour: number, minute: number): string;
  /** For a break when every joke that fits has been told too lately. */
  plain: { setUp(breaks: number): string; punchline: string };
  totals(turns: number, steps: number, failures: number, longestTurn: number): string;
}
