// The scorekeeper of a game with `--remember`. A game tells it what happens, and then calls `save`.

import {
  ALL_AWARDS,
  ATTENDANCE_AWARDS,
  type Award,
  rankAt,
  RANKS,
  STREAK_AWARDS,
} from "../career/awards.ts";
import type { BufferedStore } from "../career/buffered_store.ts";
import { type Career, emptyCareer } from "../career/career.ts";
import { type DateNumber, dateOfSeed, datesInARow, localDate } from "../career/dates.ts";
import { EMPTY_DAY_LOG } from "../career/day_log.ts";
import { attendanceOf, isWon, shiftCounts, streakOf, total } from "../career/figures.ts";
import { noteIfTooEarly } from "../career/wrong_clock.ts";
import { hash } from "../hash.ts";
import { ofType } from "../office/awards.ts";
import type { Outcome } from "../office/office.ts";
import { WAIT_SECONDS } from "../office/wait.ts";
import { type Attempt, boardOf, resultOf } from "../shift/board.ts";
import { type Position, positionOf } from "../shift/position.ts";
import type { ScoreFacts } from "../story/awards.ts";
import { careerReport } from "../story/career_report.ts";
import type { CareerScript } from "../story/career_script.ts";
import type { BreakCounts } from "../story/classic/reports.ts";
import type { Heard } from "../story/heard_lines.ts";
import type { Script } from "../story/script.ts";
import type { CareerStatus } from "./game.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

export class CareerKeeper implements Scorekeeper {
  readonly heard: Heard = {
    get: (line) => this.#lastHeard(hash(line)),
    set: (line, breaks) => this.#store.add({ heard: new Map([[hash(line), breaks]]) }),
  };
  readonly #store: BufferedStore;
  readonly #careerScript: CareerScript;
  readonly #now: () => Date;
  /** The career as it was last read. */
  #career = emptyCareer();
  /** The career's total of breaks, including the current one. */
  #breaks = 0;

  constructor(store: BufferedStore, careerScript: CareerScript, now = (): Date => new Date()) {
    this.#store = store;
    this.#careerScript = careerScript;
    this.#now = now;
    this.#read();
  }

  facts(): ScoreFacts {
    return this.#factsOf(this.#read());
  }

  addBreak({ kind, noticed, waited, earned }: Outcome): ScoreFacts {
    const career = this.#read();
    this.#breaks++;
    this.#store.count("breaks");
    this.#store.count(kind.name);
    if (noticed) this.#store.count("noticed");
    if (waited) this.#store.count("held"); // The stored name for a break that waited.
    const today = this.#date();
    this.#store.addToDay(today, {
      breaks: 1,
      byKind: { [kind.name]: 1 },
      noticed: noticed ? 1 : 0,
      secondsWaited: waited ? WAIT_SECONDS : 0,
    });

    const attendance = career.days.has(today) ? undefined : attendanceOf(career, today);
    if (attendance) this.#store.add({ days: new Set([today]), ...noteIfTooEarly(career, today) });

    // The office gives ranks for this process's breaks. A career's rank counts all of its breaks.
    const newAwards = this.#earn(career, [
      ...earned.filter(({ type }) => type !== "rank"),
      ...ATTENDANCE_AWARDS.filter(({ test }) => attendance && test(attendance)),
      ...RANKS.filter(({ minBreaks }) => minBreaks <= this.#breaks).slice(-1),
    ]);
    return this.#factsOf(career, newAwards, attendance?.daysAway);
  }

  addAwards(awards: readonly Award[]): readonly Award[] {
    return this.#earn(this.#read(), awards);
  }

  breaksToday(): BreakCounts | undefined {
    if (!this.#store.isKnown) return undefined;
    return this.#store.readDays().get(this.#date()) ?? EMPTY_DAY_LOG;
  }

  /** The latest position in the shift of this seed, whichever process played it. */
  latestPosition(seed: bigint): Position | undefined {
    const shift = this.#read().shifts.get(dateOfSeed(seed));
    const latest = shift?.tries.at(-1);
    if (!shift || !latest) return undefined;
    const { routeShownAt } = shift;
    return { seed, tryNumber: latest.number, routeShownAt, moves: latest.moves };
  }

  /** Records an attempt at a shift as it now stands. Returns any new award for the streak. */
  addAttempt(attempt: Attempt): readonly Award[] {
    const career = this.#read();
    const { tryNumber, routeShownAt, moves } = positionOf(attempt);
    const result = resultOf(boardOf(attempt));
    const date = dateOfSeed(attempt.seed);
    const shift = { tries: [{ number: tryNumber, moves, result }], routeShownAt };
    this.#store.add({ shifts: new Map([[date, shift]]), ...noteIfTooEarly(career, date) });
    if (result === null) return [];
    const streak = streakOf(this.#read(), this.#date());
    return this.#earn(career, STREAK_AWARDS.filter(({ days }) => days <= streak));
  }

  /** The streak as it stood on the date of this seed's shift, so later days do not change a card. */
  streakOnCard(seed: bigint): number {
    const { shifts } = this.#read();
    const wasWon = (date: DateNumber): boolean => isWon(shifts.get(date));
    const date = dateOfSeed(seed);
    return datesInARow(wasWon(date) ? date : date - 1, wasWon);
  }

  save({ mayWarn = true } = {}): string | undefined {
    this.#store.save();
    const fault = mayWarn ? this.#store.takeNewFault() : undefined;
    return fault && `💾 ${this.#careerScript.notSaved[fault]}`;
  }

  careerStatus(): CareerStatus | undefined {
    const career = this.#read();
    if (!this.#store.isKnown) return undefined;
    const owned = ALL_AWARDS.filter(({ id }) => career.awards.has(id));
    return {
      breaks: this.#breaks,
      rank: rankAt(this.#breaks),
      achievements: ofType(owned, "achievement").map(({ id }) => id),
      combos: ofType(owned, "combo").map(({ id }) => id),
      streak: streakOf(career, this.#date()),
      shifts: shiftCounts(career, this.#date()),
    };
  }

  careerReport(script: Script): string[] | undefined {
    const career = this.#read();
    if (!this.#store.isKnown) return undefined;
    return careerReport(career, this.#date(), script, this.#careerScript);
  }

  #read(): Career {
    this.#career = this.#store.read();
    this.#breaks = total(this.#career, "breaks");
    return this.#career;
  }

  /** Records awards, and returns those that are new. None is, while the career cannot be read. */
  #earn(career: Career, awards: readonly Award[]): Award[] {
    const earned = awards.filter(({ id }) => !career.awards.has(id));
    this.#store.add({ awards: new Set(earned.map(({ id }) => id)) });
    return this.#store.isKnown ? earned : [];
  }

  /** `earned` holds the awards that are newer than `career`. */
  #factsOf(career: Career, earned: readonly Award[] = [], daysAway = 0): ScoreFacts {
    const isOwned = (award: Award): boolean =>
      career.awards.has(award.id) || earned.includes(award);
    return {
      breaks: this.#breaks,
      isFirstBreak: this.#breaks === 1 && this.#store.isKnown,
      daysAway,
      rank: rankAt(this.#breaks),
      earned,
      owned: ALL_AWARDS.filter(isOwned),
      obtainable: ALL_AWARDS,
    };
  }

  #lastHeard(key: string): number | undefined {
    const breaks = this.#career.heard.get(key);
    // A number past the last break means that a damaged record took some breaks with it.
    return breaks !== undefined && breaks <= this.#breaks ? breaks : undefined;
  }

  #date(): DateNumber {
    return localDate(this.#now());
  }
}
