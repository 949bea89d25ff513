// What each key does, screen by screen. An update is pure: to act on the game, it gives a command.

import type { Key } from "./keyboard.ts";
import {
  choicesOf,
  type Command,
  firstSafeMove,
  type Model,
  OFFICE_COLUMNS,
  type Screen,
  screenOf,
  shiftOf,
} from "./model.ts";

type Next = [Model, Command?];

/** The keys that leave, whatever is on the screen. */
export const QUIT_KEYS: readonly Key[] = ["q", "ctrl-c"];

const UPDATES: Record<Screen, (model: Model, key: Key) => Next> = {
  lobby: updateMenu,
  rules: updateReading,
  office: updateOffice,
  wait: updateWait,
  shift: updateShift,
  card: updateMenu,
  route: updateReading,
};

/** The model after a key, and what the game is to do. */
export function update(model: Model, key: Key): Next {
  if (QUIT_KEYS.includes(key)) return [model, { to: "leave" }];
  return UPDATES[screenOf(model)](model, key);
}

/** The key that closes a page does nothing else. */
function updateReading(model: Model, key: Key): Next {
  if (key === "space") return [{ ...model, page: model.page + 1 }];
  return [{ ...model, reading: undefined, page: 0 }];
}

function updateWait(model: Model, key: Key): Next {
  if (key !== "escape") return [model];
  return [{ ...model, wait: undefined, wasCalledOff: true }, { to: "callOff" }];
}

/** The menu is a grid, so left and right move by a whole column. */
function updateOffice(model: Model, key: Key): Next {
  const column = Math.ceil(model.tools.length / OFFICE_COLUMNS);
  if (key === "left") return [moveCursor(model, -column)];
  if (key === "right") return [moveCursor(model, column)];
  return updateMenu(model, key);
}

/** The key of a move that throws the day away only selects it. Enter then makes it. */
function updateShift(model: Model, key: Key): Next {
  const shift = shiftOf(model);
  const index = choicesOf(model).findIndex((choice) => choice.key === key);
  const throwsAway = shift?.moves[index]?.loses && firstSafeMove(shift) !== undefined;
  return throwsAway ? [{ ...model, cursor: index }] : updateMenu(model, key);
}

function updateMenu(model: Model, key: Key): Next {
  if (key === "?") return [{ ...model, reading: "rules", page: 0 }];
  if (key === "space") return [{ ...model, page: model.page + 1 }];
  if (key === "up" || key === "left") return [moveCursor(model, -1)];
  if (key === "down" || key === "right") return [moveCursor(model, 1)];

  const choices = choicesOf(model);
  const cursor = key === "enter" ? model.cursor : choices.findIndex((row) => row.key === key);
  const choice = choices[cursor ?? -1];
  return choice ? [{ ...model, cursor, page: 0 }, choice.command] : [model];
}

/** The cursor wraps around. With nothing selected, it starts at the first or the last choice. */
function moveCursor(model: Model, step: number): Model {
  const { length } = choicesOf(model);
  const from = model.cursor ?? (step > 0 ? -1 : length);
  return { ...model, cursor: (from + step + length) % length };
}
