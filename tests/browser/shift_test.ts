// A shift in the view. No test knows the day's numbers.

import assert from "node:assert/strict";
import type { ShiftReply } from "../../src/story/reply.ts";
import { consequenceOf, eyesOf, gainOf } from "../../src/dashboard/view/preview.js";
import type { ShiftStatus } from "../../src/game/game.ts";
import { Machine, win } from "../career/support.ts";
import { TOOLS } from "../support/office.ts";
import { type Drop, openView, type View } from "./open_view.ts";

/** Works until the day ends, outside the panel, and so learns a best route. */
async function loseElsewhere(view: View): Promise<ShiftStatus> {
  await view.elsewhere("clock_in");
  while (!(await view.status()).ending) await view.elsewhere("work");
  return await view.status();
}

async function assertShows(view: View, board: ShiftStatus) {
  const { frame, labels } = view;
  const { calendar, moves } = board;
  const [gauges, boss, ...texts] = await Promise.all([
    view.gauges(),
    frame.getAttribute("#panel", "data-boss"),
    ...["#time, dd", ".offer b", "[aria-current] time", ".after", ".gain", ".consequence", ".goal"]
      .map((selector) => frame.locator(selector).allTextContents()),
  ]);
  assert.deepEqual(gauges, [board.stress, board.bossAlert]);
  assert.equal(boss, `${board.bossAtDesk ? 5 : board.bossAlert}`);
  const { time, tickets, ticketsDue, score, best, breaksLeft } = board;
  assert.deepEqual(texts, [
    [time, `${tickets}/${ticketsDue}`, `${score}/${best}`, `${breaksLeft}`],
    calendar.flatMap(({ offers }) => offers.map(({ points }) => `${points}`)),
    board.ending ? [] : [time],
    moves.map(({ stress, bossAlert }) => `→ 🧠 ${stress} 🚨 ${bossAlert}`),
    moves.map((move) => `${gainOf(move, labels)} ${eyesOf(move)}`.trim()),
    moves.map((move) => consequenceOf(move, labels)),
    [board.turn === 0 ? `🎯 ${board.goal}` : ""],
  ]);
  assert.equal(await frame.locator(".chosen, .worked").count(), board.turn);
}

Deno.test("a person plays a perfect day in one panel, and can copy the card", async () => {
  await using view = await openView({ mode: "shift" });
  const { frame, labels } = view;
  await assertShows(view, await view.status());
  const { bestMoves } = await loseElsewhere(view);
  await view.restartServer();
  await view.click("clock_in");

  const hands = new Set();
  for (const tool of bestMoves!) {
    const board: ShiftStatus = await view.status();
    await assertShows(view, board);
    for (const move of board.moves.filter(({ loses }) => !loses)) {
      const reason = (view.replies.at(-1) as ShiftReply).reasons![move.tool] ?? "";
      assert((await frame.textContent(`#moves [value="${move.tool}"]`))!.endsWith(reason));
    }
    hands.add(await frame.evaluate(`getComputedStyle(document.querySelector(".hand")).rotate`));
    await view.click(tool);
  }
  assert.equal(hands.size, bestMoves!.length);
  await assertShows(view, await view.status());

  const card = (await view.status()).card.join("\n");
  assert.deepEqual(await view.texts("#card, .report, #route"), [card]);
  assert.equal(await view.focused(), "card");
  await frame.click("#copy");
  assert.deepEqual(await view.texts("#copy"), [labels.copied]);
  await view.page.evaluate(`document.body.prepend(document.createElement("textarea"))`);
  await view.page.press("textarea", "ControlOrMeta+V");
  assert.equal((await view.page.inputValue("textarea")).trim(), card);
  await view.page.evaluate(`document.querySelector("textarea").remove()`);

  await frame.evaluate("void (document.execCommand = () => false)");
  await frame.click("#copy");
  await view.pass(5_000);
  assert.deepEqual(await view.texts("#copy"), [labels.selected]);
  assert.equal(await frame.evaluate("getSelection().toString().trim()"), card);
});

Deno.test("the card needs no call, and the best route shows only on its own button", async () => {
  await using view = await openView({ mode: "shift" });
  await view.sendResult(await view.elsewhere("clock_in"));
  await view.click("check_status");
  const { card, bestMoves, costs, calendar, best } = await loseElsewhere(view);
  await view.pass(5_000);
  assert.deepEqual([await view.texts("#card, #route"), view.calls()], [[card!.join("\n")], []]);
  await view.sendResult(await view.elsewhere("check_status"));
  assert(await view.frame.isHidden("#route"), "the model's look gives nothing away");

  view.drops.add("_meta");
  await view.click("check_status");
  const column = (n: number, part = "") =>
    view.frame.locator(`#route-rows tr > :nth-child(${n}) ${part}`).allTextContents();
  const emojiOf = (tool: string) => TOOLS.find(({ name }) => name === tool)?.emoji ?? "💻";
  assert(await view.frame.isVisible("#route"));
  assert.deepEqual(await column(2, "i"), calendar.flatMap(({ played }) => played ? ["💻"] : []));
  assert.deepEqual(
    (await column(3)).slice(0, costs!.length),
    costs!.map((cost) => cost > 0 ? `−${cost}` : ""),
  );
  assert.deepEqual(await column(4, "i"), bestMoves!.map(emojiOf));
  assert.deepEqual([(await column(2)).at(-1), (await column(4)).at(-1)], ["0", `${best}`]);
});

