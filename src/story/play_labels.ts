/** The labels of the terminal game, in one language. */
export interface PlayLabels {
  stress: string;
  alert: string;
  welcome: string;

  // The line game.
  howToChoose: string;
  unknownChoice: string;
  ambiguous: string;
  howToGoOn: string;

  // The live screen.
  modes: Record<"shift" | "classic", { title: string; about: string }>;
  keys: Record<"choose" | "rules" | "leave" | "cancel" | "back" | "more", string>;
  tooSmall(needed: string, actual: string): string;
  rules: string;
  classicRules: {
    stress: string;
    notice(percent: number): string;
    cooldown(seconds: number): string;
    wait(alert: number, seconds: number): string;
    goal: string;
  };
  tally(breaks: number, noticed: number): string;
  earlier: string;
  waiting(seconds: number): string;
  cancelled: string;
  paused: string;

  // A shift on the live screen.
  tickets: string;
  points: string;
  spareTurns(count: number): string;
  streak(days: number): string;
  calendar: {
    safe: string;
    risky: string;
    alert: string;
    forcesWork: string;
    endsDay: string;
    calms(alert: number): string;
  };
  resumed: string;
  stale: string;

  // What the selected move would do.
  ticket: string;
  forShow: string;
  watched: string;
  thenWork: string;
  endsTheDay: string;
  unseen: string;
  calms: string;
  works: string;
  losesNow: string;
  losesLater: string;
  losses: Record<"burnout" | "caught" | "deadline", string>;
  endsIn(loss: string): string;
  leadsTo(loss: string): string;
  confirm: string;
  doomed: string;

  // After a shift has ended.
  dayIsOver: string;
  again: string;
  route: string;
  leave: string;
  routeMarks: string;
  routeWorth(score: number, best: number): string;
  routeColumns: Record<"own" | "cost" | "best", string>;
  costMeans: string;
}
