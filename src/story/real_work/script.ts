import type { RecordName } from "../../career/history.ts";
import type { Occasion } from "../../real_work/occasions.ts";
import type { Joke } from "../joke.ts";
import type { AtLeast, Saga } from "../script.ts";

/** All the text about real work, in one language. */
export interface WorkScript {
  /**
   * The jokes for each occasion, strongest first. A joke without `during` is called a remark.
   * Each half fits 60 columns, and may hold a figure from `figures.ts` in braces.
   * A joke claims only what its occasion shows. It does not say how much a break helped or whether
   * the boss saw it, and it must never look like a prompt, a warning or a notice of the client.
   */
  jokes: Record<Occasion, AtLeast<8, Joke>>;
  time(hour: number, minute: number): string;
  /** Long stories, told one after another. A career hears one episode on each date with real work. */
  serials: readonly Saga[];
  noEpisodes: string;
  /** For a personal record. A joke holds `{record}`, and perhaps the `{previous}` one. */
  records: Record<RecordName, AtLeast<4, Joke>>;
  week: {
    heading(month: number, day: number): string;
    soFar: string;
    counts: Record<"turns" | "steps" | "failures", (count: number) => string>;
    /** The difference from the week before. */
    change(difference: number): string;
    /** What the boss or a colleague says. `noComparison` is for a week that follows one without work. */
    comments: Record<
      | "moreTurns"
      | "fewerTurns"
      | "sameTurns"
      | "moreFailures"
      | "fewerFailures"
      | "noComparison"
      | "anyWeek",
      readonly string[]
    >;
  };
  totals(turns: number, steps: number, failures: number, longestTurn: number): string;
}
