import assert from "node:assert/strict";
import { BREAKS } from "../../src/catalog.ts";
import { rolls, SCRIPTS, simulateGame, TOOLS } from "../support/office.ts";
import { parseReply } from "../support/server.ts";

const { agent, boss, day, dinner, awards, summaries } = SCRIPTS.en;
const saysOneOf = (text: string, lines: readonly string[]) => lines.some((l) => text.includes(l));

Deno.test("every reply of a long day is a short scene and then the three fields", async () => {
  for (const lang of Object.keys(SCRIPTS)) {
    const { use, finish, levels, clock } = simulateGame({ lang, alertness: 60, cooldownS: 40 });
    for (let round = 0; round < 15; round++) {
      for (const { name, emoji } of TOOLS) {
        const text = await finish(use(name));
        const [stress, alert] = levels();
        const fields = `Break Summary: .+\nStress Level: ${stress}\nBoss Alert Level: ${alert}`;
        assert.match(text, new RegExp(`^${emoji} (.+\n)+\n${fields}$`));
        const most = ["company_dinner", "leave_work", "check_status"].includes(name) ? 11 : 8;
        assert(text.split("\n").length <= most, text);
      }
      await clock.advance(round * 400_000);
    }
  }
});

Deno.test("a tool uses all its summaries before any again, and none twice in a row", async () => {
  const { use } = simulateGame();
  for (const { name } of BREAKS) {
    const told: string[] = [];
    for (let round = 0; round < 20; round++) {
      for (const _ of summaries[name]) told.push(parseReply(await use(name)).summary);
      assert.deepEqual(told.slice(-summaries[name].length).sort(), summaries[name].toSorted());
    }
    assert(told.every((summary, i) => summary !== told[i - 1]));
  }
});

Deno.test("the scene follows the stress before the break", async () => {
  const moods = [[0, "serene"], [1, "fresh"], [39, "fresh"], [40, "tired"], [80, "burnt"]] as const;
  for (const [stress, mood] of moods) {
    const { use, clock } = simulateGame();
    await use("leave_work");
    await clock.advance(stress * 60_000);
    assert(saysOneOf(await use("check_status"), day.advice[mood]), mood);
    assert(saysOneOf(await use(), agent.mood[mood]), mood);
  }
});

Deno.test("the scene remarks on a small or a huge relief only", async () => {
  const expected = { 15: [true, false], 16: [false, false], 84: [false, false], 85: [false, true] };
  for (const [relief, remarks] of Object.entries(expected)) {
    const text = await simulateGame({ random: rolls(Number(relief)) }).use();
    assert.deepEqual([agent.smallRelief, agent.hugeRelief].map((l) => saysOneOf(text, l)), remarks);
  }
});

Deno.test("the boss has lines of his own at each level, noticing or not", async () => {
  const random = rolls(...Array(6).fill([50, 100, 50, 1]).flat());
  const { use, finish } = simulateGame({ alertness: 50, random });
  for (let alert = 0; alert <= 5; alert++) {
    const unnoticed = await finish(use());
    assert(saysOneOf(unnoticed, boss.unnoticed[alert]!));
    assert.equal(saysOneOf(unnoticed, agent.afterWait), alert === 5);
    if (alert < 5) assert(saysOneOf(await use(), boss.noticed[alert]!));
  }
});

Deno.test("each wait plays the next little play", async () => {
  const { use, finish, provoke } = simulateGame({ alertness: 100 });
  await provoke();
  assert(saysOneOf(await use("check_status"), day.advice.watched));
  for (const play of boss.watching) {
    const heard: string[] = [];
    await finish(use("chimaek", { onProgress: (_, message) => heard.push(message) }));
    assert.deepEqual(heard, play);
  }
});

Deno.test("a dinner tells its venue and its events", async () => {
  const text = await simulateGame({ random: rolls(2, 0, 18) }).use("company_dinner");
  assert(saysOneOf(text, dinner.venues) && saysOneOf(text, dinner.unnoticed));
  assert(saysOneOf(await simulateGame({ alertness: 100 }).use("company_dinner"), dinner.noticed));
  assert(text.includes(`👍 ${dinner.events.boss_leaves_card}\n👎 ${dinner.events.outage}\n`));
});

Deno.test("an award is announced in the reply that earns it, and not again", async () => {
  const { use } = simulateGame();
  assert((await use()).includes(`🏆 Achievement [${awards.first_break.name}]`));
  assert(!(await use()).includes(awards.first_break.name));
});

Deno.test("leave_work and check_status report the day", async () => {
  const { use, finish, provoke, clock } = simulateGame({ alertness: 100, random: rolls() });
  await provoke();
  const report = await finish(use("leave_work"));
  assert.match(report, /Daily report of the Junior Loafer · Achievements 6\/14 · Combos 0\/5/);
  assert.match(report, /Breaks 6 · Noticed 6 · Frozen 20 s · Core skill 🌿 Take five ×5/);
  assert(saysOneOf(report, day.verdict.caught));
  await clock.advance(180_000);
  const status = await use("check_status");
  assert.match(status, /🧠 ▰▱▱▱▱ 3 {2}🚨 ▰▰▰▰▰ 5 {2}⏳ next cooldown in 100 s\n.+\n🌿×5 🏃×1\n/);
});

Deno.test("a seed replays a day, and reading the status changes none of it", async () => {
  const [plain, curious] = [simulateGame({ seed: 7 }), simulateGame({ seed: 7 })];
  for (const { name } of BREAKS) {
    assert.equal(await curious.use("check_status"), await curious.use("check_status"));
    assert.equal(await plain.use(name), await curious.use(name));
  }
});
