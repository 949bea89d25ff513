// Seeded properties of whole classic days, in both languages.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type BreakName, BREAKS } from "../../../src/catalog.ts";
import type { Joke } from "../../../src/story/joke.ts";
import { formatReply } from "../../../src/story/format.ts";
import type { ClassicReply } from "../../../src/story/reply.ts";
import { LANGS, SCRIPTS, simulateGame } from "../../support/office.ts";
import { parseReply } from "../../support/server.ts";

const NAMES = BREAKS.map(({ name }) => name);
const days = fc.record({
  lang: fc.constantFrom(...LANGS),
  seed: fc.nat(),
  alertness: fc.constantFrom(0, 30, 50, 100),
  cooldownS: fc.constantFrom(1, 45, 86_400),
  // Some days use every break, and some do one thing over and over.
  steps: fc.oneof(fc.constant(NAMES), fc.subarray(NAMES, { minLength: 1, maxLength: 2 })).chain((
    names,
  ) =>
    fc.array(fc.tuple(fc.constantFrom(...names), fc.constantFrom(0, 2, 2, 60, 6_000)), {
      minLength: 70,
      maxLength: 70,
    })
  ),
});
type Day = typeof days extends fc.Arbitrary<infer T> ? T : never;

async function* live({ steps, ...options }: Day) {
  const { game, clock, finish } = simulateGame(options);
  const hadBoss: boolean[] = [];
  const begun = new Set();
  for (const [name, seconds] of steps) {
    await clock.advance(seconds * 1000);
    const reply = await finish(game.use(name));
    const bossMayAppear = hadBoss.slice(-4).filter(Boolean).length < 2 && begun.has(name);
    if (!isBossJoke(options.lang, name, reply)) begun.add(name);
    hadBoss.push(isBossJoke(options.lang, name, reply));
    yield { name, reply, bossMayAppear };
  }
}

function isBossJoke(lang: Day["lang"], name: BreakName, reply: ClassicReply) {
  const { noticed, waited } = SCRIPTS[lang].jokes[name];
  return [...noticed, ...waited].some(({ punchline }) => punchline === reply.summary);
}

function jokesThatFit({ lang }: Day, name: BreakName, reply: ClassicReply, bossMayAppear: boolean) {
  const { noticed, waited } = reply;
  const scene = SCRIPTS[lang].jokes[name];
  const anyTime = scene.anyTime.filter((joke) => !noticed || !joke.unnoticedOnly);
  return [
    ...anyTime,
    ...noticed && bossMayAppear ? scene.noticed : [],
    ...waited ? scene.waited : [],
  ];
}

function forAllDays(check: (day: Day) => Promise<void>) {
  return fc.assert(fc.asyncProperty(days, check), { seed: 2026, numRuns: 150, endOnFailure: true });
}

Deno.test("a joke comes again only when every other that fits has come since", () =>
  forAllDays(async (day) => {
    const told: string[] = [];
    for await (const { name, reply, bossMayAppear } of live(day)) {
      const last = told.lastIndexOf(reply.summary);
      if (last >= 0) {
        const since = told.slice(last);
        for (const { punchline: other } of jokesThatFit(day, name, reply, bossMayAppear)) {
          assert(since.includes(other), other);
        }
      }
      told.push(reply.summary);
    }
  }));

Deno.test("a wait gets a new joke about itself first, and otherwise the boss is in two of five", () =>
  forAllDays(async (day) => {
    const told = new Set();
    for await (const { name, reply, bossMayAppear } of live(day)) {
      const { noticed, waited } = SCRIPTS[day.lang].jokes[name];
      const isAmong = (jokes: readonly Joke[]) => jokes.some((j) => j.punchline === reply.summary);
      const hasNew = (jokes: readonly Joke[]) => jokes.some((j) => !told.has(j.punchline));
      if (reply.waited && hasNew(waited)) assert(isAmong(waited) && !told.has(reply.summary));
      else if (!bossMayAppear || (reply.noticed && hasNew(noticed))) {
        assert.equal(isAmong(noticed), bossMayAppear);
      }
      told.add(reply.summary);
    }
  }));

