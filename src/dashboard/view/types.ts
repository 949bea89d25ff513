// The shapes that the view's scripts share. The scripts themselves are JavaScript, so that page.ts
// can inline them with no build step.

import type { ClassicStatus, Mode, Slot, Standing, Status, Tool } from "../../game/game.ts";
import type { ClassicReply, Reply, ShiftReply } from "../../story/reply.ts";
import type { Script } from "../../story/script.ts";

export type { Offer, Preview, Standing, Status } from "../../game/game.ts";

export type Labels = Script["view"];

/** What the page is told about the server, so that neither repeats the other. */
export interface Config {
  readonly version: string;
  readonly replyKey: string;
  readonly mode: Mode;
  readonly maxAlert: number;
  readonly waitMs: number;
  readonly labels: Labels;
  readonly tools: readonly Pick<Tool, "name" | "emoji" | "title">[];
  /** Of the day on which the page was read. */
  readonly plan?: DayPlan;
}

/** As much of a reply as came through the host. */
export type PartialReply =
  & Partial<Omit<ClassicReply & Omit<ShiftReply, "mode">, "mode" | "tool">>
  & Partial<Pick<Reply, "mode" | "tool">>
  & Pick<Reply, "summary" | "after">;

/** Where the game stands, by the last status or reply. */
export interface GameState extends Partial<Omit<ClassicStatus, "mode">> {
  readonly board?: Standing;
  readonly card?: readonly string[] | null;
  readonly streak?: number;
}

/** What the reply to a move leaves out of a shift. */
export interface DayPlan {
  readonly seed: string;
  readonly calendar: readonly (Omit<Slot, "played"> & { readonly played?: string | null })[];
  /** The goal, and then the rules. */
  readonly rules?: readonly string[];
}

/** What the panel has to say of a call, in place of a reply. */
export interface Remark {
  readonly kind: keyof Labels["remarks"];
  readonly tool?: string;
}

/** A call that has not been answered. */
export interface Call {
  readonly tool?: string;
  /** It is the person's, and not the model's. */
  readonly own: boolean;
  /** When it was made or, once it is waiting, when that was learned. */
  readonly sinceMs: number;
  /** The server has been seen to make it wait. */
  readonly waiting?: boolean;
  readonly calledOff?: boolean;
  /** How many breaks of its kind are taken or waiting, once this one is among them. */
  readonly ordinal?: number;
  /** What the boss is doing during the wait. */
  readonly message?: string;
}

export interface Panel {
  readonly mode: Mode;
  readonly reply?: PartialReply;
  readonly state?: GameState;
  readonly plan?: DayPlan;
  /** Who vouches for `state`: the panel, if the server has no day. A host may hand over a replay. */
  readonly source?: "server" | "panel";
  readonly updatedMs: number;
  readonly call?: Call;
  readonly remark?: Remark;
  /** When the status was last asked for. */
  readonly polledMs: number;
}

export type PanelEvent =
  | { type: "polled" | "calledOff" | "hostCancelled" }
  | { type: "status"; status: Status; askedMs: number }
  | { type: "pressed" | "hostInput"; tool?: string }
  | { type: "progress"; message?: string }
  | { type: "result" | "hostResult"; reply?: PartialReply };

/** What is drawn at one moment. At most one of `pending`, `remark` and `reply` is there. */
export interface Shown {
  readonly state?: GameState;
  /** Only if it is of the day on show. */
  readonly plan?: DayPlan;
  /** Why `state` may be out of date. */
  readonly warning?: keyof Labels["warnings"];
  readonly secondsToCooldown?: number;
  readonly pending?: Call & { readonly goneMs: number };
  readonly remark?: Remark;
  readonly reply?: PartialReply;
  readonly notice?: string;
  /** The office has changed since `reply`, or may have. */
  readonly earlier: boolean;
  /** Why each break on the board is on offer. */
  readonly reasons?: ShiftReply["reasons"];
  /** A press would do nothing. */
  readonly busy: boolean;
}
