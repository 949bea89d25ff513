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

/** The model with a clock. A number among the news is that many milliseconds passing. */
function panel(mode: Mode = "classic") {
  let model = start({ mode });
  let nowMs = 0;
  return function after(...news: (PanelEvent | number | Status)[]) {
    for (const it of news) {
      if (typeof it === "number") nowMs += it;
      else if ("type" in it) model = update(model, it, nowMs);
      else model = update(model, { type: "status", status: it, askedMs: nowMs }, nowMs);
    }
    const shown = show(model, nowMs);
    return { ...shown, kind: shown.remark?.kind };
  };
}

function status(changes: Partial<ClassicStatus> = {}) {
  return { ...simulateGame().game.status(), position: "a", bossAlert: 3, ...changes };
}

/** A status with that many of the break that is pressed taken, and that many waiting. */
function counts(taken: number, waits = 0) {
  return status({ breaksByKind: { chimaek: taken }, waiting: waits ? { chimaek: waits } : {} });
}

const PRESS: PanelEvent = { type: "pressed", tool: "chimaek" };
const CALL_OFF: PanelEvent = { type: "calledOff" };
const reply = { summary: "Done.", position: "a", after: { stress: 50, alert: 3 } };

async function shift(seed = 5n) {
  const game = await openGame({ ...DEFAULT_BOSS, lang: "en", mode: "shift", seed });
  const board = () => game.status() as ShiftStatus;
  return { game, board, dawn: board(), opening: await game.use("clock_in") };
}

Deno.test("what a host hands over is old until the server agrees with it", () => {
  const after = panel();
  const marks = (...news: Parameters<typeof after>) => [after(...news).warning, after().earlier];
  assert.deepEqual(marks({ type: "hostResult", reply }), ["stale", true]);
  assert.deepEqual(marks(status()), [undefined, false]);
  assert.deepEqual(marks(status({ stress: 51 })), [undefined, false]);
  assert.deepEqual(marks(status({ position: "b" })), [undefined, true]);
  assert.deepEqual(marks(status({ bossAlert: 2 })), [undefined, true]);
  const stripped: PanelEvent = {
    type: "hostResult",
    reply: { summary: "Done.", after: reply.after },
  };
  assert.deepEqual(marks(stripped, status()), [undefined, false]);
  assert.deepEqual(marks(status({ stress: 51 })), [undefined, true]);
});

Deno.test("the answer to a press is the present for 12 seconds", () => {
  const after = panel();
  assert(!after(PRESS, { type: "result", reply }, 11_999).warning);
  assert(after(1).warning && after().earlier);
});

Deno.test("a status that was asked for before the last reply is dropped", () => {
  const late: PanelEvent = { type: "status", status: status({ bossAlert: 0 }), askedMs: 0 };
  assert.equal(panel()(1, { type: "result", reply }, late).state?.bossAlert, 3);
});

Deno.test("the countdown runs from the status, and goes when that is old or has no use", () => {
  const after = panel();
  assert.equal(after(status({ secondsToCooldown: 4 }), 1_999).secondsToCooldown, 3);
  assert.equal(after(5_000).secondsToCooldown, 0);
  assert.equal(after(6_000).secondsToCooldown, undefined);
  assert.equal(after(status({ bossAlert: 0 })).secondsToCooldown, undefined);
  assert.equal(after(status(), { type: "result", reply }).secondsToCooldown, undefined);
});

Deno.test("a press waits when the server says so, whatever the alert", () => {
  const others = status({ bossAlert: 5, waiting: { show_meme: 1 } });
  assert.equal(panel()(PRESS, others, 999).pending, undefined);
  assert(!panel()(PRESS, others, 1_000).pending!.waiting);
  assert(panel()(PRESS, counts(0, 1)).pending?.waiting);
  assert.equal(panel()(PRESS, { type: "progress", message: "Hm." }).pending?.message, "Hm.");
});

Deno.test("a wait is timed from its start, and not from a press that the host held", () => {
  for (const sign of [counts(0, 1), { type: "progress" } as const]) {
    assert.equal(panel()(PRESS, 10_000, sign, 3_000, sign).pending?.goneMs, 3_000);
  }
});

Deno.test("the model's call waits only while its break does, and blocks no button", () => {
  const waits = (tool?: string) => panel()({ type: "hostInput", tool }, counts(0, 1)).pending;
  assert(waits("chimaek") && waits(undefined) && !waits("show_meme"));
  const after = panel();
  assert(!after({ type: "hostInput" }, counts(0, 1)).busy);
  assert(after(CALL_OFF).pending, "it is not the panel's to call off");
  assert(!after(counts(1), 1_000).pending!.waiting);
});

Deno.test("news of the model's call disturbs neither a press nor a reply", () => {
  const news: PanelEvent[] = [{ type: "hostInput" }, { type: "hostCancelled" }];
  const result: PanelEvent = { type: "hostResult", reply };
  assert(panel()(PRESS, ...news, result).busy);
  assert(panel()(result, ...news, 2_000).reply);
});

