import assert from "node:assert/strict";
import { type BreakName, BREAKS } from "../../../src/catalog.ts";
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

Deno.test("a saga begins after the six best jokes, and runs without a gap", async () => {
  for (const [name, first] of [["take_a_break", 7], ["coffee_mission", 7]] as const) {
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

Deno.test("a list is told from the top, six jokes at a time", async () => {
  const summaries = jokes.show_meme.anyTime.map(({ punchline }) => punchline);
  for (let seed = 0; seed < 10; seed++) {
    const { game } = simulateGame({ seed });
    for (let i = 0; i < summaries.length; i++) {
      const place = summaries.indexOf((await game.use("show_meme")).summary);
      assert.equal(Math.floor(place / 6), Math.floor(i / 6));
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

Deno.test("a dinner lists every event in order, and the food if all were bad", async () => {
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
    const lines = (await simulateGame({ random: roll(...ids) }).use("company_dinner")).split("\n");
    return lines.slice(1, lines.findIndex((line) => line.startsWith("🧠")));
  };
  const { fried_rice, corner_seat, surprise_toast, outage } = dinner.events;
  assert.deepEqual(await dine("surprise_toast", "corner_seat", "fried_rice"), [
    `Round 1 👎 ${surprise_toast}`,
    `Round 2 👍 ${corner_seat}`,
    `Round 3 👍 ${fried_rice}`,
  ]);
  assert.deepEqual(await dine("outage", "surprise_toast"), [
    `Round 1 👎 ${outage}`,
    `Round 2 👎 ${surprise_toast}`,
    `🥢 ${dinner.food}`,
  ]);
});

Deno.test("awards share one line, in the reply that earns them and not again", async () => {
  const { first_break, nirvana } = awards;
  const awardLines = (text: string) => text.split("\n").slice(2, -4);
  const { use } = simulateGame({ random: rolls(100) });
  assert.deepEqual(awardLines(await use()), [
    `🏆 Achievement [${first_break.name}] · 🏆 Achievement [${nirvana.name}]`,
  ]);
  assert(!(await use()).includes(first_break.name));
  assert.deepEqual(awardLines(await simulateGame({ random: rolls(9) }).use()), [
    `🏆 Achievement [${first_break.name}] ${first_break.note}`,
  ]);
});

Deno.test("a seed replays a day, and looking at it changes none of it", async () => {
  const [plain, curious] = [simulateGame({ seed: 7 }), simulateGame({ seed: 7 })];
  for (const { name } of [...BREAKS, ...BREAKS]) {
    assert.equal(await curious.use("check_status"), await curious.use("check_status"));
    assert.deepEqual(curious.game.report(), curious.game.report());
    assert.equal(await plain.use(name), await curious.use(name));
  }
});

Deno.test("a break's first joke is any of its six best, whatever the boss does", async () => {
  for (const lang of LANGS) {
    for (const alertness of [0, 100]) {
      const told = new Set();
      for (let seed = 0; seed < 60; seed++) {
        const { game } = simulateGame({ lang, seed, alertness, cooldownS: 1 });
        await game.use("show_meme");
        told.add((await game.use("take_a_break")).summary);
      }
      const best = SCRIPTS[lang].jokes.take_a_break.anyTime.slice(0, 6);
      assert.deepEqual(told, new Set(best.map(({ punchline }) => punchline)));
    }
  }
});

Deno.test("five summaries say what the agent is really doing", async () => {
  const activities = {
    bathroom_break: /phone|폰/,
    coffee_mission: /lap|한 바퀴/,
    urgent_call: /fake, outside|받는 척 외출/,
    deep_thinking: /spacing out|멍때리기/,
    email_organizing: /shopping|쇼핑/,
  };
  for (const lang of LANGS) {
    for (const [name, activity] of Object.entries(activities)) {
      const { summary } = parseReply(await simulateGame({ lang }).use(name as BreakName));
      assert.match(summary.split(": ")[0]!, activity);
    }
  }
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

Deno.test("an opener comes before the heading, and stays out of the summary", async () => {
  const text = await simulateGame().use("chimaek");
  assert(text.startsWith(`🍗 ${openers.introduction} `), text);
  assert(!parseReply(text).summary.includes(openers.introduction));
});

Deno.test("the position tells apart two runs of one seed that took different breaks", async () => {
  const positionAfter = async (name: BreakName) => (await simulateGame().game.use(name)).position;
  assert.equal(await positionAfter("chimaek"), await positionAfter("chimaek"));
  assert.notEqual(await positionAfter("chimaek"), await positionAfter("show_meme"));
});
