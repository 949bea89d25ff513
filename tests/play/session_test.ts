import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import type { Session } from "../../src/play/session.ts";
import { LABELS, plain, shows, sit } from "./support.ts";

function hasEnded({ ended }: Session) {
  return Promise.race([ended.then(() => true), setImmediate(false)]);
}

Deno.test("with no mode there is a choice, and a mode opens on its first move", async () => {
  for (const [keys, isShift] of [[["return"], true], [["down", "return"], false]] as const) {
    const { press, session } = await sit();
    assert.equal((await press()).day, undefined);
    assert.deepEqual(session.report(), []);
    const { day, selected } = await press(...keys);
    assert.deepEqual(["turn" in day!.status, selected], [isShift, 0]);
  }
  for (const mode of ["classic", "shift"] as const) {
    const { day, selected } = await (await sit({ mode })).press();
    assert.deepEqual(["turn" in day!.status, selected], [mode === "shift", 0]);
  }
});

Deno.test("each classic move has a key of its own", async () => {
  const { press, classic } = await sit({ mode: "classic", boss_alertness: 0 });
  const used = [];
  for (const key of "1234567890-=") used.push((await press(key)).day!.reply!.tool);
  assert.deepEqual(used, classic.tools.map(({ name }) => name));
});

Deno.test("arrows move round the menu, and Enter takes what is selected", async () => {
  const { press, classic } = await sit({ mode: "classic" });
  const places = [];
  for (const key of ["up", "down", "right", "down", "left", "left", "x"]) {
    places.push((await press(key)).selected);
  }
  assert.deepEqual(places, [11, 0, 4, 5, 1, 9, 9]);
  assert.equal(classic.status().breaks, 0);
  assert.equal((await press("return")).day!.reply!.tool, "leave_work");
});

Deno.test("the levels move with no key pressed, and a look around keeps up", async () => {
  const { press, clock, classic } = await sit({ mode: "classic", boss_alertness_cooldown: 5 });
  assert.match(plain(await press(..."111=")), / 3\/5/);
  await clock.advance(17_000);
  const state = await press();
  assert.match(plain(state), / 0\/5/);
  assert.deepEqual(state.day!.reply, await classic.use("check_status"));
});

Deno.test("keys in a wait are ignored, and the break then happens once", async () => {
  const { press, clock, classic } = await sit({ mode: "classic" });
  const waiting = await press(..."111112");
  assert.deepEqual(await press("3", "return", "down", "?", "space"), waiting);
  await clock.advance(60_000);
  const { day } = await press();
  assert.deepEqual([day!.wait, day!.reply!.tool], [undefined, "watch_netflix"]);
  assert.equal(classic.status().breaks, 6);
});

Deno.test("Esc calls off a wait, and the next one can be sat out", async () => {
  const { press, clock, classic, session } = await sit({ mode: "classic" });
  assert(shows(plain(await press(..."111111", "escape")), LABELS.cancelled));
  await clock.advance(30_000);
  assert.deepEqual([classic.status().breaks, await hasEnded(session)], [5, false]);
  await press("1");
  await clock.advance(20_000);
  assert.equal(classic.status().breaks, 6);
  assert(!shows(plain(await press()), LABELS.cancelled));
});

Deno.test("q, Ctrl-C and Ctrl-D leave from the menu, the rules and a wait", async () => {
  for (const way of ["q", "ctrl-c", "ctrl-d"]) {
    for (const before of ["1", "?", "111111"]) {
      const { press, session, classic } = await sit({ mode: "classic" });
      await press(...before);
      assert(!await hasEnded(session));
      await press(way);
      assert(await hasEnded(session));
      assert.deepEqual(session.report(), classic.report());
    }
  }
});

Deno.test("a break that fails ends the session with its error", async () => {
  const { press, session, classic } = await sit({ mode: "classic" });
  classic.use = () => Promise.reject(new Error("the kettle broke"));
  await Promise.all([assert.rejects(session.ended, /kettle/), press("1")]);
});

Deno.test("? shows the rules in force, and the key that closes them makes no move", async () => {
  const classic = await sit({ mode: "classic", boss_alertness: 37, boss_alertness_cooldown: 41 });
  assert.match(plain(await classic.press("?")), /37%.*41 s/s);

  const { press, board } = await sit();
  const { rules: offered } = await press("?");
  const { rules } = (await press("escape", "1")).day!.reply!;
  assert.deepEqual(offered, rules);
  const screen = plain(await press("1", "?"));
  assert(rules!.every((rule) => shows(screen, rule)));
  assert.deepEqual([(await press("1")).rules, board().turn], [undefined, 1]);
});

Deno.test("a shift's keys are its open moves, and each turn starts on the first", async () => {
  const { press, board } = await sit({ mode: "shift" });
  const risky = board().moves[2]!.tool;
  assert.equal((await press("4", "r", "b", "3")).selected, 0);
  assert.deepEqual([board().turn, board().calendar[0]!.played], [1, risky]);
  assert(shows(plain(await press("2")), LABELS.watched));
  assert.equal(board().turn, 1);
});

Deno.test("the best route wins on another try, and both cards stay behind", async () => {
  const { press, finish, board, report, session } = await sit({ mode: "shift" });
  await finish();
  const [first, { bestMoves, best }] = [report(), board()];
  await press("1", "b", "r");
  assert.deepEqual([board().tries, session.report()], [2, first]);
  for (const name of bestMoves!) {
    await press(`${board().moves.findIndex(({ tool }) => tool === name) + 1}`);
  }
  assert.deepEqual([board().ending, board().points], ["won", best]);
  await press("up", "return");
  assert(await hasEnded(session));
  assert.deepEqual(session.report(), [...first, "", ...report()]);
});
