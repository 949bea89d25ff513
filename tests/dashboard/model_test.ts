import assert from "node:assert/strict";
import { start, update } from "../../src/dashboard/view/model.js";
import { replyIn } from "../../src/dashboard/view/result.js";
import { show } from "../../src/dashboard/view/shown.js";
import type { PanelEvent } from "../../src/dashboard/view/types.ts";
import type { ClassicStatus, Mode, ShiftStatus, Status } from "../../src/game/game.ts";
import { DEFAULT_BOSS, openGame } from "../../src/game/open_game.ts";
import { formatReply, metaOf, REPLY_KEY } from "../../src/story/format.ts";
import type { ShiftReply } from "../../src/story/reply.ts";
import { simulateGame } from "../support/office.ts";

/** The model with a clock. A number among the events is that many milliseconds passing. */
function panel(mode: Mode = "classic") {
  let model = start({ mode });
  let nowMs = 0;
  return function after(...events: (PanelEvent | number | Status)[]) {
    for (const it of events) {
      if (typeof it === "number") nowMs += it;
      else if ("type" in it) model = update(model, it, nowMs);
      else model = update(model, { type: "status", status: it, requestedMs: nowMs }, nowMs);
    }
    const shown = show(model, nowMs);
    return { ...shown, kind: shown.remark?.kind };
  };
}

function status(changes: Partial<ClassicStatus> = {}) {
  return { ...simulateGame().game.status(), position: "a", bossAlert: 3, ...changes };
}

const reply = { summary: "Done.", position: "a", after: { stress: 50, alert: 3 } };
const progress = { progress: 3, total: 20, message: "Hm." };
const PRESS: PanelEvent = { type: "pressed", tool: "chimaek" };
const CANCEL: PanelEvent = { type: "cancelRequested" };
const REPLY: PanelEvent = { type: "reply", reply };
const HOST_REPLY: PanelEvent = { type: "hostReply", reply };
const WAITING = status({ waiting: { chimaek: 1 } });

async function shift(seed = 5n) {
  const game = await openGame({ ...DEFAULT_BOSS, lang: "en", mode: "shift", seed });
  const board = () => game.status() as ShiftStatus;
  return { game, board, dawn: board(), opening: await game.use("clock_in") };
}

Deno.test("a reply from the host is stale until a status comes, and earlier if that differs", () => {
  const { isStale, isEarlier } = panel()(HOST_REPLY);
  assert.deepEqual([isStale, isEarlier], [true, false]);
  const confirmed = panel()(HOST_REPLY, status());
  assert.deepEqual([confirmed.isStale, confirmed.isEarlier], [false, false]);
  for (const change of [{ stress: 51 }, { position: "b" }, { bossAlert: 2 }]) {
    const { isStale, isEarlier } = panel()(HOST_REPLY, status(change));
    assert.deepEqual([isStale, isEarlier], [false, true]);
  }
});

Deno.test("a reply without _meta is compared by its levels", () => {
  const stripped: PanelEvent = { type: "hostReply", reply: { ...reply, position: undefined } };
  assert(!panel()(stripped, status()).isEarlier);
  assert(panel()(stripped, status({ stress: 51 })).isEarlier);
});

Deno.test("an outdated reply stays outdated, and the next reply is current", () => {
  const after = panel();
  assert(after(REPLY, status({ position: "b" }), status()).isEarlier);
  assert(!after(REPLY).isEarlier);
});

Deno.test("the answer to a press is the present for 12 seconds", () => {
  const after = panel();
  assert(!after(PRESS, REPLY, 11_999).isStale && !after().isEarlier);
  assert(after(1).isStale && after().isEarlier);
});

Deno.test("a status that was asked for before the last reply is dropped", () => {
  const late: PanelEvent = { type: "status", status: status({ bossAlert: 0 }), requestedMs: 0 };
  assert.equal(panel()(1, REPLY, late).state?.bossAlert, 3);
});

Deno.test("the countdown runs from the status, and goes when that is old or has no use", () => {
  const after = panel();
  assert.equal(after(status({ secondsToCooldown: 4 }), 1_999).secondsToCooldown, 3);
  assert.equal(after(5_000).secondsToCooldown, 0);
  assert.equal(after(6_000).secondsToCooldown, undefined);
  assert.equal(after(status({ bossAlert: 0 })).secondsToCooldown, undefined);
  assert.equal(after(status(), REPLY).secondsToCooldown, undefined);
});

Deno.test("an open call is announced after a second, and is no wait just because of the alert", () => {
  const after = panel();
  assert.equal(after(PRESS, status({ bossAlert: 5 }), 999).pending, undefined);
  assert.deepEqual(after(1).pending, { isByUser: true, isBreakWaiting: false });
});

Deno.test("only its own progress gives a wait an amount, and only for 12 seconds", () => {
  const after = panel();
  assert.deepEqual(after(PRESS, WAITING).pending, { isByUser: true, isBreakWaiting: true });
  assert.equal(after({ type: "progress", progress }, 11_999).pending?.progress, progress);
  assert.deepEqual(after(1).pending, { isByUser: true, isBreakWaiting: false });
});

Deno.test("a reply ends the wait that the last status showed", () => {
  assert.equal(panel()(PRESS, WAITING, REPLY, PRESS).pending, undefined);
});

