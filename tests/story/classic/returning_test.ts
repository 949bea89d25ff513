// A new narrator on the same store of what was heard is a player who has come back.

import assert from "node:assert/strict";
import type { BreakName } from "../../../src/catalog.ts";
import { randomStreams } from "../../../src/office/random.ts";
import type { Lang } from "../../../src/words/languages.ts";
import { ClassicNarrator } from "../../../src/story/classic/narrator.ts";
import { LANGS, SCRIPTS, simulate } from "../../support/office.ts";

/** A career in which each `start` is a new office with a new seed. */
function career(firstLang: Lang, alertness = 50) {
  const heard = new Map<string, number>();
  let breaks = 0;
  function start(lang = firstLang) {
    const seed = breaks;
    const { office, take } = simulate({ seed, alertness });
    const narrator = new ClassicNarrator(SCRIPTS[lang], randomStreams(BigInt(seed)).words, {
      heard,
      breaksToday: () => undefined,
    });
    const facts = (daysAway = 0) =>
      ({
        breaks,
        isFirstBreak: breaks === 1,
        daysAway,
        rank: "intern",
        earned: [],
        owned: [],
        obtainable: [],
      }) as const;
    return {
      async tell(name: BreakName, daysAway = 0) {
        breaks++;
        const { opening, scene, summary } = narrator.narrate(await take(name), facts(daysAway));
        return { line: `${opening} ${scene}`, summary };
      },
      read() {
        narrator.status(office.state(), facts());
        narrator.report(office.state(), facts());
        narrator.whileWaiting("coffee_mission", office.state(), 1);
      },
    };
  }
  return { heard, start };
}

for (const lang of LANGS) {
  const { openers, sagas } = SCRIPTS[lang];

  Deno.test(`${lang}: twenty starts with a coffee each have one introduction and twenty jokes`, async () => {
    for (const alertness of [0, 50, 100]) {
      const { start } = career(lang, alertness);
      const told = [];
      for (let i = 0; i < 20; i++) told.push(await start().tell("coffee_mission"));
      assert.equal(new Set(told.map(({ summary }) => summary)).size, 20);
      assert.deepEqual(told.filter(({ line }) => line.includes(openers.introduction)), [told[0]]);
    }
  });

  Deno.test(`${lang}: at one break a start, each saga goes on in order under its title`, async () => {
    for (const [name, { title, episodes }] of Object.entries(sagas)) {
      const { start } = career(lang);
      const told = [];
      for (let i = 0; i < 40; i++) told.push(await start().tell(name as BreakName));
      assert.deepEqual(
        told.filter(({ line }) => line.includes(title)).map(({ summary }) => summary),
        episodes.map(({ punchline }) => punchline),
      );
    }
  });

  Deno.test(`${lang}: a break after two days away or more says how many`, async () => {
    const { start } = career(lang);
    await start().tell("show_meme");
    for (const days of [0, 1, 2, 2, 41]) {
      const { line } = await start().tell("show_meme", days);
      assert.equal(line.includes(openers.away(days)), days >= 2, line);
      assert.match(openers.away(days), new RegExp(`(?<!\\d)${days}(?!\\d)`));
    }
  });
}

Deno.test("a change of language brings no second introduction", async () => {
  const { start } = career("en");
  await start().tell("show_meme");
  const { line } = await start("ko").tell("show_meme");
  assert(!line.includes(SCRIPTS.ko.openers.introduction), line);
});

Deno.test("two windows that are open at once tell no joke twice between them", async () => {
  const { start } = career("en", 0);
  const windows = [start(), start()];
  const told = new Set();
  for (let i = 0; i < 24; i++) told.add((await windows[i % 2]!.tell("urgent_call")).summary);
  assert.equal(told.size, 24);
});

Deno.test("a break notes its joke and its heading, and reading notes nothing", async () => {
  const { heard, start } = career("en");
  const { tell, read } = start();
  read();
  assert.equal(heard.size, 0);
  const first = await tell("chimaek");
  read();
  const second = await tell("company_dinner");
  assert.deepEqual([...heard.values()], [1, 1, 2, 2]);
  assert.deepEqual([heard.get(first.summary), heard.get(second.summary)], [1, 2]);
});
