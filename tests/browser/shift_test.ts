// A shift in the view, against the real process. No test knows the day's numbers.

import assert from "node:assert/strict";
import type { Board } from "../../src/game/game.ts";
import { type Drop, openView, type View } from "./open_view.ts";

/** Looks at the board for a moment, and clicks. */
async function play(view: View, tool: string) {
  await view.pass(1_000);
  await view.click(tool);
}

/** Works until the day ends, outside the panel, and so learns a best route. */
async function loseElsewhere(view: View): Promise<Board> {
  await view.elsewhere("clock_in");
  while (!(await view.status()).ending) await view.elsewhere("work");
  return await view.status();
}

async function assertShows(view: View, board: Board) {
  const { frame, labels } = view;
  assert.deepEqual(await view.gauges(), [board.stress, board.bossAlert]);
  assert.deepEqual(await view.texts("#time, dd"), [
    board.time,
    `${board.tickets}/${board.ticketsDue}`,
    `${board.points}/${board.best}`,
    `${board.breaksLeft}`,
  ]);
  assert.deepEqual(
    await view.texts(".offer b"),
    board.calendar.flatMap(({ offers }) => offers.map(({ points }) => `${points}`)),
  );
  assert.equal((await view.texts(".chosen, .worked")).length, board.turn);
  assert.deepEqual(await view.texts("[aria-current] time"), board.ending ? [] : [board.time]);
  assert.equal(
    await frame.getAttribute("#panel", "data-boss"),
    `${board.bossAtDesk ? 5 : board.bossAlert}`,
  );
  assert.deepEqual(
    await view.texts("#moves .after"),
    board.moves.map(({ stress, bossAlert }) => `→ 🧠 ${stress} 🚨 ${bossAlert}`),
  );
  assert.deepEqual(
    await view.texts("#moves .gain"),
    board.moves.map(({ tool, points, alert }) =>
      tool === "work"
        ? labels.ticket
        : `+${points} ${alert < 0 ? `🚨−${-alert}` : "👀".repeat(alert)}`
    ),
  );
  assert.deepEqual(
    await view.texts(".loses"),
    board.moves.flatMap(({ loses }) => loses ? [`⛔ ${labels.loses[loses]}`] : []),
  );
}

Deno.test("a person plays a perfect day in one panel, and can copy the card", async () => {
  await using view = await openView({ mode: "shift" });
  const { frame, labels } = view;
  const { bestMoves } = await loseElsewhere(view);
  await view.pass(5_000);
  await play(view, "clock_in");
  await frame.getByRole("button", { name: labels.rules }).click();
  assert.deepEqual(await view.texts("#rule-list li"), view.replies.at(-1)!.rules);
  await view.page.keyboard.press("Escape");

  const hands = new Set();
  for (const tool of bestMoves!) {
    const board: Board = await view.status();
    await assertShows(view, board);
    for (const move of board.moves.filter(({ loses }) => !loses)) {
      const reason = view.replies.at(-1)!.reasons![move.tool] ?? "";
      assert((await frame.textContent(`#moves [value="${move.tool}"]`))!.endsWith(reason));
    }
    hands.add(await frame.evaluate(`getComputedStyle(document.querySelector(".hand")).rotate`));
    await play(view, tool);
  }
  assert.equal(hands.size, bestMoves!.length);
  await assertShows(view, await view.status());

  const card = view.replies.at(-1)!.report!.join("\n");
  assert.deepEqual(await view.texts("#card, .report, .route"), [card]);
  assert.equal(await frame.evaluate("document.activeElement.id"), "card");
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

Deno.test("a day that ended elsewhere gives its card and best route when asked", async () => {
  await using view = await openView({ mode: "shift" });
  const { ending, bestMoves } = await loseElsewhere(view);
  await view.pass(5_000);
  assert((await view.texts("#card"))[0]!.startsWith(view.labels.endings[ending!]));
  assert.deepEqual(await view.texts(".route, #copy"), []);
  await play(view, "check_status");
  assert.deepEqual(await view.texts("#card"), [view.replies.at(-1)!.report!.join("\n")]);
  view.drops.add("_meta");
  await play(view, "check_status");
  assert.equal(
    (await view.texts(".route .worked")).length,
    bestMoves!.filter((it) => it === "work").length,
  );
  assert.equal((await view.texts(".route :is(.chosen, .worked)")).length, bestMoves!.length);
});

for (const drops of [[], ["reads"], ["_meta"]] as Drop[][]) {
  Deno.test(`an old panel's move is not played, if the host drops ${drops[0] ?? "nothing"}`, async () => {
    await using view = await openView({ mode: "shift", drops });
    await view.hand(await view.elsewhere("clock_in"));
    for (const tool of ["work", "clock_in"]) {
      await view.pass(1_000);
      await view.elsewhere("clock_in");
      const safe = (await view.status()).moves[1].tool;
      await view.elsewhere(safe);
      const board = await view.status();
      await view.click(tool);
      assert.deepEqual(await view.texts(".notice span"), [view.labels.notices.movedOn]);
      assert.deepEqual(await view.status(), board);
      await assertShows(view, board);
    }
    await play(view, "work");
    assert.equal((await view.status()).turn, 2);
    await assertShows(view, await view.status());
  });
}

Deno.test("where the host passes on no board at all, no move is played", async () => {
  await using view = await openView({ mode: "shift", drops: ["reads", "_meta"] });
  await view.hand(await view.elsewhere("clock_in"));
  await view.elsewhere("work");
  const board = await view.status();
  await play(view, "clock_in");
  assert.deepEqual(await view.texts(".notice span"), [view.labels.notices.noBoard]);
  assert.deepEqual(await view.gauges(), [board.stress, board.bossAlert]);
  assert.deepEqual(await view.status(), board);
});

Deno.test("a click just after the board has changed plays nothing", async () => {
  await using view = await openView({ mode: "shift" });
  await play(view, "clock_in");
  await view.elsewhere((await view.status()).moves[1].tool);
  await view.pass(5_000);
  await view.frame.click('#moves [value="work"]', { force: true });
  await view.settle();
  assert.equal((await view.status()).turn, 1);
});

Deno.test("a move that the model was refused is told, with the board", async () => {
  await using view = await openView({ mode: "shift", drops: ["reads"] });
  const result = await view.elsewhere("work");
  assert(result.isError);
  await view.hand(result);
  assert.equal((await view.texts(".scene")).length, 1);
  await assertShows(view, await view.status());
  assert(await view.frame.isHidden('[data-prop="work"]'));
});
