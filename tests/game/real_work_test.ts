import assert from "node:assert/strict";
import { FACES } from "../../src/story/face.ts";
import { formatReply } from "../../src/story/format.ts";
import { Machine } from "../career/support.ts";
import { rolls, SCRIPTS, simulateGame } from "../support/office.ts";
import { simulateWork, workDay } from "../real_work/support.ts";

Deno.test("only the end of a turn has anything to show, and its text is a hook's answer", async () => {
  const { log } = simulateWork();
  for (const event of ["turn_end", "compaction", "step", "failure", "interruption"] as const) {
    const reply = await log(event);
    assert.deepEqual([formatReply(reply), reply.message], ["{}", undefined]);
  }
  const reply = await log("turn_end");
  assert.deepEqual(JSON.parse(formatReply(reply)), {
    systemMessage: `${FACES[reply.mood]} ChillMCP: ${reply.message!.join("\n")}`,
  });
});

Deno.test("ChillMCP's own tools are not work", async () => {
  const { game, log } = simulateWork();
  const before = [game.status(), game.report()];
  await log("step", "mcp__chillmcp__take_a_break");
  await log("failure", "mcp__chillmcp__check_status");
  assert.deepEqual([game.status(), game.report()], before);
});

Deno.test("the status and the reports give the real figures", async () => {
  const { game, log, repeat } = simulateWork();
  await repeat(4, "step");
  await log("failure");
  await log("turn_end");
  await repeat(2, "failure");
  const totals = "💻 Turns 1 · Steps 7 · Failed 3 · Most steps in a turn 5";
  assert.equal(game.report().at(-1), totals);
  assert.equal((await game.use("check_status")).report!.at(-1), totals);
  assert.deepEqual((await game.use("chimaek")).report, []);
  assert.equal((await game.use("leave_work")).report!.at(-1), totals);
});

Deno.test("an achievement waits for a joke, is announced once, and is counted only with the flag", async () => {
  const { game, log, repeat } = simulateWork();
  const messages = [];
  for (let turn = 0; turn < 2; turn++) {
    await repeat(3, "step", "Task");
    messages.push((await log("turn_end")).message);
    await log("compaction");
    messages.push((await log("turn_end")).message);
    await repeat(40, "turn_end");
  }
  const thirdLines = messages.map((message) => message?.[2]);
  assert.deepEqual([messages[0], messages[3]!.length], [undefined, 2]);
  assert.deepEqual(thirdLines, [undefined, "🏆 Achievement: Pyramid Scheme", undefined, undefined]);
  assert.deepEqual(game.status().achievements, ["middle_manager"]);
  assert.match(formatReply(await game.use("check_status")), /Achievements 1\/19: Pyramid Scheme/);
  assert.match(await simulateGame().use("check_status"), /Achievements 0\/14\n/);
});

Deno.test("a career keeps the agent's own breaks and the achievements of work", async () => {
  const machine = new Machine();
  const earned = [];
  for (let day = 0; day < 2; day++) {
    const { log, repeat, pass } = simulateWork({ machine });
    await repeat(3, "step", "Task");
    pass(20 * 60);
    earned.push((await log("turn_end")).awards!.length);
  }
  assert.deepEqual(earned, [2, 0]);
  const { breaks, achievements } = machine.career().careerStatus()!;
  assert.deepEqual([breaks, achievements], [2, ["first_break", "middle_manager"]]);

  // One career has one count of achievements, wherever it is shown.
  const [plain, { game }] = [machine.classic(), simulateWork({ machine })];
  for (const lines of [plain.report(), game.report(), game.careerReport()!]) {
    assert.match(lines.join(), /Achievements 2\/25/);
  }
});

Deno.test("a returning player hears new jokes first", async () => {
  const machine = new Machine();
  const punchlines = async () =>
    (await workDay("quick", { machine }, 60)).flatMap(({ summary }) => summary || []);
  const [monday, tuesday] = [await punchlines(), await punchlines()];
  assert(tuesday.length > 8);
  assert.deepEqual(tuesday.filter((line) => monday.includes(line)), []);
});

Deno.test("that the career cannot be kept is said once, where a hook will show it", async () => {
  const machine = Object.assign(new Machine(), { before: () => assert.fail("no disk") });
  const lines = (await workDay("quick", { machine }, 40)).flatMap(({ message }) => message ?? []);
  assert.equal(lines.filter((line) => line.startsWith("💾")).length, 1);
  assert(
    lines.length > 6 && !lines.some((line) => /^(📖|🏆|🎉)/u.test(line)),
    "it jokes on, but has no news",
  );
});

Deno.test("a silent turn does not use up the warning", async () => {
  const machine = Object.assign(new Machine(), { before: () => assert.fail("no disk") });
  const { game, log } = simulateWork({ machine });
  assert.equal((await game.logWork({ event: "turn_end", silent: true })).notice, undefined);
  assert.match((await log("turn_end")).message!.join(), /💾/);
});

Deno.test("an achievement with no break is stored before it is announced", async () => {
  const machine = new Machine();
  const { log, repeat } = simulateWork({ machine });
  await repeat(3, "step", "Task");
  await log("turn_end");
  assert.deepEqual(machine.career().careerStatus()!.achievements, ["middle_manager"]);
});

Deno.test("a turn reports all of its awards, those of work before those of its break", async () => {
  const namesIn = (lines: readonly string[]) => lines.map((line) => /\[(.*?)\]/.exec(line)![1]);
  for (const takesBreak of [false, true]) {
    const { log, repeat, pass } = simulateWork({ random: rolls(50) });
    await repeat(3, "step", "Task");
    await log("step", "Bash", 300);
    if (takesBreak) pass(20 * 60);
    const { awards } = await log("turn_end");
    const { watched_pot, middle_manager, first_break } = SCRIPTS.en.awards;
    const expected = [watched_pot, middle_manager, ...takesBreak ? [first_break] : []];
    assert.deepEqual(namesIn(awards!), expected.map(({ name }) => name));
  }
});

Deno.test("an award waits for the next joke in any window, and only the highest promotion is told", async () => {
  const machine = new Machine();
  const unseen = simulateWork({ machine, chatter: "normal" });
  for (let i = 0; i < 9; i++) {
    unseen.pass(3 * 3600);
    assert.equal(
      (await unseen.game.logWork({ event: "turn_end", silent: true })).message,
      undefined,
    );
  }
  const news = [];
  for (let i = 0; i < 12; i++) {
    const { log, pass } = simulateWork({ machine, chatter: "normal" });
    pass(15 * 60);
    news.push((await log("turn_end")).message?.[2]);
    machine.pass(24);
  }
  const lines = news.filter((line) => line !== undefined);
  assert.equal(lines[0], "🏆 Achievement: First Sit-Down");
  assert.deepEqual(lines.filter((line) => line.startsWith("🎉")), ["🎉 Promoted: Senior Idler"]);
  assert.equal(new Set(lines).size, lines.length);
});

Deno.test("a warning does not push an award out of a message, but comes with the next turn", async () => {
  const machine = new Machine();
  const { log, pass } = simulateWork({ machine });
  machine.before = (operation) => assert(operation !== "set", "disk is full");
  pass(20 * 60);
  assert.match((await log("turn_end")).message![2]!, /First Sit-Down/);
  assert.match((await log("turn_end")).message!.join(), /💾/);
});
