import { type Day, type Loss, type Move, movesOpen, play, startOf, type State } from "./rules.ts";

/** Moves that win a day, and the points that they earn. */
export interface Route {
  readonly points: number;
  readonly moves: readonly Move[];
}

/** Finds a day's best routes exactly, among all the open moves or those that a player considers. */
export class Solver {
  readonly day: Day;
  readonly #choose: (state: State) => readonly Move[];
  readonly #known = new Map<number, Route | undefined>();

  constructor(day: Day, choose = (state: State): readonly Move[] => movesOpen(day, state)) {
    this.day = day;
    this.#choose = choose;
  }

  /** The winning route with the most points from a state on, if there is one. */
  best(state: State = startOf(this.day)): Route | undefined {
    if (state.ending) return state.ending === "won" ? { points: 0, moves: [] } : undefined;
    // The points so far change nothing that follows, so routes that meet share the rest of the day.
    const { turn, tickets, stress, alert, watched } = state;
    const key = (((turn * 100 + tickets) * 100 + stress) * 10 + alert) * 2 + Number(watched);
    if (this.#known.has(key)) return this.#known.get(key);
    let best: Route | undefined;
    for (const move of this.#choose(state)) {
      const rest = this.best(play(this.day, state, move));
      if (rest && (!best || move.points + rest.points > best.points)) {
        best = { points: move.points + rest.points, moves: [move, ...rest.moves] };
      }
    }
    this.#known.set(key, best);
    return best;
  }

  /** How a move loses the day, if it ends it badly or leaves no way to win. */
  lossBy(state: State, move: Move): Loss | null {
    const next = play(this.day, state, move);
    if (next.ending === "won" || this.best(next)) return null;
    // While the day goes on there are turns enough for the tickets, so it is the stress that fails.
    return next.ending ?? "burnout";
  }
}
