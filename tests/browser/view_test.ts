import assert from "node:assert/strict";
import { SCRIPTS, TOOLS } from "../support/office.ts";
import { openView } from "./open_view.ts";

type View = Awaited<ReturnType<typeof openView>>;

const { view: ui, boss } = SCRIPTS.en;
const ALWAYS = ["--lang=en", "--boss_alertness=100", "--seed=7"];

async function gauges({ frame }: View, labels = ui) {
  const read = (name: string) => frame.getByRole("meter", { name }).getAttribute("aria-valuenow");
  return [Number(await read(labels.stress)), Number(await read(labels.alert))];
}

function reply(scene: string, summary: string, stress: number, alert: number) {
  return `${scene}\n\nBreak Summary: ${summary}\nStress Level: ${stress}\nBoss Alert Level: ${alert}`;
}

function style({ frame }: View, selector: string, property: string) {
  return frame.evaluate(`getComputedStyle(document.querySelector("${selector}")).${property}`);
}

Deno.test("each button redraws the gauges, the words and the agent from its reply", async () => {
  await using view = await openView({ args: ["--lang=en", "--boss_alertness=20", "--seed=7"] });
  for (const { name } of TOOLS) {
    await view.click(name);
    const { stress, alert, summary, text } = view.replies.at(-1)!;
    assert.deepEqual(await gauges(view), [stress, alert]);
    assert.equal(await view.frame.textContent("#summary"), summary);
    assert.equal(await view.frame.textContent("#earned"), /^(🏆|✨|🎉).*/mu.exec(text)?.[0] ?? "");
    assert(await view.frame.locator(`[data-prop="${name}"]`).first().isVisible(), name);
  }
});

Deno.test("the boss comes nearer at each level, and at 5 a break waits", async () => {
  await using view = await openView({ args: ALWAYS });
  const { frame } = view;
  await view.page.emulateMedia({ reducedMotion: "reduce" });
  const bossX = async () => (await frame.locator("#boss").boundingBox())!.x;
  for (let alert = 1; alert <= 5; alert++) {
    const before = await bossX();
    await view.click("coffee_mission");
    assert(await bossX() < before);
  }

  // First through a host that drops progress, and called off.
  view.host.passesProgress = false;
  await frame.click('button[value="chimaek"]');
  await frame.waitForSelector('progress:not([value^="0"])[value]');
  await frame.getByRole("button", { name: ui.cancel }).click();
  await frame.getByText(ui.cancelled).waitFor();

  view.host.passesProgress = true;
  await frame.click('button[value="chimaek"]');
  await frame.getByText(boss.watching[0][4], { exact: true }).waitFor();
  await frame.click('button[value="show_meme"]', { force: true });
  await view.settled();
  assert(await frame.isHidden("#wait"));
  assert.equal(await frame.textContent("#summary"), view.replies[5]!.summary);
  assert.match((await view.server.call("check_status")).text, /Breaks 6 /);
});

Deno.test("the view of a model's call shows its wait and its cancellation", async () => {
  await using view = await openView({ args: ALWAYS });
  for (let i = 0; i < 5; i++) await view.server.call();
  await view.send("sendToolInput", { arguments: {} });
  await view.frame.getByText(ui.waiting).waitFor();
  assert(await view.frame.isHidden("#cancel"));
  await view.send("sendToolCancelled", {});
  await view.frame.getByText(ui.cancelled).waitFor();
  assert(await view.frame.isHidden("#wait"));
});

Deno.test("a failed call says why and keeps the last levels", async () => {
  await using view = await openView({ args: ALWAYS });
  await view.click("leave_work");
  await view.send("sendToolResult", { isError: true, content: [{ type: "text", text: "denied" }] });
  await view.frame.getByText(`${ui.failed} denied`).waitFor();
  await view.server.client.close();
  await view.click("chimaek");
  assert.match((await view.frame.textContent("#notice"))!, /fell through: .*Not connected/);
  assert.deepEqual(await gauges(view), [0, 1]);
});

Deno.test("markup in a reply stays text", async () => {
  await using view = await openView();
  const markup = "<script>document.title=1</script><img src=x onerror=document.title=2>";
  await view.send("sendToolResult", {
    content: [{ type: "text", text: reply(`☕ ${markup}\n🏆 ${markup}`, markup, 3, 2) }],
  });
  await view.settled();
  for (const id of ["#summary", "#scene", "#earned"]) {
    assert((await view.frame.textContent(id))!.endsWith(markup));
    assert.equal(await view.frame.locator(`${id} *`).count(), 0);
  }
  assert.equal(await view.frame.title(), "ChillMCP");
});

Deno.test("the agent looks as stressed as it is", async () => {
  await using view = await openView();
  for (const [mood, stress] of Object.entries({ serene: 0, fresh: 39, tired: 40, burnt: 100 })) {
    await view.show(reply("☕", `Feeling ${mood}`, stress, 0));
    assert.equal(await view.frame.locator(".mood:visible").getAttribute("class"), `mood ${mood}`);
  }
});

Deno.test("it follows the host's theme and the user's wish for less motion", async () => {
  await using view = await openView({ theme: "dark" });
  assert.equal(await style(view, "#card", "backgroundColor"), "rgb(29, 32, 48)");
  await view.send("sendHostContextChange", { theme: "light" });
  await view.frame.waitForSelector('html[style*="light"]');
  assert.equal(await style(view, "#card", "backgroundColor"), "rgb(255, 253, 248)");
  assert.equal(await style(view, "#doubt", "animationName"), "float");
  await view.page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await style(view, "#doubt", "animationName"), "none");
});

Deno.test("in Korean at 320 px it fits, and works by keyboard", async () => {
  await using view = await openView({ args: ["--boss_alertness=100"], width: 320 });
  for (const { name } of TOOLS.slice(0, 10)) {
    await view.page.keyboard.press("Tab");
    await view.frame.waitForSelector(`button[value="${name}"]:focus-visible`);
  }
  await view.page.keyboard.press("Enter");
  await view.frame.getByText("일일 업무 보고").waitFor();
  assert.deepEqual(await gauges(view, SCRIPTS.ko.view), [0, 1]);
  assert.deepEqual(
    await view.frame.evaluate(`[
      document.documentElement.lang,
      document.documentElement.scrollWidth,
      document.activeElement.value,
    ]`),
    ["ko", 320, "leave_work"],
  );
});
