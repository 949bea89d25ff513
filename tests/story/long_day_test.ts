// Seeded properties of whole classic days, in both languages.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { BREAKS } from "../../src/catalog.ts";
import { formatReply } from "../../src/story/reply.ts";
import { LANGS, SCRIPTS, simulateGame } from "../support/office.ts";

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
  for (const [name, seconds] of steps) {
    await clock.advance(seconds * 1000);
    const reply = await finish(game.use(name));
    yield { name, reply, status: game.status() };
  }
}

function forAllDays(check: (day: Day) => Promise<void>) {
  return fc.assert(fc.asyncProperty(days, check), { seed: 2026, numRuns: 150, endOnFailure: true });
}

/** The sentences of some lines, leaving out labels and one-word cries. */
function sentencesOf(lines: readonly string[]) {
  return lines.flatMap((line) => line.replace(/^\S+ ([+-]\d+ )?/, "").split(/(?<=[.?!]) /))
    .filter((sentence) => /\S \S+ .*[.?!]'?$/.test(sentence));
}

Deno.test("no sentence comes twice in any 30 breaks", () =>
  forAllDays(async (day) => {
    const lastAt = new Map<string, number>();
    for await (const { name, reply, status: { breaks, breaksByKind } } of live(day)) {
      // A break that is taken more often than it has summaries has to begin them again.
      const hasMore = breaksByKind[name]! <= SCRIPTS[day.lang].summaries[name].length;
      const lines = [
        ...reply.scene,
        ...reply.report!.slice(2),
        ...hasMore ? [`- ${reply.summary}`] : [],
      ];
      for (const sentence of sentencesOf(lines)) {
        assert(breaks - (lastAt.get(sentence) ?? -30) >= 30, sentence);
        lastAt.set(sentence, breaks);
      }
    }
  }));

Deno.test("a scene is of this break, agrees with what the boss did, and sets up its summary", () =>
  forAllDays(async (day) => {
    const { scenes, sagas, day: words } = SCRIPTS[day.lang];
    let lastAlert = 0;
    for await (const { name, reply } of live(day)) {
      const { scene: [line = ""], noticed, waited, before, after, summary, aside = "" } = reply;
      const { what, where, missed, glimpsed, seen, heldMissed, heldSeen } = scenes[name];
      const setUps = waited
        ? (noticed ? heldSeen : heldMissed)
        : noticed
        ? [seen[after.alert - 1]!, ...after.alert <= 2 ? glimpsed : []]
        : missed;
      const isSetUp = setUps.map((setUp) => setUp.split(" | "))
        .some(([text, cue]) => line.endsWith(text!) && summary.includes(cue!));
      const isEpisode = sagas[waited ? "held" : noticed ? "seen" : "missed"].flatMap((
        { episodes },
      ) => episodes)
        .some((text) =>
          (waited ? where : what).some((it) => line.endsWith(text.replace(/\{\w+\}/, it)))
        );
      assert(isSetUp || isEpisode, line);

      const look = noticed ? `👀 ${words.suspicion[after.alert - 1]}` : `🤫 ${words.unnoticed}`;
      assert(aside.includes(waited ? `⏳ ${words.held(20)}` : look), aside);
      assert.equal(aside.includes("👀"), noticed);
      assert.equal(aside.includes(words.cooled(before.alert)), before.alert < lastAlert);
      lastAlert = after.alert;

      const text = formatReply(reply);
      assert(text.startsWith(BREAKS.find((kind) => kind.name === name)!.emoji));
      if (name !== "company_dinner") assert.match(text, /^.+\n🧠 /u);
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
      held: secondsWaited > 0,
    };
    const [claim] = Object.entries(SCRIPTS[options.lang].day.verdict).find(([, lines]) =>
      lines.includes(game.report()[2]!)
    )!;
    assert(Reflect.get(claims, claim), claim);
    heard.add(claim);
  });
  await fc.assert(property, { seed: 2026, numRuns: 200 });
  assert.equal(heard.size, 6);
});
