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
  assert.deepEqual(await view.texts("#warning"), ["From 2027-01-04"]);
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

Deno.test("a replayed panel says that its moves are lost, and names --remember", async () => {
  await using view = await openView({ mode: "shift", seed: MONDAY });
  const clockIn = await view.elsewhere("clock_in");
  await view.sendResult(clockIn);
  for (const tool of ROUTE.slice(0, 6)) await view.click(tool);
  await view.restartServer();
  await view.replay(clockIn);
  assert.match(await view.frame.innerText("#panel"), /cannot be recovered\.\s--remember/);
  await assertUnconfirmed(view, ["Clock in"]);
  await view.clickOn("#start-today");
  assert.deepEqual(await serverDay(view), { seed: MONDAY, tries: 1, turn: 0 });
  assert.deepEqual(await view.texts("#warning, #choice"), []);
});

Deno.test("with --remember, a replayed panel shows the latest board of the day", async () => {
  await using view = await openView({ mode: "shift", machine: new Machine() });
  const clockIn = await view.elsewhere("clock_in");
  for (const tool of ROUTE.slice(0, 6)) await view.elsewhere(tool);
  await view.restartServer();
  await view.replay(clockIn);
  await view.pass(5_000);
  assert.deepEqual(await view.texts("#time, #warning, #choice"), [(await view.status()).time]);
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
    assert.deepEqual(await view.texts(".remark, #warning, #choice"), []);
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

for (const turn of [0, 1]) {
  Deno.test(`today's shift starts afresh from turn ${turn} of a replayed second try`, async () => {
    await using view = await openView({ mode: "shift", seed: MONDAY });
    await playElsewhere(view, 1);
    const result = await playElsewhere(view, turn);
    await view.restartServer();
    await view.replay(result);
    await assertUnconfirmed(view, CHOICES);
    await view.clickOn("#start-today");
    assert.deepEqual(await serverDay(view), { seed: MONDAY, tries: 1, turn: 0 });
  });
}

Deno.test("Start over on a board kept from yesterday asks first, and starts today", async () => {
  const machine = new Machine();
  await using view = await openView({ mode: "shift", machine });
  await view.click("clock_in");
  await view.click(ROUTE[0]!);
  await machine.shift().use(ROUTE[1]!); // The panel's position is no longer the stored one.
  machine.pass(24);
  await view.restartServer();
  await view.pass(5_000);
  await view.clickOn("#restart");
  assert.deepEqual(await view.texts("#question"), [view.labels.questions.startOver]);
  await view.clickOn("#yes");
  assert.deepEqual(await serverDay(view), { seed: TUESDAY, tries: 1, turn: 0 });
});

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
  assert.deepEqual(await view.texts("#time, #warning, #choice"), [(await view.status()).time]);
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
