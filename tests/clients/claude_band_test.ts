// What the band shows in a real terminal, and which of Claude Code's events count as work.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { workScript } from "../../src/words/en/real_work.ts";
import { BAND, JOKE, openChat, work } from "./claude.ts";
import { CLAUDE, toolUse } from "./clients.ts";
import { configure, installPlugin } from "./plugin.ts";
import { COMMAND, newUser, until, type Window } from "./user.ts";

/** A user with a status line and a new career, whose first turn gets the serial's first episode. */
async function newPluginUser(settings = {}) {
  const user = newUser(CLAUDE);
  const statusLine = { type: "command", command: "echo My own line" };
  user.write(".claude/settings.json", JSON.stringify({ statusLine, ...settings }));
  await user.sh(`${COMMAND} career forget --yes`);
  await installPlugin(user, CLAUDE);
  return user;
}

/** The screen as one line, without the band's button. */
async function textOf(window: Window) {
  return (await window.screen()).replace("[-]", "").replace(/\s+/g, " ");
}

Deno.test("at 60x20 an episode is whole, in a colour apart from the transcript", async () => {
  await using user = await newPluginUser();
  const window = await openChat(user, { columns: 60, rows: 20 });
  await window.sees(BAND);
  assert.doesNotMatch(await window.screen(), /Boss/);
  await work(user, window, "Easy", []);
  await window.sees(JOKE);
  const [{ setUp, punchline } = assert.fail()] = workScript.serials[0]?.episodes ?? [];
  assert((await textOf(window)).includes(`${setUp} ${punchline}`), await window.screen());

  const [before = "", band = ""] = (await window.screen("-e")).split(/\n(?=.*\[._.\]:)/);
  const [colour = ""] = band.match(/\[38;[\d;]+m/) ?? assert.fail(band);
  assert(!before.includes(colour));
});

Deno.test("at 80x24 the report is whole, when asked for and after going home", async () => {
  await using user = await newPluginUser();
  const window = await openChat(user, { columns: 80, rows: 24 });
  await window.sees(BAND);
  await window.enter("/chill report");
  await window.sees(/^📋[^]+Most steps in a turn 0/m);
  await window.enter("/chill home");
  await window.sees(/\]: 🏃/);
  assert.match(await textOf(window), /📋.*Most steps in a turn 0.*🏃/);
  assert.doesNotMatch(await window.screen(), /\d more/);
});

Deno.test("a joke outlasts the end of a background task, and /chill last brings it back", async () => {
  await using user = await newPluginUser();
  const window = await openChat(user);
  await window.sees(BAND);
  const command = "until [ -e ~/go ]; do sleep 0.2; done";
  user.model.script.push(toolUse("Bash", { command, run_in_background: true }));
  await window.enter("Start it.");
  await window.sees(JOKE);
  await window.enter("/chill coffee");
  const [joke] = await window.sees(/☕ .{20}/);

  user.model.script.push(CLAUDE.say("The task has ended."));
  user.write("go", "");
  await window.sees(/The task has ended\.\s+\S+ \S+ for \d/);
  assert((await window.screen()).includes(joke));

  await work(user, window, "Easy", []);
  await until(async () => !(await window.screen()).includes(joke), window.screen);
  await window.enter("/chill last");
  await until(async () => (await window.screen()).includes(joke), window.screen);
});

Deno.test("a subagent's failure is not counted", async () => {
  await using user = await newPluginUser();
  const window = await openChat(user);
  await window.sees(BAND);
  // The main agent and the subagent each take one of the two commands.
  const failing = () => toolUse("Bash", { command: "echo >> ~/ran; sleep 2; exit 1" });
  const agent = { description: "Help", prompt: "Fail.", run_in_background: true };
  user.model.script.push(toolUse("Agent", agent), failing(), failing());
  await window.enter("Delegate.");
  await window.sees(/Agent "Help" finished[^]+ for \d/);
  assert.equal(user.read("ran"), "\n\n");
  await window.enter("/chill report");
  const [counts] = await window.sees(/Steps \d+ · Failed \d+/);
  assert.equal(counts, "Steps 2 · Failed 1");
});

Deno.test("an API error gets no joke, and /compact gets one at once", async () => {
  await using user = await newPluginUser();
  const window = await openChat(user);
  await window.sees(BAND);
  user.model.script.push([{ type: "error", error: { type: "invalid_request_error" } }]);
  await window.enter("Fail.");
  await window.sees(/API Error/);
  await window.enter("/chill report");
  await window.sees(/Turns 1 /);
  await window.enter("/chill last");
  await window.sees(/No joke has been told/);

  // Without a career there is no episode, which would come before the joke about the compaction.
  await configure(user, { remember: "false", chatter: "chatty" });
  const second = await openChat(user);
  await second.sees(BAND);
  await work(user, second, "Easy", ["true"]);
  await second.enter("/compact");
  await second.sees(/\]: 💬 .*compacted/i);
});

for (const setting of ["prefersReducedMotion", "axScreenReader"]) {
  Deno.test(`with ${setting}, a wait does not tick`, async () => {
    await using user = await newPluginUser({ [setting]: true });
    const command = user.write("strict", `#!/bin/sh\nexec ${COMMAND} "$@" --boss_alertness=100`);
    await configure(user, { command });
    const window = await openChat(user);
    await window.sees(BAND);
    for (let i = 0; i < 6; i++) await window.enter("/chill meme");
    const [wait] = await window.sees(/⏳ 20 .{20}/);
    await setTimeout(3000);
    assert((await window.screen()).includes(wait), await window.screen());
  });
}

Deno.test("at 80x24 the career and the story can be read whole, and the model hears neither", async () => {
  await using user = await newPluginUser();
  const [window, other] = [await openChat(user, { columns: 80, rows: 24 }), await openChat(user)];
  await other.sees(/Intern/);
  await work(user, window, "Easy", []);
  await window.sees(JOKE);
  for (let i = 0; i < 3; i++) await window.enter("/chill meme");
  await window.sees(/Stress \S+ [\d→]+ .*Junior Loafer/);
  await window.enter("/chill story");
  await window.sees(/📖 The Missing Hours 1\/30/);
  await window.enter("/chill career");
  await window.sees(/Appraisal/);
  assert.match(
    await window.screen("-S", "-"),
    /personnel file[^]+Achievements \d\/25\s+First Sit-Down/,
  );
  await work(user, other, "Other", []);
  await other.sees(/Junior Loafer/);

  await work(user, window, "Next", []);
  assert.doesNotMatch(
    user.model.requests.map(({ body }) => body).join(),
    /Missing Hours|personnel/,
  );
});

Deno.test("while lang is unset, Claude Code's language setting chooses it", async () => {
  await using user = await newPluginUser({ language: "English" });
  await configure(user, { lang: "unset" });
  await (await openChat(user)).sees(BAND);
});
