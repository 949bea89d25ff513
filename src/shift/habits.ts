// Simple strategies. A day on which one of them scores well is too easy, and is not used.

import { type Move, movesOpen } from "./rules.ts";
import { Solver } from "./solver.ts";

/** Rates a move; the highest is played. `isDue` is true for work while tickets are left. */
type Habit = (move: Move, isDue: boolean) => number;

export const HABITS = {
  mostPoints: ({ points }) => points,
  neverRisks: ({ alert }) => alert > 0 ? 0 : 1,
  ticketsFirst: ({ points }, isDue) => isDue ? Infinity : points,
  mostForEachEye: ({ points, alert }) => points / Math.max(1, alert),
  savesForThreeEyes({ points, alert }, isDue) {
    if (alert > 0) return alert === 3 ? Infinity : -1;
    return isDue ? Number.MAX_VALUE : points;
  },
} satisfies Record<string, Habit>;

/** A better strategy, which values a ticket at 25 points and counts each 👀 as -20. */
export const INSTINCT: Habit = ({ points, alert }, isDue) => isDue ? 25 : points - 20 * alert;

/** The score of a habit that avoids every losing move and breaks every tie in the best way. */
export function scoreOfHabit(habit: Habit, solver: Solver): number {
  const { day } = solver;
  const player = new Solver(day, (state) => {
    const liking = (move: Move): number =>
      habit(move, move.tool === "work" && state.tickets < day.ticketsDue);
    const moves = movesOpen(day, state).filter((move) => !solver.lossBy(state, move));
    const most = Math.max(...moves.map(liking));
    return moves.filter((move) => liking(move) === most);
  });
  return player.best()?.points ?? 0;
}
