// Where a game keeps its count of breaks and awards. There are two scorekeepers: the one here,
// which forgets when the process ends, and the stored career in career_keeper.ts.

import type { Award } from "../career/awards.ts";
import { BREAK_AWARDS } from "../office/awards.ts";
import type { OfficeState, Outcome } from "../office/office.ts";
import type { ScoreFacts } from "../story/awards.ts";
import type { BreakCounts } from "../story/classic/reports.ts";
import type { Heard } from "../story/heard_lines.ts";
import type { Script } from "../story/script.ts";
import type { CareerStatus } from "./game.ts";

export interface Scorekeeper {
  /** Which lines have been said, and when. */
  readonly heard: Heard;
  facts(state: OfficeState): ScoreFacts;
  /** Counts a break, and returns the facts with that break included. */
  addBreak(outcome: Outcome): ScoreFacts;
  /** Records awards that no break has earned, and returns those that were not owned before. */
  addAwards(awards: readonly Award[]): readonly Award[];
  /** Stores what has happened. If that fails, it returns a notice, once in each outage. */
  save(options?: { mayWarn: boolean }): string | undefined;
  /** The breaks of today's date in all processes, if a career is kept. */
  breaksToday(): BreakCounts | undefined;
  careerStatus(): CareerStatus | undefined;
  careerReport(script: Script): readonly string[] | undefined;
}

/** The scorekeeper of a game without `--remember`. The office already holds most of the facts. */
export class InMemoryScorekeeper implements Scorekeeper {
  readonly heard: Heard = new Map();
  readonly #obtainable: readonly Award[];
  readonly #otherAwards: Award[] = [];

  /** `moreAwards` are those that the game can give besides the awards for breaks. */
  constructor(moreAwards: readonly Award[] = []) {
    this.#obtainable = [...BREAK_AWARDS, ...moreAwards];
  }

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

  addAwards(awards: readonly Award[]): readonly Award[] {
    const earned = awards.filter((award) => !this.#otherAwards.includes(award));
    this.#otherAwards.push(...earned);
    return earned;
  }

  // There is nothing to save, and no career to report on.
  save(): undefined {}
  breaksToday(): undefined {}
  careerStatus(): undefined {}
  careerReport(): undefined {}
}
