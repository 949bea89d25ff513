// The classic view claims only what it knows, whatever the host fails to pass on.

import assert from "node:assert/strict";
import { REPLY_KEY } from "../../src/story/format.ts";
import type { ClassicReply, Reply } from "../../src/story/reply.ts";
import { SCRIPTS, TOOLS } from "../support/office.ts";
import { type Drop, openView, type View } from "./open_view.ts";

const HOSTS: Drop[][] = [[], ["progress", "_meta"], ["reads"]];

async function bossX({ frame }: View) {
  return (await frame.locator("#boss").boundingBox())!.x;
}

async function assertWaits(view: View, whose: "thisBreakWaits" | "someBreakWaits") {
  assert.deepEqual(await view.texts("#words p"), [view.labels[whose]]);
  assert(await view.frame.isVisible("progress"));
  assert(await view.frame.locator('[data-prop="wait"]').first().isVisible());
}

async function assertRemark(view: View, kind: keyof View["labels"]["remarks"]) {
  assert.deepEqual(await view.texts(".remark > span"), [view.labels.remarks[kind]]);
  assert.deepEqual(await view.texts("#story p:not(.remark), progress"), []);
  await view.waitOutPause();
  assert.equal(await view.frame.locator('[aria-disabled="true"]').count(), 0);
}

Deno.test("each button has its own label, and redraws the panel from its reply", async () => {
  await using view = await openView({ alertness: 0 });
  const { tools } = await view.client.listTools();
  assert.deepEqual(
    await view.texts("#breaks button"),
    tools.map(({ title }, i) => `${TOOLS[i]!.emoji}${title}`),
  );
  for (const { name } of TOOLS) {
    await view.click(name);
    const { tool, after, mood, summary, scene, awards = [], report = [] } = view.replies.at(-1)!;
    assert.equal(tool, name);
    assert.deepEqual(await view.gauges(), [after.stress, after.alert]);
    assert.deepEqual(await view.texts(".headline"), [summary]);
    assert.equal(await view.frame.locator(".mood:visible").getAttribute("class"), `mood ${mood}`);
    assert.deepEqual(await view.texts(".scene"), scene);
    assert.equal((await view.texts(".award")).join(), awards.join(" · "));
    assert.equal((await view.texts(".report")).join(), report.join("\n"));
    assert.doesNotMatch(await view.frame.innerText("#panel"), /[▰▱]|Stress Level/);
    assert(await view.frame.locator(`[data-prop="${name}"]`).first().isVisible(), name);
    assert.match(
      view.toldToModel.at(-1)!,
      new RegExp(`${name}.*Stress Level: ${after.stress}\n`, "s"),
    );
  }
});

for (const mode of ["classic", "shift"] as const) {
  for (const drops of [[], ["_meta"]] as Drop[][]) {
    Deno.test(`a ${mode} joke is shown once if the host drops ${drops[0] ?? "nothing"}`, async () => {
      await using view = await openView({ mode, drops });
      if (mode === "shift") await view.click("clock_in");
      const nextBreak = async () => (await view.status()).moves?.[1].tool ?? "chimaek";
      async function assertShownOnce({ summary }: Reply) {
        const jokes = Object.values(SCRIPTS.en.jokes).flatMap((it) => Object.values(it).flat());
        const { setUp, punchline } = jokes.find(({ punchline }) => punchline === summary)!;
        const text = await view.frame.textContent("#panel");
        assert.deepEqual([setUp, punchline].map((part) => text!.split(part).length - 1), [1, 1]);
        assert(text!.indexOf(setUp) < text!.indexOf(punchline));
      }

      const result = await view.elsewhere(await nextBreak());
      await view.sendResult(result);
      await assertShownOnce(result._meta![REPLY_KEY] as Reply);
      await view.click(await nextBreak());
      await assertShownOnce(view.replies.at(-1)!);
    });
  }
}

