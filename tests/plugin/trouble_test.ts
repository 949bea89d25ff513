// The plugin never gets in the way of real work.

import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { WORDS } from "../../plugin/companion/words.ts";
import {
  A_JOKE,
  claudeCode,
  endABadTurn,
  fakeChild,
  GAUGES_ALONE,
  PASSED_ON,
  realServer,
  until,
} from "./support.ts";

/** An event with the one field that a hook cannot do without. */
const EVENT = { origin: { kind: "composer" } };
const WORK = [
  "prompt.submit",
  "turn.start",
  "classic.PostToolUse",
  "classic.PostToolUseFailure",
  "classic.PostCompact",
  "session.stop",
  "turn.complete",
];

Deno.test("nothing starts until a surface is attached, and then it starts once", async () => {
  await using claude = await claudeCode({ surfaces: [] });
  for (const name of WORK) assert.equal(claude.raise(name, EVENT), PASSED_ON);
  assert.equal(await claude.chill(""), PASSED_ON);
  claude.pass(60);
  await setImmediate();
  assert.deepEqual([claude.started, claude.commands, claude.printed], [[], [], []]);

  for (let i = 0; i < 2; i++) assert.equal(await claude.raise("session.attach"), PASSED_ON);
  await claude.shows(/Stress/);
  claude.pass(2);
  await claude.hasTools();
  assert.deepEqual([claude.started.length, claude.commands], [1, ["chill"]]);
  assert(!claude.requests().some(({ method }) => method === "tools/call"));
});

Deno.test("the options make the command line", async () => {
  for (const command of ["~/my bin/chill", " $HOME/my bin/chill ", "/home/me/my bin/chill"]) {
    const options = { command, lang: "ko", chatter: "quiet", remember: true };
    await using claude = await claudeCode({ start: fakeChild, options });
    await until(() => claude.started.length);
    assert.deepEqual(claude.started, [
      ["/home/me/my bin/chill", "--real_work", "--remember=true", "--lang=ko", "--chatter=quiet"],
    ]);
  }
  await using claude = await claudeCode({ start: fakeChild, options: { remember: false } });
  await until(() => claude.started.length);
  assert(claude.started[0]?.includes("--remember=false"));
});

Deno.test("no hook waits for the office, and none is about permissions", async () => {
  await using claude = await claudeCode({ start: fakeChild });
  for (const name of WORK) assert.equal(claude.raise(name, EVENT), PASSED_ON);
  assert.deepEqual(await claude.chill("report"), { isTextDisplayOnly: true });
  const others = [...claude.hooks.keys()].filter((name) => !WORK.includes(name));
  assert.deepEqual(others, [
    "session.start",
    "session.attach",
    "tool.call",
    "command.run",
    "ui.render",
  ]);
});

const { advice: ADVICE } = WORDS.en;
const COMMAND = "/home/me/chillmcp";

const START_TROUBLES = {
  "is missing": [ADVICE.missing(COMMAND), () => assert.fail("ENOENT")],
  "is not executable": [ADVICE.cannotRun(COMMAND, "EACCES"), () => assert.fail("EACCES")],
  "is too old": [ADVICE.old(COMMAND), () => exiting(2, 'chillmcp: unknown flag "--new"')],
  "is a broken script": [
    ADVICE.exitedEarly(COMMAND, "sh: Syntax error"),
    () => exiting(2, "sh: Syntax error\n"),
  ],
  "fails in colour": [
    ADVICE.exitedEarly(COMMAND, `error: no ${"x".repeat(290)}`),
    () => exiting(1, COLOURED_ERROR),
  ],
  "fails silently": [ADVICE.exitedEarly(COMMAND, "exit code 0"), () => exiting(0)],
  "never answers": [ADVICE.neverAnswered(COMMAND), fakeChild],
  "answers with an error": [ADVICE.badAnswer(COMMAND, "No"), () => {
    const child = fakeChild();
    child.say('{"id":1,"error":{"message":"No"}}\n');
    return child;
  }],
} as const;

const COLOURED_ERROR = `\x1b[1;31merror\x1b[0m:\r\n\x07no ${"x".repeat(5000)}`;

function exiting(code: number | null, stderr = "") {
  const child = fakeChild();
  child.say(stderr, "stderr");
  child.exit(code);
  return child;
}

