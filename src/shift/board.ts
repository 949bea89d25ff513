// A shift as it is shown: to programs in `chill://status`, and to the story and the front ends.

import type { Puzzle } from "./deal.ts";
import {
  breaksLeft,
  type Ending,
  type Loss,
  type Move,
  movesOpen,
  play,
  stateAfter,
} from "./rules.ts";

const FIRST_MINUTE = 9 * 60;
const MINUTES_A_TURN = 45;

/** A break in the calendar. `alert` is its number of 👀, or below 0 if it calms the boss. */
export type Offer = Pick<Move, "tool" | "points" | "alert">;

/** A move that is open now, and the levels after it. */
export interface Preview extends Offer {
  readonly stress: number;
  readonly bossAlert: number;
  /** How it loses the day, at once or by leaving no way to win. */
  readonly loses: Loss | null;
}

/** Where a shift stands. Programs depend on these keys. */
export interface Standing {
  readonly stress: number;
  readonly bossAlert: number;
  readonly seed: string;
  /** Which try at this day it is; 0 until the first `clock_in`. */
  readonly tries: number;
  /** Turns played. */
  readonly turn: number;
  readonly time: string;
  readonly tickets: number;
  readonly ticketsDue: number;
  /** Earned so far. A lost day scores none of them. */
  readonly points: number;
  readonly best: number;
  readonly breaksLeft: number;
  readonly bossAtDesk: boolean;
  readonly moves: readonly Preview[];
  readonly ending: Ending | null;
  readonly bestMoves: readonly Move["tool"][] | null;
}

/** One turn of the day. */
export interface Slot {
  readonly time: string;
  readonly offers: readonly Offer[];
  readonly played: Move["tool"] | null;
}

export interface Board extends Standing {
  readonly calendar: readonly Slot[];
}

/** One try at a day. */
export interface Run {
  readonly seed: bigint;
  readonly day: Puzzle;
  readonly tries: number;
  readonly made: readonly Move[];
}

export function boardOf({ seed, day, tries, made }: Run): Board {
  const state = stateAfter(day, made);
  const { stress, alert, turn, tickets, points, watched, ending } = state;
  return {
    stress,
    bossAlert: alert,
    seed: String(seed),
    tries,
    turn,
    time: timeAt(turn),
    tickets,
    ticketsDue: day.ticketsDue,
    points,
    best: day.best.points,
    breaksLeft: ending ? 0 : breaksLeft(day, state),
    bossAtDesk: watched,
    moves: (tries > 0 ? movesOpen(day, state) : []).map((move) => {
      const { stress, alert } = play(day, state, move);
      return { ...offerOf(move), stress, bossAlert: alert, loses: day.solver.lossBy(state, move) };
    }),
    ending,
    bestMoves: ending && day.best.moves.map(({ tool }) => tool),
    calendar: day.offers.map((offers, turn) => (
      { time: timeAt(turn), offers: offers.map(offerOf), played: made[turn]?.tool ?? null }
    )),
  };
}

function offerOf({ tool, points, alert }: Move): Offer {
  return { tool, points, alert };
}

function timeAt(turn: number): string {
  const minute = FIRST_MINUTE + turn * MINUTES_A_TURN;
  return [Math.floor(minute / 60), minute % 60].map((n) => String(n).padStart(2, "0")).join(":");
}
