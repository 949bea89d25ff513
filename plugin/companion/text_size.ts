// How much room a text takes in a terminal. Claude Code wraps the text, but does not say into how
// many rows. This estimate may be too high, and is never too low for the server's texts.

/** The characters that take two columns. */
const WIDE = /[\p{Script=Hangul}\p{Script=Han}\p{Extended_Pictographic}\uff01-\uff60]/gu;

export function widthOf(text: string): number {
  return [...text].length + (text.match(WIDE)?.length ?? 0);
}

/** The number of rows that `text` takes when it is wrapped at its spaces. */
export function heightOf(text: string, columns: number): number {
  let rows = 1;
  let used = 0;
  for (const word of text.split(" ")) {
    // The space after a word is counted too, since it can be carried over to the next row.
    const width = widthOf(word) + 1;
    if (used > 0 && used + width > columns) {
      rows++;
      used = 0;
    }
    used += width;
  }
  return rows;
}
