// deno-lint-ignore-file no-control-regex

import assert from "node:assert/strict";
import stringWidth from "string-width";
import { redraw } from "../../../src/play/live/display.ts";
import { frame } from "../../../src/play/live/frame.ts";
import { LANGS } from "../../support/office.ts";
import { sit, SIZES } from "../support.ts";

/** Where a terminal puts each character that is one width everywhere, as `row:column:character`. */
function placesIn(output: string, ambiguousIsNarrow: boolean) {
  const places = [];
  let [row, column] = [0, 0];
  for (const [, figure, code, text] of output.matchAll(/\x1b\[([^a-zA-Z]*)(.)|(.)/gu)) {
    if (code === "H") [row, column] = [Number(figure), 1];
    if (code === "G") column = Number(figure);
    if (!text) continue;
    if (stringWidth(text) === stringWidth(text, { ambiguousIsNarrow: false })) {
      places.push(`${row}:${column}:${text}`);
    }
    column += stringWidth(text, { ambiguousIsNarrow });
  }
  return places;
}

Deno.test("only rows that changed are written, and with none on show, all and the modes", () => {
  assert.equal(redraw(["a", "b"], ["a", "b"]), "");
  assert.equal(redraw(["a", "c"], ["a", "b"]), "\x1b[?2026h\x1b[2Hc\x1b[?2026l");
  assert.match(redraw(["a", "b"]), /\x1b\[r.*\x1b\[1Ha\x1b\[2Hb/);
});

Deno.test("where ▄ and · are two columns wide, nothing else moves", async () => {
  for (const lang of LANGS) {
    for (const mode of ["classic", "shift"] as const) {
      const model = await (await sit({ lang, mode })).press("1");
      for (const size of SIZES) {
        const rows = frame(model, size);
        const unpinned = rows.map((row, y) => `\x1b[${y + 1}H${row}`).join("");
        const pinned = redraw(rows, []);
        assert.notDeepEqual(placesIn(unpinned, false), placesIn(unpinned, true));
        assert.deepEqual(placesIn(pinned, false), placesIn(unpinned, true));
        assert.deepEqual(placesIn(pinned, true), placesIn(unpinned, true));
      }
    }
  }
});
