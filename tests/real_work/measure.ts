// Prints the table of docs/real_work.md: deno run tests/work/measure.ts

import { BOSSES, figuresOf, workDay } from "./support.ts";

const DAYS = 50;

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