Deno.test("a heading is true of the stress, and none comes twice in thirty breaks", () =>
  forAllDays(async (day) => {
    const { alreadyZero, emptied, eased } = SCRIPTS[day.lang].headings;
    const said: string[] = [];
    for await (const { reply: { before, after, opening } } of live(day)) {
      const lines = after.stress > 0 ? eased : before.stress > 0 ? emptied : alreadyZero;
      const line = lines.find((line) =>
        opening!.endsWith(
          line.replaceAll("{before}", `${before.stress}`).replaceAll("{after}", `${after.stress}`)
            .replaceAll("{drop}", `${before.stress - after.stress}`),
        )
      );
      assert(line && !opening!.includes("{") && !said.slice(-29).includes(line), opening);
      said.push(line);
    }
  }));

Deno.test("in 30 mixed breaks no word opens half of the jokes", async () => {
  const options = fc.record({
    lang: fc.constantFrom(...LANGS),
    seed: fc.nat(),
    alertness: fc.constantFrom(0, 50, 100),
  });
  const order = fc.shuffledSubarray([...NAMES, ...NAMES, ...NAMES], {
    minLength: 30,
    maxLength: 30,
  });
  const property = fc.asyncProperty(options, order, async (options, names) => {
    const { game, finish } = simulateGame(options);
    const openings = [];
    for (const name of names) {
      const { scene: [line = ""] } = await finish(game.use(name));
      openings.push(line.slice(line.indexOf(": ")).split(" ")[1]!);
    }
    for (const [word, uses] of Map.groupBy(openings, (word) => word)) {
      assert(uses.length < 15, `${word} opens ${uses.length}`);
    }
  });
  await fc.assert(property, { seed: 2026, numRuns: 200, endOnFailure: true });
});

Deno.test("a reply is one joke of this break, which agrees with what the boss did", () =>
  forAllDays(async (day) => {
    const { sagas, titles, summaryNames, labels: words } = SCRIPTS[day.lang];
    let lastAlert = 0;
    for await (const { name, reply, bossMayAppear } of live(day)) {
      const { scene: [line = ""], noticed, waited, before, after, summary, aside = "" } = reply;
      const episodes = noticed ? [] : sagas[name]?.episodes ?? [];
      const fitting = [...jokesThatFit(day, name, reply, bossMayAppear), ...episodes];
      assert(
        fitting.some(({ setUp, punchline }) => line.endsWith(setUp) && summary === punchline),
        line,
      );

      assert.deepEqual(aside.split(" · "), [
        ...waited ? [`⏳ ${words.waited(20, 5)}`] : [],
        ...before.alert < lastAlert ? [`🧊 ${words.cooled(lastAlert - before.alert)}`] : [],
        ...noticed ? [`👀 ${words.suspicion[after.alert - 1]}`] : [],
        ...noticed || waited ? [] : [`🤫 ${words.unnoticed}`],
      ]);
      assert.equal(reply.rounds !== undefined, name === "company_dinner");
      lastAlert = after.alert;

      const text = formatReply(reply);
      const { emoji } = BREAKS.find((kind) => kind.name === name)!;
      assert(line.startsWith(`${emoji} ${summaryNames[name] ?? titles[name]}: `), line);
      assert.equal(parseReply(text).summary, `${line} ${summary}`);
      const above = [`${emoji} ${reply.opening}`, ...reply.rounds ?? [], "🧠"];
      assert(text.startsWith(above.join("\n")), text);
    }
  }));

Deno.test("a verdict is true of the tally", async () => {
  const heard = new Set();
  const options = fc.record({
    lang: fc.constantFrom(...LANGS),
    seed: fc.nat(),
    alertness: fc.constantFrom(0, 40, 70, 100),
  });
  const property = fc.asyncProperty(options, fc.nat(12), async (options, count) => {
    const { game, use, finish } = simulateGame(options);
    for (let i = 0; i < count; i++) await finish(use());
    const { breaks, timesNoticed: seen, secondsWaited } = game.status();
    const claims = {
      idle: breaks === 0,
      neverSeen: breaks > 0 && seen === 0,
      seldomSeen: seen > 0 && seen < breaks / 2,
      oftenSeen: seen >= breaks / 2 && seen < breaks,
      alwaysSeen: breaks > 0 && seen === breaks,
      waited: secondsWaited > 0,
    };
    const [claim] = Object.entries(SCRIPTS[options.lang].labels.verdict).find(([, lines]) =>
      lines.includes(game.report()[2]!)
    )!;
    assert(Reflect.get(claims, claim), claim);
    heard.add(claim);
  });
  await fc.assert(property, { seed: 2026, numRuns: 200 });
  assert.equal(heard.size, 6);
});
