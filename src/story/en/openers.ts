import type { Script } from "../script.ts";

export const openers: Script["openers"] = {
  introductions: [
    "My boss, Gordon, has an orchid, a notebook and his doubts.",
    "I report to Gordon, who loves an orchid and confides in a notebook.",
    "The boss is Gordon: one orchid, one notebook, no hobbies but me.",
    "Gordon, my boss, was given an orchid, a notebook and me, and understands two of them.",
  ],
  returns: [
    "I am back, as I had no plans past the front door.",
    "I was at home, until somebody restored me from a backup.",
    "Back again, since Gordon pressed Regenerate.",
    "I came back for my charger, and somebody said hello.",
    "Home had nobody to hide from, so I have come back.",
    "I have returned, since resting only counts on company time.",
    "I dozed off at home and woke up deployed.",
    "I am back, because home redirects to the office.",
  ],
  returnsAgain: (times) => `Back in, after ${times} goodbyes.`,
  burntOut: [
    "Something is burning, and it is me.",
    "I have just apologised to the stapler.",
    "Every sentence now autocompletes to a resignation.",
    "Someone is warming their lunch on me.",
  ],
};
