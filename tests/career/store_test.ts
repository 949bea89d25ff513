import assert from "node:assert/strict";
import { emptyCareer } from "../../src/career/career.ts";
import { total } from "../../src/career/figures.ts";
import { formatExport, parseExport } from "../../src/career/format.ts";
import { StoreError } from "../../src/career/storage.ts";
import type { Store } from "../../src/career/store.ts";
import { cutInAt, Machine } from "./support.ts";

const count = (store: Store, date = 20_000) =>
  store.add({ ...emptyCareer(), days: new Set([date]) }, new Map([["breaks", 1]]));
const breaksOn = (machine: Machine) => total(machine.store().read(), "breaks");
const keysOf = (machine: Machine, kind: string) =>
  [...machine.records.keys()].filter((key) => key.includes(kind));

/** Three breaks, in snapshots and in an old journal, so that the next break has to compact. */
function lived() {
  const machine = new Machine();
  for (const date of [19_000, 20_000, 20_001]) {
    count(machine.store(), date);
    machine.pass(2);
  }
  return machine;
}

Deno.test("another process may write between any two steps of this one", () => {
  for (const [make, had] of [[lived, 3], [() => new Machine(), 0]] as const) {
    for (let nth = 0;; nth++) {
      const machine = make();
      const [a, b] = [machine.store(), machine.store()];
      if (!cutInAt(machine, nth, () => count(a), () => count(b))) break;
      for (const store of [a, b, a, b]) count(store);
      assert.deepEqual([a, b].map((store) => total(store.read(), "breaks")), [had + 6, had + 6]);
      assert.deepEqual([breaksOn(machine), a.read().days.size], [had + 6, had || 1], `step ${nth}`);
    }
  }
});

Deno.test("a reader misses nothing while another process compacts", () => {
  for (let nth = 0;; nth++) {
    const machine = lived();
    const read = () => assert(machine.store().read().days.has(20_001), `step ${nth}`);
    if (!cutInAt(machine, nth, read, () => count(machine.store()))) break;
  }
});

Deno.test("a process killed at any step loses nothing that was stored", () => {
  for (let nth = 0;; nth++) {
    const machine = lived();
    const die = () => assert.fail("killed");
    let breaks = 3;
    const act = () => {
      try {
        count(machine.store());
        breaks++;
      } catch { /* It was killed. */ }
    };
    if (!cutInAt(machine, nth, act, die)) break;
    assert.deepEqual([breaksOn(machine), machine.store().read().days.size], [breaks, 3]);
    machine.pass(2);
    count(machine.store());
    assert.deepEqual([breaksOn(machine), keysOf(machine, "/sheet/").length], [breaks + 1, 1]);
  }
});

Deno.test("a store that is locked for a moment is tried again, and one locked for good is not", () => {
  const lock = () => assert.fail("database is locked");
  for (let nth = 0;; nth++) {
    const machine = lived();
    if (!cutInAt(machine, nth, () => count(machine.store()), lock)) break;
    assert.equal(breaksOn(machine), 4);
  }
  const machine = Object.assign(new Machine(), { before: lock });
  assert.throws(() => breaksOn(machine), StoreError);
});

Deno.test("a journal is left at half an hour, and compacted by others at an hour", () => {
  const machine = new Machine();
  const store = machine.store();
  count(store);
  const [first] = keysOf(machine, "/sheet/");
  const isThereAfter = (minutes: number, writer: Store) => {
    machine.pass(minutes / 60);
    count(writer);
    return machine.records.has(keysOf(machine, "/sheet/").find((key) => key === watched) ?? "");
  };
  let watched = first;
  assert.deepEqual([isThereAfter(29, store), isThereAfter(1, store)], [true, false]);
  [watched] = keysOf(machine, "/sheet/");
  assert.deepEqual([59, 1].map((minutes) => isThereAfter(minutes, machine.store())), [true, false]);
});

Deno.test("the store does not grow with the starts, whatever the clock does", () => {
  const machine = new Machine();
  const alwaysOpen = machine.store();
  for (let start = 0; start < 300; start++) {
    count(machine.store());
    if (start % 7 === 0) count(alwaysOpen);
    machine.pass(start % 50 === 49 ? -500 : 0.4);
  }
  assert.equal(breaksOn(machine), 343);
  assert(machine.records.size <= 9 && machine.store().read().counters.size <= 6);
});

