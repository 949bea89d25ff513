import assert from "node:assert/strict";
import { BREAKS } from "../../../src/catalog.ts";
import { DINNER_EVENTS } from "../../../src/office/relief.ts";
import { LANGS, rolls, SCRIPTS, simulateGame } from "../../support/office.ts";
import { parseReply } from "../../support/server.ts";

const { openers, sagas, waits, labels, dinner, awards, jokes } = SCRIPTS.en;
const saysOneOf = (text: string, lines: readonly string[]) => lines.some((l) => text.includes(l));

Deno.test("24 breaks of one kind have 24 summaries", async () => {
  for (const lang of LANGS) {
    for (const alertness of [0, 50, 100]) {
      const { game, finish } = simulateGame({ lang, alertness });
      for (const { name } of BREAKS) {
        const told = new Set();
        for (let i = 0; i < 24; i++) told.add((await finish(game.use(name))).summary);
        assert.equal(told.size, 24, `${lang} ${name}`);
      }
    }
  }
});

Deno.test("a scene opens with news only: the boss, a return from home, or burnout", async () => {
  const { use, clock } = simulateGame({ random: rolls() });
  const news = async (name?: "leave_work") => {
    const text = await use(name);
    return [[openers.introduction], openers.returns, openers.burntOut].map((l) =>
      saysOneOf(text, l)
    );
  };
  assert.deepEqual(await news(), [true, false, false]);
  assert.deepEqual(await news("leave_work"), [false, false, false]);
  assert.deepEqual(await news(), [false, true, false]);
  await clock.advance(79 * 60_000);
  assert.deepEqual(await news(), [false, false, false]);
  await clock.advance(2 * 60_000);
  assert.deepEqual(await news(), [false, false, true]);
});

Deno.test("a saga runs without a gap: the plain break's from the second, another's after six jokes", async () => {
  for (const [name, first] of [["take_a_break", 2], ["coffee_mission", 7]] as const) {
    const { game } = simulateGame();
    const { title, episodes } = sagas[name]!;
    const told = [];
    for (let breaks = 1; breaks <= 80; breaks++) {
      const { scene: [line], summary } = await game.use(name);
      if (line!.includes(title)) told.push([breaks, line!.slice(line!.indexOf("[")), summary]);
    }
    assert.deepEqual(
      told,
      episodes.map((
        { setUp, punchline },
        i,
      ) => [first + i, `[${title} #${i + 1}] ${setUp}`, punchline]),
    );
  }
});

Deno.test("the plain break's saga needs no habit until break 15, and goes on after it", async () => {
  for (const [memes, isTold] of [[14, true], [15, false]] as const) {
    const { use } = simulateGame();
    for (let i = 0; i < memes; i++) await use("show_meme");
    for (const { punchline: summary } of sagas.take_a_break!.episodes) {
      assert.equal((await use("take_a_break")).includes(summary), isTold);
    }
  }
});

Deno.test("a list is told from the top, three jokes at a time", async () => {
  const summaries = jokes.show_meme.anyTime.map(({ punchline }) => punchline);
  for (let seed = 0; seed < 10; seed++) {
    const { game } = simulateGame({ seed });
    for (let i = 0; i < summaries.length; i++) {
      const place = summaries.indexOf((await game.use("show_meme")).summary);
      assert.equal(Math.floor(place / 3), Math.floor(i / 3));
    }
  }
});

Deno.test("waits take the plays in turn, and going out waits at the door", async () => {
  const { use, finish, provoke } = simulateGame({ alertness: 100 });
  await provoke();
  assert(saysOneOf(await use("check_status"), labels.advice.watched));
  const plays = [["chimaek", waits.atDesk[0]], ["chimaek", waits.atDesk[1]], [
    "leave_work",
    waits.atDoor,
  ]] as const;
  for (const [name, play] of plays) {
    const heard: string[] = [];
    await finish(use(name, { onProgress: (_, message) => heard.push(message) }));
    assert.deepEqual(heard, play);
  }
  assert(saysOneOf(await use("check_status"), labels.advice.awaited));
});

