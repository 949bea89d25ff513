import assert from "node:assert/strict";
import { BREAK_AWARDS, type BreakAward } from "../../src/office/awards.ts";
import { type BreakName, BREAKS } from "../../src/catalog.ts";
import { rolls, simulate } from "../support/office.ts";

/** A day of breaks and pauses in minutes, whose last break earns the award. */
type Recipe = { day: (BreakName | number)[]; alertness?: number; rolled?: number[] };

const rests = (count: number) => Array<BreakName>(count).fill("take_a_break");

const RECIPES: Record<BreakAward["id"], Recipe> = {
  first_break: { day: rests(1) },
  on_the_radar: { day: rests(3), alertness: 100 },
  most_wanted: { day: rests(5), alertness: 100 },
  statue: { day: rests(6), alertness: 100 },
  clean_record: { day: [...rests(5), 20, "show_meme", 10, "show_meme"], alertness: 100 },
  ghost: {
    day: rests(9),
    alertness: 50,
    rolled: [1, 99, 1, 1, ...Array(7).fill([1, 99]).flat()],
  },
  grand_tour: {
    day: [
      "company_dinner",
      ...BREAKS.map(({ name }) => name).filter((name) => name !== "company_dinner"),
    ],
    rolled: [2],
  },
  infinite_loop: { day: [...rests(4), "chimaek", ...rests(5)] },
  nirvana: { day: ["leave_work", ...rests(2)], rolled: [1, 99, 1, 100] },
  blink: { day: rests(2), rolled: [2, 1, 1] },
  overheated: { day: [49, "leave_work", 100, "leave_work"] },
  phoenix: { day: [29, "leave_work", 80, "leave_work"] },
  encore: { day: ["leave_work", "chimaek", "leave_work"] },
  dream_dinner: { day: ["company_dinner", "company_dinner"], rolled: [3, 0, 0, 17, 1, 3] },
  water_cycle: { day: ["coffee_mission", "coffee_mission", "bathroom_break"] },
  couch_trilogy: { day: ["watch_netflix", "chimaek", "show_meme", "watch_netflix", "chimaek"] },
  perfect_alibi: { day: ["deep_thinking", "urgent_call", "leave_work"] },
  executive_morning: { day: ["email_organizing", "coffee_mission", "deep_thinking"] },
  morning_after: { day: ["company_dinner", "chimaek", "take_a_break"], rolled: [2] },
  junior: { day: rests(3) },
  senior: { day: rests(8) },
  manager: { day: rests(15) },
  director: { day: rests(25) },
  chief: { day: rests(40) },
  legend: { day: rests(100) },
};

for (const award of BREAK_AWARDS) {
  Deno.test(`the ${award.type} ${award.id} is earned at its moment`, async () => {
    const { day, alertness, rolled = [] } = RECIPES[award.id];
    const { office, clock, take, finish } = simulate({ alertness, random: rolls(...rolled) });
    for (const step of day) {
      assert(!office.state().awards.includes(award), "earned too early");
      if (typeof step === "number") await clock.advance(step * 60_000);
      else await finish(take(step));
    }
    assert(office.state().awards.includes(award));
    if (award.type === "rank") assert.equal(office.state().rank, award.id);
  });
}

Deno.test("over a long day each award is announced once, and the tally stops growing", async () => {
  const { office, take } = simulate();
  const size = () => JSON.stringify(office.state().tally).replace(/\d+/g, "0").length;
  const announced = [];
  const sizes = [];
  for (let round = 0; round < 200; round++) {
    for (const { name } of BREAKS) announced.push(...(await take(name)).earned);
    sizes.push(size());
  }
  assert.deepEqual(announced, [...new Set(office.state().awards)]);
  assert.equal(new Set(sizes).size, 1);
});

Deno.test("the tally counts kinds, times noticed and time lost", async () => {
  const { office, take, finish, provoke } = simulate({ alertness: 100 });
  await provoke();
  await finish(take("chimaek"));
  const { breaks, byKind, noticed, secondsWaited } = office.state().tally;
  assert.deepEqual([breaks, noticed, secondsWaited], [6, 6, 20]);
  assert.deepEqual(byKind, { take_a_break: 5, chimaek: 1 });
});
