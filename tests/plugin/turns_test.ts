// Which events count as the person's turn, and when a joke comes and goes.

import assert from "node:assert/strict";
import {
  A_JOKE,
  type ClaudeCode,
  claudeCode,
  endABadTurn,
  GAUGES_ALONE,
  realServer,
  until,
  useTool,
} from "./support.ts";

/** The work that `act` makes the plugin report. A turn that asks for no joke is "silent". */
async function workReported(act: (claude: ClaudeCode) => void) {
  await using claude = await claudeCode();
  await claude.hasTools();
  act(claude);
  await useTool(claude, "check_status");
  return claude.calls().filter(({ name }) => name === "log_work")
    .map(({ arguments: { event, silent } }) => silent ? "silent" : event);
}

/** Waits until the server has answered the work so far, by watching a compaction halve the stress. */
async function settle(claude: ClaudeCode) {
  claude.raise("classic.PostCompact", { trigger: "auto" });
  await claude.shows(/Stress \S+ (\d+→)?[0-3]?\d /);
}

Deno.test("a joke stays until the person's own next prompt", async () => {
  for (const kind of ["composer", "bridge", "sdk"]) {
    await using claude = await claudeCode();
    endABadTurn(claude);
    await claude.shows(A_JOKE);
    const [setUp = ""] = claude.band().slice("[o_o]".length).split("\n");

    claude.prompt("task-notification");
    claude.raise("turn.start");
    endABadTurn(claude);
    await settle(claude);
    assert(claude.band().includes(setUp), claude.band());

    claude.prompt(kind);
    assert.match(claude.band(), GAUGES_ALONE);
    assert.deepEqual(claude.printed, []);
  }
});

Deno.test("the end of a turn does not replace an answer to /chill", async () => {
  await using claude = await claudeCode();
  claude.chill("report");
  await claude.shows(/^📋/);
  endABadTurn(claude);
  await settle(claude);
  assert.match(claude.band(), /^📋/);
});

Deno.test("a joke after a break shows how far the stress fell, but not when it is shown again", async () => {
  await using claude = await claudeCode();
  endABadTurn(claude);
  await claude.shows(/\nStress \S+ 75→\d+ /);
  claude.chill("last");
  assert.match(claude.band(), /\nStress \S+ \d+ /);
});

Deno.test("/chill last shows the latest joke again, and takes no break", async () => {
  await using claude = await claudeCode();
  for (const tell of [() => endABadTurn(claude), () => claude.chill("coffee")]) {
    claude.prompt();
    tell();
    await claude.shows(A_JOKE);
    const joke = claude.band().split("\n").slice(0, 2);
    claude.chill("report");
    await claude.shows(/^📋/);
    const calls = claude.calls().length;
    claude.chill("last");
    assert.deepEqual(claude.band().split("\n").slice(0, 2), joke);
    assert.equal(claude.calls().length, calls);
  }
});

Deno.test("a subagent's work is not counted into the person's turn", async () => {
  const work = await workReported((claude) => {
    const event = { agent_id: "a", tool_name: "Bash", trigger: "auto" };
    claude.raise("classic.PostToolUse", event);
    claude.raise("classic.PostToolUseFailure", event);
    claude.raise("classic.PostCompact", event);
    claude.raise("turn.complete", { agentId: "a", reason: "answer" });
    claude.endTurn();
  });
  assert.deepEqual(work, ["turn_end"]);
});

Deno.test("a turn that ends in an error, a refusal or someone else's stop gets no joke", async () => {
  const work = await workReported((claude) => {
    for (const reason of ["error", "refusal", "aborted"]) claude.endTurn(reason);
    for (const source of ["system", "session"]) {
      claude.raise("session.stop", { source });
      claude.endTurn("aborted");
    }
  });
  assert.deepEqual(work, Array(5).fill("silent"));
});

Deno.test("the person's stop is one interruption, and only of a turn that it ended", async () => {
  const work = await workReported((claude) => {
    const stop = () => claude.raise("session.stop", { source: "user" });
    stop();
    claude.raise("turn.start");
    claude.endTurn("aborted");

    claude.raise("turn.start");
    stop();
    claude.endTurn("answer");

    claude.raise("turn.start");
    stop();
    stop();
    claude.raise("turn.start", { agentId: "a subagent" });
    claude.endTurn("aborted");
  });
  assert.deepEqual(work, ["silent", "turn_end", "interruption", "turn_end"]);
});

Deno.test("/compact ends a turn at once, and a compaction in mid-turn does not", async () => {
  const compact = (trigger: string) =>
    workReported((claude) => claude.raise("classic.PostCompact", { trigger }));
  assert.deepEqual(await compact("auto"), ["compaction"]);
  assert.deepEqual(await compact("manual"), ["compaction", "turn_end"]);
});

Deno.test("the joke about /compact takes the place of an earlier one", async () => {
  await using claude = await claudeCode();
  claude.chill("coffee");
  await claude.shows(A_JOKE);
  claude.raise("classic.PostCompact", { trigger: "manual" });
  await until(() => claude.calls().at(-1).arguments.event === "turn_end");
  assert.equal(claude.calls().at(-1).arguments.silent, false);
});

for (const setting of ["prefersReducedMotion", "a screen reader"]) {
  Deno.test(`with ${setting}, a wait does not tick`, async () => {
    let ticks = 0;
    await using claude = await claudeCode({
      settings: new Map([[setting, true]]),
      isScreenReader: setting === "a screen reader",
      start(argv) {
        const child = realServer("--boss_alertness=100")(argv);
        async function read() {
          const piece = await child.read();
          if (JSON.stringify(piece).includes("notifications/progress")) ticks++;
          return piece;
        }
        return { ...child, read };
      },
    });
    for (let i = 0; i < 5; i++) claude.chill("meme");
    await claude.shows(/Boss ▰▰▰▰▰ 5/);
    const escape = new AbortController();
    await claude.hasTools();
    const waiting = useTool(claude, "show_meme", escape.signal);
    await claude.shows(/⏳ 20 /);
    const band = claude.band();
    await until(() => ticks >= 3);
    assert.equal(claude.band(), band);
    claude.prompt();
    claude.endTurn();
    await until(() => claude.calls().at(-1).name === "log_work");
    assert(claude.calls().at(-1).arguments.silent, "a joke would be hidden behind the wait");
    escape.abort();
    await waiting;
  });
}
