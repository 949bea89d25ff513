// A person who works with the plugin for weeks: three windows on one machine, with restarts.

import { randomStreams } from "../../src/office/random.ts";
import type { Chatter } from "../../src/story/chatter.ts";
import type { Lang } from "../../src/words/languages.ts";
import { HOUR_MS, Machine } from "../career/support.ts";
import { MIXES, simulateWork, WORDS } from "./support.ts";

interface Options {
  lang?: Lang;
  chatter?: Chatter;
  turns?: number;
  days?: number;
  windows?: number;
  seed?: number;
}

/** Lives working days from 09:00 to 17:00, and gives each day's replies to the ends of turns. */
export async function liveWeeks(options: Options = {}) {
  const { lang = "en", chatter = "normal", turns = 40, days = 44, windows = 3, seed = 1 } = options;
  const machine = new Machine();
  const random = randomStreams(BigInt(seed)).words;
  let starts = 0;
  function open() {
    const store = machine.buffered();
    const career = machine.career(store);
    const now = () => machine.now;
    const window = { lang, chatter, career, now, alertness: 50, seed: seed * 10_000 + starts++ };
    return { ...simulateWork(window), store };
  }

  const lived = [];
  const opened: ReturnType<typeof open>[] = [];
  for (let day = 0; day < days; day++) {
    const morningMs = new Date(2027, 0, 4 + day + 2 * Math.floor(day / 5), 9).getTime();
    const ends = [];
    for (let turn = 0; turn < turns; turn++) {
      const hour = 8 * (turn + random(0, 99) / 100) / turns;
      machine.now = new Date(morningMs + hour * HOUR_MS);
      // About once a day, each window is closed or killed and then opened again.
      const index = random(0, windows - 1);
      if (!opened[index] || random(1, turns) <= windows) {
        if (random(0, 1) === 0) opened[index]?.store.close();
        opened[index] = open();
      }
      const { log } = opened[index];
      const tools = MIXES[random(0, MIXES.length - 1)]!;
      for (let steps = random(0, 30); steps > 0; steps--) {
        await log(random(1, 12) === 1 ? "failure" : "step", tools[random(0, tools.length - 1)]);
      }
      if (random(1, 30) === 1) await log(random(0, 1) ? "interruption" : "compaction");
      const reply = await log("turn_end");
      const isJoke = reply.message !== undefined && !/^[🏆✨🎉]/u.test(reply.message[0]!);
      const isEpisode = !!reply.message?.[0]?.startsWith(`📖 ${WORDS[lang].serial.title} `);
      ends.push({ ...reply, hour, isJoke, isEpisode });
    }
    lived.push(ends);
  }
  return { days: lived, machine };
}
