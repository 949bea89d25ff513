import { setImmediate } from "node:timers/promises";
import type { Clock } from "../../src/office/clock.ts";
import { Office } from "../../src/office/office.ts";
import { type Random, randomStreams } from "../../src/office/random.ts";
import { type Lang, LANGUAGES } from "../../src/story/languages.ts";
import type { Script } from "../../src/story/script.ts";
import { Narrator } from "../../src/story/narrator.ts";
import { type UseOptions, useTool } from "../../src/story/use_tool.ts";
import { type BreakName, BREAKS, type ToolName, TOOLS } from "../../src/catalog.ts";

export const LANGS = Object.keys(LANGUAGES) as Lang[];
export const SCRIPTS = {} as Record<Lang, Script>;
for (const lang of LANGS) SCRIPTS[lang] = (await LANGUAGES[lang].load()).script;

/** A clock that moves only when told. It does not start at zero, as a real one does not. */
export class SimulatedClock implements Clock {
  #nowMs = 123_456;
  readonly timers = new Set<{ dueMs: number; fire: () => void }>();
  /** Bends each sleep, to imitate timers that fire early or late. */
  skew = (ms: number) => ms;

  nowMs() {
    return this.#nowMs;
  }

  sleep(ms: number, signal?: AbortSignal) {
    return new Promise<void>((fire, reject) => {
      signal?.throwIfAborted();
      const timer = { dueMs: this.#nowMs + this.skew(ms), fire };
      this.timers.add(timer);
      signal?.addEventListener("abort", () => {
        this.timers.delete(timer);
        reject(signal.reason);
      });
    });
  }

  async advance(ms: number) {
    const endMs = this.#nowMs + ms;
    while (true) {
      await setImmediate();
      const [next] = [...this.timers].sort((a, b) => a.dueMs - b.dueMs);
      if (!next || next.dueMs > endMs) break;
      this.#nowMs = next.dueMs;
      this.timers.delete(next);
      next.fire();
    }
    this.#nowMs = endMs;
  }
}

/** Randomness that gives these rolls in turn, and then 1s. A break rolls relief, then notice. */
export function rolls(...values: number[]): Random {
  return (min, max) => {
    const value = values.shift() ?? 1;
    if (value < min || value > max) throw new RangeError(`${value} is not in ${min} to ${max}`);
    return value;
  };
}

interface Options {
  alertness?: number;
  cooldownS?: number;
  seed?: number;
  random?: Random;
  lang?: string;
}

/** A real office and narrator on a simulated clock. */
export function simulate(
  { alertness = 0, cooldownS = 300, seed = 1, random, lang = "en" }: Options = {},
) {
  const clock = new SimulatedClock();
  const { rules, words } = randomStreams(BigInt(seed));
  const office = new Office({
    alertnessPercent: alertness,
    cooldownMs: cooldownS * 1000,
    clock,
    random: random ?? rules,
  });
  const narrator = new Narrator(SCRIPTS[lang as Lang], words);
  const take = (name: BreakName = "take_a_break", options = {}) =>
    office.takeBreak(BREAKS.find((kind) => kind.name === name)!, options);
  return {
    clock,
    office,
    narrator,
    take,
    use: (name: ToolName = "take_a_break", options?: UseOptions) =>
      useTool(TOOLS.find((tool) => tool.name === name)!, office, narrator, options),
    levels: () => [office.status().stress, office.status().alert],
    /** Five breaks, which at alertness 100 raise the alert to 5. */
    async provoke() {
      for (let i = 0; i < 5; i++) await take();
    },
    /** Lets time pass until a call, waiting or not, has its result. */
    async finish<T>(call: Promise<T>) {
      if (clock.timers.size > 0) await clock.advance(20_000);
      return await call;
    },
  };
}
