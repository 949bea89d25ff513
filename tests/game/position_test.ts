import assert from "node:assert/strict";
import type { PlayerToolName } from "../../src/catalog.ts";
import { formatPosition } from "../../src/shift/position.ts";
import { formatReply, metaOf } from "../../src/story/format.ts";
import { simulateGame } from "../support/office.ts";
import { open, playDay } from "./support.ts";

const at = (position: unknown) => ({ args: { position, other: "ignored" } });

Deno.test("a process for each call gives the replies of one process, over two tries", async () => {
  const { game } = await open();
  let position;
  async function both(tool: PlayerToolName) {
    const reply = await (await open()).game.use(tool, at(position!));
    assert.deepEqual(reply, await game.use(tool));
    position = /^position: (\S+)$/m.exec(formatReply(reply))![1];
    assert.deepEqual([reply.position, game.status().position], [position, position]);
  }
  for (let tries = 1; tries <= 2; tries++) {
    await both("clock_in");
    while (!game.status().ending) await both(game.status().moves.at(-tries % 2)!.tool);
    await both("check_status");
  }
  assert.match(game.report()[1]!, /try 2 · 🧭 saw the route$/);
});

Deno.test("a position of another date is taken up while no day has begun", async () => {
  const [{ game: yesterday }, { game }] = [await open(() => 20261231n), await open()];
  const { position } = await yesterday.use("clock_in");
  const unbegun = (await open(() => 7n)).game.status().position;
  const { scene, board } = await game.use("work", at(unbegun));
  assert.match(scene[0]!, /has not begun/);
  assert.equal(board.seed, "20270101");
  await game.use("check_status", at(position));
  assert.deepEqual(game.status(), { ...yesterday.status(), todaySeed: "20270101" });
});

Deno.test("a position that is not the present one plays nothing once a day has begun", async () => {
  const [{ game }, { game: other }] = [await open(), await open(() => 7n)];
  const unbegun = game.status().position;
  const { position: firstTry } = await game.use("clock_in");
  await game.use(game.status().moves[1]!.tool);
  const { position: beforeMove } = await game.use("clock_in");
  await game.use(game.status().moves[1]!.tool, at(beforeMove));
  const present = game.status();
  const elsewhere = (await other.use("clock_in")).position;
  const spot = { seed: 20270101n, tryNumber: 2, routeShownAt: 0, moves: "s" };
  const near = [{ tryNumber: 1 }, { moves: "r" }, { seed: 20270102n }].map((change) =>
    formatPosition({ ...spot, ...change })
  );
  assert.equal(formatPosition(spot), present.position);
  for (const position of [unbegun, firstTry, beforeMove, elsewhere, ...near]) {
    for (const tool of ["work", "clock_in"] as const) {
      const reply = await game.use(tool, at(position));
      assert.deepEqual([reply.refused, reply.stale, reply.position], [
        true,
        true,
        present.position,
      ]);
      assert.match(formatReply(reply), /moved on[^]*turn 2\/12[^]*\n- work/);
    }
    assert.deepEqual(await game.use("check_status", at(position)), await game.use("check_status"));
    assert.deepEqual(game.status(), present);
  }
});

Deno.test("what is not a position is refused as that, and changes nothing", async () => {
  const { game } = await open();
  const spot = { seed: 20270101n, tryNumber: 1, routeShownAt: 0, moves: "s" };
  const good = formatPosition(spot);
  const impossible = [{ moves: "rs" }, { moves: "w".repeat(13) }, { tryNumber: 0 }].map((change) =>
    formatPosition({ ...spot, ...change })
  );
  const fresh = game.status();
  for (
    const bad of ["nulls", 0, false, [good], good.replace("-s-", "-r-"), `${good}0`, ...impossible]
  ) {
    for (const tool of ["clock_in", "work", "check_status"] as const) {
      const { refused, stale, scene } = await game.use(tool, at(bad));
      assert(refused && !stale && scene[0]!.includes("not a position"), `${bad}`);
    }
  }
  assert.deepEqual(game.status(), fresh);
});

