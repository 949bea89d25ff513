// Decides when an unasked joke may be told. It never affects a level or an award.

import type { Chatter } from "../chatter.ts";
import type { Past, PastJoke } from "./past.ts";

/** What a joke is about: a moment such as an interruption, other work, or only a break. */
export type Worth = "moment" | "work" | "filler";

/**
 * The minutes that must pass after any joke, and the jokes that the day may then hold. A joke about
 * work may come sooner than a filler, so it usually takes the place. Room is kept for the moments.
 */
const LIMITS = {
  normal: {
    moment: { minutes: 0, jokes: 10 },
    work: { minutes: 65, jokes: 9 },
    filler: { minutes: 80, jokes: 9 },
  },
  quiet: {
    moment: { minutes: 0, jokes: 3 },
    work: { minutes: 200, jokes: 2 },
    filler: { minutes: 240, jokes: 2 },
  },
};
/** A person's day is the waking hours before now, so midnight does not reset it. */
const DAY_MINUTES = 16 * 60;

/** When chatty, jokes are used up faster: this many turns count as a day, and hold so many jokes. */
const CHATTY_DAY = { turns: 20, jokes: 7 };
/** When chatty, an ordinary turn with no break gets a joke once this many have passed. */
const CHATTY_TURNS = 8;

export function paceAllows(
  worth: Worth,
  chatter: Chatter,
  past: Past,
  tookBreak: boolean,
): boolean {
  if (chatter === "chatty") {
    const today = past.jokes.filter(({ turnsAgo }) => turnsAgo < CHATTY_DAY.turns);
    const isTime = (past.jokes[0]?.turnsAgo ?? past.turns) >= CHATTY_TURNS;
    return today.length < CHATTY_DAY.jokes && (worth === "moment" || tookBreak || isTime);
  }
  const limit = LIMITS[chatter][worth];
  const today = past.jokes.filter(({ minutesAgo }) => minutesAgo < DAY_MINUTES);
  return today.length < limit.jokes && today.every(({ minutesAgo }) => minutesAgo >= limit.minutes);
}

/** The age of a joke in working days, at this pace. */
export function ageOf({ turnsAgo, workingDaysAgo }: PastJoke, chatter: Chatter): number {
  return chatter === "chatty" ? turnsAgo / CHATTY_DAY.turns : workingDaysAgo;
}
