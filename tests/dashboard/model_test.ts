import assert from "node:assert/strict";
import { start, update, wantsLook } from "../../src/dashboard/view/model.js";
import { replyIn } from "../../src/dashboard/view/result.js";
import { show } from "../../src/dashboard/view/shown.js";
import type { Board, Event, Known } from "../../src/dashboard/view/types.ts";
import { openGame } from "../../src/game/open_game.ts";
import { formatReply, metaOf, REPLY_KEY } from "../../src/story/reply.ts";
import { simulateGame } from "../support/office.ts";

/** The model with a clock. A number among the events is that many milliseconds passing. */
function panel({ shift = false } = {}) {
  let state = start({ shift, maxAlert: 5, waitMs: shift ? 0 : 20_000 });
  let nowMs = 0;
  return function after(...events: (Event | number | Known)[]) {
    for (const it of events) {
      if (typeof it === "number") nowMs += it;
      else if ("type" in it) state = update(state, it, nowMs);
      else state = update(state, { type: "status", known: it, askedMs: nowMs }, nowMs);
    }
    const shown = show(state, nowMs);
    return { ...shown, kind: shown.notice?.kind, looks: wantsLook(state, nowMs) };
  };
}

function status(bossAlert: number, chimaek = 0, stress = 50) {
  return { ...simulateGame().game.status(), stress, bossAlert, breaksByKind: { chimaek } };
}

function click(known: Known, tool = "chimaek"): Event[] {
  return [{ type: "clicked", tool }, { type: "checked", known }];
}

function reply(alert: number, stress = 50) {
  return { summary: "Done.", after: { stress, alert } };
}

async function shift() {
  const flags = { boss_alertness: 50, boss_alertness_cooldown: 300 };
  const game = await openGame({ ...flags, lang: "en", mode: "shift", seed: 7n });
  return { game, opening: await game.use("clock_in"), board: () => game.status() as Board };
}

Deno.test("what a host hands over is old until the server agrees with it", () => {
  const after = panel();
  const marks = (...events: Parameters<typeof after>) => {
    const { stale, earlier } = after(...events);
    return { stale, earlier };
  };
  assert.deepEqual(marks({ type: "hostResult", reply: reply(3) }), { stale: true, earlier: true });
  assert.deepEqual(marks(status(3)), { stale: false, earlier: false });
  assert.deepEqual(marks(status(2)), { stale: false, earlier: true });
  assert.deepEqual(marks(status(3, 0, 51)), { stale: false, earlier: true });
});

Deno.test("the answer to a click is the present for 12 seconds", () => {
  const after = panel();
  assert(!after(...click(status(0)), { type: "result", reply: reply(1) }, 11_999).stale);
  assert(after(1).stale && after().earlier);
});

Deno.test("a status that was asked for before the last reply is dropped", () => {
  const late: Event = { type: "status", known: status(0), askedMs: 0 };
  assert.equal(panel()(1, { type: "result", reply: reply(1) }, late).known?.bossAlert, 1);
});

Deno.test("the countdown runs from the status, and goes when that is old or has no use", () => {
  const after = panel();
  assert.equal(after({ ...status(1), secondsToCooldown: 4 }, 1_999).secondsToCooldown, 3);
  assert.equal(after(5_000).secondsToCooldown, 0);
  assert.equal(after(6_000).secondsToCooldown, undefined);
  assert.equal(after(status(0)).secondsToCooldown, undefined);
});

Deno.test("a click waits by the alert that the server gives, never by the one on show", () => {
  assert(panel()(status(1), ...click(status(5))).wait?.own);
  assert(!panel()(status(5), { type: "clicked", tool: "chimaek" }).wait);
  assert(!panel()(status(5), ...click(status(4))).wait);
  assert(!panel()({ type: "clicked", tool: "check_status" }, status(5)).wait);
});

Deno.test("a wait that began just after the check is learned from progress or the status", () => {
  assert.equal(panel()(...click(status(4)), { type: "progress", beat: "Hm." }).wait?.beat, "Hm.");
  assert(panel()(...click(status(4)), status(5)).wait);
  assert(!panel()(...click(status(4)), status(5, 1)).wait, "this break itself raised the alert");
});

Deno.test("a call is given up 6 seconds after it is due, and a late answer still counts", () => {
  const input: Event = { type: "hostInput" };
  const cases = [
    [panel(), click(status(4)), 6_000, "silent"],
    [panel(), click(status(5)), 26_000, "silent"],
    [panel(), [input], 26_000, "noResult"],
    [panel(), [{ ...input, tool: "check_status" }], 6_000, "noResult"],
    [panel({ shift: true }), [input], 6_000, "noResult"],
  ] as const;
  for (const [after, events, ms, kind] of cases) {
    assert.equal(after(...events, ms - 1).kind, undefined);
    assert.deepEqual([after(1).kind, after().busy, after().wait], [kind, false, undefined]);
    const type = kind === "silent" ? "result" : "hostResult";
    assert.equal(after({ type, reply: reply(1) }).reply?.summary, "Done.");
  }
});

Deno.test("the model's call shows as a wait after a second, and blocks no button", () => {
  const after = panel();
  assert(!after({ type: "hostInput" }, 999).wait);
  assert.deepEqual([after(1).wait?.own, after().busy], [false, false]);
  assert(after({ type: "calledOff" }).wait, "it is not the panel's to call off");
});

Deno.test("news of the model's call disturbs neither a click nor a reply", () => {
  const news: Event[] = [{ type: "hostInput" }, { type: "hostCancelled" }];
  const result: Event = { type: "hostResult", reply: reply(1) };
  assert(panel()(...click(status(5)), ...news, result).wait?.own);
  assert(panel()(result, ...news, 2_000).reply);
});