Deno.test("a break is called off once it has left the wait without being taken", () => {
  const verdict = (...news: Parameters<ReturnType<typeof panel>>) => panel()(PRESS, ...news).kind;
  assert.equal(verdict(counts(2, 1), CALL_OFF, counts(2)), "calledOff");
  assert.equal(verdict(counts(2, 1), CALL_OFF, counts(2, 1), 60_000), "cancelRequested");
  assert.equal(verdict(counts(2, 1), CALL_OFF, counts(3)), "tooLate");
  assert.equal(verdict(counts(2, 1), counts(3), CALL_OFF, counts(3)), "tooLate");

  // Another caller's break of the same kind waits beside it.
  assert.equal(verdict(counts(2, 2), CALL_OFF, counts(3)), "calledOff");
  assert.equal(verdict(counts(2, 2), CALL_OFF, counts(3, 1)), "cancelRequested");

  // The host still holds it, and may yet pass it on.
  assert.equal(verdict(counts(2), CALL_OFF, 60_000, counts(2)), "cancelRequested");
  assert.equal(verdict(counts(2), CALL_OFF, counts(3)), "tooLate");
  assert.equal(verdict(counts(2), CALL_OFF, counts(2, 1), counts(2)), "calledOff");

  // No status came in time, or the one that comes was asked for too early.
  assert.equal(verdict({ type: "progress" }, CALL_OFF, counts(3), counts(3)), "cancelRequested");
  const early: PanelEvent = { type: "status", status: counts(2), askedMs: 0 };
  assert.equal(verdict(counts(2), 1, { type: "progress" }, CALL_OFF, early), "cancelRequested");
});

Deno.test("a remark names its own break and takes the place of the last reply", () => {
  const after = panel();
  const shown = after({ type: "result", reply }, PRESS, { type: "result" });
  assert.deepEqual([shown.remark, shown.reply], [{ kind: "failed", tool: "chimaek" }, undefined]);
  assert(shown.warning, "the break may have been taken");
  assert.equal(after(status()).kind, "blocked");
  assert.equal(after(PRESS).kind, undefined);
  assert.equal(after({ type: "result", reply }, { type: "hostResult" }).kind, "noResult");
});

Deno.test("a panel takes nothing from a server in the other mode, until it is back", async () => {
  const { board, opening } = await shift();
  const after = panel();
  const { kind, busy, state } = after(status(), { type: "result", reply: opening }, board());
  assert.deepEqual([kind, busy, state], ["otherMode", true, status()]);
  assert.deepEqual([after(status()).kind, after().busy], [undefined, false]);
});

Deno.test("a day is kept while the server has none, and gives way to one that it has", async () => {
  const { game, board, dawn } = await shift();
  const [morning, reply, after] = [board(), await game.use("work"), panel("shift")];
  const kept = after({ type: "hostResult", reply }, dawn);
  assert.deepEqual([kept.state?.position, kept.warning], [reply.position, "kept"]);
  assert.deepEqual([kept.plan?.rules, kept.reasons], [dawn.rules, (reply as ShiftReply).reasons]);
  const { state, warning, reasons } = after(morning);
  assert.deepEqual([state?.position, warning, reasons], [morning.position, undefined, undefined]);
});

Deno.test("a day is kept from clocking in, and not before", async () => {
  const [{ board, dawn }, tomorrow] = [await shift(), (await shift(8n)).dawn];
  assert.equal(panel("shift")(board(), tomorrow).state?.position, board().position);
  assert.equal(panel("shift")(dawn, tomorrow).state?.position, tomorrow.position);
});

Deno.test("the rules and the calendar on show are never another day's", async () => {
  const [{ game, board }, other] = [await shift(), await shift(8n)];
  const [morning, reply] = [board(), await game.use("work")];
  assert.equal(panel("shift")({ type: "hostResult", reply }, other.dawn).plan, undefined);
  const look: PanelEvent = { type: "result", reply: await game.use("check_status") };
  assert.equal(panel("shift")(other.board(), look).plan?.rules, undefined);
  assert.deepEqual(panel("shift")(morning, look).plan?.rules, morning.rules);
  const { plan } = panel("shift")(morning, { type: "result", reply }, other.dawn);
  assert.deepEqual(plan?.calendar, board().calendar);
});

Deno.test("a move that was called off is in doubt only until the day goes on", async () => {
  const { game, board } = await shift();
  const after = panel("shift");
  assert.equal(after(board(), PRESS, CALL_OFF, board()).kind, "cancelRequested");
  await game.use("work");
  assert.equal(after(board()).kind, undefined);
});

Deno.test("the streak comes from the career in a status", async () => {
  const remembered = { ...(await shift()).board(), career: { streak: 3 } } as ShiftStatus;
  assert.equal(panel("shift")(remembered).state?.streak, 3);
});

Deno.test("a result gives its typed reply, or else its three fields, or nothing", async () => {
  const typed = await simulateGame().game.use("company_dinner");
  const content = [{ type: "text", text: formatReply(typed) }];
  const fields = { summary: typed.breakSummary, after: typed.after, refused: undefined };
  assert.deepEqual(replyIn({ content, _meta: metaOf(typed) }, REPLY_KEY)?.scene, typed.scene);
  assert.deepEqual(replyIn({ content }, REPLY_KEY), fields);
  assert.deepEqual(replyIn({ content, _meta: { [REPLY_KEY]: {} } }, REPLY_KEY), fields);
  assert.equal(replyIn({ content: [{ type: "text", text: "Denied" }] }, REPLY_KEY), undefined);
});