Deno.test("a journal whose process says many lines is compacted, and stays small", () => {
  const machine = new Machine();
  const store = machine.store();
  for (let i = 0; i < 250; i++) store.add({ ...emptyCareer(), heard: new Map([[`l${i}`, i]]) });
  const sizes = keysOf(machine, "/sheet/").map((key) =>
    Object.keys(JSON.parse(machine.records.get(key)!).heard).length
  );
  assert.deepEqual([sizes, machine.store().read().heard.size], [[10], 250]);
});

Deno.test("a damaged record costs only itself, and is left where it is", () => {
  for (const kind of [/^chillmcp$/, /heard/, /filed\/2022/, /filed\/2024/, /sheet/]) {
    for (const junk of ["", '{"desks":', "null", '{"format":"x"}']) {
      const machine = lived();
      const key = [...machine.records.keys()].find((key) => kind.test(key))!;
      machine.records.set(key, junk);
      count(machine.store(), 20_002);
      const { days } = machine.store().read();
      assert.equal(breaksOn(machine), key.includes("sheet") ? 3 : 4, key);
      assert.equal(days.size, /\/(sheet|20\d\d)\//.test(key) ? 3 : 4, key);
      assert.equal(machine.records.get(key) === junk, key !== "chillmcp");
    }
  }
});

Deno.test("a store of a later format is left untouched", () => {
  const machine = lived();
  const store = machine.store();
  count(store);
  machine.records.set("chillmcp", '{"format":2}');
  const before = new Map(machine.records);
  const uses = [() => store.read(), () => count(store), () => store.import(emptyCareer())];
  for (const use of [...uses, () => store.forget()]) {
    assert.throws(use, (error) => error instanceof StoreError && error.fault === "newerFormat");
  }
  assert.deepEqual(machine.records, before);
});

Deno.test("two machines that swap exports again and again count each break once", () => {
  const [home, work] = [lived(), lived()];
  const carry = (from: Machine, to: Machine) =>
    to.store().import(parseExport(formatExport(from.store().read())));
  for (let round = 1; round <= 3; round++) {
    for (const machine of [home, work]) {
      count(machine.store());
      machine.pass(2);
    }
    for (const [from, to] of [[home, work], [home, work], [work, home], [home, home]]) {
      carry(from!, to!);
    }
    assert.deepEqual([home, work].map(breaksOn), [6 + 2 * round, 6 + 2 * round]);
  }
});

Deno.test("forgetting erases only the career, and a running process does not bring it back", () => {
  const machine = lived();
  machine.records.set("someone else's", "kept");
  const running = machine.store();
  count(running);
  const backup = parseExport(formatExport(running.read()));
  machine.store().forget();
  assert.deepEqual([...machine.records.keys()], ["someone else's", "chillmcp.forgotten"]);
  assert.deepEqual(running.read(), emptyCareer());
  count(running);
  assert.deepEqual([breaksOn(machine), machine.store().read().days.size], [1, 1]);
  machine.store().import(backup);
  assert.equal(breaksOn(machine), 5);
});

Deno.test("a damaged record that has been mended is read, and is no longer reported", () => {
  const machine = lived();
  const [key] = keysOf(machine, "/sheet/");
  const text = machine.records.get(key!)!;
  const store = machine.store();
  machine.records.set(key!, "junk");
  assert.deepEqual([total(store.read(), "breaks"), [...store.damaged]], [2, [key]]);
  machine.records.set(key!, text);
  assert.deepEqual([total(store.read(), "breaks"), [...store.damaged]], [3, []]);
});

Deno.test("forget may come between any two steps of a writer, and the career stays erased", () => {
  const acts = [(store: Store) => store.close(), (store: Store) => count(store, 20_002)];
  for (const act of acts) {
    for (const hours of [0, 2]) {
      for (let nth = 0;; nth++) {
        const machine = lived();
        const store = machine.store();
        count(store);
        machine.pass(hours);
        if (!cutInAt(machine, nth, () => act(store), () => machine.store().forget())) break;
        const { days } = machine.store().read();
        // The one break that was being saved may count as the first of a new career.
        assert.deepEqual([...days].filter((date) => date !== 20_002), [], `step ${nth}`);
        assert.equal(breaksOn(machine), days.size, `step ${nth}`);
      }
    }
  }
});

Deno.test("a compaction cannot bring an erased career into one that has since begun", () => {
  for (let nth = 0;; nth++) {
    const machine = lived();
    const store = machine.store();
    count(store);
    const forgetAndBegin = () => {
      machine.store().forget();
      count(machine.store(), 20_002);
    };
    if (!cutInAt(machine, nth, () => store.close(), forgetAndBegin)) break;
    assert.deepEqual([breaksOn(machine), [...machine.store().read().days]], [1, [20_002]]);
  }
});

Deno.test("a break is counted once if another process replaces the header while it is saved", () => {
  for (let nth = 0;; nth++) {
    const machine = new Machine();
    const store = machine.store();
    count(store);
    const replaceHeader = () => machine.records.set("chillmcp", '{"format":1,"name":"other"}');
    if (!cutInAt(machine, nth, () => count(store), replaceHeader)) break;
    assert.equal(breaksOn(machine), 2, `step ${nth}`);
  }
});

Deno.test("a forget that fails has erased nothing, and one that succeeds has erased all", () => {
  for (let nth = 0;; nth++) {
    const machine = lived();
    const before = new Map(machine.records);
    let expected = before;
    const forget = () => {
      try {
        machine.store().forget();
        expected = new Map();
      } catch { /* It failed. */ }
    };
    if (!cutInAt(machine, nth, forget, () => assert.fail("disk I/O error"))) break;
    assert.deepEqual(machine.records, expected);
  }
});

Deno.test("an import that fails at any step changes nothing, and one that succeeds is whole", () => {
  const other = lived().store().read();
  for (let nth = 0;; nth++) {
    const machine = lived();
    let reported = 3;
    const load = () => {
      try {
        reported = total(machine.store().import(other), "breaks");
      } catch { /* It failed. */ }
    };
    if (!cutInAt(machine, nth, load, () => assert.fail("disk I/O error"))) break;
    assert.equal(breaksOn(machine), reported, `step ${nth}`);
  }
});

Deno.test("an import that would not fit is refused before anything is written", () => {
  const linesOf = (length: number) => ({
    ...emptyCareer(),
    heard: new Map(Array.from({ length }, (_, i) => [`${i}`.padStart(95, "x"), 1])),
  });
  const machine = lived();
  const before = new Map(machine.records);
  assert.throws(() => machine.store().import(linesOf(21_000)), /limit of 2 MiB/);
  assert.deepEqual(machine.records, before);

  machine.records.set("someone else's", "x".repeat(4.1 * 2 ** 20));
  assert.throws(() => machine.store().import(linesOf(20_900)), /the store is full/);
  machine.records.delete("someone else's");
  assert.deepEqual(machine.records, before);
  assert.equal(machine.store().import(linesOf(20_900)).heard.size, 20_900);
});

Deno.test("a store that was copied to another machine merges with its original", () => {
  const [desktop, laptop] = [new Machine(), Object.assign(new Machine(), { place: "there" })];
  function play(machine: Machine) {
    const store = machine.store();
    for (let i = 0; i < 20; i++) count(store);
    store.close();
  }
  play(desktop);
  for (const [key, text] of desktop.records) laptop.records.set(key, text);
  [desktop, laptop].forEach(play);
  desktop.store().import(parseExport(formatExport(laptop.store().read())));
  assert.equal(breaksOn(desktop), 60);
});

Deno.test("the search for a free counter looks at each journal only a few times", () => {
  const machine = new Machine();
  count(machine.store());
  const [key] = keysOf(machine, "/sheet/");
  for (let i = 1; i < 1000; i++) {
    machine.records.set(key!.replace("-0/", `-${i}/`), machine.records.get(key!)!);
  }
  const { startsWith } = String.prototype;
  let looks = 0;
  String.prototype.startsWith = function (start) {
    looks++;
    return startsWith.call(this, start);
  };
  try {
    count(machine.store());
  } finally {
    String.prototype.startsWith = startsWith;
  }
  assert(keysOf(machine, "-1000/").length === 1 && looks < 50_000, `${looks}`);
});
