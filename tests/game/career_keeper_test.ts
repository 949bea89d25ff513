import assert from "node:assert/strict";
import { emptyCareer } from "../../src/career/career.ts";
import type { StoreError } from "../../src/career/storage.ts";
import { explainStoreError } from "../../src/cli/store_advice.ts";
import { hash } from "../../src/hash.ts";
import { formatReply } from "../../src/story/format.ts";
import { SCRIPTS } from "../support/office.ts";
import { HOUR_MS, lose, Machine, win } from "../career/support.ts";

const { awards, openers } = SCRIPTS.en;
const isIntroduction = (text: string) => text.includes(openers.introduction);
const tells = (reply: { awards?: readonly string[] }, id: keyof typeof awards) =>
  reply.awards!.some((line) => line.includes(`[${awards[id].name}]`));

Deno.test("twenty windows give one introduction, one of each award and twenty jokes", async () => {
  const machine = new Machine();
  const windows = Array.from({ length: 20 }, () => machine.classic());
  const replies = [];
  for (const game of windows) replies.push(await game.use("coffee_mission"));
  const announced = replies.flatMap((reply) => reply.awards!);
  assert.equal(replies.map(formatReply).filter(isIntroduction).length, 1);
  assert.equal(new Set(announced).size, announced.length);
  assert.equal(new Set(replies.map(({ summary }) => summary)).size, 20);
  assert(tells(replies[2]!, "junior") && tells(replies[14]!, "manager"));
  assert(replies.every(({ before }) => before.stress === 50 && before.alert === 0));

  const { breaks, rank, rankTitle, career } = windows[0]!.status();
  assert.deepEqual([breaks, rank, rankTitle], [1, "intern", awards.manager.name]);
  assert.deepEqual([career!.breaks, career!.rank], [20, "manager"]);
  assert(career!.achievements.includes("first_break"));
  assert.match(formatReply(await windows[0]!.use("check_status")), /Absence Manager/);
});

Deno.test("a line dated past the last break, as after a damaged record, counts as unheard", () => {
  const machine = new Machine();
  const counters = new Map([["elsewhere", new Map([["breaks", 5]])]]);
  const heard = new Map([[hash("sound"), 5], [hash("ahead"), 6]]);
  machine.store().import({ ...emptyCareer(), counters, heard });
  assert.deepEqual(["sound", "ahead"].map((line) => machine.career().heard.get(line)), [
    5,
    undefined,
  ]);
});

Deno.test("reading stores nothing", async () => {
  const machine = new Machine();
  for (const game of [machine.classic(), machine.shift()]) {
    await game.use("check_status");
    assert(game.status().career && game.report() && game.careerReport());
  }
  assert.equal(machine.records.size, 0);
});

Deno.test("each rank past the day's is reached at its own count, and told once", async () => {
  const ranks = {
    chair: 200,
    non_executive: 400,
    partner: 800,
    fixture: 1500,
    myth: 3000,
  } as const;
  for (const [id, breaks] of Object.entries(ranks) as [keyof typeof ranks, number][]) {
    const machine = new Machine();
    const counters = new Map([["elsewhere", new Map([["breaks", breaks - 2]])]]);
    machine.store().import({ ...emptyCareer(), counters });
    const game = machine.classic();
    const told = [];
    for (let i = 0; i < 3; i++) told.push(await game.use("show_meme"));
    assert.deepEqual(told.map((reply) => tells(reply, id)), [false, true, false]);
    assert(!tells(told[2]!, "junior"));
  }
});

/** The career's achievements after a break on each of these days. */
async function earnedOn(days: number[]) {
  const machine = new Machine();
  for (const day of days) {
    machine.now = new Date(2027, 0, day, 12);
    await machine.classic().use("leave_work");
  }
  return machine.classic().status().career!.achievements;
}

Deno.test("the awards for attendance come on their day, and not before", async () => {
  const odd = (length: number) => Array.from({ length }, (_, i) => 1 + 2 * i);
  const cases = [
    ["regular", [1, 1, 3], [1, 3, 5]],
    ["full_week", [1, 2, 3, 4, 6], [1, 2, 3, 4, 5]],
    ["long_service", odd(29), odd(30)],
    ["sabbatical", [1, 8], [1, 9]],
  ] as const;
  for (const [id, short, enough] of cases) {
    assert(!(await earnedOn([...short])).includes(id), id);
    assert((await earnedOn([...enough])).includes(id), id);
  }
});

