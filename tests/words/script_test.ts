import assert from "node:assert/strict";
import { BREAKS } from "../../src/catalog.ts";
import { LANGUAGES } from "../../src/words/languages.ts";
import { deal } from "../../src/shift/deal.ts";
import { namedSetUp } from "../../src/story/named_set_up.ts";
import { LANGS, SCRIPTS } from "../support/office.ts";

const BOSS = { en: /boss|Gordon/i, ko: /부장님/ };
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
    (await LANGUAGES[lang].loadShift()).shiftScript;

  Deno.test(`every ${lang} line is one clean line, found nowhere else`, () => {
    const seen = new Set();
    for (const line of linesOf([script, shift])) {
      assert.match(line, /^\S(.*\S)?$/u);
      assert.doesNotMatch(line, /\p{Cc}|Break Summary|Stress Level|Boss Alert Level/iu);
      assert(!seen.has(line), `twice: ${line}`);
      seen.add(line);
    }
  });

  Deno.test(`no two ${lang} jokes differ only in a number`, () => {
    const seen = new Set();
    for (
      const { setUp, punchline } of Object.values(script.jokes).flatMap((lists) =>
        Object.values(lists).flat()
      )
    ) {
      const joke = `${setUp} ${punchline}`.replace(/\d+/g, "#");
      assert(!seen.has(joke), `A reader would take this for a repeat: ${joke}`);
      seen.add(joke);
    }
  });

  Deno.test(`the ${lang} script is in its own language`, () => {
    assert.equal(script.lang, lang);
    const { jokes, sagas, openers, dinner } = script;
    const prose = [jokes, sagas, openers, dinner, prompts, shift, shiftPrompts, rules(deal(1n))];
    for (const line of linesOf(prose)) assert.equal(HANGUL.test(line), lang === "ko", line);
    if (lang !== "ko") assert.doesNotMatch(linesOf([script, view, play, labels]).join(), HANGUL);
  });

  Deno.test(`in ${lang} the boss is in the jokes about him, and in no others`, () => {
    for (const { name } of BREAKS) {
      const { anyTime, noticed, waited } = script.jokes[name];
      for (const line of linesOf([anyTime, script.sagas[name] ?? []])) {
        assert.doesNotMatch(line, BOSS[lang]);
      }
      for (const { setUp } of [...noticed, ...waited]) assert.match(setUp, BOSS[lang]);
    }
  });

  Deno.test(`in ${lang} each break has 24 jokes for when it is noticed, and 24 for when not`, () => {
    for (const { name } of BREAKS) {
      const { anyTime, noticed } = script.jokes[name];
      assert([...anyTime.filter((joke) => !joke.unnoticedOnly), ...noticed].length >= 24, name);
      assert([...anyTime, ...script.sagas[name]?.episodes ?? []].length >= 24, name);
    }
  });

  Deno.test(`a ${lang} joke is short, and speaks of the wait only if there was one`, () => {
    for (const { name } of BREAKS) {
      const { anyTime, noticed, waited } = script.jokes[name];
      const unhurried = [anyTime, noticed, script.sagas[name] ?? []];
      for (const line of linesOf(unhurried)) assert.doesNotMatch(line, /20 seconds|20초/);
      assert(
        waited.filter((joke) => /(20|twenty).second|20초/i.test(linesOf(joke).join())).length >= 4,
        name,
      );
      assert(!anyTime.slice(0, 6).some(({ unnoticedOnly }) => unnoticedOnly), name);
      for (const line of linesOf([unhurried, waited])) assert(line.length <= 120, line);
    }
  });
}

for (const [lang, limit] of [["en", 30], ["ko", 80]] as const) {
  Deno.test(`the median of each ${lang} break's first six summaries is at most ${limit}`, () => {
    const script = SCRIPTS[lang];
    const lengthOf = (text: string) => lang === "en" ? text.split(" ").length : [...text].length;
    for (const kind of BREAKS) {
      const lengths = script.jokes[kind.name].anyTime.slice(0, 6)
        .map(({ setUp, punchline }) => lengthOf(`${namedSetUp(kind, setUp, script)} ${punchline}`))
        .sort((a, b) => a - b);
      assert((lengths[2]! + lengths[3]!) / 2 <= limit, `${kind.name}: ${lengths}`);
    }
  });
}
