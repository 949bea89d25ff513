import type { Standing } from "../../shift/board.ts";
import type { Kind, Puzzle, RISKY, SAFE } from "../../shift/deal.ts";
import type { Ending } from "../../shift/rules.ts";
import type { Joke } from "../joke.ts";
import type { AtLeast, Lines, Prompt } from "../script.ts";

/** Why a move cannot be made. */
export type Refusal = "early" | "over" | "watched" | "absent" | "stale" | "garbled";

/** All the text of the shift, in one language. Its breaks use the classic jokes. */
export interface ShiftScript {
  /** The morning's news, which says what is different about the day, and its summaries. */
  mornings: Record<Kind, { news: string; summaries: Lines }>;
  goal(day: Puzzle): string;
  rules(day: Puzzle): string[];
  /** Why a break is on offer, or why it is risky. A reason must not say what then happens. */
  reasons: {
    safe: Record<typeof SAFE[number] | "company_dinner", AtLeast<2>>;
    risky: Record<typeof RISKY[number]["tool"] | "leave_work", AtLeast<2>>;
  };
  /** The set-up is a pretend ticket's title, and the punchline says how it was closed. */
  tickets: AtLeast<24, Joke>;
  /** The boss comes to the desk. */
  arrivals: AtLeast<8>;
  /** The boss is pleased to see the agent at the dinner. */
  faceTime: Lines;
  endings: Record<Ending | "perfect", { name: string; scenes: Lines }>;
  /** `advice` is for the caller of the tool, so only a reply's text has it. */
  refusals: Record<
    Refusal,
    { why(tool: string): string; advice?(tool: string): string; summary: string }
  >;
  /** The summaries of `check_status`: one for each count of turns played. */
  glances: AtLeast<13>;
  /** A joke that contains one of these names a time of day, so the shift skips it. */
  untimely: Lines;
  labels: {
    took(title: string, points: number): string;
    /** A ticket's joke as a Break Summary. It says that the ticket is not a real one. */
    pretendTicket(title: string, punchline: string): string;
    begins: string;
    closed(tickets: number, due: number): string;
    looks: string;
    standing(board: Standing, turns: number): string;
    preview(stress: number, alert: number): string;
    points(points: number): string;
    ticket: string;
    forShow: string;
    thenWork: string;
    calms(alert: number): string;
    endsTheDay: string;
    loses(ending: string): string;
    losesLater: string;
    offers: string;
    movesOpen: string;
    watched: string;
    notStarted: string;
    /** Follows `notStarted` in a reply's text. */
    howToStart: string;
    bestRoute(points: number): string;
    again: string;
    cardHeading(seed: string, rules: number): string;
    unfinished: string;
    tryNumber(number: number): string;
    sawRoute: string;
    streak(days: number): string;
  };
  prompts: Record<"play_the_shift", Prompt>;
}
