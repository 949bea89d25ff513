// Rows of text, measured in columns: Hangul and emoji take two each, and colour takes none.

// The bundle would hoist a named import, and a runtime that lacks the name could not even serve.
import util from "node:util";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export type Style = Parameters<typeof util.styleText>[0];

/** Text in a style of the terminal's own theme. */
export function paint(style: Style, text: string): string {
  return util.styleText(style, text, { validateStream: false }); // Its check needs a permission.
}

/** Sets two of the 256 fixed colours, which look the same in every theme, until `NO_INK`. */
export function ink(colour: number, background?: number): string {
  return `\x1b[38;5;${colour}m` + (background === undefined ? "" : `\x1b[48;5;${background}m`);
}

export const NO_INK = "\x1b[49m\x1b[39m";

/** Lines broken at spaces into rows of at most `width`. */
export function wrap(lines: readonly string[], width: number): string[] {
  return lines.flatMap((line) => line.split("\n")).flatMap((line) =>
    stringWidth(line) <= width ? line : wrapAnsi(line, width, { hard: true }).split("\n")
  );
}

/** Wraps lines that open with an emoji and a space, and indents their later rows to match. */
export function hang(lines: readonly string[], width: number): string[] {
  return lines.flatMap((line) => {
    const rows = stringWidth(line) <= width ? [line] : wrap([line], width - 3);
    return rows.map((row, index) => index > 0 ? `   ${row}` : row);
  });
}

/** A row of exactly `width`: padded, or cut with an ellipsis. */
export function fit(text: string, width: number): string {
  const spare = width - stringWidth(text);
  if (spare >= 0) return text + " ".repeat(spare);
  if (width < 3) return " ".repeat(width); // Not even one wide character and the ellipsis.
  const rows = wrapAnsi(text, width - 1, { hard: true, wordWrap: false, trim: false });
  const [head] = rows.split("\n");
  return fit(`${head}…`, width);
}

/** A row with one text at each end. */
export function spread(left: string, right: string, width: number): string {
  return fit(left, width - stringWidth(right)) + right;
}

/** Two blocks side by side, the left one `width` wide. */
export function beside(left: readonly string[], width: number, right: readonly string[]): string[] {
  const length = Math.max(left.length, right.length);
  return Array.from({ length }, (_, row) => fit(left[row] ?? "", width) + (right[row] ?? ""));
}

/** Cells in equal columns, to be read downwards. */
export function grid(cells: readonly string[], columns: number, width: number): string[] {
  const rows = blank(Math.ceil(cells.length / columns));
  for (const [index, cell] of cells.entries()) {
    rows[index % rows.length] += fit(cell, Math.floor(width / columns));
  }
  return rows.map((row) => row.trimEnd());
}

/** Empty rows. */
export function blank(count: number): string[] {
  return Array.from({ length: count }, () => "");
}
