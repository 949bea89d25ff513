// Generates the puzzle of a seed. People compare their results, so no seed's day may change.

import type { BreakName } from "../catalog.ts";
import { drawFrom, type Random, randomStreams } from "../office/random.ts";
import { HABITS, INSTINCT, scoreOfHabit } from "./habits.ts";
import { type Day, type Move, TURNS } from "./rules.ts";
import { type Route, Solver } from "./solver.ts";

/** The kinds of day. `calm` is what the dinner takes off the alert; at 0 there is no dinner. */
const KINDS = [
  { kind: "ordinary", ticketsDue: 6, workStress: 30, start: { stress: 50, alert: 0 }, calm: 2 },
  { kind: "release", ticketsDue: 7, workStress: 20, start: { stress: 60, alert: 0 }, calm: 1 },
  { kind: "hangover", ticketsDue: 5, workStress: 30, start: { stress: 85, alert: 0 }, calm: 0 },
  { kind: "audit", ticketsDue: 6, workStress: 30, start: { stress: 40, alert: 2 }, calm: 2 },
  { kind: "legacy", ticketsDue: 5, workStress: 45, start: { stress: 20, alert: 0 }, calm: 2 },
] as const;

export type Kind = typeof KINDS[number]["kind"];

/** A day's safe offers are drawn from a pile that holds each of these twice. */
export const SAFE = [
  "take_a_break",
  "show_meme",
  "bathroom_break",
  "coffee_mission",
  "deep_thinking",
  "email_organizing",
] as const satisfies BreakName[];

/** The same for the risky offers. `eyes` is the two possible counts of 👀; `from` is a turn. */
export const RISKY = [
  { tool: "coffee_mission", eyes: [1, 1], from: 0 },
  { tool: "show_meme", eyes: [1, 2], from: 0 },
  { tool: "email_organizing", eyes: [1, 2], from: 0 },
  { tool: "urgent_call", eyes: [1, 3], from: 0 },
  { tool: "take_a_break", eyes: [2, 3], from: 2 },
  { tool: "watch_netflix", eyes: [2, 3], from: 0 },
  { tool: "chimaek", eyes: [3, 3], from: 5 },
] as const satisfies { tool: BreakName; eyes: [number, number]; from: number }[];

const POINTS_BY_EYES = [[15, 40], [45, 60], [70, 95], [110, 135]] as const;
const DINNER = { tool: "company_dinner", points: 10, stress: -10 } as const;
const POINTS_FOR_A_TURN_AT_HOME = 45;
/** A day is too easy if a simple strategy scores more than this share of the best score. */
const EASY_SHARE = { habit: 0.8, instinct: 0.9 };

/** A day, and the best that can be done with it. */
export interface Puzzle extends Day {
  readonly kind: Kind;
  readonly calm: number;
  readonly best: Route;
  readonly solver: Solver;
}

/** Generates days until one can be won and is not too easy. */
export function deal(seed: bigint): Puzzle {
  const random = randomStreams(scatter(seed)).rules;
  // The kinds take turns, so that tomorrow is seldom like today.
  const kind = KINDS[Number(seed % BigInt(KINDS.length))] ?? KINDS[0];
  while (true) {
    const day = { ...kind, offers: dealOffers(random, kind.calm) };
    const solver = new Solver(day);
    const best = solver.best();
    if (!best) continue;
    const isTooEasy = scoreOfHabit(INSTINCT, solver) > best.points * EASY_SHARE.instinct ||
      Object.values(HABITS).some((habit) =>
        scoreOfHabit(habit, solver) > best.points * EASY_SHARE.habit
      );
    if (!isTooEasy) return { ...day, best, solver };
  }
}

function dealOffers(random: Random, calm: number): Day["offers"] {
  const [dinnerTurn, leavingTurn] = [random(4, 6), random(9, 10)];
  const [safePile, riskyPile] = [[...SAFE, ...SAFE], [...RISKY, ...RISKY]];

  function offer(tool: BreakName, eyes: 0 | 1 | 2 | 3): Move {
    const [least, most] = POINTS_BY_EYES[eyes];
    const points = random(least / 5, most / 5) * 5;
    return { tool, points, stress: -points, alert: eyes };
  }

  return Array.from({ length: TURNS }, (_, turn) => {
    const safe = turn === dinnerTurn && calm > 0
      ? { ...DINNER, alert: -calm }
      : offer(drawFrom(safePile, random), 0);
    if (turn === leavingTurn) {
      const points = (TURNS - turn) * POINTS_FOR_A_TURN_AT_HOME;
      return [safe, { tool: "leave_work", points, stress: -points, alert: 1 }];
    }
    const risky = drawFrom(
      riskyPile.filter(({ tool, from }) => tool !== safe.tool && from <= turn),
      random,
    );
    riskyPile.splice(riskyPile.indexOf(risky), 1);
    return [safe, offer(risky.tool, drawFrom([...risky.eyes], random))];
  });
}

/** Scatters the seeds, since the generator gives related days for neighbouring dates. */
function scatter(seed: bigint): bigint {
  let bits = 0;
  for (const digit of String(seed)) {
    bits = Math.imul(bits ^ digit.charCodeAt(0), 0x2c1b3c6d);
    bits = Math.imul(bits ^ bits >>> 15, 0x297a2d39);
    bits ^= bits >>> 15;
  }
  return BigInt(bits >>> 0);
}
