// The types that the view's scripts share. The scripts themselves are JavaScript, so that page.ts
// can inline them with no build step.

import type {
  ClassicStatus,
  Mode,
  ShiftStatus,
  Slot,
  Standing,
  Status,
  Tool,
} from "../../game/game.ts";
import type { ClassicReply, Reply, ShiftReply } from "../../story/reply.ts";
import type { Script } from "../../story/script.ts";

export type { Offer, Preview, Standing, Status } from "../../game/game.ts";

export type Labels = Script["view"];

/** What the server writes into the page, so that the scripts need no copy of its constants. */
export interface Config {
  readonly version: string;
  readonly replyKey: string;
  readonly mode: Mode;
  readonly maxAlert: number;
  readonly labels: Labels;
  readonly tools: readonly Pick<Tool, "name" | "emoji" | "title">[];
  /** The plan of the day on which the host read the page. */
  readonly plan?: DayPlan;
}

/** A reply as the view receives it. If the host strips `_meta`, most of its keys are missing. */
export type PartialReply =
  & Partial<Omit<ClassicReply & Omit<ShiftReply, "mode">, "mode" | "tool">>
  & Partial<Pick<Reply, "mode" | "tool">>
  & Pick<Reply, "summary" | "after">;

/** The state of the game, according to the latest status or reply. */
export interface GameState extends Partial<Omit<ClassicStatus, "mode">> {
  readonly board?: Standing;
  readonly card?: readonly string[] | null;
}

/** The calendar and the rules of a shift. The reply to a move does not include them. */
export interface DayPlan {
  readonly seed: string;
  readonly calendar: readonly (Omit<Slot, "played"> & { readonly played?: string | null })[];
  /** The goal, and then the rules. */
  readonly rules?: readonly string[];
}

/** A progress notification: how many seconds of the wait have passed, and what the boss is doing. */
export interface Progress {
  readonly progress: number;
  readonly total?: number;
  readonly message?: string;
}

/** A tool call that has no reply to show. */
export interface Call {
  readonly tool?: string;
  readonly startMs?: number;
  /** Its latest progress, and when that arrived. A host passes on none for the model's call. */
  readonly progress?: Progress;
  readonly progressMs?: number;
  /** How it ended. It is absent while the call is open. */
  readonly outcome?: keyof Labels["remarks"];
}

/** All that a panel knows. */
export interface Panel {
  readonly mode: Mode;
  /** The server has been restarted in the other mode. */
  readonly isOtherMode?: boolean;
  readonly state?: GameState;
  /** When `state` was last known to be right. */
  readonly updatedMs: number;
  /** `state` is from a result that the host sent. A host may replay a result days later. */
  readonly isFromHost?: boolean;
  /** When the status was last requested. `-Infinity` makes the panel request it at once. */
  readonly polledMs: number;
  readonly reply?: PartialReply;
  /** `reply` arrived after the user's last press, and is not a refusal of that press. */
  readonly hasReplySincePress?: boolean;
  /** A status has shown that the game has changed since `reply`. */
  readonly isReplyOutdated?: boolean;
  /** The call that the user's last press made. */
  readonly userCall?: Call;
  /** The model's call, for which the host has opened this panel. */
  readonly modelCall?: Call;
  /** The streak comes from the server only, never from a result that the host sent. */
  readonly streak?: number;
  readonly plan?: DayPlan;
  /** The server's status, if no shift has begun there and `state` has one that has begun. */
  readonly unstartedDay?: ShiftStatus;
  /** The position that the user reached in this panel, or chose to go on from. */
  readonly acceptedPosition?: string;
}

export type PanelEvent =
  | { type: "polled" }
  | { type: "status"; status: Status; requestedMs: number }
  | { type: "boardAccepted" }
  // The user's call.
  | { type: "pressed"; tool: string }
  | { type: "progress"; progress: Progress }
  | { type: "reply"; reply: PartialReply }
  | { type: "cancelRequested" | "failed" }
  // The model's call.
  | { type: "hostInput"; tool?: string }
  | { type: "hostReply"; reply: PartialReply }
  | { type: "hostCancelled" | "noResult" };

/** What is drawn at one moment. */
export interface Shown extends Pick<Panel, "state" | "streak" | "unstartedDay"> {
  /** It is absent if the panel has only another day's plan. */
  readonly plan?: DayPlan;
  /** Why `state` may be out of date. */
  readonly warning?: keyof Labels["warnings"];
  /** Before any move, the user must choose between this board and today's shift. */
  readonly needsChoice: boolean;
  readonly secondsToCooldown?: number;
  /** An open call. It is shown in place of any reply. */
  readonly pending?: {
    readonly isByUser?: boolean;
    readonly progress?: Progress;
    /** Some break is waiting on the server. Only `progress` proves that it is this call's. */
    readonly isBreakWaiting: boolean;
  };
  /** The panel's own message, mostly about a call that ended without a reply. */
  readonly remark?: { readonly kind: keyof Labels["remarks"]; readonly tool?: string };
  readonly reply?: PartialReply;
  readonly notice?: string;
  /** The game has changed since `reply`, or may have. */
  readonly isEarlier: boolean;
  /** Why each break on the board is on offer. */
  readonly reasons?: ShiftReply["reasons"];
  /** The buttons that call tools are disabled. */
  readonly isBusy: boolean;
}
