// The plugin, in a stand-in for Claude Code, with the real server.

import assert from "node:assert/strict";
import { WORDS } from "../../plugin/companion/words.ts";
import { CLASSIC_TOOLS } from "../../src/catalog.ts";
import { freshHome } from "../career/home.ts";
import { parseReply } from "../support/server.ts";
import {
  A_JOKE,
  childOf,
  type ClaudeCode,
  claudeCode,
  endABadTurn,
  fakeChild,
  GAUGES_ALONE,
  PASSED_ON,
  realServer,
  until,
  useTool,
} from "./support.ts";

Deno.test("only an event's kind, a tool's name and a duration leave the client", async () => {
  await using claude = await claudeCode();
  await claude.hasTools();
  const content = { tool_input: "SECRET", error: "SECRET", answer: "SECRET", text: "SECRET" };
  const step = { ...content, tool_name: "Edit", duration_ms: 1500 };
  claude.raise("prompt.submit", { ...content, origin: { kind: "composer" } });
  claude.raise("turn.start", content);
  claude.raise("classic.PostToolUse", step);
  claude.raise("classic.PostToolUseFailure", { ...content, tool_name: "Bash" });
  claude.raise("classic.PostCompact", content);
  // An interrupted call is not also a failure.
  claude.raise("session.stop", content, AbortSignal.abort());
  claude.raise("classic.PostToolUseFailure", { ...step, is_interrupt: true });
  claude.raise("classic.PostToolUseFailure", step, AbortSignal.abort());
  claude.raise("turn.complete", { ...content, durationMs: 9000, reason: "aborted" });
  claude.chill("SECRET");
  await claude.raise("tool.call", { ...content, tool: "mcp__chillmcp__check_status" });

  assert.deepEqual(claude.calls().map((call) => call.arguments), [
    { event: "step", tool: "Edit", seconds: 1.5 },
    { event: "failure", tool: "Bash" },
    { event: "compaction" },
    { event: "interruption" },
    { event: "turn_end", seconds: 9, silent: false },
    {},
  ]);
  assert.doesNotMatch(JSON.stringify(claude.requests()), /SECRET/);
});

Deno.test("the model has every tool, in the band's office, with the joke in sight", async () => {
  await using claude = await claudeCode();
  await claude.hasTools();
  const { stress } = parseReply((await useTool(claude, "coffee_mission")).result);
  assert.match(claude.band(), /^\[._.\]: ☕[^]+\n🏆/);
  assert.match(claude.band(), new RegExp(`\nStress \\S+ 50→${stress} `));
  const offered = claude.tools.map(({ name }) => name);
  assert(
    CLASSIC_TOOLS.every(({ name }) => offered.includes(name)) && !offered.includes("log_work"),
  );
  assert(claude.tools.every(({ isDeferred }) => isDeferred));
});

Deno.test("without its tools, the plugin leaves a server of the same name alone", async () => {
  await using claude = await claudeCode({ options: { tools: false } });
  claude.chill("");
  await claude.shows(A_JOKE);
  assert(!claude.requests().some(({ method }) => method === "tools/list"));
  assert.equal(await claude.raise("tool.call", { tool: "mcp__chillmcp__chimaek" }), PASSED_ON);
});

Deno.test("/chill takes the break that is named, however it is typed", async () => {
  await using claude = await claudeCode({ start: realServer("--boss_alertness=0") });
  const meanings = {
    coffee_mission: [
      "coffee",
      " Coffee  Run ",
      "coffee-mission",
      "커피",
      "커피".normalize("NFD"),
      "☕",
    ],
    watch_netflix: ["ＮＥＴＦＬＩＸ", "넷플릭스", '"netflix"'],
    leave_work: ["go home", "퇴근!"],
  };
  for (const [name, spellings] of Object.entries(meanings)) {
    for (const typed of spellings) {
      const before = claude.calls().length;
      claude.chill(typed);
      await until(() => claude.calls().length > before, () => `${typed}\n${claude.band()}`);
      assert.equal(claude.calls().at(-1).name, name);
    }
  }
  await claude.shows(/🏃[^]+Stress ▱▱▱▱▱ (\d+→)?0 /);
  await until(() => claude.printed.length === 2);
  assert.match(claude.printed[0] ?? "", /^📋.* · 💻 Turns 0.*$/);
});

Deno.test("a bare /chill varies, and never goes home or out to dinner", async () => {
  await using claude = await claudeCode({ start: realServer("--boss_alertness=0") });
  for (let i = 0; i < 60; i++) claude.chill(i % 2 ? "" : " ");
  await until(() => claude.calls().length === 60);
  const names = new Set(claude.calls().map(({ name }) => name));
  assert(names.size > 1 && !names.has("leave_work") && !names.has("company_dinner"));
});

Deno.test("/chill answers anything else without taking a break", async () => {
  await using claude = await claudeCode();
  const { unknown, several, usage, noJokeYet, noCareer } = WORDS.en;
  for (
    const [typed, start] of [
      ["yoga", `${unknown}\nTake five, Netflix`],
      ["ing", `${several}\nThink hard, Sort mail`],
      ["x", unknown],
      ["Help", `${usage.join("\n")}\nTake five`],
      ["last", noJokeYet],
      ["보고서", "📋"],
      ["주간", noCareer],
    ] as const
  ) {
    assert.deepEqual(await claude.chill(typed), { isTextDisplayOnly: true });
    await until(() => claude.band().startsWith(start), claude.band);
  }
  for (const typed of ["career", "story"]) {
    assert.deepEqual(await claude.chill(typed), { text: noCareer, isTextDisplayOnly: true });
  }
  assert.deepEqual(claude.calls(), []);
});

