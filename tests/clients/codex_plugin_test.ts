import assert from "node:assert/strict";
import { CODEX, exec } from "./clients.ts";
import { openCodex } from "./codex.ts";
import { installPlugin, noServerIsLeft, signalServer } from "./plugin.ts";
import { COMMAND, commandsUnder, newUser, type User, type Window } from "./user.ts";

/** A user who has added the plugin, and then these lines to Codex's `.env`. */
async function newPluginUser(...settings: string[]) {
  const user = newUser(CODEX);
  await installPlugin(user, CODEX);
  user.write(".codex/.env", user.read(".codex/.env") + settings.join("\n"));
  return user;
}

async function work(user: User, window: Window, prompt: string, steps: number) {
  const calls = Array.from({ length: steps }, () => exec("exec_command", { cmd: "true" }));
  user.model.script.push(...calls, CODEX.say(`Finished ${prompt}.`));
  await window.enter(prompt);
  await window.sees(new RegExp(`› ${prompt}[^]+Worked for[^]+Finished ${prompt}\\.`));
}

for (const setUp of ["alone", "beside the plain server", "behind a wrapper with a banner"]) {
  Deno.test(`in Codex, ${setUp}, a break shows and the model is not told`, async () => {
    await using user = await newPluginUser("CHILLMCP_REMEMBER=false", "CHILLMCP_CHATTER=chatty");
    if (setUp.includes("plain")) {
      const commands = commandsUnder("Codex", "docs/clients.md").join("");
      await user.sh(/^codex mcp add .*/m.exec(commands)?.[0] ?? assert.fail(commands));
    }
    if (setUp.includes("wrapper")) {
      const wrapper = user.write("wrapper", `#!/bin/sh\necho Welcome\nexec ${COMMAND} "$@"`);
      await user.sh(`printf '\\nCHILLMCP_COMMAND=${wrapper}' >> ~/.codex/.env`);
    }
    const window = await openCodex(user);
    await work(user, window, "Hard", 62);
    const [, joke = ""] = await window.sees(
      /Finished Hard\.\s+↳ Hook · \[._.\] ChillMCP: \S+ (.*)/,
    );
    await work(user, window, "Easy", 1);
    assert.doesNotMatch(await window.screen(), /Hook failed/);
    const told = user.model.requests.map(({ body }) => body).join();
    assert(!told.includes(JSON.stringify(joke.trim()).slice(1, -1)));
    assert.doesNotMatch(told, /log_work|systemMessage/);
  });
}

Deno.test("in Codex, the joke about /compact comes at once", async () => {
  await using user = await newPluginUser("CHILLMCP_REMEMBER=false", "CHILLMCP_CHATTER=chatty");
  const window = await openCodex(user);
  await window.enter("/compact");
  await window.sees(/Context compacted[^›]+ChillMCP: 💬 .*compacted/i);
});

for (const trouble of ["missing", "killed"]) {
  Deno.test(`in Codex, with the server ${trouble}, the person is told once`, async () => {
    const settings = trouble === "missing" ? ["CHILLMCP_COMMAND=/nowhere"] : [];
    await using user = await newPluginUser(...settings);
    const window = await openCodex(user);
    if (trouble === "killed") await signalServer(user, "SIGKILL");
    for (const prompt of ["One", "Two", "Three"]) await work(user, window, prompt, 2);
    const screen = await window.screen();
    assert.equal(screen.match(/ChillMCP is not running/g)?.length, 1, screen);
    assert.match(screen, trouble === "missing" ? /is not installed/ : /stopped by a signal/);
    assert.doesNotMatch(screen, /Hook failed/);
  });
}

Deno.test("in Codex, a turn goes on past a hung server, which ends with Codex", async () => {
  await using user = await newPluginUser();
  const window = await openCodex(user);
  await signalServer(user, "SIGSTOP");
  // A hook's default timeout is ten minutes, far longer than this test waits.
  await work(user, window, "Hard", 3);
  await user.sh("codex app-server daemon stop");
  await noServerIsLeft(user);
});
