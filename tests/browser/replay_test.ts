// A chat keeps a panel for every call and replays them, perhaps days later and to another process.
// A board that the server has not confirmed takes no move until the user chooses to go on from it.

import assert from "node:assert/strict";
import { deal } from "../../src/shift/deal.ts";
import { Machine, win } from "../career/support.ts";
import { openView, type View } from "./open_view.ts";

const [MONDAY, TUESDAY] = [20270104n, 20270105n];
const ROUTE = deal(MONDAY).best.moves.map(({ tool }) => tool);
const CHOICES = ["Go on from here", "Start today's shift"];

async function assertUnconfirmed(view: View, buttons: string[]) {
  assert.deepEqual(await view.texts("#moves button"), []);
  assert.deepEqual(await view.texts("#choice button"), buttons);
  assert.deepEqual(await view.texts("#stale, #date"), ["From 2027-01-04"]);
  for (const part of ["svg", "#calendar"]) {
    const filter = `getComputedStyle(document.querySelector("${part}")).filter`;
    assert.match(await view.frame.evaluate<string>(filter), /grayscale/);
  }
}

/** Plays the first moves of the best route outside the panel, and returns the last result. */
async function playElsewhere(view: View, moves: number) {
  let result = await view.elsewhere("clock_in");
  for (const tool of ROUTE.slice(0, moves)) result = await view.elsewhere(tool);
  return result;
}

async function serverDay(view: View) {
  const { seed, tries, turn } = await view.status();
  return { seed: BigInt(seed), tries, turn };
}

Deno.test("a replayed panel says that a later one may have more moves, and names --remember", async () => {
  await using view = await openView({ mode: "shift", seed: MONDAY });
  const clockIn = await view.elsewhere("clock_in");
  await view.sendResult(clockIn);
  for (const tool of ROUTE.slice(0, 6)) await view.click(tool);
  await view.restartServer();
  await view.replay(clockIn);
  assert.match(
    await view.frame.innerText("#panel"),
    /later panel may have more moves\.\s--remember/,
  );
  await assertUnconfirmed(view, ["Clock in"]);
  await view.clickOn("#start-today");
  assert.deepEqual(await serverDay(view), { seed: MONDAY, tries: 1, turn: 0 });
  assert.deepEqual(await view.texts("#stale, #date, #choice"), []);
});

Deno.test("with --remember, a replayed panel shows the latest board of the day", async () => {
  await using view = await openView({ mode: "shift", machine: new Machine() });
  const clockIn = await view.elsewhere("clock_in");
  for (const tool of ROUTE.slice(0, 6)) await view.elsewhere(tool);
  await view.restartServer();
  await view.replay(clockIn);
  await view.pass(5_000);
  assert.deepEqual(await view.texts("#time, #stale, #date, #choice"), [(await view.status()).time]);
});

for (const button of ["#restart", "#start-today"]) {
  Deno.test(`the day after a win, a replayed panel has the streak, and ${button} works`, async () => {
    const machine = new Machine();
    await using view = await openView({ mode: "shift", machine });
    const clockIn = await view.elsewhere("clock_in");
    await win(machine.shift());
    machine.pass(24);
    await view.restartServer();
    await view.replay(clockIn);
    assert.deepEqual(await view.texts("#badge"), ["📅 Streak: 1"]);
    await assertUnconfirmed(view, CHOICES);
    assert.doesNotMatch(await view.frame.innerText("#panel"), /--remember/);
    await view.clickOn(button);
    assert.deepEqual(await serverDay(view), { seed: TUESDAY, tries: 1, turn: 0 });
    assert.deepEqual(await view.texts(".remark, #stale, #date, #choice"), []);
  });
}

for (const [choice, seed, turn] of [["#go-on", MONDAY, 3], ["#start-today", TUESDAY, 1]] as const) {
  Deno.test(`yesterday's board takes no move until the user presses ${choice}`, async () => {
    await using view = await openView({ mode: "shift", seed: MONDAY });
    const result = await playElsewhere(view, 2);
    await view.restartServer({ seed: TUESDAY });
    await view.replay(result);
    await assertUnconfirmed(view, CHOICES);
    await view.clickOn(choice);
    await view.pass(5_000);
    await view.clickOn("#moves button >> nth=-1");
    assert.deepEqual(await serverDay(view), { seed, tries: 1, turn });
  });
}

Deno.test("a replayed panel that saw the route starts a marked try after a restart", async () => {
  await using view = await openView({ mode: "shift", seed: MONDAY });
  await playElsewhere(view, ROUTE.length);
  const look = await view.elsewhere("check_status");
  await view.restartServer();
  await view.replay(look);
  await assertUnconfirmed(view, CHOICES);
  await view.clickOn("#start-today");
  for (const tool of ROUTE) await view.elsewhere(tool);
  assert.match((await view.status()).card[1], /try 2 · 🧭 saw the route/);
});

Deno.test("an open panel asks before it restores a board that was played in it", async () => {
  await using view = await openView({ mode: "shift", seed: MONDAY });
  await view.click("clock_in");
  await view.click(ROUTE[0]!);
  await view.scroll("elsewhere");
  await view.elsewhere(ROUTE[1]!);
  await view.restartServer();
  await view.pass(5_000);
  await view.scroll("panel");
  await assertUnconfirmed(view, CHOICES);
  await view.clickOn("#go-on");
  await view.click(ROUTE[1]!);
  assert.deepEqual(await serverDay(view), { seed: MONDAY, tries: 1, turn: 2 });
  assert.deepEqual(await view.texts("#stale, #date, #choice"), []);
});

