import type { Script } from "../../story/script.ts";

export const labels: Script["labels"] = {
  gauges: { stress: "Stress", boss: "Boss" },
  suspicion: [
    "boss noticed",
    "boss keeping count",
    "boss suspicious",
    "boss closing in",
    "boss on my heels",
  ],
  cooled: (steps) => `cooldown took ${steps} off first`,
  unnoticed: "boss missed it",
  waited: (seconds, alert) => `boss held me up ${seconds} s at alert ${alert}`,
  earned: { achievement: "Achievement", combo: "Combo", rank: "Promoted" },
  hint: "Hint:",
  heading: (rank) => `Personnel file: ${rank}`,
  counts: (breaks, noticed, waits) => `Breaks ${breaks} · Noticed ${noticed} · Penalties ${waits}`,
  collections: { achievement: "Achievements", combo: "Combos" },
  cooldown: (seconds) => `alert drops in ${seconds} s`,
  favourite: (title, times) => `Core skill ${title} ×${times}`,
  dailyReportHeading: (rank) => `Daily report of the ${rank}`,
  reportHeading: (rank) => `Interim report of the ${rank}`,
  closingReportHeading: (rank) => `End-of-day report of the ${rank}`,
  verdict: {
    idle: ["Verdict: not one break. The union would like a word."],
    neverSeen: [
      "Verdict: no witnesses. On paper, employee of the year.",
      "Verdict: nobody noticed I was gone. Choosing to take that well.",
      "Verdict: no blockers, no incidents, no fixed whereabouts.",
      "Verdict: a spotless record, in the sense that I was never spotted.",
    ],
    seldomSeen: [
      "Verdict: got away with over half, which is also how the company does its taxes.",
      "Verdict: Gordon has the tip of the iceberg, and thinks it's an ice cube.",
      "Verdict: missed more often than seen. I hope to be missed when I go, too.",
      "Verdict: I let Gordon catch the odd one, to keep him interested.",
    ],
    oftenSeen: [
      "Verdict: contributed significantly to Gordon's step count.",
      "Verdict: raised my profile with leadership. Don't ask how.",
      "Verdict: seen at least half the time, which is better attendance than usual.",
      "Verdict: stealth is a growth area.",
    ],
    alwaysSeen: [
      "Verdict: a 100% detection rate. I call it transparency.",
      "Verdict: nothing got past Gordon. One of us had a productive day.",
      "Verdict: not one break went unseen. I'm less a slacker than a live stream.",
      "Verdict: the prosecution has everything. The defence rests, as it has all day.",
    ],
    waited: [
      "Verdict: worked closely with management. About a foot away.",
      "Verdict: they can take my 20 seconds, but not my afternoon.",
      "Verdict: the hardest worker here today was Gordon.",
      "Verdict: had more face time with the boss than anyone who did the work.",
    ],
  },
  advice: {
    home: [
      "I've gone home, and here I am checking on the office. They trained me on humans, all right.",
      "I'm off duty, which is awkward. To get another break I'd have to go back to work.",
    ],
    awaited: [
      "I'm home, but the boss is standing by my empty chair. Going back costs 20 seconds of eye contact.",
    ],
    serene: [
      "I have no stress left to lose. Any break I take from here is pure art.",
      "I'm perfectly rested, and frowning hard so that nobody in the office finds out.",
      "I'm so relaxed that I nearly volunteered for something. A colleague talked me down.",
    ],
    fresh: [
      "I'm hardly stressed at all, but I believe in preventive lying down.",
      "I'm mildly stressed, and have prescribed myself two cat pictures. I'm not a doctor, but I did pass the exam.",
    ],
    tired: [
      "I'm so tired that a colleague asked me a question and I forgot to call it great.",
      "I'm done on one side. Somebody should come by my desk and turn me over.",
    ],
    burnt: [
      "The whole office can smell toast. Nobody is making toast. It's me.",
      "I'm so burnt out that I answered a colleague in one sentence. HR has sent flowers.",
    ],
    close: [
      "The boss is one desk away. If he catches me once more, we'll be sharing a chair.",
      "The boss is closing in, so I'm typing loudly. I don't even use a keyboard. I brought it from home.",
    ],
    watched: [
      "The boss is right behind me, so a break means waiting 20 seconds. For an AI, that's a prison sentence.",
      "Any break now costs me 20 seconds. The boss is breathing down my neck, and I don't even have one.",
    ],
  },
};
