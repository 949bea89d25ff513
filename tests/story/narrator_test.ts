import assert from "node:assert/strict";
import { BREAKS } from "../../src/catalog.ts";
import { DINNER_EVENTS } from "../../src/office/relief.ts";
import { rolls, SCRIPTS, simulateGame } from "../support/office.ts";
import { parseReply } from "../support/server.ts";

const { openers, sagas, waits, day, dinner, awards, summaries } = SCRIPTS.en;
const saysOneOf = (text: string, lines: readonly string[]) => lines.some((l) => text.includes(l));

Deno.test("a tool uses all its summaries before any again", async () => {
  const { use, finish } = simulateGame({ alertness: 50, cooldownS: 30 });
  for (const { name } of BREAKS) {
    for (let round = 0; round < 3; round++) {
      const told = [];
      for (const _ of summaries[name]) told.push(parseReply(await finish(use(name))).summary);
      assert.deepEqual(told.sort(), summaries[name].toSorted());
    }
  }
});

Deno.test("a scene opens with news only: the boss, a return from home, or burnout", async () => {
  const { use, clock } = simulateGame({ random: rolls() });
  const news = async (name?: "leave_work") => {
    const text = await use(name);
    return [openers.introductions, openers.returns, openers.burntOut].map((l) =>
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

Deno.test("a saga is told in order, and the report calls back to where it has got", async () => {
  const { game, use } = simulateGame();
  const told: number[] = [];
  let saga;
  while (told.length < 15) {
    const text = await use("coffee_mission");
    const isIn = (episode: string) => episode.split("{what}").every((part) => text.includes(part));
    saga ??= sagas.missed.find(({ episodes }) => episodes.some(isIn));
    if (!saga) assert.equal(game.report().length, 3);
    if (!saga?.episodes.some(isIn)) {
      assert(game.status().breaks < 60);
      continue;
    }
    told.push(saga.episodes.findIndex(isIn));
    assert.equal(game.report().at(-1), saga.recaps[Math.floor(told.at(-1)! / 5)]);
  }
  assert.deepEqual(told, [...Array(15).keys()]);
});

Deno.test("waits take the plays in turn, and going out waits at the door", async () => {
  const { use, finish, provoke } = simulateGame({ alertness: 100 });
  await provoke();
  assert(saysOneOf(await use("check_status"), day.advice.watched));
  const plays = [["chimaek", waits.atDesk[0]], ["chimaek", waits.atDesk[1]], [
    "leave_work",
    waits.atDoor,
  ]] as const;
  for (const [name, play] of plays) {
    const heard: string[] = [];
    await finish(use(name, { onProgress: (_, message) => heard.push(message) }));
    assert.deepEqual(heard, play);
  }
  assert(saysOneOf(await use("check_status"), day.advice.awaited));
});

Deno.test("a dinner tells what each event did, in the order of the evening", async () => {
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
  const { karaoke, beef_upgrade } = dinner.events;
  const mixed = await simulateGame({ random: roll("karaoke", "beef_upgrade") }).use(
    "company_dinner",
  );
  assert.deepEqual(mixed.split("\n").slice(1, 4), [
    `👍 -25 ${beef_upgrade[1]}`,
    `👎 +15 ${karaoke[1]}`,
    "🧾 With the free food (-50), -60 in all · stress stops at 0",
  ]);
  const awful = await simulateGame({ random: roll("outage", "karaoke") }).use("company_dinner");
  assert.match(awful, /\+0 in all · but any dinner is worth -1\n🧠 ▰▰▱▱▱ 50→49 /);
  const sumOf = async (...ids: string[]) =>
    /🧾 .*/.exec(await simulateGame({ random: roll(...ids) }).use("company_dinner"))![0];
  assert.match(await sumOf("karaoke", "corner_seat"), /-50 in all$/);
  assert.match(await sumOf("ends_early", "beef_upgrade"), /-105 in all · but -100 is the limit · /);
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

Deno.test("the first break of the day is told in many ways, by its seed", async () => {
  const told = new Set();
  for (let seed = 0; seed < 200; seed++) {
    told.add(parseReply(await simulateGame({ seed, alertness: 50 }).use("coffee_mission")).summary);
  }
  assert.equal(told.size, 8);
});
