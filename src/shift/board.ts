// A shift as it is shown: to programs in `chill://status`, and to the story and the front ends.

import { type Mood, moodAt } from "../office/mood.ts";
import type { Puzzle } from "./deal.ts";
import {
  breaksLeft,
  type Ending,
  isLastMove,
  type Loss,
  type Move,
  movesOpen,
  play,
  scoreOf,
  type State,
  stateAfter,
} from "./rules.ts";

const FIRST_MINUTE = 9 * 60;
const MINUTES_A_TURN = 45;

/** A break in the calendar. `alert` is its number of 👀, or below 0 if it calms the boss. */
export interface Offer extends Pick<Move, "tool" | "points" | "alert"> {
  readonly endsDay: boolean;
}

/** A move that is open now, and all that it does. */
export interface Preview extends Offer {
  readonly stress: number;
  readonly bossAlert: number;
  readonly mood: Mood;
  /** False for a break, and for work once all the tickets are closed. */
  readonly closesTicket: boolean;
  /** It brings the boss to the desk, so the next turn is for work. */
  readonly forcesWork: boolean;
  /** What it adds to the score, which is nothing if it loses. */
  readonly gain: number;
  /** How the move loses the day, either at once or by leaving no way to win. */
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
  readonly score: number;
  readonly best: number;
  readonly breaksLeft: number;
  readonly bossAtDesk: boolean;
  /** The moves that can be made now. */
  readonly moves: readonly Preview[];
  readonly ending: Ending | null;
  readonly bestMoves: readonly Move["tool"][] | null;
  /** After the end, how much each move made took off the best score that was still in reach. */
  readonly costs: readonly number[] | null;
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

/** One attempt at a day. Players and the status call it a try. */
export interface Attempt {
  readonly seed: bigint;
  readonly day: Puzzle;
  /** Which attempt this is, counting from 1. It is 0 before `clock_in`. */
  readonly tryNumber: number;
  /** The attempt after which a best route was first shown, or 0 if none has been. */
  readonly routeShownAt: number;
  /** The moves made so far. */
  readonly moves: readonly Move[];
}

export function boardOf({ seed, day, tryNumber, moves }: Attempt): Board {
  const state = stateAfter(day, moves);
  const { stress, alert, turn, tickets, points, watched, ending } = state;
  return {
    stress,
    bossAlert: alert,
    seed: String(seed),
    tries: tryNumber,
    turn,
    time: timeAt(turn),
    tickets,
    ticketsDue: day.ticketsDue,
    points,
    score: scoreOf(state),
    best: day.best.points,
    breaksLeft: ending ? 0 : breaksLeft(day, state),
    bossAtDesk: watched,
    moves: tryNumber > 0 ? movesOpen(day, state).map((move) => preview(day, state, move)) : [],
    ending,
    bestMoves: ending && day.best.moves.map(({ tool }) => tool),
    costs: ending && costsOf(day, moves),
    calendar: day.offers.map((offers, turn) => ({
      time: timeAt(turn),
      offers: offers.map((move) => offerOf(move, turn)),
      played: moves[turn]?.tool ?? null,
    })),
  };
}

/** How a day has ended. A win with the best possible score is `perfect`. */
export function resultOf({ ending, score, best }: Standing): Ending | "perfect" | null {
  return ending === "won" && score === best ? "perfect" : ending;
}

function offerOf(move: Move, turn: number): Offer {
  const { tool, points, alert } = move;
  return { tool, points, alert, endsDay: isLastMove(move, turn) };
}

function preview(day: Puzzle, state: State, move: Move): Preview {
  const next = play(day, state, move);
  const loses = day.solver.lossBy(state, move);
  return {
    ...offerOf(move, state.turn),
    endsDay: next.ending !== null,
    stress: next.stress,
    bossAlert: next.alert,
    mood: moodAt(next.stress),
    closesTicket: next.tickets > state.tickets && next.tickets <= day.ticketsDue,
    forcesWork: next.watched,
    gain: loses ? 0 : move.points,
    loses,
  };
}

function costsOf(day: Puzzle, moves: readonly Move[]): number[] {
  function inReachAfter(turns: number): number {
    const state = stateAfter(day, moves.slice(0, turns));
    const rest = day.solver.best(state);
    return rest ? state.points + rest.points : 0;
  }
  return moves.map((_, turn) => inReachAfter(turn) - inReachAfter(turn + 1));
}

function timeAt(turn: number): string {
  const minute = FIRST_MINUTE + turn * MINUTES_A_TURN;
  return [Math.floor(minute / 60), minute % 60].map((n) => String(n).padStart(2, "0")).join(":");
}
