// Only a call's own reply or progress says what became of it. The host of these tests holds calls
// for approval, drops cancellations, and may never report that the server has died.

import assert from "node:assert/strict";
import { REPLY_KEY } from "../../src/story/format.ts";
import type { Reply } from "../../src/story/reply.ts";
import { openView, type View } from "./open_view.ts";

const ASKED = /Asked to call it off/;

async function assertSays(view: View, words: RegExp) {
  assert.match(await view.frame.innerText("#story"), words);
}

/** What each visible progress bar is filled to. It is `null` for a bar with no amount. */
function amounts({ frame }: View) {
  return frame.locator("progress:visible").evaluateAll((bars) =>
    bars.map((bar) => bar.getAttribute("value"))
  );
}

/** A break of the model's, which may still be waiting when the server closes. */
function startModelBreak(view: View) {
  const call = view.elsewhere("chimaek");
  call.catch(() => {});
  return call;
}

async function assertPresentLevels(view: View) {
  const { stress, bossAlert } = await view.status();
  assert.deepEqual(await view.gauges(), [stress, bossAlert]);
}

Deno.test("the model's coffee is not taken for a press that never reached the server", async () => {
  await using view = await openView({ drops: ["cancellation"] });
  view.hold();
  await view.click("coffee_mission");
  await view.pass(2_000);
  await view.clickOn("#cancel");
  await view.elsewhere("coffee_mission");
  await view.pass(5_000);
  await assertSays(view, ASKED);
  assert.deepEqual(view.toldToModel, []);
  await assertPresentLevels(view);
});

for (const when of ["while it is held", "during its wait"]) {
  Deno.test(`a break that is called off ${when} but still taken shows in the count`, async () => {
    await using view = await openView({ drops: ["cancellation"] });
    await view.elsewhere("show_meme", 5);
    await view.pass(180_000); // The stress rises, so that the break has some to take away.
    const approve = view.hold();
    await view.click("leave_work");
    await view.pass(2_000);
    if (when === "while it is held") await view.clickOn("#cancel");
    await approve();
    if (when === "during its wait") await view.clickOn("#cancel");
    const before = await view.gauges();
    await assertSays(view, /Breaks taken: 5 before, 5 now/);
    await view.pass(25_000);
    await assertSays(view, /Breaks taken: 5 before, 6 now/);
    await assertSays(view, ASKED);
    assert.deepEqual(view.toldToModel, []);
    assert.notDeepEqual(await view.gauges(), before);
    await assertPresentLevels(view);
  });
}

Deno.test("the model's wait shows no amount if the call first waited for approval", async () => {
  await using view = await openView();
  await view.elsewhere("show_meme", 5);
  await view.send("sendToolInput", { arguments: {} });
  await view.pass(14_000);
  const call = startModelBreak(view);
  await view.pass(6_000);
  assert.deepEqual(await amounts(view), [null]);
  await view.pass(14_000);
  await view.sendResult(await call);
  assert.deepEqual(await amounts(view), []);
});

for (const approvalMs of [0, 180_000]) {
  Deno.test(`the model's wait shows within a second, after ${approvalMs} ms for approval`, async () => {
    await using view = await openView({ cooldownS: 1_000 });
    await view.elsewhere("show_meme", 5);
    await view.send("sendToolInput", { arguments: {} });
    await view.pass(approvalMs);
    const call = startModelBreak(view);
    await view.pass(1_000);
    await assertSays(view, /20 seconds/);
    await view.pass(19_000);
    await view.sendResult(await call);
    assert.deepEqual(await view.texts(".earlier, #stale"), []);
  });
}

Deno.test("a panel stops watching an open call after half an hour, but confirms its result", async () => {
  await using view = await openView();
  await view.send("sendToolInput", { arguments: {} });
  await view.pass(29 * 60_000);
  assert.equal(view.requests.splice(0).length, 2);
  await view.pass(60_000);
  assert.deepEqual(view.requests, []);
  await view.sendResult(await view.elsewhere("show_meme"));
  assert.deepEqual(await view.texts(".earlier, #stale"), []);
});

Deno.test("a call that is called off shows no count while the server cannot be read", async () => {
  await using view = await openView();
  view.hold();
  await view.click("show_meme");
  await view.pass(2_000);
  assert.match(await view.frame.innerText("#cancel"), /Esc/);
  view.drops.add("reads");
  await view.clickOn("#cancel");
  await assertSays(view, ASKED);
  assert.deepEqual(await view.texts(".count"), []);
});

Deno.test("the model's wait shows no amount in a panel that opens late", async () => {
  await using view = await openView({ offScreen: true });
  await view.elsewhere("show_meme", 5);
  startModelBreak(view);
  await view.pass(15_000);
  await view.send("sendToolInput", { arguments: {} });
  await view.scroll("panel");
  assert.deepEqual(await amounts(view), [null]);
});

for (const when of ["before", "after"]) {
  Deno.test(`the model's reply is shown if a press is called off ${when} it comes`, async () => {
    await using view = await openView({ drops: ["cancellation"] });
    await view.elsewhere("show_meme", 5);
    await view.send("sendToolInput", { arguments: {} });
    const call = startModelBreak(view);
    view.hold();
    await view.click("coffee_mission");
    await view.pass(2_000);
    if (when === "before") await view.clickOn("#cancel");
    await view.pass(18_000);
    const result = await call;
    await view.sendResult(result);
    if (when === "after") await view.clickOn("#cancel");
    assert.deepEqual(await view.texts(".headline"), [(result._meta![REPLY_KEY] as Reply).summary]);
    await assertSays(view, ASKED);
  });
}

for (const caller of ["user", "model"]) {
  Deno.test(`the ${caller}'s wait leaves the panel when the server dies in it`, async () => {
    await using view = await openView({ drops: ["errors"] });
    await view.elsewhere("show_meme", 5);
    if (caller === "user") await view.click("chimaek");
    else {
      await view.send("sendToolInput", { arguments: {} });
      startModelBreak(view);
    }
    await view.pass(5_000);
    await assertSays(view, /20 seconds/);
    await view.client.close();
    await view.pass(12_000);
    assert.deepEqual(await amounts(view), []);
    await assertSays(view, caller === "user" ? /No answer yet/ : /not handed over a result/);
  });
}

Deno.test("a reply is marked as earlier once the stress has moved", async () => {
  await using view = await openView({ alertness: 0 });
  await view.click("check_status");
  await view.pass(55_000);
  assert.deepEqual(await view.texts(".earlier"), []);
  await view.pass(5_000);
  assert.deepEqual([await view.gauges(), await view.texts(".earlier")], [[51, 0], ["Earlier"]]);
});

Deno.test("a reply is marked as earlier after a restart with the same seed", async () => {
  await using view = await openView();
  const coffee = await view.elsewhere("coffee_mission");
  await view.sendResult(coffee);
  const levels = await view.gauges();
  assert.deepEqual(await view.texts(".earlier"), []);
  await view.restartServer();
  await view.elsewhere("show_meme"); // The seed gives it the relief that the coffee had.
  await view.replay(coffee);
  assert.deepEqual([await view.gauges(), await view.texts(".earlier")], [levels, ["Earlier"]]);
});
