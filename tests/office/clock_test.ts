import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { systemClock } from "../../src/office/clock.ts";

Deno.test("sleepers that are due together let other work in between them", async () => {
  let woken = 0;
  const sleepers = Array.from({ length: 100 }, () => systemClock.sleep(1).then(() => woken++));
  await sleepers[0];
  await setImmediate();
  assert(woken < 5, `${woken} woke in one turn`);
  await Promise.all(sleepers);
});

Deno.test("a sleeper can be cancelled before it is due, or while it waits for its turn", async () => {
  const cancel = new AbortController();
  const first = systemClock.sleep(1);
  const rest = [1, 60_000].map((ms) => assert.rejects(systemClock.sleep(ms, cancel.signal)));
  await first;
  cancel.abort();
  await Promise.all(rest);
});
