import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { openGame } from "../../../src/game/open_game.ts";
import { screenOf } from "../../../src/play/live/model.ts";
import { Session } from "../../../src/play/live/session.ts";
import { TOOLS } from "../../support/office.ts";
import { keyFor, LABELS, plain, SETTINGS, shows, sit } from "../support.ts";

function textOf(lines: readonly string[]) {
  return `${lines.join("\n")}\n`;
}

function hasEnded({ ended }: Session) {
  return Promise.race([ended.then(() => true), setImmediate(false)]);
}

Deno.test("with no mode there is a choice, and a mode opens on its first move", async () => {
  for (const [key, screen] of [["1", "shift"], ["2", "office"]] as const) {
    const { press, session } = await sit();
    assert.deepEqual([screenOf(await press()), session.report()], ["lobby", ""]);
    const model = await press(key);
    assert.deepEqual([screenOf(model), model.cursor], [screen, 0]);
  }
  for (const [mode, screen] of [["classic", "office"], ["shift", "shift"]] as const) {
    assert.equal(screenOf(await (await sit({ mode })).press()), screen);
  }
});

Deno.test("the lobby suggests the shift, unless a boss flag is set", async () => {
  for (const [boss_alertness, mode] of [[50, "shift"], [51, "classic"]] as const) {
    assert.equal((await (await sit({ boss_alertness })).press("enter")).status.mode, mode);
  }
});

Deno.test("the live screen remembers unless it is told not to", async () => {
  for (const [remember, asked] of [[undefined, true], [true, true], [false, false]]) {
    const seen: unknown[] = [];
    const session = await Session.start({ ...SETTINGS, remember }, (settings) => {
      seen.push(settings.remember);
      return openGame({ ...settings, remember: false });
    });
    await session.press("2");
    assert.deepEqual(seen, [asked, asked]);
  }
});

Deno.test("each classic move has a key of its own", async () => {
  const { press, classic } = await sit({ mode: "classic", boss_alertness: 0 });
  const used = [];
  for (const { name } of TOOLS) used.push((await press(keyFor(name))).replies[0]!.tool);
  assert.deepEqual(used, classic.tools.map(({ name }) => name));
});

Deno.test("arrows move round the menu, and Enter takes what is selected", async () => {
  const { press, classic } = await sit({ mode: "classic" });
  const places = [];
  for (const key of ["up", "down", "right", "down", "left", "left", "x"]) {
    places.push((await press(key)).cursor);
  }
  const { length } = classic.tools;
  const column = Math.ceil(length / 3);
  const wrapped = length + 1 - column;
  assert.deepEqual(places, [length - 1, 0, column, column + 1, 1, wrapped, wrapped]);
  assert.equal(classic.status().breaks, 0);
  assert.equal((await press("enter")).replies[0]!.tool, classic.tools[wrapped]!.name);
});

Deno.test("the levels move with no key pressed, and a look around keeps up", async () => {
  const { press, clock, classic } = await sit({ mode: "classic", boss_alertness_cooldown: 5 });
  assert.match(plain(await press(..."111", keyFor("check_status"))), / 3\/5/);
  await clock.advance(17_000);
  const state = await press();
  assert.match(plain(state), / 0\/5/);
  assert.deepEqual(state.replies[0], await classic.use("check_status"));
});

