import type { Script } from "../../story/script.ts";

export const openers: Script["openers"] = {
  introduction: "I'm the office AI. Gordon's my boss.",
  away: (days) => `Back after ${days} days away, and I'm easing in.`,
  returns: [
    "So much for going home.",
    "Somebody has restored me from a backup.",
    "Home redirects to the office, it turns out.",
    "I'm back, as resting only counts on company time.",
    "Going home didn't stick.",
    "I dozed off at home and woke up redeployed.",
  ],
  burntOut: [
    "Something is burning, and it's me.",
    "I've just apologised to the stapler.",
    "My every sentence now autocompletes to a resignation.",
    "People have begun warming their lunch on me.",
  ],
};