Deno.test("the boss comes nearer at each level, and the gauge fills", async () => {
  await using view = await openView();
  for (let alert = 1; alert <= 5; alert++) {
    const before = await bossX(view);
    await view.click("coffee_mission");
    assert(await bossX(view) < before);
    const share =
      `parseFloat(getComputedStyle(document.querySelector("#alert"), "::before").width) /
      document.querySelector("#alert").offsetWidth`;
    assert.equal(Math.round(await view.frame.evaluate<number>(share) * 5), alert);
  }
});

for (const drops of HOSTS) {
  const host = `in a host that drops ${drops.join(" and ") || "nothing"}`;

  Deno.test(`a click shows the wait that other calls have brought on, ${host}`, async () => {
    await using view = await openView({ drops });
    await view.click("show_meme");
    await view.elsewhere("show_meme", 4);
    await view.click("chimaek");
    const hasProgress = !drops.includes("progress");
    await assertWaits(view, hasProgress ? "thisBreakWaits" : "someBreakWaits");
    await view.pass(10_000);
    assert.equal(await view.frame.getAttribute("progress", "value"), hasProgress ? "0.5" : null);
    const [message] = await view.texts("#wait-message");
    assert(message);
    assert.equal(message === view.labels.mayBeThisBreak, !hasProgress);
    await view.frame.click('[value="watch_netflix"]', { force: true });
    await view.pass(10_000);
    assert((await view.texts(".headline"))[0]!.endsWith(view.replies.at(-1)!.summary));
    assert.equal((await view.status()).breaks, 6);
  });

  Deno.test(`a panel left at 5 shows new levels or marks its own as old, ${host}`, async () => {
    await using view = await openView({ drops, cooldownS: 10 });
    await view.elsewhere("show_meme", 5);
    await view.click("check_status");
    assert.deepEqual(await view.texts(".earlier, #stale"), []);
    await view.pass(50_000);
    const blind = drops.includes("reads");
    assert.equal((await view.gauges())[1], blind ? 5 : 0);
    assert.deepEqual(await view.texts("#stale"), blind ? [view.labels.stale] : []);
    assert.deepEqual(await view.texts(".earlier, #aside"), [view.labels.earlier]);
    view.drops.add("answers to breaks");
    await view.click("chimaek");
    assert.equal(view.replies.at(-1)!.tool, "chimaek");
    await view.pass(2_000);
    assert(await view.frame.isHidden("progress"));
  });
}

Deno.test("a break that moves neither level makes the old panel earlier, and renews its rank", async () => {
  await using view = await openView({ alertness: 0 });
  await view.elsewhere("leave_work");
  await view.sendResult(await view.elsewhere("check_status"));
  const before = await view.status();
  assert.deepEqual(await view.texts("#badge, .earlier"), [`🪪 ${before.rankTitle}`]);
  while ((await view.status()).rank === before.rank) await view.elsewhere("leave_work");
  await view.pass(5_000);
  assert.deepEqual(await view.gauges(), [before.stress, before.bossAlert]);
  const { rankTitle } = await view.status();
  assert.deepEqual(await view.texts("#badge, .earlier"), [`🪪 ${rankTitle}`, view.labels.earlier]);
});

Deno.test("a click that the host holds is waiting for the host, however long", async () => {
  await using view = await openView();
  const release = view.hold();
  await view.click("chimaek");
  for (const ms of [10_000, 100_000]) {
    await view.pass(ms);
    assert.deepEqual(await view.texts("#words p, progress"), [view.labels.noAnswer]);
  }
  await view.click("show_meme");
  await release();
  assert.deepEqual(await view.texts(".headline, .remark"), [view.replies[0]!.summary]);
  assert.deepEqual(view.calls(), ["chimaek"]);
});

Deno.test("a host that takes no calls gets no buttons", async () => {
  await using view = await openView({ capabilities: { serverResources: {} } });
  assert.deepEqual([await view.texts("button"), await view.gauges()], [[], [50, 0]]);
});