Deno.test("a dinner tells its biggest event beside the gauges, and the food if that was bad", async () => {
  const roll = (...ids: string[]) => {
    const pile: string[] = DINNER_EVENTS.map(({ id }) => id);
    return rolls(
      ids.length,
      ...ids.map((id) => {
        const index = pile.indexOf(id);
        pile.splice(index, 1);
        return index;
      }),
    );
  };
  const dine = async (...ids: string[]) => {
    const { aside } = await simulateGame({ random: roll(...ids) }).game.use("company_dinner");
    return aside!.split(" · ").slice(0, -1);
  };
  const { food, corner_seat, outage } = dinner;
  assert.deepEqual(await dine("fried_rice", "corner_seat", "surprise_toast"), [
    `👍 also: ${corner_seat}`,
  ]);
  assert.deepEqual(await dine("ends_early", "outage"), [`👎 also: ${outage}`, `👍 ${food}`]);
});

Deno.test("each award has a line of its own, in the reply that earns it and not again", async () => {
  const { use } = simulateGame({ random: rolls(100) });
  const { first_break, nirvana } = awards;
  const lines = [first_break, nirvana].map(({ name, note }) => `🏆 Achievement [${name}] ${note}`);
  assert.deepEqual((await use()).split("\n").slice(2, 4), lines);
  assert(!(await use()).includes(first_break.name));
});

Deno.test("a seed replays a day, and looking at it changes none of it", async () => {
  const [plain, curious] = [simulateGame({ seed: 7 }), simulateGame({ seed: 7 })];
  for (const { name } of [...BREAKS, ...BREAKS]) {
    assert.equal(await curious.use("check_status"), await curious.use("check_status"));
    assert.deepEqual(curious.game.report(), curious.game.report());
    assert.equal(await plain.use(name), await curious.use(name));
  }
});

Deno.test("the first break of the day is one of the leading jokes, by its seed", async () => {
  const told = new Set();
  for (let seed = 0; seed < 100; seed++) {
    told.add((await simulateGame({ seed, alertness: 50 }).game.use("coffee_mission")).summary);
  }
  const { anyTime, noticed } = jokes.coffee_mission;
  const leading = [...anyTime.slice(0, 3), ...noticed.slice(0, 3)];
  assert.deepEqual(told, new Set(leading.map(({ punchline }) => punchline)));
});

Deno.test("news is left out rather than said twice within 30 breaks", async () => {
  const { use } = simulateGame();
  const heardAt = [];
  for (let breaks = 1; breaks <= 32; breaks++) {
    if (saysOneOf(await use("leave_work"), openers.returns)) heardAt.push(breaks);
  }
  assert.deepEqual(heardAt, [...openers.returns.map((_, i) => i + 2), 32]);
});

Deno.test("a break that waited shows the alert of 5, even if it has cooled since", async () => {
  const cases = [[300, "5 ·"], [15, "5→4→5 ·"], [9, "5→3→4 ·"]] as const;
  for (const [cooldownS, shown] of cases) {
    const { use, finish, provoke } = simulateGame({ alertness: 100, cooldownS });
    await provoke();
    const [, gauges] = (await finish(use())).split("\n");
    assert(gauges!.includes(` ${shown} ⏳ boss held me up 20 s at alert 5`), gauges);
  }
});

Deno.test("a break takes its headings in turn, and the opener stays out of the summary", async () => {
  const { use } = simulateGame();
  const [first, second] = [await use("chimaek"), await use("chimaek")];
  const { chimaek } = SCRIPTS.en.headings;
  assert(first.startsWith(`🍗 ${openers.introduction} ${chimaek[0]}\n`), first);
  assert(second.startsWith(`🍗 ${chimaek[1]}\n`), second);
  assert(!parseReply(first).summary.includes(openers.introduction));
});
