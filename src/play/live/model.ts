// All that the live screen shows, as plain data, and the screen and menu that follow from it.

import type { Mode, ShiftStatus, Status, Tool } from "../../game/game.ts";
import type { PlayerReply } from "../../story/reply.ts";
import type { Script } from "../../story/script.ts";
import { type Key, MENU_KEYS } from "./keyboard.ts";

export interface Model {
  readonly script: Script;
  readonly tools: readonly Tool[];
  /** In the lobby, this is today's shift. */
  readonly status: Status;
  readonly classicRules: readonly string[];
  readonly isInLobby: boolean;
  /** A page that covers the game while it is being read. */
  readonly reading?: "rules" | "route";
  /** The place in the menu. It is absent when nothing should be selected by default. */
  readonly cursor?: number;
  /** How often Space has turned the page of a text that does not fit. */
  readonly page: number;
  /** The replies of this session or attempt, the latest first. */
  readonly replies: readonly PlayerReply[];
  readonly wait?: { readonly secondsLeft: number; readonly message: string };
  /** The last break was called off in its wait. */
  readonly wasCalledOff?: boolean;
}

export type Screen = "lobby" | "rules" | "office" | "wait" | "shift" | "card" | "route";

/** What a key asks of the game. */
export type Command =
  | { readonly to: "open"; readonly mode: Mode }
  | { readonly to: "use"; readonly tool: Tool["name"] }
  | { readonly to: "showRoute" | "callOff" | "leave" };

/** A row of the menu. */
export interface Choice {
  readonly key: Key;
  readonly emoji: string;
  readonly title: string;
  readonly command: Command;
}

export const LOBBY: readonly Mode[] = ["shift", "classic"];
/** The classic menu has this many columns at every size. */
export const OFFICE_COLUMNS = 3;
const MODE_EMOJI: Record<Mode, string> = { shift: "📅", classic: "🏢" };

/** The screen that is showing. */
export function screenOf({ reading, isInLobby, wait, status }: Model): Screen {
  if (reading) return reading;
  if (isInLobby) return "lobby";
  if (status.mode === "classic") return wait ? "wait" : "office";
  return status.ending ? "card" : "shift";
}

/** The shift that is being played, if one is. */
export function shiftOf({ isInLobby, status }: Model): ShiftStatus | undefined {
  return !isInLobby && status.mode === "shift" ? status : undefined;
}

/** What can be chosen now. */
export function choicesOf(model: Model): Choice[] {
  const { script: { play: labels }, status } = model;
  if (model.isInLobby) {
    return LOBBY.map((mode, index) => ({
      key: MENU_KEYS.charAt(index),
      emoji: MODE_EMOJI[mode],
      title: labels.modes[mode].title,
      command: { to: "open", mode },
    }));
  }
  if (status.mode === "classic") return model.tools.map(choiceOf);
  if (!status.ending) return status.moves.map(({ tool }) => toolNamed(model, tool)).map(choiceOf);
  return [
    { key: "r", emoji: "⏰", title: labels.again, command: { to: "use", tool: "clock_in" } },
    { key: "b", emoji: "🧭", title: labels.route, command: { to: "showRoute" } },
    { key: "q", emoji: "🚪", title: labels.leave, command: { to: "leave" } },
  ];
}

/** The first move of a shift that does not lose it. A day that is over or lost has none. */
export function firstSafeMove({ moves }: ShiftStatus): number | undefined {
  const index = moves.findIndex(({ loses }) => !loses);
  return index < 0 ? undefined : index;
}

/** The tool of that name. */
export function toolNamed({ tools }: Model, name: Tool["name"]): Tool {
  const tool = tools.find((tool) => tool.name === name);
  if (!tool) throw new Error(`the game has no ${name}`);
  return tool;
}

function choiceOf({ name, emoji, title }: Tool, index: number): Choice {
  return { key: MENU_KEYS.charAt(index), emoji, title, command: { to: "use", tool: name } };
}