Deno.test("only the first break after days away is told of them, and a shift is not away", async () => {
  const machine = new Machine();
  const taken = { kind: { name: "chimaek" }, earned: [] } as never;
  function daysAway() {
    const career = machine.career();
    const { daysAway } = career.addBreak(taken);
    career.save();
    return daysAway;
  }
  assert.equal(daysAway(), 0);
  machine.pass(4 * 24);
  assert.deepEqual([daysAway(), daysAway()], [3, 0]);
  machine.pass(4 * 24);
  await machine.shift().use("clock_in");
  machine.pass(24);
  assert.equal(daysAway(), 0);
});

Deno.test("a shift goes on in any process, which counts its tries and knows what was seen", async () => {
  const machine = new Machine();
  const [first, second] = [machine.shift(), machine.shift()];
  const { position } = await first.use("clock_in");
  await first.use(first.status().moves[1]!.tool);
  assert.deepEqual(second.status(), first.status());
  assert((await second.use("work", { args: { position } })).stale);
  assert.match(machine.shift().instructions, /under way/);
  while (!second.status().ending) await second.use("work");
  assert.doesNotMatch(machine.shift().instructions, /under way/);
  await machine.shift().use("check_status");
  const { report } = await win(machine.shift());
  assert.match(report![1]!, /Perfect day .* try 2 · 🧭/);
  assert.deepEqual(first.status().career!.shifts, { played: 1, won: 1, perfect: 0 });
});

Deno.test("a process left open overnight joins the shift that another has begun today", async () => {
  const machine = new Machine();
  const overnight = machine.shift();
  await win(overnight);
  machine.pass(24);
  assert.equal(overnight.status().ending, "won");
  const { position } = await machine.shift().use("clock_in");
  assert.equal(overnight.status().position, position);
});

Deno.test("the streak is on the card, earns its awards, and ends with a day missed", async () => {
  const machine = new Machine();
  for (let day = 1; day <= 7; day++) {
    if (day === 2) assert.equal((await lose(machine.shift())).streak, 1);
    const reply = await win(machine.shift());
    assert.deepEqual([reply.streak, reply.report![3]], [day, `📅 ${day}-day streak`]);
    assert.deepEqual([tells(reply, "hat_trick"), tells(reply, "method_actor")], [
      day === 3,
      day === 7,
    ]);
    machine.pass(24);
  }
  const { streak, shifts } = machine.classic().status().career!;
  assert.deepEqual([streak, shifts], [7, { played: 7, won: 7, perfect: 6 }]);
  machine.pass(24);
  assert.equal((await lose(machine.shift())).report!.length, 3);
});

Deno.test("a day finished after midnight counts for its own date; one brought in, for none", async () => {
  const [machine, elsewhere] = [new Machine(), new Machine()];
  const late = machine.shift();
  await lose(late);
  const route = late.status().bestMoves!;
  await late.use("clock_in");
  machine.pass(12);
  for (const tool of route) await late.use(tool);
  assert.equal((await win(machine.shift())).streak, 2);

  const { position } = await elsewhere.shift().use("clock_in");
  const visitor = new Machine();
  visitor.pass(24);
  const game = visitor.shift();
  await game.use("check_status", { args: { position } });
  for (const tool of route) await game.use(tool);
  assert.deepEqual([game.status().ending, visitor.records.size], ["won", 0]);
});

Deno.test("when the store fails the game goes on without it, and says why once", async () => {
  const faults = [
    [/cannot be saved/, () => assert.fail("no such folder")],
    [/full/, (operation: string) => {
      if (operation === "set") throw new DOMException("", "QuotaExceededError");
    }],
  ] as const;
  for (const [cause, fail] of faults) {
    for (const mode of ["classic", "shift"] as const) {
      const machine = new Machine();
      machine.before = fail;
      const game = machine[mode]();
      const texts = [];
      for (const tool of mode === "shift" ? ["clock_in", "work"] : Array(12).fill("chimaek")) {
        const reply = await game.use(tool);
        assert(!reply.refused);
        texts.push(formatReply(reply));
      }
      assert.match(texts[0]!, cause);
      assert.equal(texts.filter((text) => text.includes("💾")).length, 1);
      // A full store can still be read, so the career is known.
      assert.deepEqual([!!game.status().career, machine.records.size], [/full/.test(texts[0]!), 0]);
    }
  }
});

Deno.test("the personnel file has the figures, and a calendar that starts on Monday", async () => {
  const machine = new Machine();
  assert.match(machine.classic().careerReport()!.join(), /no file.*--remember/);
  machine.now = new Date(2027, 0, 2, 12);
  for (const tries of [[win], [lose], [], [lose, win]]) {
    for (const play of tries) await play(machine.shift());
    machine.pass(24);
  }
  const [shift, game] = [machine.shift(), machine.classic(100)];
  await shift.use("clock_in");
  await shift.use(shift.status().moves[1]!.tool);
  for (const name of ["show_meme", "chimaek", "chimaek", "urgent_call"] as const) {
    await game.use(name);
  }
  const file = game.careerReport()!.join("\n");
  for (
    const part of [
      "Junior Loafer\n",
      "since 2027-01-02 · Sighted on 4 days\nBreaks 4 · Noticed 4 · Penalties 0\nCore skill 🍗 Chimaek ×2",
      "\n4 breaks short of Senior Idler",
      "Shifts 4 · Won 2 · Perfect at the first try 1\n   1-day streak",
      "⬜ ⬜ ⬜ ⬜ ⬜ 👑 ❌  12-28\n   ⬜ ✅ 🕘              01-04",
      "It is see-through",
    ]
  ) assert(file.includes(part), `${part}\n${file}`);
});

