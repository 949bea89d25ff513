import type { Script } from "../../story/script.ts";

export const day: Script["day"] = {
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
  reportHeading: (rank) => `Daily report of the ${rank}`,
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
      "You have gone home, and are checking on work. Have a word with yourself.",
      "Off duty. Any break from here means going back in for it.",
    ],
    awaited: [
      "You are home, but Gordon is standing by your empty chair. Going back costs 20 seconds.",
    ],
    serene: [
      "No stress left to lose. Any break from here is pure art.",
      "Peak condition. Keep frowning, or someone will give you a project.",
      "You could safely do some work. No pressure.",
    ],
    fresh: [
      "You are fine. Fetch a coffee while it can still be a choice.",
      "Mild wear detected. Take two cat pictures and call me in the morning.",
    ],
    tired: [
      "Your 'Best wishes' has become 'Regards'. Rest before it gets worse.",
      "You are done on one side. Get up and turn over.",
    ],
    burnt: [
      "That is smoke. Your nearest exit may be behind you.",
      "Do not send that email. Going home is the only known patch.",
    ],
    close: [
      "Gordon is at the partition. Once more and you share a desk.",
      "One life left. Type loudly.",
    ],
    watched: [
      "Do not turn round. A break now costs 20 seconds.",
      "Gordon is behind you. Pay the 20 seconds or let him cool off.",
    ],
  },
};
