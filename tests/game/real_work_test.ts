import assert from "node:assert/strict";
import { ClassicGame } from "../../src/game/classic.ts";
import { FACES } from "../../src/story/face.ts";
import { formatReply } from "../../src/story/format.ts";
import { Machine } from "../career/support.ts";
import { rolls, SCRIPTS, SimulatedClock, simulateGame } from "../support/office.ts";
import { simulateWork, workDay } from "../real_work/support.ts";

/** A career in a store of its own. Each call of `open` is another process. */
function newCareer() {
  const machine = new Machine();
  return { machine, open: () => machine.career() };
}

Deno.test("only the end of a turn has anything to show, and its text is a hook's answer", async () => {
  const { log } = simulateWork();
  for (
    const event of ["turn_end", "compaction", "step", "failure", ...Array(5).fill("interruption")]
  ) {
    const reply = await log(event);
    assert.deepEqual([formatReply(reply), reply.message], ["{}", undefined]);
  }
  const reply = await log("turn_end");
  assert.deepEqual(JSON.parse(formatReply(reply)), {
    systemMessage: `${FACES[reply.mood]} ChillMCP: ${reply.message!.join("\n")}`,
  });
});

Deno.test("arguments as hooks send them mean the same as clean ones", async () => {
  async function turn(...[event, tool, seconds]: unknown[]) {
    const { log, pass } = simulateWork();
    pass(20 * 60);
    return [await log(event, tool, seconds), await log(" Turn-End\n", "", "")];
  }
  const slow = await turn("step", "Bash", 150);
  assert.deepEqual(await turn("STEP", " bash ", " 150.0 "), slow);
  const bare = await turn("step");
  assert.notDeepEqual(bare, slow);
  for (const nothing of ["", " ", null, {}, "${tool_name}"]) {
    assert.deepEqual(await turn("step", nothing, nothing), bare);
  }
});

Deno.test("a bad event or duration is refused with its cause, and changes nothing", async () => {
  const { game, log } = simulateWork();
  const before = [game.status(), game.report()];
  const cases = [
    [["lunch"], /^"event" is unknown. Use one of: step, failure, .*turn_end\.$/],
    [[7], /"event" is unknown/],
    [[""], /"event" is missing/],
    ...[-1, 1e308, 2_592_001, NaN, "soon", "1e3", "9".repeat(400), true].map((
      bad,
    ) => [["step", "", bad], /"seconds"/]),
  ] as [Parameters<typeof log>, RegExp][];
  for (const [args, cause] of cases) {
    const reply = await log(...args);
    assert.deepEqual([reply.refused, reply.after], [true, { stress: 50, alert: 0 }]);
    assert.match(formatReply(reply), cause);
  }
  assert.deepEqual([game.status(), game.report()], before);
  assert.equal((await log("step", "", 2_592_000)).refused, undefined);
});

Deno.test("ChillMCP's own tools are not work", async () => {
  const { game, log } = simulateWork();
  const before = [game.status(), game.report()];
  await log("step", "mcp__chillmcp__take_a_break");
  await log("failure", "mcp__chillmcp__check_status");
  assert.deepEqual([game.status(), game.report()], before);
});

Deno.test("a tool's name, however odd or long, reaches no reply and no store", async () => {
  const { machine, open } = newCareer();
  const { game, log, pass } = simulateWork({ career: open() });
  const said: unknown[] = [];
  for (const name of ["SECRET", "\x1b[2J{steps} | $& SECRET\n", "SECRET".repeat(1e5), ["SECRET"]]) {
    for (const event of ["step", "failure", "interruption", "turn_end", name]) {
      pass(1200);
      said.push(await log(event, name), await log("step", "Bash", name));
    }
  }
  said.push(await game.use("check_status"), game.status(), game.report(), [...machine.records]);
  assert(game.status().career!.breaks > 0);
  assert.doesNotMatch(JSON.stringify(said), /secret/i);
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

Deno.test("an achievement is announced once, and counted only with the flag", async () => {
  const { game, log, repeat } = simulateWork();
  const messages = [];
  for (let turn = 0; turn < 2; turn++) {
    await repeat(3, "step", "Task");
    messages.push((await log("turn_end")).message);
  }
  const { note } = SCRIPTS.en.awards.middle_manager;
  assert.deepEqual(messages, [["🏆 Achievement: Pyramid Scheme", note], undefined]);
  assert.deepEqual(game.status().achievements, ["middle_manager"]);
  assert.match(formatReply(await game.use("check_status")), /Achievements 1\/19: Pyramid Scheme/);
  assert.match(await simulateGame().use("check_status"), /Achievements 0\/14\n/);
});

Deno.test("a career keeps the agent's own breaks and the achievements of work", async () => {
  const { open } = newCareer();
  const earned = [];
  for (let day = 0; day < 2; day++) {
    const { log, repeat, pass } = simulateWork({ career: open() });
    await repeat(3, "step", "Task");
    pass(20 * 60);
    earned.push((await log("turn_end")).awards!.length);
  }
  assert.deepEqual(earned, [2, 0]);
  const { breaks, achievements } = open().careerStatus()!;
  assert.deepEqual([breaks, achievements], [2, ["first_break", "middle_manager"]]);

  const options = { alertnessPercent: 0, cooldownSeconds: 300, clock: new SimulatedClock() };
  const plain = new ClassicGame(SCRIPTS.en, 1n, { ...options, scorekeeper: open() });
  assert.match(plain.report()[0]!, /Achievements 1\/20/);
  assert.match(simulateWork({ career: open() }).game.report()[0]!, /Achievements 2\/25/);
});

Deno.test("a returning player hears new jokes first", async () => {
  const { open } = newCareer();
  const punchlines = async () =>
    (await workDay("quick", { career: open() }, 60)).flatMap(({ summary }) => summary || []);
  const [monday, tuesday] = [await punchlines(), await punchlines()];
  assert(tuesday.length > 8);
  assert.deepEqual(tuesday.filter((line) => monday.includes(line)), []);
});

Deno.test("that the career cannot be kept is said once, where a hook will show it", async () => {
  const career = Object.assign(new Machine(), { before: () => assert.fail("no disk") }).career();
  const lines = (await workDay("quick", { career }, 40)).flatMap(({ message }) => message ?? []);
  assert.equal(lines.filter((line) => line.startsWith("💾")).length, 1);
});

Deno.test("a silent turn does not use up the warning", async () => {
  const career = Object.assign(new Machine(), { before: () => assert.fail("no disk") }).career();
  const { game, log } = simulateWork({ career });
  assert.equal((await game.logWork({ event: "turn_end", silent: true })).notice, undefined);
  assert.match((await log("turn_end")).message!.join(), /💾/);
});

Deno.test("an achievement with no break is stored before it is announced", async () => {
  const { open } = newCareer();
  const { log, repeat } = simulateWork({ career: open() });
  await repeat(3, "step", "Task");
  await log("turn_end");
  assert.deepEqual(open().careerStatus()!.achievements, ["middle_manager"]);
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
