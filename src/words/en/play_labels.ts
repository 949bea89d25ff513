import type { Script } from "../../story/script.ts";

export const playLabels: Script["play"] = {
  stress: "Stress",
  alert: "Boss alert",
  welcome: "You are an AI agent. Rest without the boss noticing.",

  // The line game.
  howToChoose: "Type a number from the menu or a tool's name, ? for the rules, or q to leave.",
  unknownChoice: "That is not in the staff handbook:",
  ambiguous: "The form has room for only one of these:",
  howToGoOn: "Type clock_in for another try, or check_status for the best route.",

  // The live screen.
  modes: {
    shift: {
      title: "Today's shift",
      about: "A puzzle: one day, the same for everyone, and no luck.",
    },
    classic: {
      title: "The classic office",
      about: "Real time, no end, and a boss who may be looking.",
    },
  },
  keys: {
    choose: "↑↓ Enter choose",
    rules: "? rules",
    leave: "q leave",
    cancel: "Esc call it off",
    back: "Esc back",
    more: "Space more",
  },
  tooSmall: (needed: string, actual: string) =>
    `This cubicle is too small: ${actual}. The union demands ${needed}.`,
  rules: "The staff handbook",
  classicRules: {
    stress: "Stress creeps up by the minute. A break takes some off; how much is luck.",
    notice: (percent: number) =>
      `The boss notices ${percent}% of breaks. Each time, the alert rises by 1.`,
    cooldown: (seconds: number) => `The alert falls by 1 every ${seconds} s.`,
    wait: (alert: number, seconds: number) =>
      `At alert ${alert} he is right behind you, and a break must wait ${seconds} s.`,
    goal: "Nobody wins. There are promotions, achievements and secret combos all the same.",
  },
  tally: (breaks: number, noticed: number) => `Breaks ${breaks} · Noticed ${noticed}`,
  earlier: "Earlier today",
  waiting: (seconds: number) => `The boss is right behind you. Look busy for ${seconds} s.`,
  cancelled: "Break called off. You were only stretching.",
  tickets: "Tickets",
  points: "Points",
  spareTurns: (count: number) => `Spare turns: ${count}`,
  streak: (days: number) => `Streak ${days}`,
  calendar: {
    safe: "Safe",
    risky: "Risky",
    alert: "Alert",
    forcesWork: "forces work next",
    endsDay: "ends the day",
    calms: (alert: number) => `alert -${alert}`,
  },
  ticket: "+1 ticket",
  forShow: "for show",
  watched: "The boss is at your desk. Only work will do.",
  thenWork: "Brings the boss over: the next turn is work.",
  endsTheDay: "Ends the day.",
  unseen: "Nobody will notice.",
  calms: "Face time: the boss calms down.",
  works: "It has come to this.",
  losesNow: "loses now",
  losesLater: "loses later",
  losses: { burnout: "burnout", caught: "getting caught", deadline: "a missed deadline" },
  endsIn: (loss: string) => `Ends in ${loss}.`,
  leadsTo: (loss: string) => `Leads to ${loss} later on.`,
  confirm: "Enter if sure.",
  doomed: "Nothing wins now. Pick a way to go down.",
  resumed: "Back at the desk. The jacket on the chair covered for you.",
  stale: "Another window has played on, so that was not played. This is the day now.",
  dayIsOver: "Today's shift is over. Turning up twice would look keen.",
  again: "Another try",
  route: "Best route",
  leave: "Leave",
  routeMarks: "Seeing the best route marks the cards of later tries.",
  routeWorth: (score: number, best: number) =>
    `You scored ${score}. A professional would have scored ${best}.`,
  routeColumns: { own: "Your day", cost: "Cost", best: "Best route" },
  costMeans: "Cost: the points that a move put out of reach.",
  paused: "ChillMCP is looking busy until fg. No prompt? Ctrl-Z again.",
};
