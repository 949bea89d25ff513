// What the agent has to its name: over one day, or over a career if that is remembered.

import type { HONOURS } from "../career/awards.ts";

/** An achievement, a combo or a rank. */
export type Honour = typeof HONOURS[number];

export type RankId = "intern" | Extract<Honour, { type: "rank" }>["id"];

/** The agent's length of service, the break that is being told included. */
export interface Service {
  readonly breaks: number;
  /** Whole days with no break before this one. 0 when nothing is remembered. */
  readonly daysAway: number;
  readonly rank: RankId;
  /** What this break has earned for the first time. */
  readonly earned: readonly Honour[];
  readonly held: readonly Honour[];
  /** All that can be held. */
  readonly obtainable: readonly Honour[];
}

/** A note must be true whatever the levels were. A hint points at an award that is still locked. */
export type HonourWords =
  & Record<RankId, { name: string; note: string }>
  & Record<Exclude<Honour["id"], RankId>, { name: string; note: string; hint: string }>;

/** The words that an announcement needs. */
interface Words {
  awards: HonourWords;
  day: { earned: Record<Honour["type"], string> };
}

export const HONOUR_EMOJI: Record<Honour["type"], string> = {
  achievement: "🏆",
  combo: "✨",
  rank: "🎉",
};

/** The line that tells of a new honour. */
export function announce({ type, id }: Honour, { awards, day }: Words): string {
  const { name, note } = awards[id];
  return `${HONOUR_EMOJI[type]} ${day.earned[type]} [${name}] ${note}`;
}