Deno.test("a position may be left out or copied untidily", async () => {
  const { game } = await open();
  const spelledOut = ["null", " None ", "NIL", "undefined", "N/A", "<empty>", "(없음)"];
  const quoted = ['"null"', '""', "''", "``", "{}", "[]"];
  for (const nothing of [...spelledOut, ...quoted, undefined, null, "", " ", {}, []]) {
    assert(!(await game.use("clock_in", at(nothing))).refused, `${nothing}`);
  }
  const { position } = game.status();
  for (
    const typed of [` ${position}\r\n`, `"${position}"`, `\`${position}\`.`, position.toUpperCase()]
  ) {
    assert(!(await game.use("clock_in", at(typed))).refused, typed);
  }
});

Deno.test("only a try begun after a look at the best route is marked", async () => {
  const { game } = await open();
  const isMarked = () => game.report()[1]!.includes("🧭");
  await game.use("clock_in");
  await game.use("check_status");
  await playDay(game, Array(12).fill(0));
  await playDay(game, Array(12).fill(0));
  const { position } = game.status();
  await game.use("check_status");
  assert(!isMarked());
  assert(!(await game.use("clock_in", at(position))).refused);
  assert(isMarked());
  await playDay(game, Array(12).fill(0));
  await game.use("check_status");
  assert(isMarked());
});

Deno.test("the position of a look at the route marks a server that was restored without it", async () => {
  const [{ game: first }, { game }] = [await open(), await open()];
  await playDay(first, Array(12).fill(0));
  const { position: beforeLook } = first.status();
  const { position: afterLook } = await first.use("check_status");
  const { position: lastTurn } = (await playDay((await open()).game, Array(12).fill(0))).replies.at(
    -2,
  )!;
  assert.equal((await game.use("work", at(lastTurn))).position, beforeLook);
  await game.use("clock_in", at(afterLook));
  assert.match(game.report()[1]!, /try 2 · 🧭 saw the route$/);
});

Deno.test("only the reply of check_status carries the best route", async () => {
  const { game } = await open();
  const { replies } = await playDay(game, Array(12).fill(0));
  replies.push(await game.use("work"), await game.use("check_status", at("x")));
  const { bestMoves } = game.status();
  for (const reply of replies) {
    assert(!JSON.stringify(metaOf(reply)).includes(JSON.stringify(bestMoves)), reply.tool);
  }
  assert.deepEqual((await game.use("check_status")).board.bestMoves, bestMoves);
});

Deno.test("a classic position changes with each break alone, and differs between seeds", async () => {
  const [{ game, clock }, other] = [simulateGame({ seed: 1 }), simulateGame({ seed: 2 })];
  const positions = [other.game.status().position, game.status().position];
  for (let i = 0; i < 3; i++) {
    const { position } = await game.use("leave_work");
    await clock.advance(120_000);
    assert.equal((await game.use("check_status")).position, position);
    assert.equal(game.status().position, position);
    positions.push(position);
  }
  assert.equal(new Set(positions).size, 5);
});

Deno.test("waiting counts the breaks that wait now, until each is taken or cancelled", async () => {
  const { game, use, provoke, clock } = simulateGame({ alertness: 100 });
  await provoke();
  assert.deepEqual(game.status().waiting, {});
  const cancel = new AbortController();
  const cancelled = use("chimaek", { signal: cancel.signal });
  const taken = [use("chimaek"), use("show_meme")];
  assert.deepEqual(game.status().waiting, { chimaek: 2, show_meme: 1 });
  cancel.abort();
  await assert.rejects(cancelled);
  await clock.advance(19_999);
  assert.deepEqual(game.status().waiting, { chimaek: 1, show_meme: 1 });
  await clock.advance(1);
  await Promise.all(taken);
  assert.deepEqual(game.status().waiting, {});
});
