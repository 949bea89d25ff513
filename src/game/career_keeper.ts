// The scorekeeper of a game with `--remember`. A game tells it what happens, and then calls `save`.
// If the store fails, the changes stay in memory and the game goes on.

import {
  ALL_AWARDS,
  ATTENDANCE_AWARDS,
  type Award,
  CAREER_AWARDS,
  rankAt,
  RANKS,
  STREAK_AWARDS,
} from "../career/awards.ts";
import { type Career, emptyCareer, isEmpty, merge } from "../career/career.ts";
import { type DateNumber, dateOfSeed, localDate } from "../career/dates.ts";
import { addDayLogs, type DayLog, EMPTY_DAY_LOG } from "../career/day_log.ts";
import { attendanceOf, shiftCounts, streakOf, total } from "../career/figures.ts";
import { StoreError } from "../career/storage.ts";
import type { Store } from "../career/store.ts";
import { hash } from "../hash.ts";
import { ofType } from "../office/awards.ts";
import type { Outcome } from "../office/office.ts";
import { WAIT_SECONDS } from "../office/wait.ts";
import { type Attempt, boardOf, resultOf } from "../shift/board.ts";
import { type Position, positionOf } from "../shift/position.ts";
import type { CareerFacts } from "../story/awards.ts";
import { careerReport } from "../story/career_report.ts";
import type { CareerScript } from "../story/career_script.ts";
import type { Heard } from "../story/memory.ts";
import type { Script } from "../story/script.ts";
import type { CareerStatus } from "./game.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

export class CareerKeeper implements Scorekeeper {
  readonly heard: Heard = {
    get: (line) => this.#lastHeard(hash(line)),
    set: (line, breaks) => this.#unsaved.heard.set(hash(line), breaks),
  };
  readonly #careerScript: CareerScript;
  readonly #now: () => Date;
  readonly #obtainable: Award[] = [...CAREER_AWARDS];
  #store?: Store;
  #notice?: string;
  /** What the store held when it was last read. */
  #stored = emptyCareer();
  /** What has happened since the last successful `save`, and the amounts to add to the counts. */
  #unsaved = emptyCareer();
  #unsavedCounts = new Map<string, number>();
  #unsavedDay?: { date: DateNumber; log: DayLog };
  /** The number of breaks in the career, saved or not. */
  #breaks = 0;

  constructor(store: Store, careerScript: CareerScript, now = (): Date => new Date()) {
    this.#store = store;
    this.#careerScript = careerScript;
    this.#now = now;
    this.#read();
  }

  facts(): CareerFacts {
    return this.#factsOf(this.#read());
  }

  addBreak({ kind, noticed, waited, earned }: Outcome): CareerFacts {
    const career = this.#read();
    this.#breaks++;
    this.#count("breaks");
    this.#count(kind.name);
    if (noticed) this.#count("noticed");
    if (waited) this.#count("held"); // The stored name for a break that waited.
    this.addToToday({
      breaks: 1,
      byKind: { [kind.name]: 1 },
      noticed: noticed ? 1 : 0,
      secondsWaited: waited ? WAIT_SECONDS : 0,
    });

    const today = this.#date();
    const attendance = career.days.has(today) ? undefined : attendanceOf(career, today);
    if (attendance) this.#unsaved.days.add(today);

    // The office gives ranks for this process's breaks. A career's rank counts all of its breaks.
    const newAwards = this.#earn(career, [
      ...earned.filter(({ type }) => type !== "rank"),
      ...ATTENDANCE_AWARDS.filter(({ test }) => attendance && test(attendance)),
      ...RANKS.filter(({ breaks }) => breaks <= this.#breaks).slice(-1),
    ]);
    return { ...this.#factsOf(career), earned: newAwards, daysAway: attendance?.daysAway ?? 0 };
  }

  makeObtainable(awards: readonly Award[]): void {
    this.#obtainable.push(...awards);
  }

  addAwards(awards: readonly Award[]): readonly Award[] {
    return this.#earn(this.#read(), awards);
  }

