// Records a game's tries in the career. Only the career knows which try numbers are taken, so tries
// that are played before it can be read wait here, and get their numbers when it can.

import { setTimeout } from "node:timers";
import type { Award } from "../career/awards.ts";
import type { Attempt } from "../shift/board.ts";
import { isSameBoard, type Position, positionOf } from "../shift/position.ts";
import type { CareerKeeper } from "./career_keeper.ts";

/** While tries are waiting, an idle process checks this often whether the career can be read. */
const RETRY_MS = 5_000;

function retryLater(retry: () => void): void {
  setTimeout(retry, RETRY_MS).unref(); // It must not keep the process alive.
}

export class ShiftRecorder {
  readonly #career: CareerKeeper;
  readonly #later: typeof retryLater;
  /** The seeds of the shifts that this process has played on their own dates. */
  readonly #playedOnTime = new Set<bigint>();
  #hasReadCareer = false;
  /** The latest state of each try that is waiting, oldest try first. */
  #waiting: Attempt[] = [];
  /** The try that waited last: the position that callers were given, and its recorded number. */
  #renumbered?: { readonly position: Position; readonly tryNumber: number };

  /** Tests pass their own `later`. */
  constructor(career: CareerKeeper, later = retryLater) {
    this.#career = career;
    this.#later = later;
  }

  /** The career's latest position in the shift of a seed. There is none until it can be read. */
  latestPosition(seed: bigint): Position | undefined {
    this.#catchUp();
    return this.#hasReadCareer ? this.#career.latestPosition(seed) : undefined;
  }

  /** A caller's position, with the new number of its try if that has been given one. */
  withRecordedNumber(position: Position): Position {
    const last = this.#renumbered;
    if (!last || !isSameBoard(position, last.position)) return position;
    return renumber(position, last.tryNumber);
  }

  /** Records an attempt as it now stands. Returns any new award for the streak. */
  add(attempt: Attempt, todaySeed: bigint): readonly Award[] {
    const { seed, tryNumber } = attempt;
    if (seed === todaySeed) this.#playedOnTime.add(seed);
    if (this.#hasReadCareer) return this.#record(attempt);

    if (this.#waiting.length === 0) this.#retryUntilRecorded();
    const others = this.#waiting.filter((it) => it.seed !== seed || it.tryNumber !== tryNumber);
    this.#waiting = [...others, attempt];
    return [];
  }

  /** Call this when the process ends. A try is better saved under a taken number than lost. */
  close(): void {
    this.#catchUp();
    for (const attempt of this.#waiting.splice(0)) this.#record(attempt);
  }

  #record(attempt: Attempt): readonly Award[] {
    // A position can resume any date's shift, but a shift counts only if it began on its own date.
    const { seed } = attempt;
    const counts = this.#playedOnTime.has(seed) || this.#career.latestPosition(seed);
    return counts ? this.#career.addAttempt(attempt) : [];
  }

  /** Records and saves the waiting tries, the first time that the career can be read. */
  #catchUp(): void {
    if (this.#hasReadCareer || !this.#career.careerStatus()) return;
    this.#hasReadCareer = true;
    if (this.#waiting.length === 0) return;
    for (const attempt of this.#waiting.splice(0)) {
      const position = positionOf(attempt);
      const tryNumber = numberAfter(this.#career.latestPosition(attempt.seed), position);
      this.#record(renumber(attempt, tryNumber));
      this.#renumbered = { position, tryNumber };
    }
    this.#career.save({ mayWarn: false }); // No reply would show the warning.
  }

  #retryUntilRecorded(): void {
    this.#later(() => {
      this.#catchUp();
      if (this.#waiting.length > 0) this.#retryUntilRecorded();
    });
  }
}

/** The number that makes a try the career's latest. It is a new one unless the try continues that. */
function numberAfter(latest: Position | undefined, { tryNumber, moves }: Position): number {
  if (!latest) return tryNumber;
  const continues = moves.startsWith(latest.moves);
  return Math.max(tryNumber, continues ? latest.tryNumber : latest.tryNumber + 1);
}

/** `routeShownAt` is a try's number too, so it moves by as much. */
function renumber<T extends Attempt | Position>(attempt: T, tryNumber: number): T {
  const { routeShownAt } = attempt;
  const added = tryNumber - attempt.tryNumber;
  return { ...attempt, tryNumber, routeShownAt: routeShownAt > 0 ? routeShownAt + added : 0 };
}
