// The view fits its host: size, theme, keyboard, and words that stay words.

import assert from "node:assert/strict";
import { LANGUAGES } from "../../src/words/languages.ts";
import { DEFAULT_BOSS, openGame } from "../../src/game/open_game.ts";
import { metaOf, REPLY_KEY } from "../../src/story/format.ts";
import { SCRIPTS, TOOLS } from "../support/office.ts";
import { openView, type View } from "./open_view.ts";

type Box = Record<"top" | "right" | "bottom" | "left" | "width" | "height", number>;

/** The height of the classic buttons in a narrow panel, which has four in a row. */
const BUTTONS_PX = Math.ceil(TOOLS.length / 4) * 48;

function boxes({ frame }: View, selector: string) {
  return frame.evaluate<Box[]>(`[...document.querySelectorAll("${selector}")]
    .filter((it) => it.checkVisibility()).map((it) => it.getBoundingClientRect().toJSON())`);
}

function style({ frame }: View, selector: string, property: string) {
  return frame.evaluate(`getComputedStyle(document.querySelector("${selector}")).${property}`);
}

/** A result that says `words` in each place where a reply has words. */
function resultSaying(words: string, lines: number, rest: object = {}) {
  const [scene, awards, report] = Array(3).fill(Array(lines).fill(words));
  const after = { stress: 50, alert: 0 };
  const reply = { after, summary: words, aside: words, scene, awards, report, ...rest };
  return { content: [], _meta: { [REPLY_KEY]: reply } };
}

async function assertAllWordsShow({ frame }: View) {
  assert.equal(await frame.evaluate("words.scrollHeight - words.clientHeight"), 0);
}

async function assertFits(view: View, maxHeight = 356 + BUTTONS_PX) {
  const [panel] = await boxes(view, "#panel");
  assert(panel!.height <= maxHeight, `${panel!.height} px tall`);
  const overflowing =
    `[...document.querySelectorAll("html, #panel, #toolbar, #card, #choice-text, #calendar li, #route section, #rules section, button")]
    .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 1)
    .map((it) => it.id || it.textContent)`;
  assert.deepEqual(await view.frame.evaluate(overflowing), []);
  for (const { width, height } of await boxes(view, "button")) {
    assert(Math.min(width, height) >= 44);
  }
  const [[words], [summary]] = [await boxes(view, "#words"), await boxes(view, ".headline")];
  if (!summary) return await assertAllWordsShow(view); // A card has taken the joke's place.
  assert(summary.top >= words!.top && summary.bottom <= words!.bottom, "the summary is whole");
  const [setUp = summary] = await boxes(view, ".scene");
  assert(setUp!.top <= summary.top, "the set-up comes first");
}

for (const mode of ["classic", "shift"] as const) {
  for (const lang of ["en", "ko"] as const) {
    Deno.test(`${mode} in ${lang} fits from 320 px up, and its buttons never move`, async () => {
      await using view = await openView({ mode, lang, drops: ["reads"] });
      const longest = Object.values(SCRIPTS[lang].jokes).flatMap(({ anyTime }) => anyTime)
        .map(({ punchline }) => punchline)
        .reduce((a, b) => b.length > a.length ? b : a);
      const words = `[${longest.slice(0, 20)}] ${longest}`; // A ticket's has its title in front.
      if (mode === "shift") await view.elsewhere("clock_in");
      const start = await view.elsewhere(mode === "shift" ? "work" : "check_status");
      const { board, reasons, position } =
        (start._meta as Record<string, Record<string, object>>)[REPLY_KEY]!;
      for (const width of [320, 400, 640, 1200]) {
        await view.page.setViewportSize({ width, height: 800 });
        await view.sendResult(resultSaying("Hm.", 1, { board, position }));
        await view.resized();
        const before = await boxes(view, "button");
        await view.sendResult(resultSaying(words, 6, { board, reasons, position }));
        await assertFits(view);
        assert.deepEqual(await boxes(view, "button"), before);
      }
    });
  }
}

