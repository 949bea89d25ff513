import { setImmediate } from "node:timers/promises";
import type { Clock } from "../../src/office/clock.ts";
import { Office } from "../../src/office/office.ts";
import { type Random, randomStreams } from "../../src/office/random.ts";
import { type Lang, LANGUAGES } from "../../src/words/languages.ts";
import type { Script } from "../../src/story/script.ts";
import { ClassicGame } from "../../src/game/classic.ts";
import type { UseOptions } from "../../src/game/game.ts";
import { InMemoryScorekeeper } from "../../src/game/scorekeeper.ts";
import { formatReply } from "../../src/story/format.ts";
import { type BreakName, BREAKS, CHECK_STATUS, type PlayerToolName } from "../../src/catalog.ts";

/** The classic tools. */
export const TOOLS = [...BREAKS, CHECK_STATUS];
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

/** What both simulations offer, given how each takes a break. */
function controls(clock: SimulatedClock, take: () => Promise<unknown>) {
  return {
    clock,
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

function officeOptions({ alertness = 0, cooldownS = 300 }: Options) {
  return { alertnessPercent: alertness, cooldownSeconds: cooldownS, clock: new SimulatedClock() };
}

/** The real rules, with no words, on a simulated clock. */
export function simulate(
  { seed = 1, random = randomStreams(BigInt(seed)).rules, ...rest }: Options = {},
) {
  const options = officeOptions(rest);
  const office = new Office({ ...options, random });
  const take = (name: BreakName = "take_a_break", options = {}) =>
    office.takeBreak(BREAKS.find((kind) => kind.name === name)!, options);
  const levels = () => [office.state().stress, office.state().alert];
  return { office, take, levels, ...controls(options.clock, take) };
}

/** The real classic game on a simulated clock. `use` gives the text of a reply. */
export function simulateGame({ lang = "en", ...options }: Options = {}) {
  const { office, clock } = simulate(options);
  const seed = BigInt(options.seed ?? 1);
  const game = new ClassicGame(SCRIPTS[lang as Lang], seed, office, new InMemoryScorekeeper());
  const use = async (name: PlayerToolName = "take_a_break", options?: UseOptions) =>
    formatReply(await game.use(name, options));
  const levels = () => [game.status().stress, game.status().bossAlert];
  return { game, use, levels, ...controls(clock, use) };
}
