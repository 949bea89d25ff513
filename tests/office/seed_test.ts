import assert from "node:assert/strict";
import { SCRIPTS, simulateGame } from "../support/office.ts";

// Users keep seeds in their fixtures, so these may never change. A new break needs no row here.
const SEED_7 = [
  ["take_a_break", 70, 1],
  ["watch_netflix", 86, 1],
  ["show_meme", 64, 1],
  ["bathroom_break", 66, 0],
  ["coffee_mission", 52, 1],
  ["urgent_call", 4, 0],
  ["deep_thinking", 82, 1],
  ["email_organizing", 81, 1],
  ["chimaek", 98, 1],
  ["leave_work", 0, 0],
  ["company_dinner", 75, 0],
] as const;

Deno.test("a seed's levels are fixed, whatever words are drawn", async () => {
  for (const lang of Object.keys(SCRIPTS)) {
    const { use, clock, levels } = simulateGame({ lang, seed: 7, alertness: 50 });
    for (const [name, ...expected] of SEED_7) {
      await clock.advance(100 * 60_000);
      await use(name);
      assert.deepEqual(levels(), expected, name);
    }
  }
});