  today(): DayLog | undefined {
    let stored: DayLog | undefined;
    this.#tryStore((store) => stored = store.readDay(this.#date()));
    return stored && addDayLogs(stored, this.#unsavedToday());
  }

  addToToday(change: Partial<DayLog>): void {
    const log = addDayLogs(this.#unsavedToday(), { ...EMPTY_DAY_LOG, ...change });
    this.#unsavedDay = { date: this.#date(), log };
  }

  /** The latest position in the shift of this seed, whichever process played it. */
  positionOf(seed: bigint): Position | undefined {
    const shift = this.#read().shifts.get(dateOfSeed(seed));
    const latest = shift?.tries.at(-1);
    if (!shift || !latest) return undefined;
    return { seed, tries: latest.number, routeShownAt: shift.routeShownAt, moves: latest.moves };
  }

  /** Records an attempt at a shift as it now stands. Returns any new award for the streak. */
  addAttempt(attempt: Attempt): readonly Award[] {
    const career = this.#read();
    const date = dateOfSeed(attempt.seed);
    const today = this.#date();
    // A position can resume any date's shift, but a shift counts only if it began on its own date.
    if (date !== today && !career.shifts.has(date)) return [];

    const { tries, routeShownAt, moves } = positionOf(attempt);
    const result = resultOf(boardOf(attempt));
    const shift = { tries: [{ number: tries, moves, result }], routeShownAt };
    this.#unsaved = merge(this.#unsaved, { ...emptyCareer(), shifts: new Map([[date, shift]]) });
    if (result === null) return [];
    const streak = streakOf(merge(career, this.#unsaved), today);
    return this.#earn(career, STREAK_AWARDS.filter(({ days }) => days <= streak));
  }

  save(): string | undefined {
    if (this.#hasUnsaved()) {
      this.#tryStore((store) => {
        store.add(this.#unsaved, this.#unsavedCounts);
        this.#unsaved = emptyCareer();
        this.#unsavedCounts = new Map();
      });
    }
    const day = this.#unsavedDay;
    if (day) {
      this.#tryStore((store) => {
        store.addToDay(day.date, day.log);
        this.#unsavedDay = undefined;
      });
    }
    const notice = this.#notice;
    this.#notice = undefined;
    return notice;
  }

  status(): CareerStatus | undefined {
    const career = this.#read();
    if (!this.#store) return undefined;
    const owned = ALL_AWARDS.filter(({ id }) => career.awards.has(id));
    return {
      breaks: this.#breaks,
      rank: rankAt(this.#breaks),
      achievements: ofType(owned, "achievement").map(({ id }) => id),
      combos: ofType(owned, "combo").map(({ id }) => id),
      streak: streakOf(career, this.#date()),
      shifts: shiftCounts(career),
    };
  }

  report(script: Script): string[] | undefined {
    const career = this.#read();
    return this.#store && careerReport(career, this.#date(), script, this.#careerScript);
  }

  /** Call this when the process ends. */
  close(): void {
    this.#tryStore((store) => store.close());
  }

  /** The career as it is now: what all processes have stored, and what this one has not saved. */
  #read(): Career {
    this.#tryStore((store) => this.#stored = store.read());
    const unsaved = { ...this.#unsaved, counters: new Map([["unsaved", this.#unsavedCounts]]) };
    const career = this.#hasUnsaved() ? merge(this.#stored, unsaved) : this.#stored;
    this.#breaks = total(career, "breaks");
    return career;
  }

  #unsavedToday(): DayLog {
    return this.#unsavedDay?.date === this.#date() ? this.#unsavedDay.log : EMPTY_DAY_LOG;
  }

  #hasUnsaved(): boolean {
    return this.#unsavedCounts.size > 0 || !isEmpty(this.#unsaved);
  }

  #count(name: string): void {
    this.#unsavedCounts.set(name, (this.#unsavedCounts.get(name) ?? 0) + 1);
  }

  /** Records the awards that the career does not own yet, and returns them. */
  #earn(career: Career, awards: readonly Award[]): Award[] {
    const earned = awards.filter(({ id }) => !career.awards.has(id));
    for (const { id } of earned) this.#unsaved.awards.add(id);
    return earned;
  }

  #factsOf(career: Career): CareerFacts {
    const isOwned = ({ id }: Award): boolean =>
      career.awards.has(id) || this.#unsaved.awards.has(id);
    return {
      breaks: this.#breaks,
      daysAway: 0,
      rank: rankAt(this.#breaks),
      earned: [],
      owned: this.#obtainable.filter(isOwned),
      obtainable: this.#obtainable,
    };
  }

  #lastHeard(key: string): number | undefined {
    const stored = this.#stored.heard.get(key);
    // A number past the last break means that a damaged record took some breaks with it.
    const isValid = stored !== undefined && stored <= this.#breaks;
    return this.#unsaved.heard.get(key) ?? (isValid ? stored : undefined);
  }

  #tryStore(action: (store: Store) => unknown): void {
    try {
      if (this.#store) action(this.#store);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.#store = undefined;
      this.#notice = `💾 ${this.#careerScript.notKept[error.fault]}`;
    }
  }

  #date(): DateNumber {
    return localDate(this.#now());
  }
}
