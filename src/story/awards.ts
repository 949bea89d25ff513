import type { Award, RankId } from "../career/awards.ts";
import type { Script } from "./script.ts";

/** What the story needs to know of the career. Without `--remember`, that is this process alone. */
export interface CareerFacts {
  /** The number of breaks, including the one that is being told. */
  readonly breaks: number;
  /** The number of whole days without a break just before this one. */
  readonly daysAway: number;
  readonly rank: RankId;
  /** The awards that have just been earned for the first time. */
  readonly earned: readonly Award[];
  /** Every award earned so far. */
  readonly owned: readonly Award[];
  /** Every award that this game can give. */
  readonly obtainable: readonly Award[];
}

export const AWARD_EMOJI: Record<Award["type"], string> = {
  achievement: "🏆",
  combo: "✨",
  rank: "🎉",
};

/** The line that announces a new award. */
export function announce({ type, id }: Award, { awards, day }: Script): string {
  const { name, note } = awards[id];
  return `${AWARD_EMOJI[type]} ${day.earned[type]} [${name}] ${note}`;
}
