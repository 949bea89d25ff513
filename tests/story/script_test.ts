import assert from "node:assert/strict";
import { SCRIPTS } from "../support/office.ts";

const HANGUL = /\p{Script=Hangul}/u;

/** Every string in a script, with each template filled in. */
function linesOf(part: unknown): string[] {
  if (typeof part === "string") return [part];
  if (typeof part === "function") return [part("1", "2", "3")];
  return Object.values(part as object).flatMap(linesOf);
}

for (const [lang, { prompts, view, play, ...script }] of Object.entries(SCRIPTS)) {
  Deno.test(`every ${lang} line is one clean line, found nowhere else`, () => {
    const seen = new Set();
    for (const line of linesOf(script)) {
      assert.match(line, /^\S(.*\S)?$/u);
      assert.doesNotMatch(line, /\p{Cc}|Break Summary|Stress Level|Boss Alert Level/iu);
      assert(!seen.has(line), `twice: ${line}`);
      seen.add(line);
    }
  });

  Deno.test(`the ${lang} script is in its own language`, () => {
    assert.equal(script.lang, lang);
    if (lang === "ko") linesOf([script.summaries, prompts]).forEach((l) => assert.match(l, HANGUL));
    else {linesOf([script, prompts, view, play]).forEach((line) =>
        assert.doesNotMatch(line, HANGUL)
      );}
  });
}
