import assert from "node:assert/strict";
import { BREAKS } from "../../src/catalog.ts";
import { LANGUAGES } from "../../src/story/languages.ts";
import { deal } from "../../src/shift/deal.ts";
import { LANGS, SCRIPTS } from "../support/office.ts";

const HANGUL = /\p{Script=Hangul}/u;

/** Every string in a script, with each template filled in. */
function linesOf(part: unknown): string[] {
  if (typeof part === "string") return [part];
  if (typeof part === "function") return linesOf(part("1", "2", "3"));
  return Object.values(part as object).flatMap(linesOf);
}

for (const lang of LANGS) {
  const { prompts, view, play, ...script } = SCRIPTS[lang];
  const { prompts: shiftPrompts, rules, labels, untimely: _, ...shift } =
    (await LANGUAGES[lang].loadShift()).words;

  Deno.test(`every ${lang} line is one clean line, found nowhere else`, () => {
    const seen = new Set();
    for (const line of linesOf([script, shift])) {
      assert.match(line, /^\S(.*\S)?$/u);
      assert.doesNotMatch(line, /\p{Cc}|Break Summary|Stress Level|Boss Alert Level/iu);
      assert(!seen.has(line), `twice: ${line}`);
      seen.add(line);
    }
  });

  Deno.test(`the ${lang} script is in its own language`, () => {
    assert.equal(script.lang, lang);
    const prose = [script.summaries, script.sagas, prompts, shift, shiftPrompts, rules(deal(1n))];
    for (const line of linesOf(prose)) assert.equal(HANGUL.test(line), lang === "ko", line);
    if (lang !== "ko") assert.doesNotMatch(linesOf([script, view, play, labels]).join(), HANGUL);
  });

  Deno.test(`each ${lang} set-up leads to one summary, which is its own`, () => {
    for (const { name } of BREAKS) {
      const { missed, glimpsed, seen, heldMissed, heldSeen } = script.scenes[name];
      const punchlines = [...missed, ...glimpsed, ...seen, ...heldMissed, ...heldSeen].map(
        (setUp) => {
          const found = script.summaries[name].filter((line) =>
            line.includes(setUp.split(" | ")[1]!)
          );
          assert.equal(found.length, 1, setUp);
          return found[0];
        },
      );
      assert.equal(new Set(punchlines).size, punchlines.length, name);
    }
  });

  Deno.test(`each ${lang} saga has 15 episodes, each set in its break`, () => {
    for (const [situation, sagas] of Object.entries(script.sagas)) {
      for (const { episodes } of sagas) {
        assert.equal(episodes.length, 15);
        const slot = situation === "held" ? "{where}" : "{what}";
        for (const episode of episodes) assert.deepEqual(episode.match(/\{.*?\}/g), [slot]);
      }
    }
  });
}
