// A person who works with the plugin for months: three windows on one machine, with restarts.

import { randomStreams } from "../../src/office/random.ts";
import type { Chatter } from "../../src/story/chatter.ts";
import type { Lang } from "../../src/words/languages.ts";
import { HOUR_MS, Machine } from "../career/support.ts";
import { MIXES, simulateWork } from "./support.ts";

interface Options {
  lang?: Lang;
  chatter?: Chatter;
  turns?: number;
  days?: number;
  /** The working days of each week, counted from Monday. */
  daysAWeek?: number;
  seed?: number;
  /** As Codex reports it: no failures, and nearly every step is a command. */
  isPlain?: boolean;
}

const WINDOWS = 3;

/** Lives working days from 09:00 to 17:00, and gives for each day what happened in each turn. */
export async function liveWeeks(options: Options = {}) {
  const { lang = "en", chatter = "normal", turns = 40, days = 44, daysAWeek = 5, seed = 1 } =
    options;
  const machine = new Machine();
  const random = randomStreams(BigInt(seed)).words;
  const opened: ReturnType<typeof simulateWork>[] = [];
  let starts = 0;

  /** About once a day, each window is closed or killed and then opened again. */
  function anyWindow() {
    const index = random(0, WINDOWS - 1);
    if (opened[index] && random(1, turns) > WINDOWS) return opened[index];
    if (random(0, 1) === 0) opened[index]?.store?.close();
    return opened[index] = simulateWork({
      lang,
      chatter,
      machine,
      alertness: 50,
      seed: seed * 10_000 + starts++,
    });
  }

  async function liveTurn(hour: number) {
    const { log } = anyWindow();
    const tools = options.isPlain
      ? ["Bash", "Bash", "Bash", "apply_patch"]
      : MIXES[random(0, MIXES.length - 1)]!;
    const steps = random(0, 30);
    let [failures, run, hadRun] = [0, 0, false];
    for (let step = 0; step < steps; step++) {
      const fails = random(1, 12) === 1 && !options.isPlain;
      await log(fails ? "failure" : "step", tools[random(0, tools.length - 1)]);
      failures += fails ? 1 : 0;
      run = fails ? run + 1 : 0;
      hadRun ||= run >= 3;
    }
    const rareEvent = (["interruption", "compaction"] as const)[random(0, 59)];
    if (rareEvent) await log(rareEvent);
    const { message, after, noticed, awards } = await log("turn_end");
    const isInterrupted = rareEvent === "interruption";
    return { message, after, noticed, awards, hour, steps, failures, hadRun, isInterrupted };
  }

  const lived = [];
  for (let day = 0; day < days; day++) {
    const date = 4 + 7 * Math.floor(day / daysAWeek) + day % daysAWeek;
    const morningMs = new Date(2027, 0, date, 9).getTime();
    const ends = [];
    for (let turn = 0; turn < turns; turn++) {
      const hour = 8 * (turn + random(0, 99) / 100) / turns;
      machine.now = new Date(morningMs + hour * HOUR_MS);
      ends.push(await liveTurn(hour));
    }
    lived.push(ends);
  }
  return { days: lived, machine };
}