for (const [lang, width] of [["en", 320], ["ko", 320], ["en", 640]] as const) {
  Deno.test(`at ${width} px in ${lang} the longest warnings, the card and the route fit`, async () => {
    await using view = await openView({ mode: "shift", lang, width, drops: ["reads"] });
    const { shiftScript: words } = await LANGUAGES[lang].loadShift();
    const reason = Object.values(words.reasons.risky).flat()
      .reduce((a, b) => b.length > a.length ? b : a);
    await view.elsewhere("clock_in");
    const board = await view.status();
    const [work, safe, risky] = board.moves;
    const moves = [{ ...work, closesTicket: false }, { ...safe, loses: "burnout" }, risky];
    const reasons = { [risky.tool]: reason };
    await view.sendResult(
      resultSaying("Hm.", 1, { board: { ...board, moves }, reasons, position: "a" }),
    );
    await assertFits(view);

    // A later try, after a look at the route, has the longest card. A streak adds a line.
    for (let tries = 0; tries < 2; tries++) {
      await view.elsewhere("clock_in");
      while (!(await view.status()).ending) await view.elsewhere("work");
      await view.elsewhere("check_status");
    }
    const { card, position, ...ended } = await view.status();
    await view.sendResult(
      resultSaying("Hm.", 1, { board: ended, position, report: [...card, "📅"] }),
    );
    await view.pass(1_000);
    await assertFits(view);
    await view.clickOn("#go-on");
    await assertFits(view);
    await view.click("check_status");
    assert(await view.frame.isVisible("#route"));
    await assertFits(view);
  });
}

for (const mode of ["classic", "shift"] as const) {
  Deno.test(`at 320 px in ${mode} the longest whole joke fits if the host strips _meta`, async () => {
    await using view = await openView({ mode, width: 320 });
    const longest = Object.values(SCRIPTS.en.jokes).flatMap(({ anyTime }) => anyTime)
      .map(({ setUp, punchline }) => `🍻 Team dinner: ${setUp} ${punchline}`)
      .reduce((a, b) => b.length > a.length ? b : a);
    if (mode === "shift") await view.elsewhere("clock_in"), await view.elsewhere("work");
    const text = `Break Summary: ${longest}\nStress Level: 1\nBoss Alert Level: 0`;
    await view.sendResult({ content: [{ type: "text", text }] });
    await assertFits(view);
  });
}

for (const lang of ["en", "ko"] as const) {
  Deno.test(`at 320 px in ${lang} the choice about a replayed board fits`, async () => {
    await using view = await openView({ mode: "shift", lang, width: 320, seed: 20270104n });
    await view.elsewhere("clock_in");
    const result = await view.elsewhere("work");
    await view.restartServer();
    await view.replay(result);
    assert.match(await view.frame.innerText("#choice"), /^--remember/m);
    await assertFits(view);
  });

  Deno.test(`at 320 px in ${lang} yesterday's card, its note and the rules fit`, async () => {
    await using view = await openView({ mode: "shift", lang, width: 320, seed: 20270105n });
    const monday = await openGame({ ...DEFAULT_BOSS, mode: "shift", lang, seed: 20270104n });
    let reply = await monday.use("clock_in");
    while (!reply.report?.length) reply = await monday.use("work");
    const report = [...reply.report, "📅"];
    await view.replay({ content: [], _meta: metaOf({ ...reply, report }) });
    assert.deepEqual(await view.texts(".report, #calendar"), [
      report.join("\n"),
      view.labels.noPlan,
    ]);
    await assertAllWordsShow(view);
    await assertFits(view);
    await view.clickOn("#start-today");
    await view.clickOn("#open-rules");
    await assertFits(view);
  });

  Deno.test(`at 320 px in ${lang} a dinner of the greatest length is all in sight`, async () => {
    await using view = await openView({ lang, width: 320 });
    const words = lang === "en" ? "another table's steak " : "옆 테이블 소고기 ";
    // A Korean letter is about as wide as two English ones.
    const text = (length: number) => words.repeat(9).slice(0, lang === "en" ? length : length / 2);
    const before = await boxes(view, "button");
    await view.sendResult(resultSaying(text(100), 1, {
      opening: text(110),
      rounds: Array(4).fill(`👍 ${text(57)}`),
      awards: Array(3).fill(`🏆 ${text(30)}`),
      report: [],
    }));
    assert.equal((await view.texts(".opening, .rounds, .award")).length, 3);
    await assertFits(view);
    await assertAllWordsShow(view);
    assert.deepEqual(await boxes(view, "button"), before);
  });
}

Deno.test("a long report leaves the picture whole, and breaks no count off its emoji", async () => {
  const context = { containerDimensions: { maxHeight: 256 + BUTTONS_PX } };
  await using view = await openView({ alertness: 0, width: 400, context });
  for (const { name } of TOOLS) await view.elsewhere(name);
  await view.click("check_status");
  for (let width = 320; width <= 480; width += 8) {
    await view.page.setViewportSize({ width, height: 800 });
    await view.resized();
    const [stage] = await boxes(view, "#stage");
    const [clock] = await boxes(view, "g:has(> .hand)");
    const [badge] = await boxes(view, "#badge");
    assert(stage!.height >= 84 && badge!.left > clock!.right);
    const counts = await view.frame.locator(".report span", { hasText: "×" })
      .evaluateAll((spans) => spans.map((span) => span.getBoundingClientRect().height));
    assert(counts.length > 8 && counts.every((height) => height < 24), `${width} px: ${counts}`);
  }
});

