// Ways to play without thinking. A day on which one of them does well is not worth playing.

import { type Day, lossBy, type Move, movesOpen, type State } from "./rules.ts";
import type { Chooser } from "./solver.ts";

/** Takes the moves that it likes most among those that do not lose, and has the luck of any tie. */
function habit(liking: (move: Move, isDue: boolean) => number): Chooser {
  return (day: Day, state: State) => {
    const rate = (move: Move): number =>
      liking(move, move.tool === "work" && state.tickets < day.ticketsDue);
    const moves = movesOpen(day, state).filter((move) => !lossBy(day, state, move));
    const most = Math.max(...moves.map(rate));
    return moves.filter((move) => rate(move) === most);
  };
}

export const HABITS = {
  mostPoints: habit(({ points }) => points),
  neverRisks: habit(({ alert }) => alert > 0 ? 0 : 1),
  ticketsFirst: habit(({ points }, isDue) => isDue ? Infinity : points),
  mostForEachEye: habit(({ points, alert }) => points / Math.max(1, alert)),
  savesForThreeEyes: habit(({ points, alert }, isDue) => {
    if (alert > 0) return alert === 3 ? Infinity : -1;
    return isDue ? Number.MAX_VALUE : points;
  }),
};