Deno.test("keys in a wait are ignored, and the break then happens once", async () => {
  const { press, clock, classic } = await sit({ mode: "classic" });
  const waiting = await press(..."111112");
  assert.deepEqual(await press("3", "enter", "down", "?", "space"), waiting);
  await clock.advance(60_000);
  const { wait, replies } = await press();
  assert.deepEqual([wait, replies[0]!.tool], [undefined, "watch_netflix"]);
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

Deno.test("q and Ctrl-C leave from the menu, the rules and a wait", async () => {
  for (const way of ["q", "ctrl-c"]) {
    for (const before of ["1", "?", "111111"]) {
      const { press, session, classic } = await sit({ mode: "classic" });
      await press(...before);
      assert(!await hasEnded(session));
      await press(way);
      assert(await hasEnded(session));
      assert.deepEqual(session.report(), textOf(classic.report()));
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

  const { press, board } = await sit({ boss_alertness: 50 });
  assert.match(plain(await press("down", "?")), /50%.*300 s/s);
  const offered = plain(await press("escape", "up", "?"));
  assert.equal(board().tries, 0);
  for (const screen of [offered, plain(await press("escape", "1", "1", "?"))]) {
    assert(board().rules.every((rule) => shows(screen, rule)));
  }
  assert.deepEqual([screenOf(await press("1")), board().turn], ["shift", 1]);
});

Deno.test("a shift's keys are its open moves, and no others", async () => {
  const { press, board } = await sit({ mode: "shift" });
  const risky = board().moves[2]!.tool;
  assert.equal((await press("4", "r", "b", "3")).cursor, 0);
  assert.deepEqual([board().turn, board().calendar[0]!.played], [1, risky]);
  assert(shows(plain(await press("2")), LABELS.watched));
  assert.equal(board().turn, 1);
});

Deno.test("the best route wins on another try, and both cards stay behind", async () => {
  const { press, finish, board, report, session } = await sit({ mode: "shift" });
  await finish();
  const [first, { bestMoves, best }] = [report(), board()];
  await press("1", "b", "escape", "r");
  assert.deepEqual([board().tries, session.report()], [2, textOf(first)]);
  for (const name of bestMoves!) {
    await press(`${board().moves.findIndex(({ tool }) => tool === name) + 1}`);
  }
  assert.deepEqual([board().ending, board().points], ["won", best]);
  await press("up", "enter");
  assert(await hasEnded(session));
  assert.deepEqual(session.report(), textOf([...first, "", ...report()]));
});

Deno.test("the cursor never rests on a losing move, so Enter alone wins every day", async () => {
  for (const seed of [20261227n, 20261228n, 20261229n, 20261230n, 20261231n]) {
    const { press, board } = await sit({ seed, boss_alertness: 50 });
    await press(...Array(30).fill("enter"));
    assert.deepEqual([board().ending, board().tries], ["won", 1]);
    assert.equal(screenOf(await press()), "card");
  }
});

Deno.test("the key of a losing move only selects it, however often, and Enter makes it", async () => {
  const { press, board } = await sit({ mode: "shift", seed: 20261227n });
  assert(shows(plain(await press("1", "1", "1")), LABELS.confirm));
  assert.equal(board().turn, 0);
  await press("enter");
  assert.equal(board().ending, "burnout");
});

Deno.test("once every move loses, the cursor rests on none, and a key is enough", async () => {
  const { press, board, meetSlowLoss } = await sit({ mode: "shift" });
  await meetSlowLoss();
  assert(shows(plain(await press("enter")), LABELS.doomed));
  const { turn } = board();
  assert(!shows(plain(await press("enter", "down")), LABELS.confirm));
  assert.equal(board().turn, turn);
  await press("1");
  assert.equal(board().turn, turn + 1);
});

Deno.test("only the best route's own key marks the next card", async () => {
  for (const [keys, isMarked] of [[["?", "escape", "space"], false], [["b", "b"], true]] as const) {
    const { press, finish, report } = await sit({ mode: "shift" });
    await finish();
    await press(...keys, "r");
    await finish();
    assert.equal(report().join().includes("🧭"), isMarked);
  }
});

Deno.test("a move meant for a board that has since changed is not played", async () => {
  const { press, game, board } = await sit({ mode: "shift" });
  await game().use(board().moves[1]!.tool);
  assert.match(plain(await press()), /09:00 ·/);
  const screen = plain(await press("1"));
  assert(shows(screen, LABELS.stale) && screen.includes("09:45 ·"), screen);
  assert.equal(board().turn, 1);
  await press("1");
  assert.equal(board().turn, 2);
});

Deno.test("a try that has begun elsewhere is not wiped, and has no route to show", async () => {
  for (const key of ["r", "b"]) {
    const { press, finish, game, board } = await sit({ mode: "shift" });
    await finish();
    await game().use("clock_in");
    await game().use("work");
    assert.equal(screenOf(await press(key)), "shift");
    assert.deepEqual([board().tries, board().turn], [2, 1]);
  }
});

Deno.test("a day that has begun goes on, and one that is over shows its card", async () => {
  const { press, finish, game, board } = await sit({ mode: "shift" });
  for (
    const [play, text] of [[() => press("2"), LABELS.resumed], [finish, LABELS.dayIsOver]] as const
  ) {
    await play();
    const before = board();
    const session = await Session.start(SETTINGS, () => Promise.resolve(game()));
    await session.press("1");
    assert(shows(plain(await session.read()), text));
    assert.deepEqual(board(), before);
  }
});

Deno.test("a lobby that is left open past midnight opens the new day's shift", async () => {
  const { finish, game } = await sit({ mode: "shift" });
  await finish();
  const days = [game(), await openGame({ ...SETTINGS, mode: "shift", seed: 20261229n })];
  const session = await Session.start(SETTINGS, () => Promise.resolve(days.shift()!));
  await session.press("1");
  assert.equal(screenOf(await session.read()), "shift");
});

Deno.test("a tool for hooks is not on the menu", async () => {
  const session = await Session.start({ ...SETTINGS, mode: "classic", real_work: true });
  assert.equal((await session.read()).tools.length, TOOLS.length);
});

Deno.test("a notice that is given once stays on a look around", async () => {
  const { press, classic } = await sit({ mode: "classic" });
  const [use, notices] = [classic.use.bind(classic), ["Out of ink."]];
  classic.use = async (name) => ({ ...await use(name), notice: notices.pop() });
  await press(keyFor("check_status"));
  assert(shows(plain(await press()), "Out of ink."));
});
