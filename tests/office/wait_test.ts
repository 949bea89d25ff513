import assert from "node:assert/strict";
import { rolls, simulate, simulateGame } from "../support/office.ts";

async function watched(options = {}) {
  const simulation = simulate({ alertness: 100, ...options });
  await simulation.provoke();
  return simulation;
}

Deno.test("a break at alert 5 is taken at 20 s and not before, even if timers run early", async () => {
  for (const earlyMs of [0, 1, 3]) {
    const { clock, office, take } = await watched();
    clock.skew = (ms) => ms > earlyMs ? ms - earlyMs : ms;
    const seconds: number[] = [];
    take("show_meme", { onSecond: (second: number) => seconds.push(second) });
    await clock.advance(19_999);
    assert.equal(office.state().tally.breaks, 5);
    await clock.advance(1);
    assert.equal(office.state().tally.breaks, 6);
    assert.deepEqual(seconds, [...Array(19).keys()]);
  }
});

Deno.test("a late timer skips the seconds it missed and keeps the last one silent", async () => {
  const { clock, take } = await watched();
  clock.skew = () => 6_400;
  const seconds: number[] = [];
  take("show_meme", { onSecond: (second: number) => seconds.push(second) });
  await clock.advance(30_000);
  assert.deepEqual(seconds, [0, 6, 12]);
});

Deno.test("a waiting break meets the levels of the moment that its wait ends", async () => {
  const { clock, take, finish } = await watched({ cooldownS: 55, random: rolls() });
  await clock.advance(50_000);
  const { before, after } = await finish(take());
  assert.deepEqual([before, after], [{ stress: 46, alert: 4 }, { stress: 45, alert: 5 }]);
});

Deno.test("cooldowns during a wait do not shorten it, and later breaks pass it", async () => {
  const { clock, take, office } = await watched({ cooldownS: 6 });
  const waiting = take();
  await clock.advance(19_000);
  assert.equal((await take()).waited, false);
  assert.equal(office.state().tally.breaks, 6);
  await clock.advance(1_000);
  assert.equal((await waiting).after.alert, 4);
});

Deno.test("waits run side by side and end in their order, whichever timer fires first", async () => {
  const { clock, take } = await watched();
  const cancel = new AbortController();
  const first = take("chimaek");
  take("urgent_call", { signal: cancel.signal }).catch(() => {});
  const last = take("show_meme");
  cancel.abort();
  await clock.advance(19_500);
  const [firstTimer] = clock.timers;
  firstTimer!.dueMs += 1;
  await clock.advance(501);
  await first;
  assert.deepEqual((await last).state.tally.recent.slice(-2), ["chimaek", "show_meme"]);
});

Deno.test("a cancelled wait changes nothing, now or later", async () => {
  const [cancelled, untouched] = [
    simulateGame({ alertness: 100 }),
    simulateGame({ alertness: 100 }),
  ];
  await cancelled.provoke();
  await untouched.provoke();
  const cancel = new AbortController();
  const refused = assert.rejects(cancelled.use("leave_work", { signal: cancel.signal }));
  await cancelled.clock.advance(19_999);
  cancel.abort();
  await refused;
  assert.equal(cancelled.clock.timers.size, 0);
  await untouched.clock.advance(19_999);
  assert.deepEqual(cancelled.game.status(), untouched.game.status());
  assert.equal(await cancelled.finish(cancelled.use()), await untouched.finish(untouched.use()));
});

Deno.test("a break can be cancelled while it queues behind a late wait", async () => {
  const { clock, office, take } = await watched();
  const cancel = new AbortController();
  take("chimaek");
  const refused = assert.rejects(take("show_meme", { signal: cancel.signal }));
  await clock.advance(19_500);
  const [firstTimer] = clock.timers;
  firstTimer!.dueMs += 10;
  await clock.advance(505);
  cancel.abort();
  await clock.advance(5);
  await refused;
  assert.equal(office.state().tally.recent.at(-1), "chimaek");
});

Deno.test("a wait that nobody watches sleeps once, and again only if woken early", async () => {
  const { clock, office, take } = await watched();
  const sleeps: number[] = [];
  clock.skew = (ms) => sleeps.push(ms) === 1 ? ms - 3 : ms;
  take();
  await clock.advance(19_999);
  assert.equal(office.state().tally.breaks, 5);
  await clock.advance(1);
  assert.deepEqual([office.state().tally.breaks, sleeps], [6, [20_000, 3]]);
});
