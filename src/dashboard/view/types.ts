// The shapes that the view's scripts share. The scripts themselves are JavaScript, so that page.ts
// can inline them with no build step.

import type { Board, Standing, Status, Tool } from "../../game/game.ts";
import type { Reply } from "../../story/reply.ts";
import type { Script } from "../../story/script.ts";

export type { Board, Offer, Preview, Slot, Standing } from "../../game/game.ts";

/** What the model needs to know of the game. */
export interface Rules {
  readonly shift: boolean;
  readonly maxAlert: number;
  /** How long a break can wait: 0 in a shift. */
  readonly waitMs: number;
}

/** What the page is told about the server, so that neither repeats the other. */
export interface Config {
  readonly version: string;
  readonly replyKey: string;
  readonly rules: Rules;
  readonly labels: Script["view"];
  readonly tools: readonly Pick<Tool, "name" | "emoji" | "title">[];
  readonly moodByStress: readonly string[];
}

/** As much of a reply as came through the host. */
export type Told = Partial<Reply> & Pick<Reply, "summary" | "after">;

/** As much of the status as came through the host. */
export type Known = Pick<Status, "stress" | "bossAlert"> | Standing | Board | Status;

export type Notice = keyof Script["view"]["notices"];

/** A call that has not been answered. */
export interface Call {
  readonly tool?: string;
  /** The model's call is only `heardOf`; the person's goes through the other stages in order. */
  readonly stage: "heardOf" | "checking" | "sent" | "waiting" | "calledOff";
  readonly sinceMs: number;
  /** What the panel showed at the click. */
  readonly seen?: Known;
  /** How many breaks of this kind the office had on record before the call. */
  readonly count?: number;
  /** What the boss is doing during the wait. */
  readonly beat?: string;
}

export interface State {
  readonly rules: Rules;
  readonly reply?: Told;
  readonly known?: Known;
  /** Whether the server gave `known` to this panel. What a host hands over may be a replay. */
  readonly confirmed: boolean;
  readonly call?: Call;
  readonly notice?: { readonly kind: Notice; readonly tool?: string };
  /** The last reply that told the rules of a shift. */
  readonly briefing?: Told;
  readonly onScreen: boolean;
  /** When `known` was learned. */
  readonly knownMs: number;
  /** When the board on show last changed. */
  readonly changedMs: number;
  /** When the status was last asked for. */
  readonly lookedMs: number;
  /** When the person last gave a sign of being there. */
  readonly attendedMs: number;
}

export type Event =
  | { type: "screen"; onScreen: boolean }
  | { type: "attended" | "looked" | "calledOff" | "failed" | "hostCancelled" }
  | { type: "status"; known: Known; askedMs: number }
  | { type: "checked"; known: Known }
  | { type: "hostInput"; tool?: string }
  | { type: "clicked"; tool: string }
  | { type: "progress"; beat?: string }
  | { type: "result" | "hostResult"; reply?: Told };

/** What is drawn at one moment. At most one of `wait`, `notice` and `reply` is there. */
export interface Shown {
  readonly known?: Known;
  /** `known` may be out of date. */
  readonly stale: boolean;
  readonly secondsToCooldown?: number;
  readonly wait?: { readonly own: boolean; readonly share: number; readonly beat?: string };
  readonly notice?: State["notice"];
  readonly reply?: Told;
  /** The office has changed since `reply`, or may have. */
  readonly earlier: boolean;
  /** The last reply, if it is about the very board on show. */
  readonly aboutBoard?: Told;
  readonly dayRules?: readonly string[];
  /** A click would do nothing. */
  readonly busy: boolean;
}
