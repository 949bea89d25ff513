import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  type Career,
  emptyCareer,
  merge,
  RESULTS,
  type StoredAttempt,
} from "../../src/career/career.ts";
import { dateOfSeed, parseDate } from "../../src/career/dates.ts";
import { resultOfDate, streakOf } from "../../src/career/figures.ts";
import { formatExport, parseExport } from "../../src/career/format.ts";
import { sectionOf, sectionsOf } from "../../src/career/sections.ts";
import { hash } from "../../src/hash.ts";

const NEW_YEAR = parseDate("2027-01-01");
const name = fc.constantFrom("a", "b", "constructor", "7");
const date = fc.integer({ min: NEW_YEAR - 2, max: NEW_YEAR + 1 });
const mapOf = <K, V>(key: fc.Arbitrary<K>, value: fc.Arbitrary<V>) =>
  fc.array(fc.tuple(key, value), { maxLength: 4 }).map((entries) => new Map(entries));
const attempt = fc.record({
  number: fc.integer({ min: 1, max: 2 }),
  moves: fc.string({ unit: fc.constantFrom("w", "s"), maxLength: 3 }),
  result: fc.constantFrom(null, ...RESULTS),
});
const career = fc.record({
  counters: mapOf(name, mapOf(name, fc.nat(9))),
  awards: fc.array(name).map((ids) => new Set(ids)),
  days: fc.array(date).map((dates) => new Set(dates)),
  heard: mapOf(name, fc.nat(9)),
  shifts: mapOf(date, fc.record({ tries: fc.array(attempt), routeShownAt: fc.nat(3) })),
});

async function forAll(check: (a: Career, b: Career, c: Career) => void) {
  await fc.assert(fc.property(career, career, career, check), { seed: 2027, numRuns: 300 });
}

const same = (a: Career, b: Career) => assert.equal(formatExport(a), formatExport(b));

Deno.test("merging is the same in any order and any number of times", () =>
  forAll((a, b, c) => {
    const before = formatExport(a);
    same(merge(a, b, c), merge(c, merge(b, a)));
    same(merge(a, b, c), merge(merge(a, c), b, merge(c, b), a, a));
    assert.equal(formatExport(a), before);
  }));

Deno.test("merging loses nothing", () =>
  forAll((a, b) => {
    const both = merge(a, b);
    assert(both.awards.isSupersetOf(a.awards) && both.days.isSupersetOf(a.days));
    for (const [line, at] of a.heard) assert(both.heard.get(line)! >= at);
    for (const [counter, counts] of a.counters) {
      for (const [name, count] of counts) assert(both.counters.get(counter)!.get(name)! >= count);
    }
    for (const [date, { tries, routeShownAt }] of a.shifts) {
      const kept = both.shifts.get(date)!;
      assert(routeShownAt === 0 || (kept.routeShownAt > 0 && kept.routeShownAt <= routeShownAt));
      for (const { number, moves } of tries) {
        assert(kept.tries.some((it) => it.number === number && it.moves.startsWith(moves)));
      }
    }
  }));

Deno.test("an export, and the parts that are filed, give the career back", () =>
  forAll((a) => {
    same(merge(parseExport(formatExport(merge(a)))), merge(a));
    same(merge(...[...sectionsOf(a)].map((topic) => sectionOf(a, topic))), merge(a));
  }));

function shift(...tries: [number, string, StoredAttempt["result"]][]) {
  return {
    tries: tries.map(([number, moves, result]) => ({ number, moves, result })),
    routeShownAt: 0,
  };
}

Deno.test("a date is perfect only if every first try was", () => {
  assert.deepEqual(
    [
      shift([1, "", null]),
      shift([1, "w", null]),
      shift([1, "w", "burnout"], [2, "s", null]),
      shift([1, "w", null], [2, "s", "perfect"]),
      shift([2, "s", "perfect"]),
      shift([1, "s", "perfect"], [1, "w", "caught"]),
      shift([1, "s", "perfect"], [2, "w", "caught"]),
    ].map(resultOfDate),
    [undefined, "unfinished", "lost", "won", "won", "won", "perfect"],
  );
});

Deno.test("a streak is the won dates in a row, up to today, yesterday or a time zone ahead", () => {
  function streak(...offsets: number[]) {
    const shifts = new Map([[NEW_YEAR - 4, shift([1, "w", "deadline"])]]);
    for (const offset of offsets) shifts.set(NEW_YEAR + offset, shift([1, "s", "won"]));
    return streakOf({ ...emptyCareer(), shifts }, NEW_YEAR);
  }
  assert.deepEqual([streak(), streak(0), streak(-1), streak(-2, -3)], [0, 1, 1, 0]);
  assert.deepEqual([streak(0, -1, -2, -3, -5), streak(0, -2, -3)], [4, 1]);
  assert.deepEqual([streak(2, 1, 0), streak(1, -1, -2), streak(3)], [3, 2, 0]);
});

Deno.test("only a real date's seed has a date", () => {
  const seeds = [20270101n, 20270230n, 20271301n, 7n, 202701011n];
  assert.deepEqual(seeds.map(dateOfSeed), [NEW_YEAR, NaN, NaN, NaN, NaN]);
});

Deno.test("a line's hash, which is stored, is FNV-1a", () => {
  assert.equal(parseInt(hash("foobar"), 36), 0xbf9cf968);
});