Deno.test("at alert 5 the wait shows in the band, holds up nothing and can be called off", async () => {
  await using claude = await claudeCode({ start: realServer("--boss_alertness=100") });
  await claude.hasTools();
  for (let i = 0; i < 5; i++) await useTool(claude, "show_meme");
  const escape = new AbortController();
  const waiting = useTool(claude, "show_meme", escape.signal);
  await claude.shows(/^\[._.\]: ⏳ 1\d \S.*\nStress .* Boss ▰▰▰▰▰ 5/);
  assert.match((await useTool(claude, "check_status")).result, /Boss Alert Level: 5/);
  escape.abort();
  assert((await waiting).deny);
  assert.doesNotMatch(claude.band(), /⏳/);
  await until(() => claude.requests().some(({ method }) => method === "notifications/cancelled"));
  assert.equal(claude.printed.length, 1);
  assert.match(claude.printed.join(), /^Breaks 5 /);
});

Deno.test("/chill off is remembered, and then only what is asked for shows", async () => {
  const store = new Map();
  {
    await using claude = await claudeCode({ store });
    await claude.shows(GAUGES_ALONE);
    claude.chill("끄기");
    assert.equal(claude.band(), "");
    assert.deepEqual(claude.printed, [WORDS.en.off]);
  }
  await using claude = await claudeCode({ store });
  endABadTurn(claude);
  await claude.hasTools();
  assert.equal(claude.band(), "");
  assert.equal(claude.calls().at(-1).arguments.silent, true, "an unseen joke was used up");
  claude.chill("report");
  await claude.shows(/^📋(?![^]*Stress ▰)/);
  claude.chill("on");
  await claude.shows(GAUGES_ALONE);
  assert.equal(store.get("hidden"), false);
});

Deno.test("an idle band follows the clock, and gives way to a survey", async () => {
  await using claude = await claudeCode();
  await claude.shows(GAUGES_ALONE);
  assert.equal(claude.raise("ui.render", { props: { hasSurvey: true } }), PASSED_ON);
  await claude.hasTools();
  const before = claude.requests().length;
  claude.pass(30);
  await until(() => claude.requests().length > before);
  assert.deepEqual(claude.requests().slice(before).map(({ params }) => params.uri), [
    "chill://status",
  ]);
});

Deno.test("a promotion shows in the band, whether or not the breaks were asked for", async () => {
  for (const takeBreak of [(claude: ClaudeCode) => claude.chill(""), endABadTurn]) {
    await using claude = await claudeCode({ start: realServer("--boss_alertness=0") });
    await claude.shows(GAUGES_ALONE);
    const firstRank = claude.band().split("  ").at(-1) ?? "";
    for (let i = 0; i < 20; i++) takeBreak(claude);
    await until(() => !claude.band().endsWith(firstRank));
  }
});

Deno.test("a run of steps costs one write, and a redraw only when the band changes", async () => {
  await using claude = await claudeCode();
  await claude.hasTools();
  await claude.shows(GAUGES_ALONE);
  const before = claude.costs();
  for (let i = 0; i < 200; i++) {
    await claude.raise("classic.PostToolUse", { tool_name: "Read" });
  }
  claude.pass(2);
  await claude.shows(/ Stress \S+ 70 /);
  assert.equal(claude.costs().writes, before.writes + 1);
  await useTool(claude, "check_status");
  assert(claude.costs().redraws < before.redraws + 30);
});

Deno.test("steps reach the office before a break that follows them", async () => {
  await using claude = await claudeCode();
  await claude.hasTools();
  for (const follow of [() => useTool(claude, "chimaek"), () => claude.chill("chimaek")]) {
    const before = claude.calls().length;
    claude.raise("classic.PostToolUse", { tool_name: "Read" });
    await follow();
    await until(() => claude.calls().at(-1)?.name === "chimaek" && claude.calls().length > before);
    assert.deepEqual(claude.calls().slice(before).map(({ name }) => name), ["log_work", "chimaek"]);
  }
});

Deno.test("with a career, the long answers go to the transcript, and two windows agree on the rank", async () => {
  using home = freshHome();
  const start = (argv: string[]) => childOf(home.spawn([...argv.slice(1), "--boss_alertness=0"]));
  await using claude = await claudeCode({ start, options: { remember: true } });
  await using other = await claudeCode({ start, options: { remember: true } });
  claude.endTurn();
  await claude.shows(/📖 .* 1\/30/);
  claude.chill("week");
  await claude.shows(/^💻 This week so far: 1 turn, 0 steps\n/);
  await other.shows(/Intern/);
  await claude.hasTools();
  for (let i = 0; i < 3; i++) await useTool(claude, "chimaek");
  other.endTurn("error");
  await other.shows(/Junior Loafer/);

  assert.match(Object(await claude.chill("story")).text, /^📖 .* 1\/30: [^\n]+$/);
  assert.match(Object(await claude.chill("career")).text, /^📁[^]+\n🏆 Achievements/);
});

Deno.test("while lang is unset, the plugin follows Claude Code's language", async () => {
  const cases = [
    ["unset", undefined, "ko"],
    ["unset", "English", "en"],
    ["unset", "Konkani", "en"],
    ["unset", " ko_KR", "ko"],
    ["unset", "한국어".normalize("NFD"), "ko"],
    ["ko", "english", "ko"],
  ];
  for (const [lang, language, expected] of cases) {
    const settings = new Map([["language", language]]);
    await using claude = await claudeCode({ start: fakeChild, options: { lang }, settings });
    assert(claude.started[0]!.includes(`--lang=${expected}`), language);
  }
});