Deno.test("the model's call blocks no button, and disturbs neither a press nor a reply", () => {
  const { pending, isBusy } = panel()({ type: "hostInput" }, WAITING);
  assert.deepEqual([pending, isBusy], [{ isByUser: false, isBreakWaiting: true }, false]);
  const events: PanelEvent[] = [{ type: "hostInput" }, { type: "hostCancelled" }];
  assert(panel()(PRESS, ...events, HOST_REPLY).isBusy);
  assert(panel()(HOST_REPLY, ...events, 2_000).reply);
  assert.equal(panel()({ type: "noResult" }).kind, "noResult");
});

Deno.test("no status says what became of a call that was called off", () => {
  const after = panel();
  assert(after(status(), PRESS, WAITING, CANCEL).isStale);
  for (const next of [WAITING, status(), status({ breaksByKind: { chimaek: 1 }, position: "b" })]) {
    const { kind, isStale, isBusy } = after(5_000, next);
    assert.deepEqual([kind, isStale, isBusy], ["cancelRequested", false, false]);
  }
});

Deno.test("a remark names its own break, and hides only a reply from before the press", () => {
  const after = panel();
  const shown = after(REPLY, PRESS, { type: "failed" });
  assert.deepEqual([shown.kind, shown.remark?.tool, shown.reply], ["failed", "chimaek", undefined]);
  assert.deepEqual([after(HOST_REPLY).kind, after().reply], ["failed", reply]);
  assert.equal(after(PRESS).kind, undefined);
});

Deno.test("a panel takes nothing from a server in the other mode, until it is back", async () => {
  const { board, opening } = await shift();
  const after = panel();
  const { kind, isBusy, state } = after(status(), { type: "reply", reply: opening }, board());
  assert.deepEqual([kind, isBusy, state], ["otherMode", true, status()]);
  assert.deepEqual([after(status()).kind, after().isBusy], [undefined, false]);
});

Deno.test("a board that was played here needs a choice only if the server once had it", async () => {
  const { game, board, dawn } = await shift();
  const [reply, after] = [await game.use("work") as ShiftReply, panel("shift")];
  const { state, needsChoice, plan, reasons } = after({ type: "reply", reply }, dawn);
  assert.deepEqual([state?.position, needsChoice], [reply.position, false]);
  assert.deepEqual([plan?.rules, reasons], [dawn.rules, reply.reasons]);
  assert(after(board(), dawn).needsChoice);
});

Deno.test("the user's choice holds for one board only", async () => {
  const { game, dawn, opening } = await shift();
  const after = panel("shift");
  assert(after({ type: "hostReply", reply: opening }, dawn).needsChoice);
  assert(!after({ type: "boardAccepted" }, dawn).needsChoice);
  assert(after({ type: "hostReply", reply: await game.use("work") }, dawn).needsChoice);
});

Deno.test("a reply gives way to a remark unless the server's board comes after its own", async () => {
  const { game, board, dawn } = await shift();
  const firstTry = board();
  await game.use("work");
  await game.use("clock_in");
  const turnBefore = board();
  const reply = await game.use("work");
  const same = board();
  const shownWith = (status: Status) => panel("shift")({ type: "hostReply", reply }, status);
  for (const status of [{ ...firstTry, turn: 2 }, turnBefore, { ...same, seed: "8" }]) {
    const { kind, reply, state } = shownWith(status);
    assert.deepEqual([kind, reply, state?.board], ["boardReplaced", undefined, status]);
  }
  for (const status of [same, { ...same, turn: 2 }, { ...turnBefore, tries: 3 }, dawn]) {
    assert.deepEqual([shownWith(status).kind, shownWith(status).reply], [undefined, reply]);
  }
  assert.equal(panel("shift")(dawn, { ...same, seed: "8" }).kind, undefined);
});

Deno.test("a board that the panel only watched needs a choice once the server loses it", async () => {
  const { board, dawn } = await shift();
  const after = panel("shift");
  assert(!after(board(), 60_000).needsChoice);
  assert(after(dawn).needsChoice);
});

Deno.test("a day is kept from clocking in, and not before", async () => {
  const [{ board, dawn }, tomorrow] = [await shift(), (await shift(8n)).dawn];
  assert.equal(panel("shift")(board(), tomorrow).state?.position, board().position);
  assert.equal(panel("shift")(dawn, tomorrow).state?.position, tomorrow.position);
});

Deno.test("the rules and the calendar on show are never another day's", async () => {
  const [{ game, board }, other] = [await shift(), await shift(8n)];
  const [morning, reply] = [board(), await game.use("work")];
  assert.equal(panel("shift")({ type: "hostReply", reply }, other.dawn).plan, undefined);
  const look: PanelEvent = { type: "reply", reply: await game.use("check_status") };
  assert.equal(panel("shift")(other.board(), look).plan?.rules, undefined);
  assert.deepEqual(panel("shift")(morning, look).plan?.rules, morning.rules);
  const { plan } = panel("shift")(morning, { type: "reply", reply }, other.dawn);
  assert.deepEqual(plan?.calendar, board().calendar);
});

Deno.test("a result gives its typed reply, or else its three fields, or nothing", async () => {
  const typed = await simulateGame().game.use("company_dinner");
  const content = [{ type: "text", text: formatReply(typed) }];
  const { tool, breakSummary: summary, after } = typed;
  const fields = { tool, summary, after, refused: undefined };
  assert.deepEqual(replyIn({ content, _meta: metaOf(typed) }, REPLY_KEY)?.scene, typed.scene);
  assert.deepEqual(replyIn({ content }, REPLY_KEY, tool), fields);
  assert.deepEqual(replyIn({ content, _meta: { [REPLY_KEY]: {} } }, REPLY_KEY, tool), fields);
  assert.equal(replyIn({ content: [{ type: "text", text: "Denied" }] }, REPLY_KEY), undefined);
});