// On Windows Deno ignores TZ.
const NEEDS_TZ = { ignore: Deno.build.os === "windows" };

Deno.test("the streak holds across midnight and both changes of the clocks", NEEDS_TZ, async () => {
  const zone = Deno.env.get("TZ");
  Deno.env.set("TZ", "America/New_York");
  try {
    for (const [month, day, hours] of [[2, 14, 23], [10, 7, 25]] as const) {
      const length = new Date(2027, month, day + 1).getTime() -
        new Date(2027, month, day).getTime();
      assert.equal(length, hours * HOUR_MS);
      const machine = new Machine();
      const times = [[-1, 23, 59], [0, 0, 0], [0, 23, 59], [1, 0, 0], [2, 23, 59]] as const;
      const streaks = [];
      for (const [offset, hour, minute] of times) {
        machine.now = new Date(2027, month, day + offset, hour, minute);
        streaks.push((await win(machine.shift())).streak);
      }
      assert.deepEqual(streaks, [1, 2, 2, 3, 4]);
    }
  } finally {
    if (zone === undefined) Deno.env.delete("TZ");
    else Deno.env.set("TZ", zone);
  }
});

Deno.test("a day under a clock that ran years ahead does not affect the days after it", async () => {
  const days = [1, 4000, 12];
  assert((await earnedOn([1, 3, 4000])).includes("regular"));
  assert(!(await earnedOn([4000, 1, 3])).includes("regular"));
  const machine = new Machine();
  let line = "";
  for (const day of days) {
    machine.now = new Date(2027, 0, day, 12);
    line = (await machine.classic().use("chimaek")).heading[0]!;
  }
  assert(line.includes(openers.away(10)), line);
});

Deno.test("a store without permission is named as such, with the advice to restart", async () => {
  const messages = [
    "attempt to write a readonly database",
    "unable to open database file: local_storage",
    "Permission denied (os error 13)",
  ];
  for (const message of messages) {
    const machine = Object.assign(new Machine(), { before: () => assert.fail(message) });
    assert.match((await machine.classic().use("chimaek")).notice!, /no permission.*restart/);
    assert.throws(() => machine.store().read(), (error: StoreError) => {
      assert.match(explainStoreError(error), /Its folder is .*\nFix the permissions.*restart/);
      return true;
    });
  }
});

/** The dates and the shifts of the personnel file, after a break and a won shift on each day. */
async function fileAfter(days: number[]) {
  const machine = new Machine();
  let heading = "";
  for (const day of days) {
    machine.now = new Date(2027, 0, day, 12);
    heading = (await machine.classic().use("chimaek")).heading[0]!;
    await win(machine.shift());
  }
  const game = machine.classic();
  const lines = game.careerReport()!.filter((line) => /since|Shifts|streak|⬜/.test(line));
  return { lines, shifts: game.status().career!.shifts, isBack: heading.includes("days away") };
}

Deno.test("a day under a wrong clock, in either direction, is in no date or shift of the file", async () => {
  const right = await fileAfter([4, 5, 6]);
  assert.match(right.lines[0]!, /since 2027-01-04 · Sighted on 3 days/);
  for (const wrong of [-20_000, -9000, -400, 1, 9, 400, 9000]) {
    assert.deepEqual(await fileAfter([4, 5, wrong, 6]), right, `${wrong}`);
  }
  for (const wrong of [-9000, 9, 9000]) {
    assert.deepEqual(await fileAfter([wrong, 4, 5, 6]), right, `${wrong} first`);
  }
  assert.deepEqual(await fileAfter([-9000, 4]), await fileAfter([4]));
});

Deno.test("the first date is right even after a date that was ahead has come", async () => {
  assert.match((await fileAfter([9, 4, 5, 10])).lines[0]!, /since 2027-01-04/);
});

Deno.test("while the clock is wrong, the file still shows the breaks", async () => {
  const machine = new Machine();
  await machine.classic().use("chimaek");
  machine.now = new Date(2001, 0, 1);
  assert.match(machine.classic().careerReport()!.join("\n"), /Breaks 1 /);
});
