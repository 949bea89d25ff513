// Separates real key presses from everything else that a terminal sends, so that pasted text and
// held keys do not make moves. Input arrives in bursts. A burst counts as a press if it holds one
// key and has a short silence before and after it. Anything else is called noise here.
//
//   Input                                                                 Counts as
//   Arrows, and one key straight after them                               Those keys
//   A held key, or the same key again within 125 ms                       One press
//   Different keys less than 90 ms apart                                  The first
//   A digit and then Enter within 250 ms, as at a prompt                  The digit
//   Keys less than 30 ms apart, as in a paste                             Nothing
//   A bracketed paste, a mouse or focus report, a terminal's reply        Nothing
//   A move within 150 ms of noise, or 500 ms of half an escape sequence   Nothing
//   A move typed before the screen has appeared, or while it lags         Nothing
//
// `q`, Ctrl-C and Ctrl-Z need no silence before them. In a terminal that does not bracket pastes,
// one pasted character cannot be told from a key press.

// deno-lint-ignore-file no-control-regex

/** `up`, `down`, `left`, `right`, `q`, one of the names below, or one of `CHARACTERS`. */
export type Key = string;

/** The keyboard's top row and then punctuation, which no input method holds back. */
export const MENU_KEYS = "1234567890-=,./;'";
const CHARACTERS = [...MENU_KEYS, ..."?rb"];
const NAMES = new Map([
  ["\r", "enter"],
  ["\n", "enter"],
  ["\r\n", "enter"],
  ["\t", "down"],
  [" ", "space"],
  ["\x1b", "escape"],
  ["\x0c", "ctrl-l"],
  // What the same keys type on a Korean layout.
  ["ㄱ", "r"],
  ["ㄲ", "r"],
  ["ㅠ", "b"],
]);
const ARROWS: Record<string, Key> = { A: "up", B: "down", C: "right", D: "left" };
const LEADING_ARROWS = /\x1b[[O][A-D]/gy;
/** An input method holds a letter back, and sends it with the Enter or Space that lets it go. */
const RELEASE_OF_A_LETTER = /(?<=^[ㄱ-ㅣ])[\r ]$/;
/** Quitting makes no move, so its key may be doubled, follow a move, or be followed by Enter. */
const QUITTING = /^[\d\r ]?[qｑㅂㅃ\x04]+[\r ]?$/i;
/** The ways in which a burst can stop in the middle of an escape sequence. */
const UNFINISHED = [
  /\x1b(\[[ -?]*|O)$/, // A key or a report, before its last letter.
  /\x1b\[M.{0,2}$/s, // A mouse report of the old kind, before its three bytes.
  /\x1b[\]PX^_][^\x07\x1b]*\x1b?$/, // A reply with text in it, before its terminator.
];
const [PASTE_START, PASTE_END] = ["\x1b[200~", "\x1b[201~"];

/** The silence that ends a burst, and the longer one that ends an unfinished sequence. */
const QUIET_MS = 30;
const UNFINISHED_MS = 500;
/** A held key first repeats within `HOLD_MS`, and from then on within `REPEAT_MS`. */
const HOLD_MS = 1100;
const REPEAT_MS = 125;
/** A key this soon after noise is noise too. */
const NOISE_MS = 150;
/** Nobody sees what one key did and chooses another in less time than this. */
const GLANCE_MS = 90;
/** An Enter this soon after a character only ends it, out of habit from a prompt. */
const HABIT_MS = 250;

/** Gathers bursts of input, and says which keys were meant. It keeps no timer of its own. */
export class Keyboard {
  /** True while the screen is out of date. Moves typed in that time are ignored. */
  isBehind = false;
  #burst = { text: "", startMs: 0, endMs: 0, isAhead: false };
  /** The burst before. It has no key if it was noise. */
  #last: { key?: Key; endMs: number } = { endMs: -Infinity };
  #meant: Key[] = [];

  /** Takes in some input, and gives the milliseconds of silence after which to call `keys`. */
  hear(input: string, nowMs: number): number {
    // A key that is waiting to see if it repeats was not held, if something else comes next.
    const { text, endMs } = this.#burst;
    if (keyOf(text) && nowMs - endMs >= QUIET_MS && !input.startsWith(text)) {
      this.#meant.push(...this.#endBurst());
    }

    const burst = this.#burst;
    if (burst.text === "") burst.startMs = nowMs;
    burst.text += input;
    burst.endMs = nowMs;
    burst.isAhead ||= this.isBehind;

    const { arrows, rest } = splitArrows(burst.text);
    if (rest === "" || urgentKeyIn(rest)) return 0;
    if (isUnfinished(rest)) return UNFINISHED_MS;
    if (arrows.length > 0) return QUIET_MS;
    // A second press looks just like the first repeat of a held key, until no more follow.
    const mayBeHeld = keyOf(rest) === this.#last.key && nowMs - this.#last.endMs < HOLD_MS;
    return mayBeHeld ? REPEAT_MS : QUIET_MS;
  }

  /** Ends the burst, and gives the keys that were meant since the last call. */
  keys(): Key[] {
    return [...this.#meant.splice(0), ...this.#endBurst()];
  }

  #endBurst(): Key[] {
    const [{ text, startMs, endMs, isAhead }, last] = [this.#burst, this.#last];
    const { arrows, rest } = splitArrows(text);
    const key = rest === "" ? arrows.at(-1) : keyOf(rest);
    this.#burst = { text: "", startMs: 0, endMs: 0, isAhead: false };
    this.#last = { key, endMs };

    const urgent = urgentKeyIn(text);
    if (urgent) return [urgent];
    if (rest === "") return arrows;
    if (key === "q") return [key];
    if (!key || isAhead) return [];
    const before = arrows.at(-1) ?? last.key;
    if (startMs - last.endMs >= silenceBetween(before, key)) return [...arrows, key];
    this.#last = { endMs }; // It came too soon, which makes it noise.
    return [];
  }
}

/** Whether a key only moves the cursor. */
export function isArrow(key: Key): boolean {
  return Object.values(ARROWS).includes(key);
}

/** The shortest time after one key, or after noise, at which another key counts. */
function silenceBetween(last: Key | undefined, key: Key): number {
  if (last === undefined) return NOISE_MS;
  if (last === key) return REPEAT_MS;
  if (key === "enter" && CHARACTERS.includes(last)) return HABIT_MS;
  return isArrow(last) ? 0 : GLANCE_MS;
}

/** Ctrl-C and Ctrl-Z count wherever they stand, as they do when the terminal handles them. */
function urgentKeyIn(text: string): Key | undefined {
  if (text.includes("\x03")) return "ctrl-c";
  return text.includes("\x1a") ? "ctrl-z" : undefined;
}

/** Any number of arrows may open a burst. */
function splitArrows(text: string): { arrows: Key[]; rest: string } {
  const sequences = text.match(LEADING_ARROWS) ?? [];
  const arrows = sequences.flatMap((sequence) => ARROWS[sequence.slice(-1)] ?? []);
  return { arrows, rest: text.replace(LEADING_ARROWS, "") };
}

function isUnfinished(text: string): boolean {
  const isInPaste = text.lastIndexOf(PASTE_START) > text.lastIndexOf(PASTE_END);
  return isInPaste || UNFINISHED.some((pattern) => pattern.test(text));
}

/** The key that sends this text and no more, if the game uses it. */
function keyOf(text: string): Key | undefined {
  if (QUITTING.test(text)) return "q";
  const typed = text.replace(RELEASE_OF_A_LETTER, "");
  const character = typed.normalize("NFKC").toLowerCase(); // Full-width and capital letters too.
  return NAMES.get(typed) ?? CHARACTERS.find((known) => known === character);
}