for (const restarts of [false, true]) {
  Deno.test(`the first tap on an idle panel only wakes it, ${restarts ? "after a" : "with no"} restart`, async () => {
    await using view = await openView({ mode: "shift", seed: MONDAY });
    await view.click("clock_in");
    await view.click(ROUTE[0]!);
    await view.pass(180_000);
    if (restarts) await view.restartServer();
    await view.frame.dispatchEvent("#moves button", "pointerdown");
    await view.frame.dispatchEvent("#moves button", "click");
    await view.pass(200);
    assert.deepEqual(view.calls(), ["clock_in", ROUTE[0]]);
    if (restarts) return await assertUnconfirmed(view, CHOICES);
    await view.click(ROUTE[1]!);
    assert.equal((await serverDay(view)).turn, 2);
  });
}

Deno.test("a panel says so when the model clocks in over its board after a restart", async () => {
  await using view = await openView({ mode: "shift", seed: MONDAY });
  await view.click("clock_in");
  await view.click(ROUTE[0]!);
  await view.restartServer();
  await view.pass(5_000);
  await view.elsewhere("clock_in");
  await view.pass(5_000);
  assert.deepEqual(await view.texts("#time, .remark"), [
    "09:00",
    view.labels.remarks.boardReplaced,
  ]);
  await view.click(ROUTE[0]!);
  assert.deepEqual(await view.texts(".remark"), []);
});

Deno.test("yesterday's ending is not shown over today's board", async () => {
  await using view = await openView({ mode: "shift", seed: MONDAY });
  const ending = await playElsewhere(view, ROUTE.length);
  await view.restartServer({ seed: TUESDAY });
  await view.elsewhere("clock_in");
  await view.replay(ending);
  assert.deepEqual(await view.texts(".scene, .headline, .report, #card, #date"), []);
  assert.deepEqual(await view.texts(".remark"), [view.labels.remarks.boardReplaced]);
});

Deno.test("a look at yesterday's route leaves today's shift on offer", async () => {
  await using view = await openView({ mode: "shift", seed: MONDAY });
  const ending = await playElsewhere(view, ROUTE.length);
  await view.restartServer({ seed: TUESDAY });
  await view.replay(ending);
  await view.clickOn("#go-on");
  await view.click("check_status");
  assert.deepEqual(await serverDay(view), { seed: TUESDAY, tries: 0, turn: 0 });
  assert.deepEqual(await view.texts("#date, #restart"), ["From 2027-01-04", "⏰Today's shift"]);
});

for (const cause of ["the server runs past midnight", "a move has restored it"]) {
  Deno.test(`yesterday's board has its date, and offers today's shift, when ${cause}`, async () => {
    const machine = new Machine();
    await using view = await openView({ mode: "shift", machine });
    await view.click("clock_in");
    assert.deepEqual(await view.texts("#date, #restart"), ["⏰Start over"]);
    machine.pass(24);
    if (cause === "a move has restored it") {
      await view.restartServer();
      await view.pass(5_000);
      await view.clickOn("#go-on");
    }
    await view.click(ROUTE[0]!);
    assert.deepEqual(await view.texts("#date, #restart"), ["From 2027-01-04", "⏰Today's shift"]);
    await view.clickOn("#restart");
    assert.deepEqual(await view.texts("#question"), [view.labels.questions.leaveDay]);
    await view.clickOn("#yes");
    assert.deepEqual(await serverDay(view), { seed: TUESDAY, tries: 1, turn: 0 });
    assert.deepEqual(await view.texts("#date, #restart, .remark"), ["⏰Start over"]);
  });
}

Deno.test("an older replayed panel does not set a later board back", async () => {
  await using view = await openView({ mode: "shift", seed: MONDAY });
  const older = await playElsewhere(view, 1);
  const later = await view.elsewhere(ROUTE[1]!);
  await view.restartServer();
  await view.replay(older);
  await assertUnconfirmed(view, CHOICES);

  await view.replay(later);
  await view.clickOn("#go-on");
  await view.click(ROUTE[2]!);
  await view.replay(older);
  assert.equal((await serverDay(view)).turn, 3);
  assert.deepEqual(await view.texts("#time, #stale, #date, #choice"), [(await view.status()).time]);
});

Deno.test("a replayed board takes no move while the server's answer is awaited", async () => {
  await using view = await openView({ mode: "shift", seed: MONDAY, drops: ["answers to reads"] });
  await view.sendResult(await playElsewhere(view, 1));
  await view.click(ROUTE[1]!);
  assert.deepEqual(view.calls(), []);
  await view.pass(500);
  await assertUnconfirmed(view, CHOICES);
});

Deno.test("behind a gateway with no state, the model's clock_in panel plays a whole day", async () => {
  await using view = await openView({ mode: "shift", seed: MONDAY, gateway: true });
  await view.replay(await view.elsewhere("clock_in"));
  await view.click("clock_in");
  for (const tool of ROUTE) {
    await view.pass(5_000);
    assert.deepEqual(await view.texts("#choice, dialog"), []);
    await view.click(tool);
  }
  assert.match(await view.frame.innerText("#card"), /👑/);
});
