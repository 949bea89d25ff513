/** The labels of the dashboard, in one language. They are sent as JSON, so none is a function. */
export interface ViewLabels {
  stress: string;
  alert: string;
  breaks: string;
  picture: string;
  idle: string;
  earlier: string;
  warnings: Record<"stale" | "kept", string>;
  /** `#` stands for the number of seconds. */
  cooldown: string;
  waiting: string;
  noAnswer: string;
  noResultYet: string;
  cancel: string;
  remarks: {
    cancelRequested: string;
    calledOff: string;
    tooLate: string;
    hostCancelled: string;
    noResult: string;
    failed: string;
    blocked: string;
    boardChanged: string;
    otherMode: string;
  };

  // The shift.
  tickets: string;
  points: string;
  spare: string;
  /** `#` stands for the number of days. */
  streak: string;
  rules: string;
  legend: string;
  close: string;
  calendar: string;
  noPlan: string;
  noBoard: string;
  restart: string;
  moves: string;
  ticket: string;
  forShow: string;
  endsTheDay: string;
  thenWork: string;
  bossAtDesk: string;
  loses: Record<"burnout" | "caught" | "deadline", string>;
  losesLater: string;
  questions: Record<"startOver" | "tryAgain" | "lose", string>;
  no: string;
  bestRoute: string;
  route: Record<"time" | "yours" | "cost" | "best" | "legend", string>;
  noCard: string;
  copy: string;
  copied: string;
  selected: string;
}