for (const drops of [[], ["reads"], ["_meta"]] as Drop[][]) {
  const host = `if the host drops ${drops[0] ?? "nothing"}`;

  Deno.test(`a click that the model's move overtakes is not played, ${host}`, async () => {
    await using view = await openView({ mode: "shift", drops });
    await view.sendResult(await view.elsewhere("clock_in"));
    await view.pass(1_000);
    if (drops.includes("reads")) await view.clickOn("#go-on");
    for (const tool of ["work", "clock_in"]) {
      const release = view.hold();
      await view.click(tool);
      if (tool === "clock_in") await view.clickOn("#yes");
      await view.elsewhere((await view.status()).moves[1].tool);
      const board = await view.status();
      await view.pass(300);
      await release();
      assert.deepEqual(await view.texts(".remark > span"), [view.labels.remarks.boardChanged]);
      assert.deepEqual([await view.status(), view.toldToModel], [board, []]);
      await assertShows(view, board);
    }
    await view.click("work");
    assert.equal((await view.status()).turn, 3);
    await assertShows(view, await view.status());
  });

  Deno.test(`the rules open from the panel of a model's mid-day move, ${host}`, async () => {
    await using view = await openView({ mode: "shift", drops });
    await view.elsewhere("clock_in");
    await view.sendResult(await view.elsewhere("work"));
    await assertShows(view, await view.status());
    await view.clickOn("#open-rules");
    assert.deepEqual(await view.texts("#rule-list li"), (await view.status()).rules);
  });
}

Deno.test("a panel plays a day through a gateway that starts a server for each request", async () => {
  await using view = await openView({ mode: "shift", gateway: true });
  // The panel never reaches this server, which plays the same day to compare with.
  const { bestMoves } = await loseElsewhere(view);
  await view.restartServer();
  for (const tool of ["clock_in", ...bestMoves!] as const) {
    await view.click(tool);
    await view.elsewhere(tool);
    await view.pass(5_000);
    await assertShows(view, await view.status());
    assert.deepEqual(await view.texts("#choice, #stale, #date"), []);
  }
  assert.deepEqual(await view.texts("#card"), [(await view.status()).card.join("\n")]);
  await view.click("check_status");
  await view.clickOn("#route button");
  await view.click("clock_in");
  await view.clickOn("#yes");
  await view.elsewhere("check_status");
  await view.elsewhere("clock_in");
  assert.equal(view.replies.at(-1)!.position, (await view.status()).position);
});

Deno.test("a panel plays nothing on a server that is now in the other mode", async () => {
  await using view = await openView();
  await view.restartServer({ mode: "shift" });
  await view.elsewhere("clock_in");
  const board = await view.status();
  await view.click(board.moves[1].tool);
  assert.deepEqual(await view.texts(".remark > span"), [view.labels.remarks.otherMode]);
  assert.deepEqual(await view.status(), board);
});

Deno.test("where the host passes on no board at all, there is no move to click", async () => {
  await using view = await openView({ mode: "shift", drops: ["reads", "_meta"] });
  await view.sendResult(await view.elsewhere("clock_in"));
  await view.click("clock_in");
  assert.deepEqual([await view.texts("#moves > *"), view.calls()], [[view.labels.noBoard], []]);
});

Deno.test("a host that takes no calls shows the moves, and no button but the rules", async () => {
  await using view = await openView({ mode: "shift", capabilities: { serverResources: {} } });
  await view.sendResult(await view.elsewhere("clock_in"));
  assert.deepEqual(await view.texts("button"), [`📖${view.labels.rules}`]);
  assert.equal((await view.texts(".move")).length, 3);
});

Deno.test("the streak shows only when the server remembers, and comes from the server", async () => {
  await using view = await openView({ mode: "shift", drops: ["reads"] });
  await view.sendResult(await view.elsewhere("check_status"));
  await view.click("clock_in");
  assert.deepEqual(await view.texts("#badge"), []);
  const machine = new Machine();
  await win(machine.shift());
  await view.restartServer({ machine });
  await view.sendResult(await view.elsewhere("clock_in"));
  assert.deepEqual(await view.texts("#badge"), []);
  await view.pass(1_000);
  await view.clickOn("#go-on");
  await view.click("work");
  assert.deepEqual(await view.texts("#badge"), ["📅 Streak: 1"]);
});

Deno.test("a new card has not been copied", async () => {
  await using view = await openView({ mode: "shift" });
  await loseElsewhere(view);
  await view.pass(5_000);
  await view.clickOn("#copy");
  await view.pass(5_000);
  assert.deepEqual(await view.texts("#copy"), [view.labels.copied]);
  const { card } = await loseElsewhere(view);
  await view.pass(5_000);
  assert.deepEqual(await view.texts("#card, #copy"), [card!.join("\n"), view.labels.copy]);
});

Deno.test("a move that the model was refused is told, with the board", async () => {
  await using view = await openView({ mode: "shift", drops: ["reads"] });
  const result = await view.elsewhere("work");
  assert(result.isError);
  await view.sendResult(result);
  assert.deepEqual(await view.texts(".scene"), ["🚫 The day has not begun."]);
  await assertShows(view, await view.status());
  assert(await view.frame.isHidden('[data-prop="work"]'));
});