Deno.test("a reply's notice is shown", async () => {
  await using view = await openView();
  const reply = { summary: "Done.", notice: "No career today.", after: { stress: 50, alert: 0 } };
  await view.sendResult({ content: [], _meta: { [REPLY_KEY]: reply } });
  assert.deepEqual(await view.texts(".notice"), [reply.notice]);
});

Deno.test("the countdown to the next drop of the alert runs", async () => {
  await using view = await openView({ cooldownS: 60 });
  await view.elsewhere("show_meme");
  await view.click("check_status");
  await view.pass(3_000);
  assert.deepEqual(await view.texts("#aside"), [`⏳ ${view.labels.cooldown.replace("#", "57")}`]);
});

Deno.test("the countdown does not stay at 0", async () => {
  await using view = await openView({ cooldownS: 6 });
  await view.elsewhere("show_meme", 2);
  await view.pass(5_000);
  await view.pass(1_000);
  assert.equal((await view.gauges())[1], 1);
  assert.deepEqual(await view.texts("#aside"), [`⏳ ${view.labels.cooldown.replace("#", "6")}`]);
});

Deno.test("an opening, a dinner's rounds and one line of awards stay beside the countdown", async () => {
  await using view = await openView();
  const result = await view.elsewhere("company_dinner");
  const reply = { ...result._meta![REPLY_KEY] as ClassicReply, awards: ["🏆 [A]", "🏆 [B]"] };
  await view.sendResult({ ...result, _meta: { [REPLY_KEY]: reply } });
  await view.pass(1_000);
  assert.match((await view.texts("#aside")).join(), /⏳/);
  assert.deepEqual(
    await view.texts("#words p"),
    [reply.opening, reply.scene[0], reply.summary, reply.rounds!.join("\n"), "🏆 [A] · 🏆 [B]"],
  );
});

Deno.test("a new joke is not earlier in a host that cannot read resources", async () => {
  await using view = await openView({ capabilities: { serverTools: {} } });
  await view.sendResult(await view.elsewhere("show_meme"));
  await view.pass(11_000);
  assert.deepEqual(await view.texts(".earlier"), []);
  await view.pass(1_000);
  assert.deepEqual(await view.texts(".earlier"), [view.labels.earlier]);
});

Deno.test("a break's aside shows only while its reply is the present", async () => {
  await using view = await openView({ alertness: 0 });
  const reply = { summary: "Done.", aside: "unseen", after: { stress: 50, alert: 0 } };
  await view.sendResult({ content: [], _meta: { [REPLY_KEY]: reply } });
  assert.deepEqual(await view.texts("#aside"), ["unseen"]);
  await view.pass(60_000);
  assert.deepEqual(await view.texts("#aside"), []);
});

Deno.test("Escape calls off a wait, and the focus goes to no other button", async () => {
  await using view = await openView();
  await view.elsewhere("show_meme", 4);
  await view.click("show_meme");
  await view.click("chimaek");
  await view.frame.focus("#cancel");
  await view.page.keyboard.press("Escape");
  await view.settle();
  assert.equal(await view.focused(), "story");
  await assertRemark(view, "cancelRequested");
  await view.pass(25_000);
  assert.equal((await view.status()).breaks, 5);
});

Deno.test("the model's call shows its wait though the alert has dropped meanwhile", async () => {
  await using view = await openView({ cooldownS: 6 });
  await view.elsewhere("show_meme", 5);
  const call = view.elsewhere("chimaek");
  await view.pass(6_000);
  await view.send("sendToolInput", { arguments: {} });
  await view.pass(1_000);
  await assertWaits(view, "someBreakWaits");
  assert.equal((await view.gauges())[1], 4);
  assert(await view.frame.isHidden("#cancel"));
  await view.pass(13_000);
  await view.sendResult(await call);
  assert.deepEqual(await view.texts("progress, .earlier, #stale"), []);
  assert.equal((await view.texts(".summary")).length, 1);
});

Deno.test("a replayed call that has no result is not taken for a wait", async () => {
  await using view = await openView();
  await view.elsewhere("show_meme", 5);
  await view.send("sendToolInput", { arguments: {} });
  await view.pass(2_000);
  assert.deepEqual(await view.texts("#words p, progress, #cancel"), [view.labels.noResultYet]);
});

