// deno task balance [DAYS]: how players of several kinds fare on consecutive dates.
//
// On the 300 dates from 1 January 2027, with each score as a percentage of the best:
//
//   Player                              Wins   Average win   Highest   Perfect days
//   Random moves, 50 games a day          5%           71%       96%             0%
//   Each of the five habits             100%     69 to 74%       80%             0%
//   The instinct                        100%           83%       90%             0%
//   Exact planning, four turns ahead    100%           92%      100%            15%
//
// The habits and the instinct always win, because they avoid every losing move and get the best of
// every tie. Each break on offer is in the best route on 27 to 72% of the days.

import { drawFrom, type Random, randomStreams } from "../../src/office/random.ts";
import { deal, type Puzzle, RISKY, SAFE } from "../../src/shift/deal.ts";
import { HABITS, INSTINCT, scoreOfHabit } from "../../src/shift/habits.ts";
import { type Day, movesOpen, play, scoreOf, startOf } from "../../src/shift/rules.ts";
import { Solver } from "../../src/shift/solver.ts";

const RANDOM_GAMES_A_DAY = 50;
/** The rules are frozen, so a break that is added to the catalog is never on offer. */
const OFFERED = [...SAFE, ...RISKY.map(({ tool }) => tool), "company_dinner", "leave_work"];

/** The seeds of consecutive dates from 1 January 2027. */
export function dates(count: number) {
  return Array.from(
    { length: count },
    (_, i) =>
      BigInt(new Date(Date.UTC(2027, 0, 1 + i)).toISOString().slice(0, 10).replaceAll("-", "")),
  );
}

function playAtRandom(day: Day, random: Random) {
  let state = startOf(day);
  while (!state.ending) state = play(day, state, drawFrom(movesOpen(day, state), random));
  return scoreOf(state);
}

/** Plans each turn exactly, but sees four turns and expects a middling safe break in the others. */
function playFourAhead(day: Day) {
  const middling = { tool: "take_a_break", points: 25, stress: -25, alert: 0 } as const;
  let state = startOf(day);
  while (!state.ending) {
    const offers = day.offers.map((pair, turn) =>
      turn < state.turn + 4 ? pair : [middling, middling] as const
    );
    const plan = new Solver({ ...day, offers }).best(state);
    state = play(day, state, plan?.moves[0] ?? movesOpen(day, state)[0]!);
  }
  return scoreOf(state);
}

/** Each player's share of the best in each game, 0 if lost; and how often a break is in the best. */
export function balance(days: number) {
  const random = randomStreams(1n).rules;
  const puzzles = dates(days).map(deal);
  const shares = (score: (day: Puzzle) => number) =>
    puzzles.map((day) => score(day) / day.best.points);
  const players: Record<string, number[]> = {
    random: Array.from({ length: RANDOM_GAMES_A_DAY }).flatMap(() =>
      shares((day) => playAtRandom(day, random))
    ),
    ...Object.fromEntries(
      Object.entries({ ...HABITS, instinct: INSTINCT }).map(([name, habit]) => [
        name,
        shares((day) => scoreOfHabit(habit, day.solver)),
      ]),
    ),
    fourTurnsAhead: shares(playFourAhead),
  };
  const rows = Object.entries(players).map(([player, shares]) => {
    const won = shares.filter((share) => share > 0);
    return [player, {
      wins: won.length / shares.length,
      share: won.reduce((a, b) => a + b, 0) / won.length,
      highest: won.reduce((a, b) => Math.max(a, b), 0),
      perfect: won.filter((share) => share === 1).length / shares.length,
    }] as const;
  });
  const inBest = OFFERED.map((name) =>
    [
      name,
      puzzles.filter(({ best }) => best.moves.some(({ tool }) => tool === name)).length / days,
    ] as const
  );
  return { players: Object.fromEntries(rows), inBest: Object.fromEntries(inBest) };
}

if (import.meta.main) {
  const inPercent = JSON.stringify(
    balance(Number(Deno.args[0] ?? 300)),
    (_, value) => typeof value === "number" ? Math.round(value * 100) : value,
  );
  for (const table of Object.values(JSON.parse(inPercent))) console.table(table);
}