Deno.test("at 320 px no two neighbours in the calendar both show their time", async () => {
  await using view = await openView({ mode: "shift", width: 320 });
  for (const tool of ["clock_in", "work"]) {
    await view.click(tool);
    const shown = await view.frame.evaluate<string>(`[...document.querySelectorAll("time")]
      .map((it) => getComputedStyle(it).color === "rgba(0, 0, 0, 0)" ? "-" : "T").join("")`);
    assert.match(shown, /^-?(T-+){4,}$/);
  }
});

Deno.test("at 400 px a wait moves no button", async () => {
  await using view = await openView({ width: 400 });
  await view.elsewhere("show_meme", 5);
  const before = await boxes(view, "#breaks button");
  await view.click("chimaek");
  await assertFits(view);
  assert.deepEqual(await boxes(view, "#breaks button"), before);
});

Deno.test("it keeps to the host's height limit and safe area, and takes its styles", async () => {
  const variables = { "--color-background-primary": "#010203", "--font-sans": "monospace" };
  const maxHeight = 236 + BUTTONS_PX;
  const safeAreaInsets = { top: 10, right: 0, bottom: 30, left: 20 };
  await using view = await openView({
    width: 400,
    context: { containerDimensions: { maxHeight }, safeAreaInsets, styles: { variables } },
  });
  await view.click("company_dinner");
  await assertFits(view, maxHeight);
  for (const { top, bottom, left } of await boxes(view, "#panel > *")) {
    assert(top >= 10 && bottom <= maxHeight - 30 && left >= 20);
  }
  assert.equal(await style(view, "html", "backgroundColor"), "rgb(1, 2, 3)");
  assert.equal(await style(view, "button", "fontFamily"), "monospace");
  const { availableDisplayModes } = await view.page.evaluate<Record<string, unknown>>(
    "bridge.getAppCapabilities()",
  );
  assert.deepEqual(availableDisplayModes, ["inline", "fullscreen"]);
});

Deno.test("it is centred in a large dark frame, and paints it to the corners", async () => {
  await using view = await openView({ width: 1200, frameHeight: 700 });
  const [panel] = await boxes(view, "#panel");
  assert.deepEqual([panel!.left + panel!.right, panel!.top + panel!.bottom], [1200, 700]);
  const pixel = (x: number, y: number) =>
    view.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  const [corner, inside] = [await pixel(1199, 699), await pixel(panel!.left + 4, 350)];
  assert.deepEqual(corner, inside);
  assert.notDeepEqual(corner, await pixel(1199, 750));

  assert.equal(await style(view, "html", "backgroundColor"), "rgb(29, 32, 48)");
  await view.send("sendHostContextChange", { theme: "light" });
  assert.equal(await style(view, "html", "backgroundColor"), "rgb(255, 253, 248)");
  assert.equal(await style(view, "#question-mark", "animationName"), "none");
  await view.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal(await style(view, "#question-mark", "animationName"), "float");
});

Deno.test("it works by keyboard, and keeps the focus through a wait", async () => {
  await using view = await openView({ lang: "ko" });
  await view.elsewhere("show_meme", 5);
  for (const { name } of TOOLS.slice(0, 3)) {
    await view.page.keyboard.press("Tab");
    await view.frame.waitForSelector(`button[value="${name}"]:focus-visible`);
  }
  await view.page.keyboard.press("Enter");
  await view.settle();
  await view.pass(20_000);
  assert.equal(view.replies[0]!.tool, TOOLS[2]!.name);
  assert.equal(await view.frame.evaluate("document.activeElement.value"), TOOLS[2]!.name);
});

Deno.test("markup in a reply stays text", async () => {
  const markup = "<script>document.title=1</script><img src=x onerror=document.title=2>";
  await using view = await openView({ mode: "shift", drops: ["reads"] });
  await view.elsewhere("clock_in");
  const board = { ...await view.status(), time: markup };
  const reasons = Object.fromEntries(
    board.moves.map(({ tool }: { tool: string }) => [tool, markup]),
  );
  for (
    const rest of [
      { notice: markup },
      { board, reasons, rules: [markup], position: "a" },
      { board: { ...board, ending: "won" }, position: "b" },
    ]
  ) {
    await view.sendResult(resultSaying(markup, 1, rest));
    assert.deepEqual(await view.texts(".summary, .scene, .award"), [markup, markup, markup]);
    assert.equal(await view.frame.locator("#panel :is(img, script)").count(), 0);
  }
  assert.deepEqual(await view.texts("#card"), [markup]);
});
