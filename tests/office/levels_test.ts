import assert from "node:assert/strict";
import { BREAKS } from "../../src/catalog.ts";
import { rolls, simulate } from "../support/office.ts";

Deno.test("the day starts at stress 50 and alert 0, with no timer running", async () => {
  const { levels, clock, take } = simulate();
  assert.deepEqual(levels(), [50, 0]);
  await take();
  assert.equal(clock.timers.size, 0);
});

Deno.test("stress rises at 60 s and not at 59.999 s", async () => {
  const { levels, clock } = simulate();
  await clock.advance(59_999);
  assert.deepEqual(levels(), [50, 0]);
  await clock.advance(1);
  assert.deepEqual(levels(), [51, 0]);
});

Deno.test("a break restarts the 60 s count", async () => {
  const { levels, clock, take } = simulate({ random: rolls(10) });
  await clock.advance(59_000);
  await take();
  await clock.advance(59_999);
  assert.deepEqual(levels(), [40, 0]);
  await clock.advance(1);
  assert.deepEqual(levels(), [41, 0]);
});

Deno.test("stress stops at 100, and relief counts from there", async () => {
  const { levels, clock, take } = simulate({ random: rolls(1) });
  await clock.advance(500 * 60_000);
  assert.deepEqual(levels(), [100, 0]);
  await take();
  assert.deepEqual(levels(), [99, 0]);
});

Deno.test("a relief of 100 empties full stress, and stress stops at 0", async () => {
  const { clock, take } = simulate({ random: rolls(100, 1, 30) });
  await clock.advance(50 * 60_000);
  assert.equal((await take()).after.stress, 0);
  assert.equal((await take()).after.stress, 0);
});

Deno.test("the boss notices with exactly the chance given", async () => {
  for (const alertness of [0, 1, 50, 99, 100]) {
    let noticed = 0;
    for (let roll = 1; roll <= 100; roll++) {
      noticed += (await simulate({ alertness, random: rolls(1, roll) }).take()).after.alert;
    }
    assert.equal(noticed, alertness);
  }
});

Deno.test("the alert falls at each multiple of the cooldown, whenever the breaks were", async () => {
  const { levels, clock, take, office } = simulate({ alertness: 100, cooldownS: 10 });
  await clock.advance(9_000);
  await take("leave_work");
  await clock.advance(999);
  assert.deepEqual([...levels(), office.state().secondsToCooldown], [0, 1, 1]);
  await clock.advance(1);
  assert.deepEqual([...levels(), office.state().secondsToCooldown], [0, 0, 10]);
});

Deno.test("several cooldowns in one gap all count, down to 0", async () => {
  const { office, clock, provoke } = simulate({ alertness: 100, cooldownS: 10 });
  await provoke();
  await clock.advance(35_000);
  assert.equal(office.state().alert, 2);
  await clock.advance(100_000);
  assert.equal(office.state().alert, 0);
});

Deno.test("cooldowns that pass at alert 0 are not saved up", async () => {
  const { office, clock, provoke } = simulate({ alertness: 100, cooldownS: 10 });
  await clock.advance(95_000);
  await provoke();
  assert.equal(office.state().alert, 5);
});

Deno.test("all breaks raise the alert and wait at 5", async () => {
  for (const { name } of BREAKS) {
    const { take, finish } = simulate({ alertness: 100 });
    const seen = [];
    for (let i = 0; i < 6; i++) seen.push(await finish(take(name)));
    assert.deepEqual(seen.map(({ after }) => after.alert), [1, 2, 3, 4, 5, 5], name);
    assert.deepEqual(seen.map(({ waited }) => Number(waited)), [0, 0, 0, 0, 0, 1], name);
  }
});
