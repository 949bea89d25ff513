// What is written to the terminal: the modes that the live screen needs, and rows that changed.

import stringWidth from "string-width";

/** Another program may have left any of these the other way, or may change them while we run. */
const MODES = [
  "\x1b[?25l\x1b[?7l", // No cursor, and no wrapping.
  "\x1b[?2004h", // A paste comes between brackets.
  "\x1b[?9l\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1004l", // No reports of the mouse or the focus.
  "\x1b[?1l\x1b>\x1b[>4m\x1b[=0u", // Plain keys: arrows, keypad, xterm's and kitty's.
  "\x1b[?6l\x1b[?69l\x1b[r", // No origin, margins or scrolling region.
  "\x1b[4l\x1b(B\x0f\x1b[0m", // No inserting, line-drawing characters or colours.
].join("");
export const ALTERNATE_SCREEN = "\x1b[?1049h";
/** Leaving the alternate screen brings back the old characters and colours, so they go again. */
export const MAIN_SCREEN = "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l\x1b(B\x0f\x1b[0m";
/** A terminal that knows these shows all that is between them at once. */
const [HOLD, SHOW] = ["\x1b[?2026h", "\x1b[?2026l"];
/** The places after characters such as ▄ · “, which East Asian terminals may draw twice as wide. */
const AFTER_AN_UNSURE_WIDTH = /(?<=[^\p{ASCII}\p{Script=Hangul}\p{Emoji}\p{Emoji_Component}])/u;

/** The output that replaces the displayed rows. Without `displayed`, it draws everything. */
export function redraw(rows: readonly string[], displayed?: readonly string[]): string {
  const changes = rows.map((row, y) =>
    row === displayed?.[y] ? "" : `\x1b[${y + 1}H${pinned(row)}`
  );
  const text = changes.join("");
  if (text === "") return "";
  return HOLD + (displayed ? "" : MODES) + text + SHOW;
}

/** Sets the cursor's column after each character of unsure width, so the rest cannot shift. */
function pinned(row: string): string {
  let text = "";
  let column = 1;
  for (const piece of row.split(AFTER_AN_UNSURE_WIDTH)) {
    text += column > 1 ? `\x1b[${column}G${piece}` : piece;
    column += stringWidth(piece);
  }
  return text;
}
