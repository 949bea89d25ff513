// Only a press that is meant is a move.

import assert from "node:assert/strict";
import type { ShiftStatus } from "../../src/game/game.ts";
import { openView, type View } from "./open_view.ts";

const WORK = '#moves [value="work"]';

/** A shift with one move made, so that there is something to lose. */
async function midDay(width?: number) {
  const view = await openView({ mode: "shift", width });
  await view.elsewhere("clock_in");
  await view.sendResult(await safeMoveElsewhere(view));
  await view.waitOutPause();
  return view;
}

async function safeMoveElsewhere(view: View) {
  return await view.elsewhere((await view.status()).moves[1].tool);
}

/** One click of a series, wherever the pointer is. */
async function clickHere(view: View, clickCount = 1) {
  await view.page.mouse.down({ clickCount });
  await view.page.mouse.up({ clickCount });
  await view.settle();
}

async function key(view: View, name: string) {
  await view.page.keyboard.press(name);
  await view.settle();
}

Deno.test("a double or triple click, however slow, or a double tap takes one break", async () => {
  await using view = await openView({ alertness: 0 });
  await view.frame.hover('[value="chimaek"]');
  await clickHere(view);
  await clickHere(view); // Some touch screens count each tap as the first.
  for (const clickCount of [2, 3]) {
    await view.waitOutPause();
    await clickHere(view, clickCount);
  }
  assert.deepEqual(view.calls(), ["chimaek"]);
  await clickHere(view);
  assert.deepEqual(view.calls(), ["chimaek", "chimaek"]);
});

Deno.test("a held Enter or Space takes one break", async () => {
  await using view = await openView({ alertness: 0 });
  await view.frame.focus('[value="chimaek"]');
  for (const name of ["Enter", "Space"]) {
    for (let repeats = 0; repeats < 3; repeats++) {
      await view.page.keyboard.down(name);
      await view.settle();
      await view.waitOutPause();
    }
    await view.page.keyboard.up(name);
    await view.settle();
  }
  assert.deepEqual(view.calls(), ["chimaek", "chimaek"]);
});

Deno.test("nothing behind the rules takes a click or the focus", async () => {
  await using view = await midDay(1200);
  await view.frame.hover(WORK);
  await view.frame.press("#open-rules", "Enter");
  for (const name of ["Tab", "Tab", "Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab"]) {
    await key(view, name);
    assert(await view.frame.evaluate(`document.activeElement.matches("body, #rules *")`));
  }
  await view.frame.locator("#rule-list").dispatchEvent("click");
  assert(await view.frame.isVisible("#rules"), "a click inside leaves it open");
  await view.waitOutPause();
  await clickHere(view);
  assert(await view.frame.isHidden("#rules"));
  await clickHere(view);
  assert.deepEqual(view.calls(), []);
  await view.waitOutPause();
  await clickHere(view);
  assert.deepEqual(view.calls(), ["work"]);
});

Deno.test("Start over asks first, and only a considered yes wipes the day", async () => {
  await using view = await midDay();
  const refusals = [
    () => key(view, "Enter"),
    () => key(view, "Escape"),
    () => view.page.mouse.click(2, 2),
    async () => {
      await view.frame.click("#yes", { force: true }); // Too soon to have read the question.
      await view.clickOn("#no");
    },
  ];
  for (const refuse of refusals) {
    await view.click("clock_in");
    assert.deepEqual(await view.texts("#question"), [view.labels.questions.startOver]);
    await refuse();
    assert(await view.frame.isHidden("#confirm"));
  }
  assert.deepEqual(view.calls(), []);
  await view.click("clock_in");
  await view.clickOn("#yes");
  assert.equal((await view.status()).tries, 2);
});

Deno.test("a yes is for the board that was on show at the question", async () => {
  await using view = await midDay();
  await view.click("clock_in");
  await safeMoveElsewhere(view);
  await view.pass(5_000);
  await view.clickOn("#yes");
  assert.deepEqual(await view.texts(".remark > span"), [view.labels.remarks.boardChanged]);
  assert.equal((await view.status()).turn, 2);
});

Deno.test("a move that throws the day away asks first", async () => {
  await using view = await midDay();
  const workLoses = (status: ShiftStatus) => status.moves[0]!.loses;
  while (!workLoses(await view.status())) await view.elsewhere("work");
  await view.pass(5_000);
  await view.click("work");
  assert.deepEqual([await view.focused(), view.calls()], ["no", []]);
  await view.clickOn("#yes");
  assert.deepEqual(view.calls(), ["work"]);
});

Deno.test("after a move, whoever made it, the focus rests on no move", async () => {
  await using view = await midDay();
  await view.frame.focus(WORK);
  await view.pass(5_000);
  assert.equal(await view.focused(), "work", "a board that stands keeps the focus");
  await key(view, "Enter");
  await view.waitOutPause();
  await key(view, "Enter");
  await key(view, "Tab");
  assert.equal(await view.focused(), "work");
  await safeMoveElsewhere(view);
  await view.pass(5_000);
  await view.waitOutPause();
  await key(view, "Enter");
  assert.deepEqual([await view.focused(), view.calls()], ["moves", ["work"]]);
});

Deno.test("a press that the board changes under, or just before, plays nothing", async () => {
  await using view = await midDay();
  await view.frame.hover(WORK);
  await view.page.mouse.down();
  await safeMoveElsewhere(view);
  await view.pass(5_000);
  await view.waitOutPause();
  await view.page.mouse.up();
  await safeMoveElsewhere(view);
  await view.pass(5_000);
  await clickHere(view);
  assert.deepEqual(view.calls(), []);
});