Deno.test("a break is called off only once the tally has outlasted its wait", () => {
  const calledOff = (known: Known = status(5, 2)) => {
    const after = panel();
    after(...click(known), 5_000, { type: "calledOff" });
    return after;
  };
  assert.equal(calledOff()(16_999, status(5, 2)).kind, "callingOff");
  assert.equal(calledOff()(17_000, status(5, 2)).kind, "calledOff");
  assert.equal(calledOff()(17_000, status(5, 2), status(5, 3)).kind, "calledOff");
  assert.equal(calledOff()(status(5, 3)).kind, "tooLate");
  assert.equal(calledOff()(60_000).kind, "callingOff");
  assert.equal(calledOff({ stress: 0, bossAlert: 5 })(60_000, status(5, 2)).kind, "callingOff");
});

Deno.test("a notice names its own break and takes the place of the last reply", () => {
  const after = panel();
  const shown = after({ type: "result", reply: reply(1) }, ...click(status(1)), { type: "failed" });
  assert.deepEqual([shown.notice, shown.reply], [{ kind: "silent", tool: "chimaek" }, undefined]);
  assert(shown.stale, "the break may have been taken");
  assert.equal(after({ type: "clicked", tool: "chimaek" }).notice, undefined);
  assert.equal(after({ type: "result" }).kind, "silent");
  assert.equal(after({ type: "hostResult" }).kind, "noResult");
});

Deno.test("it looks every 5 seconds and after each call, but only while it is watched", () => {
  const after = panel();
  assert(!after({ type: "attended" }).looks);
  assert(after({ type: "screen", onScreen: true }).looks);
  assert(!after({ type: "looked" }, 4_999).looks);
  assert(after(1).looks);
  assert(after({ type: "looked" }, { type: "hostResult", reply: reply(1) }).looks);
  assert(after(114_999).looks);
  assert(!after(1).looks);
  assert(after({ type: "attended" }).looks);
  assert(!after({ type: "screen", onScreen: false }).looks);
});

Deno.test("a move goes through only on the very board that was on show", async () => {
  const board = (await shift()).board();
  const verdict = (now: Known) => panel({ shift: true })(board, 1_000, ...click(now, "work"));
  assert.deepEqual([verdict({ ...board }).kind, verdict(board).busy], [undefined, true]);
  for (
    const key of ["best", "tries", "turn", "stress", "bossAlert", "tickets", "points"] as const
  ) {
    assert.equal(verdict({ ...board, [key]: board[key] + 1 }).kind, "movedOn", key);
  }
  assert.equal(verdict({ ...board, seed: "8" }).kind, "movedOn");
  assert.equal(verdict({ ...board, bossAtDesk: true }).kind, "movedOn");
  assert.equal(panel({ shift: true })(...click(board, "clock_in")).kind, "movedOn");
});

Deno.test("a board that arrives between the click and its check does not count as seen", async () => {
  const board = (await shift()).board();
  const next = { ...board, turn: 1 };
  const [clicked, checked] = click(next, "work");
  assert.equal(panel({ shift: true })(board, clicked!, next, checked!).kind, "movedOn");
});

Deno.test("a panel of one mode plays nothing on a server that is now in the other", async () => {
  const board = (await shift()).board();
  assert.equal(panel()(board, ...click(board)).kind, "noBoard");
  assert.equal(panel({ shift: true })(board, ...click(status(0), "work")).kind, "noBoard");
});

Deno.test("a board takes clicks once it has been on show for a moment", async () => {
  const board = (await shift()).board();
  const after = panel({ shift: true });
  assert(after(board, 599).busy);
  assert(!after(1, { ...board }).busy);
  assert(after({ ...board, turn: 1 }).busy);
});

Deno.test("the calendar is carried over a click's move, but not over a replayed one", async () => {
  const { game, opening, board } = await shift();
  const [before, reply] = [board(), await game.use("work")];
  const after = panel({ shift: true });
  after({ type: "result", reply: opening });
  assert.deepEqual(after({ type: "result", reply }).known, board());
  assert.deepEqual([after().aboutBoard, after().dayRules], [reply, opening.rules]);
  assert.equal(after(before).aboutBoard, undefined);
  assert.deepEqual(after({ type: "hostResult", reply }).known, reply.board);
  assert.equal(after({ ...before, seed: "8" }).dayRules, undefined);
});

Deno.test("a move's reply that has lost its board leaves the last one, marked as old", async () => {
  const board = (await shift()).board();
  const { known, stale } = panel({ shift: true })(board, { type: "result", reply: reply(1, 9) });
  assert.deepEqual([known, stale], [{ ...board, stress: 9, bossAlert: 1 }, true]);
});

Deno.test("a result gives its typed reply, or else its three fields, or nothing", async () => {
  const typed = await simulateGame().game.use("company_dinner");
  const content = [{ type: "text", text: formatReply(typed) }];
  const fields = { summary: typed.summary, after: typed.after };
  assert.deepEqual(replyIn({ content, _meta: metaOf(typed) }, REPLY_KEY)?.scene, typed.scene);
  assert.deepEqual(replyIn({ content }, REPLY_KEY), fields);
  assert.deepEqual(replyIn({ content, _meta: { [REPLY_KEY]: {} } }, REPLY_KEY), fields);
  assert.equal(replyIn({ content: [{ type: "text", text: "Denied" }] }, REPLY_KEY), undefined);
});
