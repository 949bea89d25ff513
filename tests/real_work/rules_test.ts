import assert from "node:assert/strict";
import { BREAKS } from "../../src/catalog.ts";
import { rolls, simulateGame } from "../support/office.ts";
import { BOSSES, figuresOf, simulateWork, workDay } from "./support.ts";

Deno.test("the first step of a turn and every third after it add a point, up to 70", async () => {
  const { log, repeat, levels } = simulateWork();
  const stresses = [];
  for (let i = 0; i < 5; i++) stresses.push((await log("step")).after.stress);
  assert.deepEqual(stresses, [51, 51, 51, 52, 52]);
  await log("turn_end");
  assert.equal((await log("step")).after.stress, 53);
  await repeat(100, "step");
  assert.deepEqual(levels(), [70, 0]);
  await log("failure");
  await repeat(3, "step");
  assert.deepEqual(levels(), [72, 0]);
  await repeat(20, "failure");
  assert.deepEqual(levels(), [75, 0]);
});

Deno.test("an interruption adds 10 and an alert up to 4, and a compaction halves", async () => {
  const { log, repeat, levels } = simulateWork();
  await log("step");
  const { before, after } = await log("interruption");
  assert.deepEqual([before, after], [{ stress: 51, alert: 0 }, { stress: 61, alert: 1 }]);
  await log("compaction");
  assert.deepEqual(levels(), [30, 1]);
  await repeat(9, "interruption");
  assert.deepEqual(levels(), [100, 4]);
});

Deno.test("at alert 5 work neither waits nor calms the boss", async () => {
  const { game, log, repeat, levels } = simulateWork({ alertness: 100 });
  for (let i = 0; i < 5; i++) await game.use("take_a_break");
  await repeat(10, "interruption");
  await log("turn_end");
  assert.deepEqual([...levels(), game.status().breaks], [100, 5, 5]);
});

Deno.test("work does not restart the stress minute or shift the cooldown", async () => {
  const { game, log, pass, levels } = simulateWork({ cooldownS: 100, random: rolls(50) });
  pass(15);
  await game.use("take_a_break");
  pass(59);
  await log("interruption");
  assert.deepEqual(levels(), [10, 1]);
  pass(1);
  assert.deepEqual(levels(), [11, 1]);
  pass(24);
  await log("failure");
  assert.deepEqual(levels(), [13, 1]);
  pass(1);
  assert.deepEqual(levels(), [13, 0]);
  pass(34);
  assert.deepEqual(levels(), [13, 0]);
  pass(1);
  assert.deepEqual(levels(), [14, 0]);
});

Deno.test("the agent breaks by itself at a turn's end, from stress 70 and below alert 4", async () => {
  for (const [stress, alert, breaks] of [[69, 0, 0], [70, 0, 1], [80, 3, 1], [90, 4, 0]] as const) {
    const { game, log, repeat, pass, levels } = simulateWork({ cooldownS: 9999 });
    await repeat(alert, "interruption");
    pass((stress - 50 - 10 * alert) * 60);
    assert.deepEqual([...levels(), game.status().breaks], [stress, alert, 0]);
    await log("turn_end");
    assert.equal(game.status().breaks, breaks);
  }
});

Deno.test("its own break counts like any other", async () => {
  const { game, log, pass } = simulateWork({ alertness: 100, random: rolls(30) });
  const { position } = game.status();
  pass(20 * 60 + 30);
  const reply = await log("turn_end");
  assert.equal(reply.message![2], "🏆 Achievement: First Sit-Down");
  assert.deepEqual([reply.before, reply.after], [{ stress: 70, alert: 0 }, {
    stress: 40,
    alert: 1,
  }]);
  const status = game.status();
  assert.deepEqual([status.breaks, status.timesNoticed], [1, 1]);
  assert.deepEqual(status.achievements, ["first_break"]);
  assert(reply.position === status.position && reply.position !== position);
  pass(59);
  assert.equal(game.status().stress, 40);
});

Deno.test("with no work logged, a seed gives the replies that it gives without the flag", async () => {
  const [plain, working] = [simulateGame({ alertness: 30 }), simulateWork({ alertness: 30 })];
  for (const { name } of BREAKS.slice(0, 6)) {
    assert.deepEqual(await working.game.use(name), await plain.game.use(name));
  }
});

Deno.test("the language changes no level", async () => {
  const [en, ko] = await Promise.all((["en", "ko"] as const).map(async (lang) => {
    const ends = await workDay("quick", { alertness: 50, lang });
    return ends.map(({ after }) => after);
  }));
  assert.deepEqual(en, ko);
});

for (const [alertness, cooldownS] of BOSSES) {
  Deno.test(`working days are lively but quiet, with a boss of ${alertness}% and ${cooldownS} s`, async () => {
    for (const pace of ["instant", "quick", "slow"] as const) {
      for (const [seed, lang] of [[1, "en"], [2, "ko"], [3, "en"]] as const) {
        const ends = await workDay(pace, { alertness, cooldownS, seed, lang });
        const { medianStress, messagePercent } = figuresOf(ends);
        assert(medianStress >= 20 && medianStress <= 80, `median ${medianStress}`);
        assert(messagePercent >= 10 && messagePercent <= 35, `${messagePercent}% with a message`);
        assert(ends.every(({ after }) => after.alert < 5));
      }
    }
  });
}

Deno.test("100,000 events leave memory flat", async () => {
  const code = `
    import { simulateWork } from ${JSON.stringify(import.meta.resolve("./support.ts"))};
    const { log, pass } = simulateWork({ alertness: 50 });
    const events = ["step", "failure", "step", "interruption", "step", "step", "turn_end"];
    async function heapAfter(count) {
      for (let i = 0; i < count; i++) {
        pass(60);
        await log(events[i % events.length], "tool_" + count + "_" + i, i % 400);
      }
      gc();
      return Deno.memoryUsage().heapUsed;
    }
    const warm = await heapAfter(20_000);
    console.log(String(await heapAfter(100_000) - warm));`;
  const args = ["eval", "--v8-flags=--expose-gc", code];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).output();
  const grownBytes = parseInt(new TextDecoder().decode(stdout));
  assert(grownBytes < 300_000, `grew by ${grownBytes} bytes`);
});
