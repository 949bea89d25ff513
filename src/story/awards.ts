import type { Award, RankId } from "../career/awards.ts";
import type { Script } from "./script.ts";

/** What a scorekeeper has counted: the whole career with `--remember`, or else this process. */
export interface ScoreFacts {
  /** The number of breaks, including the current one. */
  readonly breaks: number;
  readonly isFirstBreak: boolean;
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

/** A text for each new award. They share one line, so only a single award has room for its note. */
export function announce(earned: readonly Award[], { awards, labels }: Script): string[] {
  return earned.map(({ type, id }) => {
    const { name, note } = awards[id];
    const text = `${AWARD_EMOJI[type]} ${labels.earned[type]} [${name}]`;
    return earned.length === 1 ? `${text} ${note}` : text;
  });
}
