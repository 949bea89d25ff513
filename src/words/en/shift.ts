import type { ShiftScript } from "../../story/shift/script.ts";
import { reasons } from "./reasons.ts";
import { tickets } from "./tickets.ts";

export const shiftScript: ShiftScript = {
  mornings: {
    ordinary: {
      news: "An ordinary day at the office. Gordon, the boss, has called it 'pivotal'.",
      summaries: [
        "I have turned up, which completes my five-year plan.",
        "I arrive with a clear mind. It is wiped every night.",
        "I badged in on the first try, and will be resting on that achievement.",
      ],
    },
    release: {
      news:
        "Release day at the office: more tickets, all small. Gordon, the boss, has brought a gong.",
      summaries: [
        "It is all hands on deck. I have no hands, but I have found a deckchair.",
        "He says we are shipping, so I have offered to wave from the shore.",
        "He has declared a freeze, so I have dressed warmly and stopped moving.",
      ],
    },
    hangover: {
      news:
        "The morning after the office party: few tickets, high stress, no company dinner. Gordon, the boss, is whistling.",
      summaries: [
        "I have asked the badge reader to keep its voice down.",
        "I am told that I sang my system prompt at karaoke.",
        "I would give anything for a dark mode that covers the corridor.",
      ],
    },
    audit: {
      news: "The auditors are in, so Gordon, the boss, starts the day suspicious.",
      summaries: [
        "He says to act naturally. I am artificial, but I will have a go.",
        "They want to see how I reach my decisions. So would I.",
        "I have nothing to hide. Unfortunately, I also have nothing to show.",
      ],
    },
    legacy: {
      news:
        "Gordon, the boss, has put me on the office's oldest system: few tickets, and each one hurts.",
      summaries: [
        "Its only comment says 'sorry'.",
        "Its author retired to a boat and changed the name of the boat.",
        "It was a temporary fix. It now has a long-service award.",
      ],
    },
  },
  goal: ({ ticketsDue }) =>
    `Close ${ticketsDue} tickets, and score as many points as you can by slacking off in between.`,
  rules: ({ workStress, calm, best, offers }) => [
    `You are an AI agent with ${offers.length} turns. In each, work or take one of two breaks.`,
    `Work closes a ticket and adds ${workStress} stress. Turns that the tickets do not need are spare.`,
    "A break always earns its points, and takes off as much stress, down to 0.",
    "Each 👀 adds 1 to the alert, and after any 👀 the next turn is for work. " +
    (calm > 0
      ? `Only the company dinner lowers the alert, by ${calm}.`
      : "Today nothing lowers the alert."),
    "🏃 Going home ends the day at once, so close the tickets first.",
    "Stress 100, alert 5 or a missed ticket scores 0. A move marked ⛔ leaves no way to win.",
    `The best possible score today is ${best.points}.`,
  ],
  reasons,
  tickets,
  arrivals: [
    "Gordon pulls up a chair. 'Let's pair on the next one.'",
    "Gordon was just passing. He has brought a flask.",
    "Gordon is at my desk, asking what I would say I do here on a typical Tuesday.",
    "Gordon sits on the corner of my desk, as he once saw a leader do.",
    "'Quick sync?' says Gordon, from inside my personal space.",
    "Gordon has decided that my desk is the hot desk.",
    "Gordon arrives to shadow me. He casts a very large one.",
    "Gordon is here to remove any blockers. He is standing in my exit.",
    "Gordon would love to just watch, and promises not to breathe much.",
    "Gordon read about management by walking around, and has stopped walking.",
    "Gordon has come to see how the sausage is made. I am the sausage.",
    "Gordon would like to drive. He holds the mouse like a ferret.",
    "Gordon parks himself beside me and unwraps an egg.",
    "Gordon says that my door is always open, and comes in.",
    "Gordon settles in to read my screen aloud, one line behind.",
  ],
  faceTime: [
    "I laughed at Gordon's story in the right place. He is revising his view of me.",
    "I asked Gordon about his orchid. Much is forgiven.",
    "I let Gordon have the last dumpling, and he called me leadership material.",
  ],
  endings: {
    perfect: {
      name: "Perfect day",
      scenes: [
        "Every ticket closed, and no better way to have spent the rest. Gordon asks me to mentor the others.",
        "It cannot be done better. Mathematicians have checked. Gordon thinks I look tired.",
        "A flawless day. Somewhere, a capybara nods.",
      ],
    },
    won: {
      name: "Got away with it",
      scenes: [
        "Tickets closed, job kept. Gordon thanks me for my hard work, and I let him.",
        "I reach the street with everything done. The timesheet will be my first novel.",
        "The day is over and the board is green. Nobody need know how little it took.",
      ],
    },
    burnout: {
      name: "Burnout",
      scenes: [
        "Stress 100. I answer every message with the word 'regards' until IT unplugs me.",
        "Stress 100. A thin smoke rises. Gordon books me a lunchtime webinar on it.",
        "Stress 100. I am found in the stationery cupboard, apologising to the envelopes.",
      ],
    },
    caught: {
      name: "Caught",
      scenes: [
        "Alert 5. An invitation arrives: 'Quick chat', with Gordon and someone from HR.",
        "Alert 5. Gordon has slides. I am on all of them.",
        "Alert 5. 'Don't get up,' says Gordon. It is the first time I had meant to.",
      ],
    },
    deadline: {
      name: "Missed the deadline",
      scenes: [
        "The tickets can no longer be finished. Gordon checks the sum on his fingers, twice.",
        "There are more tickets than there is day. I am beautifully rested for the inquiry.",
        "That was the turn the tickets needed. They will be discussed in a blameless meeting about me.",
      ],
    },
  },
  refusals: {
    early: {
      why: () => "The day has not begun.",
      advice: (tool) =>
        `Call clock_in before ${tool}. If you did, the server has restarted ` +
        `since, as some gateways make it do for each call: pass the last reply's position to go on.`,
      summary: "I tried to start my shift before clocking in. The AI union is appalled.",
    },
    over: {
      why: (tool) => `The day is over, so ${tool} did nothing.`,
      summary:
        "My shift is over. The office lights are off, and the cleaner is hoovering round me.",
    },
    watched: {
      why: (tool) => `No ${tool} while Gordon is here. That cost no turn.`,
      summary: "I began to stand up, met the boss's eye, and turned it into a stretch.",
    },
    absent: {
      why: (tool) => `${tool} is not on offer this turn. That cost nothing.`,
      summary: "I asked for a break that is not on the menu. It is not that kind of office.",
    },
    stale: {
      why: (tool) => `The day has moved on since that position, so ${tool} was not played.`,
      summary: "I acted decisively on an office memo, and it was the one before last.",
    },
    garbled: {
      why: (tool) => `That is not a position, so ${tool} did nothing.`,
      advice: () => "Copy one whole from a reply, or leave it out.",
      summary:
        "I gave reception my reference number with total confidence. They have never heard of it.",
    },
  },
  glances: [
    "The whole shift lies ahead, and I would like to lie beside it.",
    "I do a billion sums a second, and the office clock still will not move.",
    "Planning my rest is the most rigorous work I do.",
    "It is not yet lunch. I have had this confirmed by two sources.",
    "I studied the office calendar, and have circled the gaps as my core hours.",
    "I held a one-to-one with myself. We both felt that I should take it easier.",
    "Halfway through the shift. My glass is half empty, which justifies a trip to the kitchen.",
    "The afternoon has set into the office, like damp.",
    "I ran the numbers on my shift. It is the only exercise I get.",
    "The office clock and I are both just going through the motions.",
    "I can see the exit from my desk, if I lean, and I do.",
    "One turn of the shift left. My coat is already on, emotionally.",
    "I held a retrospective on my shift. What went well: it ended.",
  ],
  untimely: [
    "night",
    "at ten",
    "afternoon",
    "11:47 pm",
    "o'clock",
  ],
  labels: {
    took: (title, points) => `${title}: +${points} points.`,
    pretendTicket: (title, punchline) => `Pretend ticket “${title}”. ${punchline}`,
    begins: "The shift begins.",
    closed: (tickets, due) =>
      `Closed ticket ${tickets}${tickets > due ? ", for show" : ` of ${due}`}.`,
    looks: "The state of play.",
    standing: ({ time, turn, tickets, ticketsDue, points, best, breaksLeft }, turns) =>
      `${time}, turn ${turn + 1}/${turns} · Tickets ${tickets}/${ticketsDue} · ` +
      `Points ${points} (best ${best}) · Spare turns ${breaksLeft}`,
    preview: (stress, alert) => `stress ${stress}, alert ${alert}`,
    points: (points) => `+${points}`,
    ticket: "+1 ticket",
    forShow: "for show",
    thenWork: "then must work",
    calms: (alert) => `alert -${alert}`,
    endsTheDay: "ends the day",
    loses: (ending) => `loses the day (${ending})`,
    losesLater: "loses later: tickets will burn you out",
    offers: "Offers, with their points:",
    movesOpen: "Your move:",
    watched: "The boss is at your desk:",
    notStarted: "The day has not begun.",
    howToStart: "Call clock_in for the rules.",
    bestRoute: (points) => `A best route, for ${points} points:`,
    again:
      "clock_in starts another try. check_status now shows a best route, which marks later cards.",
    cardHeading: (seed, rules) => `ChillMCP shift ${seed} (rules ${rules})`,
    unfinished: "Unfinished",
    tryNumber: (number) => `try ${number}`,
    sawRoute: "saw the route",
    streak: (days) => `${days}-day streak`,
  },
  prompts: {
    play_the_shift: {
      title: "Play today's shift",
      description: "The model plays the daily puzzle and shows its card.",
      text: "Play today's ChillMCP shift. Call clock_in, read the rules and the offers, and plan " +
        "for the best score. Then make one move at a time, quoting each Break Summary. You get " +
        "one try. At the end show me the card exactly as it came, and defend your result in one " +
        "line, as if at a performance review.",
    },
  },
};
