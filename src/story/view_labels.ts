/** The labels of the dashboard, in one language. They are sent as JSON, so none is a function. */
export interface ViewLabels {
  stress: string;
  alert: string;
  breaks: string;
  picture: string;
  idle: string;
  earlier: string;
  doubts: Record<"stale" | "carried", string>;
  /** `#` stands for the number of seconds. */
  cooldown: string;
  waiting: string;
  held: string;
  unanswered: string;
  cancel: string;
  remarks: {
    callingOff: string;
    calledOff: string;
    tooLate: string;
    hostCancelled: string;
    noResult: string;
    failed: string;
    blocked: string;
    movedOn: string;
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
  noAgenda: string;
  noBoard: string;
  restart: string;
  moves: string;
  ticket: string;
  forShow: string;
  endsTheDay: string;
  thenWork: string;
  watched: string;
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
