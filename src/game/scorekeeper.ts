// Where a game keeps its count of breaks and awards. There are two scorekeepers: the one here,
// which forgets when the process ends, and the stored career in career_keeper.ts.

import type { Award } from "../career/awards.ts";
import type { DayLog } from "../career/day_log.ts";
import { BREAK_AWARDS } from "../office/awards.ts";
import type { OfficeState, Outcome } from "../office/office.ts";
import type { ScoreFacts } from "../story/awards.ts";
import type { Heard } from "../story/heard_lines.ts";
import type { Script } from "../story/script.ts";
import type { CareerStatus } from "./game.ts";

export interface Scorekeeper {
  /** Which lines have been said, and when. */
  readonly heard: Heard;
  facts(state: OfficeState): ScoreFacts;
  /** Counts a break, and returns the facts with that break included. */
  addBreak(outcome: Outcome): ScoreFacts;
  /** Adds awards that are earned by something other than a break to the obtainable ones. */
  makeObtainable(awards: readonly Award[]): void;
  /** Records such awards, and returns those that were not owned before. */
  addAwards(awards: readonly Award[]): readonly Award[];

  // Only a stored career has these.
  /** Stores what has happened. If that fails, it returns a notice for the player, once. */
  save?(options?: { isSilent: boolean }): string | undefined;
  /** What all ChillMCP processes on this machine have done on today's local date. */
  today?(): DayLog | undefined;
  addToToday?(change: Partial<DayLog>): void;
  careerStatus?(): CareerStatus | undefined;
  careerReport?(script: Script): readonly string[] | undefined;
}

/** The scorekeeper of a game without `--remember`. The office already holds most of the facts. */
export class InMemoryScorekeeper implements Scorekeeper {
  readonly heard: Heard = new Map();
  readonly #obtainable: Award[] = [...BREAK_AWARDS];
  readonly #otherAwards: Award[] = [];

  facts({ tally: { breaks }, rank, awards }: OfficeState): ScoreFacts {
    const owned = [...awards, ...this.#otherAwards];
    return {
      breaks,
      isFirstBreak: breaks === 1,
      daysAway: 0,
      rank,
      earned: [],
      owned,
      obtainable: this.#obtainable,
    };
  }

  addBreak({ state, earned }: Outcome): ScoreFacts {
    return { ...this.facts(state), earned };
  }

  makeObtainable(awards: readonly Award[]): void {
    this.#obtainable.push(...awards);
  }

  addAwards(awards: readonly Award[]): readonly Award[] {
    const earned = awards.filter((award) => !this.#otherAwards.includes(award));
    this.#otherAwards.push(...earned);
    return earned;
  }
}
