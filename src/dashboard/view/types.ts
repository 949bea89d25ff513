// The types that the view's scripts share. The scripts themselves are JavaScript, so that page.ts
// can inline them with no build step.

import type { ClassicStatus, Mode, Slot, Standing, Status, Tool } from "../../game/game.ts";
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
  & Partial<Pick<Reply, "mode">>
  & Pick<Reply, "summary" | "after">
  & { readonly tool?: string };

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
  /** The count of breaks when it was called off or failed. */
  readonly breaks?: number;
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
  /** These two come from the server only, never from a result that the host sent. */
  readonly streak?: number;
  readonly todaySeed?: string;
  readonly plan?: DayPlan;
  /** The board in `state` has begun, but the server says that no shift has. */
  readonly isBoardUnknown?: boolean;
  /**
   * The position that the user has just reached in this panel, or chose to go on from. A status
   * with a shift under way clears it, so the panel asks if the server then loses that shift. A
   * gateway with no state never gives such a status.
   */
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
export interface Shown extends Pick<Panel, "state" | "streak" | "isBoardUnknown"> {
  /** It is absent if the panel has only another day's plan. */
  readonly plan?: DayPlan;
  /** `state` may be out of date. */
  readonly isStale: boolean;
  /** Before any move, the user must choose between this board and today's shift. */
  readonly needsChoice: boolean;
  /** False for a board that is not known to be today's. */
  readonly isToday: boolean;
  /** The user's call or the model's has not ended. */
  readonly isCallOpen: boolean;
  readonly secondsToCooldown?: number;
  /** An open call. It is shown in place of any reply. */
  readonly pending?: {
    readonly isByUser?: boolean;
    readonly progress?: Progress;
    /** Some break is waiting on the server. Only `progress` proves that it is this call's. */
    readonly isBreakWaiting: boolean;
  };
  /** The panel's own message, mostly about a call that ended without a reply. */
  readonly remark?: Pick<Call, "tool" | "breaks"> & { readonly kind: keyof Labels["remarks"] };
  readonly reply?: PartialReply;
  readonly notice?: string;
  /** The game has changed since `reply`, or has not been seen for a while. */
  readonly isEarlier: boolean;
  /** Why each break on the board is on offer. */
  readonly reasons?: ShiftReply["reasons"];
  /** The buttons that call tools are disabled. */
  readonly isBusy: boolean;
}