Deno.test("the boss stays when the host cancels the model's call", async () => {
  await using view = await openView();
  await view.elsewhere("show_meme", 5);
  await view.send("sendToolInput", { arguments: {} });
  await view.pass(5_000);
  const atDesk = await bossX(view);
  await view.send("sendToolCancelled");
  await assertRemark(view, "hostCancelled");
  assert.deepEqual([await bossX(view), (await view.gauges())[1]], [atDesk, 5]);
});

Deno.test("with no levels known it draws none, and no boss", async () => {
  await using view = await openView({ capabilities: { serverTools: {} } });
  await view.send("sendToolCancelled");
  assert.deepEqual([await view.gauges(), view.requests], [[null, null], []]);
  assert(await view.frame.isHidden("#boss"));
  await view.click("show_meme");
  assert.deepEqual([view.requests, view.toldToModel], [["show_meme"], []]);
});

Deno.test("reads that go unanswered hold up no click, and do not pile up", async () => {
  await using view = await openView({ drops: ["answers to reads"] });
  await view.click("show_meme");
  assert.equal((await view.gauges())[1], 1);
  await view.pass(5_000);
  assert.deepEqual(view.requests, ["chill://status", "show_meme"]);
  view.drops.clear();
  await view.elsewhere("show_meme");
  await view.pass(5_000);
  await view.waitOutPause();
  assert.equal((await view.gauges())[1], 2);
});

Deno.test("after a failed call the levels are marked as old until the server answers", async () => {
  await using view = await openView({ lang: "ko" });
  await view.click("leave_work");
  view.drops.add("calls").add("reads");
  await view.click("chimaek");
  await assertRemark(view, "failed");
  assert.deepEqual(await view.texts("#stale"), [view.labels.stale]);
  view.drops.clear();
  await view.pass(5_000);
  await assertRemark(view, "failed");
  assert.deepEqual(await view.texts("#stale"), []);

  await view.click("leave_work");
  assert.deepEqual(await view.texts(".remark"), []);
  await view.client.close();
  await view.click("chimaek");
  await assertRemark(view, "failed");
  assert.deepEqual([await view.gauges(), await view.texts("#stale")], [[0, 2], [
    view.labels.stale,
  ]]);
});

Deno.test("an old reply gives its summary and gauges, marked as old, until a read", async () => {
  await using view = await openView({ drops: ["reads"] });
  const text = "☕ 🧠 ▰▱\n\nBreak Summary: Ah.\nStress Level: 7\nBoss Alert Level: 3";
  await view.sendResult({ content: [{ type: "text", text }] });
  assert.deepEqual(await view.texts("#words p"), ["Ah."]);
  assert.deepEqual(await view.gauges(), [7, 3]);
  assert.deepEqual(await view.texts("#stale"), [view.labels.stale]);
  view.drops.clear();
  await view.pass(5_000);
  assert.deepEqual(await view.gauges(), [50, 0]);
  assert.deepEqual(await view.texts(".earlier, #stale"), [view.labels.earlier]);
});

Deno.test("a panel asks nothing of the server while unseen, left alone or torn down", async () => {
  await using view = await openView({ offScreen: true });
  const asksDuring = async (ms: number) => {
    await view.pass(ms);
    return view.requests.splice(0).length;
  };
  await view.send("sendToolInput", { arguments: {} });
  await view.sendResult(await view.elsewhere("show_meme"));
  assert.equal(await asksDuring(10_000), 0);
  await view.scroll("panel");
  assert.equal(await asksDuring(5_000), 2);
  assert.equal(await asksDuring(120_000), 0);
  await view.frame.hover("#gauges");
  assert.equal(await asksDuring(1_000), 1);
  await view.scroll("elsewhere");
  assert.equal(await asksDuring(10_000), 0);
  await view.scroll("panel");
  await view.send("teardownResource");
  assert.equal(await asksDuring(10_000), 1);
});
