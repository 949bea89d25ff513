import type { Script } from "../../story/script.ts";

export const viewLabels: Script["view"] = {
  stress: "Stress",
  alert: "Boss alert",
  breaks: "Choose a break",
  picture: "The office. The higher the alert, the nearer the boss stands to the agent's desk.",
  idle: "Looking busy…",
  earlier: "Earlier",
  warnings: { stale: "As last seen", kept: "Kept by this panel" },
  cooldown: "Alert drops in # s",
  waiting: "Gordon saw me reach for it. Hold still for 20 seconds.",
  noAnswer: "Waiting for the chat, which may want your approval.",
  noResultYet: "The chat has not handed over a result yet.",
  cancel: "Call it off",
  remarks: {
    cancelRequested: "Asked to call it off. Not every chat passes that on, so it may still happen.",
    calledOff: "Called off. The office has no record of it.",
    tooLate: "Too late to call it off. The break is on my record.",
    hostCancelled: "The chat cancelled this call.",
    noResult: "No result has reached this panel. I have stopped holding my breath.",
    failed: "No answer came. The server may be down, or the chat blocked the call.",
    blocked: "The chat brought no answer to this. The office is open, and stands as shown.",
    boardChanged:
      "Not played: the day has moved on without this panel. Here is the board as it stands.",
    otherMode: "The server is now in its other mode. Ask in the chat for a new panel.",
  },

  tickets: "Tickets",
  points: "Points",
  spare: "Spare",
  streak: "Streak: #",
  rules: "Rules",
  legend: "The calendar has each turn's two breaks, with their points and a dot or a pair of " +
    "eyes for each step of alert. Points are out of the day's best. A move shows the stress 🧠 " +
    "and the alert 🚨 that it leads to. Best route opens once the day is over; look, and the " +
    "cards of your later tries will say so.",
  close: "Close",
  calendar: "The day's offers",
  noPlan: "This panel was not told that day's plan. Start over for today's.",
  noBoard: "This panel cannot see the board. Ask for your move in the chat.",
  restart: "Start over",
  moves: "Your move",
  ticket: "+1 ticket",
  forShow: "For show",
  endsTheDay: "Ends the day.",
  thenWork: "Next turn is work.",
  bossAtDesk: "No breaks with Gordon at my desk.",
  loses: {
    burnout: "Loses the day: burnout",
    caught: "Loses the day: caught",
    deadline: "Loses the day: tickets left",
  },
  losesLater: "Loses later: the tickets left will burn me out",
  questions: {
    startOver: "Back to 09:00? This try's moves and points go in the shredder.",
    tryAgain: "Back to 09:00? This card goes in the shredder, so copy it first if you want it.",
    lose: "There is still a way to win. Do this anyway?",
  },
  no: "Never mind",
  bestRoute: "Best route",
  route: {
    time: "Time",
    yours: "Your route",
    cost: "Cost",
    best: "🧭 Best route",
    legend: "Cost is what a move took off the best score still in reach. " +
      "The cards of later tries will say that you have seen this.",
  },
  noCard: "The day is over. Its card is in the chat.",
  copy: "Copy the card",
  copied: "Copied",
  selected: "Selected: copy it by hand",
};
