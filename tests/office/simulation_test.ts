import assert from "node:assert/strict";
import * as fc from "fast-check";
import { randomStreams } from "../../src/office/random.ts";
import { simulate } from "../support/office.ts";

/** The rules said the slow way: counters that tick once a second. */
class Model {
  stress = 50;
  alert = 0;
  breaks = 0;
  second = 0;
  sinceBreak = 0;
  waits = new Map<AbortController, number>();
  random;

  constructor(readonly alertness: number, readonly cooldownS: number, seed: number) {
    this.random = randomStreams(BigInt(seed)).rules;
  }

  arrive(cancel: AbortController) {
    if (this.alert === 5) this.waits.set(cancel, this.second + 20);
    else this.take();
  }

  take() {
    this.stress = Math.max(0, this.stress - this.random(1, 100));
    if (this.random(1, 100) <= this.alertness && this.alert < 5) this.alert++;
    this.sinceBreak = 0;
    this.breaks++;
  }

  tick() {
    if (++this.second % this.cooldownS === 0 && this.alert > 0) this.alert--;
    if (++this.sinceBreak % 60 === 0 && this.stress < 100) this.stress++;
    for (const [cancel, due] of this.waits) {
      if (due === this.second && this.waits.delete(cancel)) this.take();
    }
  }
}

const step = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom("break" as const) },
  { weight: 1, arbitrary: fc.constantFrom("read" as const, "cancel" as const) },
  { weight: 3, arbitrary: fc.integer({ min: 1, max: 25 }) },
  { weight: 1, arbitrary: fc.constantFrom(59, 60, 61, 400, 7_000) },
);

Deno.test("any run of breaks, reads, cancellations and time matches a plain model", async () => {
  const seen = { waits: 0, cancellations: 0 };
  const day = fc.record({
    alertness: fc.oneof(fc.constant(100), fc.integer({ min: 0, max: 100 })),
    cooldownS: fc.integer({ min: 1, max: 120 }),
    seed: fc.nat(),
    steps: fc.array(step, { maxLength: 60, size: "max" }),
  });
  const property = fc.asyncProperty(day, async ({ steps, ...options }) => {
    const { office, clock, take } = simulate(options);
    const model = new Model(options.alertness, options.cooldownS, options.seed);
    for (const step of steps) {
      if (step === "break") {
        const cancel = new AbortController();
        take("show_meme", { signal: cancel.signal }).catch(() => assert(cancel.signal.aborted));
        model.arrive(cancel);
      } else if (step === "cancel") {
        const [oldest] = model.waits.keys();
        oldest?.abort();
        if (oldest && model.waits.delete(oldest)) seen.cancellations++;
      } else if (step === "read") {
        office.state();
      } else {
        await clock.advance(step * 1000);
        for (let i = 0; i < step; i++) model.tick();
      }
      const { stress, alert, tally } = office.state();
      assert.deepEqual([stress, alert, tally.breaks], [model.stress, model.alert, model.breaks]);
    }
    seen.waits += office.state().tally.secondsWaited / 20;
  });
  await fc.assert(property, { seed: 2026, numRuns: 200 });
  assert(seen.waits > 100 && seen.cancellations > 10, JSON.stringify(seen));
});
