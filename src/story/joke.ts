import type { BreakName } from "../catalog.ts";

/** A joke, and the conditions under which it may be told. */
export interface Joke {
  readonly setUp: string;
  readonly punchline: string;
  /** The joke is about getting away with a break, so it is not told when the boss notices. */
  readonly unnoticedOnly?: true;
  /** For a joke about real work: the break that it describes. Without it, it describes none. */
  readonly during?: BreakName;
}
