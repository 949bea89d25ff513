/** The labels of the dashboard, in one language. They are sent as JSON, so none is a function. */
export interface ViewLabels {
  stress: string;
  alert: string;
  breaks: string;
  picture: string;
  idle: string;
  earlier: string;
  /** The levels or the board may be out of date. */
  stale: string;
  /** `#` stands for the number of seconds. */
  cooldown: string;
  thisBreakWaits: string;
  someBreakWaits: string;
  /** Follows `someBreakWaits` while the user's own call is open. */
  mayBeThisBreak: string;
  /** For an open call of the user's. */
  noAnswer: string;
  /** For an open call of the model's. */
  noResultYet: string;
  cancel: string;
  remarks: {
    cancelRequested: string;
    hostCancelled: string;
    noResult: string;
    failed: string;
    boardChanged: string;
    boardReplaced: string;
    otherMode: string;
  };
  /** The two `#` stand for the count of breaks when a call ended with no reply, and now. */
  breaksTaken: string;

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
  /** `#` stands for the date of a shift. */
  from: string;
  /** Stands in for the date of a shift whose seed, `#`, is not a date. */
  seed: string;
  /** For a board that the server has not confirmed. */
  choice: Record<"unconfirmed" | "notRemembered" | "goOn" | "startToday", string>;
  restart: string;
  /** Replaces `restart` on a board that is not today's. */
  todaysShift: string;
  moves: string;
  ticket: string;
  forShow: string;
  endsTheDay: string;
  thenWork: string;
  bossAtDesk: string;
  loses: Record<"burnout" | "caught" | "deadline", string>;
  losesLater: string;
  questions: Record<"startOver" | "tryAgain" | "leaveDay" | "lose", string>;
  no: string;
  bestRoute: string;
  route: Record<"time" | "yours" | "cost" | "best" | "legend", string>;
  noCard: string;
  copy: string;
  copied: string;
  selected: string;
}
