// deno run tests/real_work/measure.ts: what simulated days of 200 turns do to the stress, and how
// often a chatty agent speaks. Each range is from the lowest to the highest of 50 days.
//
// The rules are tuned for a median stress of 20 to 80 at the end of a turn, and for a message after
// 10 to 35% of turns. Only the last boss misses that aim. He sees every break and forgets one an
// hour, so the agent can seldom rest.

import { BOSSES, figuresOf, workDay } from "./support.ts";

const DAYS = 50;

console.log("| Boss | Pace | Median stress | Turns with a message, % | With a break, % |");
for (const [alertness, cooldownS] of [...BOSSES, [100, 3600]]) {
  for (const pace of ["instant", "quick", "slow"] as const) {
    const days: ReturnType<typeof figuresOf>[] = [];
    for (let seed = 1; seed <= DAYS; seed++) {
      days.push(figuresOf(await workDay(pace, { alertness, cooldownS, seed })));
    }
    const ranges = (["medianStress", "messagePercent", "breakPercent"] as const).map((key) => {
      const values = days.map((day) => day[key]);
      return `${Math.min(...values)} to ${Math.max(...values)}`;
    });
    console.log(`| ${alertness}%, ${cooldownS} s | ${pace} | ${ranges.join(" | ")} |`);
  }
}
