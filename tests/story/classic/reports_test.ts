import assert from "node:assert/strict";
import { rolls, SCRIPTS, simulateGame } from "../../support/office.ts";
import { parseReply } from "../../support/server.ts";

const { labels, awards } = SCRIPTS.en;

Deno.test("the report and the status tell the tally", async () => {
  const random = rolls(1, 100);
  const { game, use, finish, provoke, clock } = simulateGame({ alertness: 50, random });
  await use();
  await provoke();
  const report = await finish(use("leave_work"));
  assert.match(report, /End-of-day report of the Junior Loafer · Achievements 6\/14 · Combos 0\/5/);
  assert.match(game.report()[0]!, /Interim report of the Junior Loafer/);
  assert.match(report, /Breaks 7 · Noticed 6 · Penalties 1 · Core skill 🌿 Take five ×6/);
  const { breaks, timesNoticed, secondsWaited } = game.status();
  assert.deepEqual([breaks, timesNoticed, secondsWaited], [7, 6, 20]);
  await clock.advance(180_000);
  const status = await use("check_status");
  assert.match(status, /🧠 ▰▱▱▱▱ 3 {2}🚨 ▰▰▰▰▰ 5 · ⏳ alert drops in 100 s\n.+\n🌿×6 🏃×1\n/);
  assert.match(status, /\nAchievements 6\/14: First Sit-Down, .+\nCombos 0\/5\n/);
});

Deno.test("the countdown shows only while the alert can fall", async () => {
  const { use } = simulateGame({ alertness: 100 });
  assert.doesNotMatch(await use("check_status"), /⏳/);
  await use();
  assert.match(await use("check_status"), /⏳ alert drops in 300 s/);
});

Deno.test("the status hints at one award, which is still locked", async () => {
  const { game, use } = simulateGame();
  const hinted = new Set();
  for (let i = 0; i < 40; i++) {
    const hints = (await use("check_status")).match(/(?<=🔒 Hint: ).*/g)!;
    const [id] = Object.entries(awards).find(([, award]) =>
      "hint" in award && award.hint === hints[0]
    )!;
    const { achievements, combos } = game.status();
    assert(hints.length === 1 && ![...achievements, ...combos].includes(id));
    hinted.add(id);
    await use(i % 3 === 2 ? "bathroom_break" : "coffee_mission");
  }
  assert(hinted.size > 10);
});

Deno.test("the advice follows the stress, and knows when the agent has gone home", async () => {
  const moods = [[0, "serene"], [1, "fresh"], [39, "fresh"], [40, "tired"], [79, "tired"], [
    80,
    "burnt",
  ]] as const;
  for (const [stress, mood] of moods) {
    const { use, clock } = simulateGame();
    const advice = async () =>
      parseReply(await use("check_status")).summary.split("📊 Look around: ")[1]!;
    await use("leave_work");
    assert(labels.advice.home.includes(await advice()));
    await use();
    await clock.advance(stress * 60_000);
    assert(labels.advice[mood].includes(await advice()), mood);
  }
});

Deno.test("the same tally gets different verdicts from different seeds", async () => {
  const verdicts = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const { game, provoke } = simulateGame({ seed, alertness: 100 });
    await provoke();
    verdicts.add(game.report()[2]);
  }
  assert.deepEqual(verdicts, new Set(labels.verdict.alwaysSeen));
});

Deno.test("a core skill is the one break taken most, and more than once", async () => {
  const { game, use } = simulateGame();
  const skills = [];
  for (const name of ["chimaek", "chimaek", "show_meme", "show_meme", "show_meme"] as const) {
    await use(name);
    skills.push(/Core skill (\S+)/.exec(game.report()[1]!)?.[1]);
  }
  assert.deepEqual(skills, [undefined, "🍗", "🍗", undefined, "😹"]);
});
