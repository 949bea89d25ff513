// The rules of a shift, as pure functions. Nothing is hidden, and nothing is left to chance.

import type { BreakName } from "../catalog.ts";
import { type Levels, MAX_ALERT, MAX_STRESS } from "../office/levels.ts";

/** A seed's day is promised for this number, so the rules are frozen. */
export const RULES_NUMBER = 1;
export const TURNS = 12;

/** What can be done in a turn, and what it does. */
export interface Move {
  readonly tool: BreakName | "work";
  readonly points: number;
  /** What it adds to the stress. */
  readonly stress: number;
  /** What it adds to the alert. If that is above 0, the boss comes to the desk. */
  readonly alert: number;
}

export interface Day {
  readonly start: Levels;
  readonly ticketsDue: number;
  /** What a turn of work adds to the stress. */
  readonly workStress: number;
  /** For each turn, a safe break and a risky one. */
  readonly offers: readonly (readonly [safe: Move, risky: Move])[];
}

export type Loss = "burnout" | "caught" | "deadline";
export type Ending = "won" | Loss;

export interface State extends Levels {
  /** Turns played. */
  readonly turn: number;
  readonly tickets: number;
  readonly points: number;
  /** The boss is at the desk, so this turn is for work. */
  readonly watched: boolean;
  readonly ending: Ending | null;
}

export function startOf(day: Day): State {
  return { ...day.start, turn: 0, tickets: 0, points: 0, watched: false, ending: null };
}

/** The moves that can be made now, work first. */
export function movesOpen(day: Day, { turn, watched, ending }: State): Move[] {
  if (ending) return [];
  const work: Move = { tool: "work", points: 0, stress: day.workStress, alert: 0 };
  return watched ? [work] : [work, ...day.offers[turn] ?? []];
}

/** How many of the turns left are not needed for tickets. Below 0, the deadline is missed. */
export function breaksLeft(day: Day, { turn, tickets }: Pick<State, "turn" | "tickets">): number {
  return TURNS - turn - Math.max(0, day.ticketsDue - tickets);
}

/** Whether a move, moves after that many turns, ends the day whatever the levels are. */
export function isLastMove({ tool }: Move, turn: number): boolean {
  return turn + 1 === TURNS || tool === "leave_work";
}

/** The state after one of the open moves. */
export function play(day: Day, state: State, move: Move): State {
  const turn = state.turn + 1;
  const tickets = state.tickets + (move.tool === "work" ? 1 : 0);
  const stress = Math.min(MAX_STRESS, Math.max(0, state.stress + move.stress));
  const alert = Math.min(MAX_ALERT, Math.max(0, state.alert + move.alert));

  let ending: Ending | null = null;
  if (stress === MAX_STRESS) ending = "burnout";
  else if (alert === MAX_ALERT) ending = "caught";
  else if (isLastMove(move, state.turn)) {
    ending = tickets >= day.ticketsDue ? "won" : "deadline";
  } else if (breaksLeft(day, { turn, tickets }) < 0) ending = "deadline";

  const points = state.points + move.points;
  return { turn, tickets, stress, alert, points, watched: move.alert > 0 && !ending, ending };
}

/** The state after these moves from the start of the day. */
export function stateAfter(day: Day, moves: readonly Move[]): State {
  return moves.reduce((state, move) => play(day, state, move), startOf(day));
}

/** A lost day scores 0. */
export function scoreOf({ points, ending }: Pick<State, "points" | "ending">): number {
  return ending === null || ending === "won" ? points : 0;
}