for (const [trouble, [advice, start]] of Object.entries(START_TROUBLES)) {
  Deno.test(`if the command ${trouble}, work goes on and the person is told once`, async () => {
    await using claude = await claudeCode({ start });
    for (let turn = 0; turn < 5; turn++) {
      await setImmediate();
      for (const name of WORK) assert.equal(claude.raise(name, EVENT), PASSED_ON);
      claude.pass(10);
    }
    assert.deepEqual(claude.printed, [advice]);
    assert.deepEqual([claude.band(), claude.tools, claude.started.length], ["", [], 1]);
  });
}

Deno.test("advice is in both languages until one is chosen", async () => {
  const expected = { unset: [false, true], en: [false], ko: [true] };
  for (const [lang, isKorean] of Object.entries(expected)) {
    await using claude = await claudeCode({ start: () => exiting(1), options: { lang } });
    await until(() => claude.printed.length);
    assert.deepEqual(claude.printed.map((line) => /[가-힣]/.test(line)), isKorean);
    assert(claude.started[0]?.includes(lang === "en" ? "--lang=en" : "--lang=ko"));
  }
});

Deno.test("a server's end is told in the band, which a resumed session does not show", async () => {
  function exitingAfterAnAnswer() {
    const child = fakeChild();
    child.say('{"id":1,"result":{}}\n');
    child.exit(129);
    return child;
  }
  for (const start of [exitingAfterAnAnswer, () => exiting(null)]) {
    await using claude = await claudeCode({ start });
    await until(() => claude.band() === ADVICE.stopped(COMMAND), claude.band);
    assert.deepEqual(claude.printed, []);
  }
});

Deno.test("a call that is aborted before it reaches the plugin takes no break", async () => {
  await using claude = await claudeCode();
  await claude.hasTools();
  const call = { tool: "mcp__chillmcp__leave_work" };
  assert(Object(await claude.raise("tool.call", call, AbortSignal.abort())).deny);
  const status = await claude.raise("tool.call", { tool: "mcp__chillmcp__check_status" });
  assert.match(Object(status).result, /Stress Level: 50/);
});

Deno.test("a server that hangs in mid-session is dropped, and /chill on starts another", async () => {
  let hung = false;
  await using claude = await claudeCode({
    start(argv) {
      const child = realServer()(argv);
      return { ...child, send: (text) => hung ? Promise.resolve() : child.send(text) };
    },
  });
  await claude.hasTools();
  await claude.shows(/Stress/);
  hung = true;
  const waiting = claude.raise("tool.call", { tool: "mcp__chillmcp__chimaek" });
  claude.pass(12);
  const refusal = { deny: "ChillMCP is not running. Carry on without the break." };
  assert.deepEqual(await waiting, refusal);
  assert.deepEqual(await claude.raise("tool.call", { tool: "mcp__chillmcp__chimaek" }), refusal);
  assert.equal(claude.band(), ADVICE.hung(COMMAND));
  assert.deepEqual(claude.printed, []);

  hung = false;
  const offered = claude.tools.length;
  claude.chill("on");
  await claude.shows(GAUGES_ALONE);
  await until(() => claude.tools.length === 2 * offered);
});

Deno.test("beside a plain server of its name, the plugin keeps its band and says so", async () => {
  await using claude = await claudeCode({ hasPlainServer: true });
  await until(() => claude.printed.length);
  claude.chill("report");
  await claude.shows(/^📋[^]+Stress/);
  assert.deepEqual(claude.printed, [WORDS.en.noTools]);
});

Deno.test("a hung server's process is ended", async () => {
  const child = fakeChild();
  await using claude = await claudeCode({ start: () => child });
  claude.pass(12);
  await until(() => child.closed);
});

Deno.test("the server's notice reaches the person, once", async () => {
  const notice = "The disk is full.";
  await using claude = await claudeCode({
    start(argv) {
      const child = realServer()(argv);
      async function read() {
        const piece = await child.read();
        if ("exit" in piece) return piece;
        const withNotice = `"notice":"${notice}","message":[$1,"${notice}"]`;
        return {
          ...piece,
          text: piece.text?.replace(/"message":\[(".+?",".+?").*?\]/, withNotice),
        };
      }
      return { ...child, read };
    },
  });
  endABadTurn(claude);
  await claude.shows(A_JOKE);
  assert.deepEqual(claude.printed, [notice]);
  assert(!claude.band().includes(notice));
});

Deno.test("a .cmd is started through cmd.exe", async () => {
  const options = { command: "C:\\bin\\chillmcp.CMD" };
  await using claude = await claudeCode({ start: fakeChild, options });
  assert.deepEqual(claude.started[0]!.slice(0, 5), [
    "cmd",
    "/d",
    "/c",
    options.command,
    "--real_work",
  ]);
});
