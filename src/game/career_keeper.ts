// Joins a game to the career. If the store fails, this gives nothing, and the game goes on alone.

import { ATTENDANCE_AWARDS, HONOURS, rankAt, RANKS, STREAK_AWARDS } from "../career/awards.ts";
import { type Career, emptyCareer, merge } from "../career/career.ts";
import { dateOfSeed, localDate } from "../career/dates.ts";
import { attendanceOf, shiftCounts, streakOf, total } from "../career/figures.ts";
import { type Store, StoreError } from "../career/store.ts";
import { hash } from "../hash.ts";
import { ofType } from "../office/awards.ts";
import type { TakenBreak } from "../office/tally.ts";
import { boardOf, resultOf, type Run } from "../shift/board.ts";
import { type Position, positionOf } from "../shift/position.ts";
import { type CareerScript, personnelFile } from "../story/career_report.ts";
import type { Honour, Service } from "../story/awards.ts";
import type { Heard } from "../story/memory.ts";
import type { Script } from "../story/script.ts";
import type { CareerStatus } from "./game.ts";

/** Keeps the career of whoever is playing. A game tells it what happens, and then calls `save`. */
export class Personnel implements Heard {
  readonly #words: CareerScript;
  readonly #now: () => Date;
  #store?: Store;
  #notice?: string;
  /** The career as it was last read, and how many breaks that is with the one being told. */
  #career = emptyCareer();
  #breaks = 0;
  /** What has happened since the last `save`. */
  #change = emptyCareer();
  #counted: string[] = [];
  readonly #hashes = new Map<string, string>();

  constructor(store: Store, words: CareerScript, now = (): Date => new Date()) {
    this.#store = store;
    this.#words = words;
    this.#now = now;
    this.#read();
  }

  status(): CareerStatus | undefined {
    const service = this.service();
    return service && {
      breaks: service.breaks,
      rank: service.rank,
      achievements: ofType(service.held, "achievement").map(({ id }) => id),
      combos: ofType(service.held, "combo").map(({ id }) => id),
      streak: streakOf(this.#career, this.#today()),
      shifts: shiftCounts(this.#career),
    };
  }

  /** The personnel file. */
  file(script: Script): string[] | undefined {
    const career = this.#read();
    return career && personnelFile(career, this.#today(), script, this.#words);
  }

  service(): Service | undefined {
    return this.#read() && this.#serviceWith([]);
  }

  /** Takes in what the day has just earned. The service tells only of what is new to the career. */
  addAwards(earned: readonly Honour[]): Service | undefined {
    return this.#read() && this.#serviceWith(earned);
  }

  /** Takes in a break, and what the day gave for it. */
  addBreak(taken: TakenBreak, earned: readonly Honour[]): Service | undefined {
    const career = this.#read();
    if (!career) return undefined;
    this.#breaks++;
    this.#counted.push("breaks", taken.kind.name);
    if (taken.noticed) this.#counted.push("noticed");
    if (taken.waited) this.#counted.push("held");

    // A promotion goes by the breaks of the career, and not of the day.
    const rank = RANKS.filter(({ breaks }) => breaks <= this.#breaks).slice(-1);
    const awards = earned.filter(({ type }) => type !== "rank");
    const today = this.#today();
    if (career.days.has(today)) return this.#serviceWith([...awards, ...rank]);

    this.#change.days.add(today);
    const attendance = attendanceOf(career, today);
    const forAttendance = ATTENDANCE_AWARDS.filter(({ test }) => test(attendance));
    const service = this.#serviceWith([...awards, ...forAttendance, ...rank]);
    return { ...service, daysAway: attendance.daysAway };
  }

  /** Where the shift of that seed has got to, in this process or any other. */
  recall(seed: bigint): Position | undefined {
    const shift = this.#read()?.shifts.get(dateOfSeed(seed));
    const latest = shift?.tries.at(-1);
    if (!shift || !latest) return undefined;
    return { seed, tries: latest.number, routeShownAt: shift.routeShownAt, letters: latest.moves };
  }

  /** Takes in a try as it now stands, and gives what its streak has newly earned. */
  addTry(run: Run): readonly Honour[] {
    const [career, date, today] = [this.#read(), dateOfSeed(run.seed), this.#today()];
    // A position may bring in any day, but a day counts only if it was begun on its own date.
    if (!career || !(date === today || career.shifts.has(date))) return [];
    const { tries, routeShownAt, letters } = positionOf(run);
    const attempt = { number: tries, moves: letters, result: resultOf(boardOf(run)) };
    this.#change.shifts.set(date, { tries: [attempt], routeShownAt });
    if (attempt.result === null) return [];
    const streak = streakOf(merge(career, this.#change), today);
    return this.#serviceWith(STREAK_AWARDS.filter(({ days }) => days <= streak)).earned;
  }

  /** The number of the break at which a line was last said. */
  get(line: string): number | undefined {
    const key = this.#hashOf(line);
    const stored = this.#career.heard.get(key);
    // A line is dated past the last break only if a damaged record has taken some breaks with it.
    const isSound = stored !== undefined && stored <= this.#breaks;
    return this.#change.heard.get(key) ?? (isSound ? stored : undefined);
  }

  set(line: string, breaks: number): void {
    this.#change.heard.set(this.#hashOf(line), breaks);
  }

  /** Stores what has happened. The first time that there is no store, gives a line that says why. */
  save(): string | undefined {
    const { awards, heard, shifts } = this.#change;
    const hasNews = this.#counted.length + awards.size + heard.size + shifts.size > 0;
    // With no store, the lines of this day are still kept from repeating.
    if (hasNews && this.#store) {
      const [change, counted] = [this.#change, this.#counted];
      this.#change = emptyCareer();
      this.#counted = [];
      this.#attempt((store) => store.add(change, counted));
    }
    const notice = this.#notice;
    this.#notice = undefined;
    return notice;
  }

  close(): void {
    this.#attempt((store) => store.close());
  }

  /** The career as it is now, with what other processes have added. */
  #read(): Career | undefined {
    const career = this.#attempt((store) => store.read());
    this.#career = career ?? emptyCareer();
    this.#breaks = total(this.#career, "breaks");
    return career;
  }

  #serviceWith(candidates: readonly Honour[]): Service {
    const isHeld = ({ id }: Honour): boolean =>
      this.#career.awards.has(id) || this.#change.awards.has(id);
    const earned = candidates.filter((honour) => !isHeld(honour));
    for (const { id } of earned) this.#change.awards.add(id);
    return {
      breaks: this.#breaks,
      daysAway: 0,
      rank: rankAt(this.#breaks),
      earned,
      held: HONOURS.filter(isHeld),
      obtainable: HONOURS,
    };
  }

  #attempt<T>(action: (store: Store) => T): T | undefined {
    try {
      return this.#store && action(this.#store);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.#store = undefined;
      this.#notice = `💾 ${this.#words.notKept[error.fault]}`;
      return undefined;
    }
  }

  #hashOf(line: string): string {
    const known = this.#hashes.get(line) ?? hash(line);
    this.#hashes.set(line, known);
    return known;
  }

  #today(): number {
    return localDate(this.#now());
  }
}
