// A position is an attempt written as a short string, so a caller can say which board it means.

import { hash } from "../hash.ts";
import type { Attempt } from "./board.ts";
import type { Puzzle } from "./deal.ts";
import { type Move, movesOpen, stateAfter } from "./rules.ts";

/** All that an attempt can be rebuilt from. */
export interface Position {
  readonly seed: bigint;
  readonly tryNumber: number;
  readonly routeShownAt: number;
  /** A letter for each turn played: `w` for work, `s` for the safe break, `r` for the risky one. */
  readonly moves: string;
}

const FORM = /^(\d+)-(\d{1,9})-(\d{1,9})-([wsr]*)-\w+$/;

export function positionOf({ seed, tryNumber, routeShownAt, moves }: Attempt): Position {
  return { seed, tryNumber, routeShownAt, moves: moves.map(letterOf).join("") };
}

/** The attempt that a position stands for, unless one of its moves could not have been made. */
export function attemptAt({ moves: letters, ...rest }: Position, day: Puzzle): Attempt | undefined {
  if (rest.tryNumber === 0 && letters !== "") return undefined;
  const moves: Move[] = [];
  for (const letter of letters) {
    const move = movesOpen(day, stateAfter(day, moves)).find((move) => letterOf(move) === letter);
    if (!move) return undefined;
    moves.push(move);
  }
  return { ...rest, day, moves };
}

/** The string ends in a checksum, so that a copying mistake is not taken for another board. */
export function formatPosition({ seed, tryNumber, routeShownAt, moves }: Position): string {
  const body = [seed, tryNumber, routeShownAt, moves].join("-");
  return `${body}-${hash(body).slice(-3)}`;
}

/** Reads a position, in any letter case and with any quotes around it. */
export function parsePosition(given: string): Position | undefined {
  const text = given.toLowerCase().replace(/[\s"'`.]/g, "");
  const [, seed, tryNumber, routeShownAt, moves = ""] = FORM.exec(text) ?? [];
  if (seed === undefined) return undefined;
  const position = {
    seed: BigInt(seed),
    tryNumber: Number(tryNumber),
    routeShownAt: Number(routeShownAt),
    moves,
  };
  return formatPosition(position) === text ? position : undefined;
}

/** Whether two positions show the same board. Having seen the best route does not count. */
export function isSameBoard(a: Position, b: Position): boolean {
  return a.seed === b.seed && a.tryNumber === b.tryNumber && a.moves === b.moves;
}

function letterOf({ tool, alert }: Move): string {
  if (tool === "work") return "w";
  return alert > 0 ? "r" : "s";
}
