import { type Day, type Move, movesOpen, play, startOf, type State } from "./rules.ts";

/** Moves that win a day, and the points that they earn. */
export interface Route {
  readonly points: number;
  readonly moves: readonly Move[];
}

/** Narrows down the moves that a player would consider. */
export type Chooser = (day: Day, state: State) => readonly Move[];

/** The winning route with the most points, exactly, if there is one among the moves chosen. */
export function solve(day: Day, choose: Chooser = movesOpen): Route | undefined {
  // The points so far change nothing that follows, so routes that meet share the rest of the day.
  const known = new Map<string, Route | undefined>();

  function bestFrom(state: State): Route | undefined {
    if (state.ending) return state.ending === "won" ? { points: 0, moves: [] } : undefined;
    const key = `${state.turn} ${state.tickets} ${state.stress} ${state.alert} ${state.watched}`;
    if (known.has(key)) return known.get(key);
    let best: Route | undefined;
    for (const move of choose(day, state)) {
      const rest = bestFrom(play(day, state, move));
      if (rest && (!best || move.points + rest.points > best.points)) {
        best = { points: move.points + rest.points, moves: [move, ...rest.moves] };
      }
    }
    known.set(key, best);
    return best;
  }

  return bestFrom(startOf(day));
}
