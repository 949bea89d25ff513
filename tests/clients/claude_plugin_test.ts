import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { BAND, JOKE, openChat, work } from "./claude.ts";
import { CLAUDE, toolUse } from "./clients.ts";
import { configure, installPlugin, noServerIsLeft, signalServer } from "./plugin.ts";
import { COMMAND, newUser, until, type User, type Window } from "./user.ts";

/** A user with a status line and hooks of their own, which note each time that they fire. */
function newUserWithHooks() {
  const user = newUser(CLAUDE);
  const events = ["UserPromptSubmit", "PreToolUse", "PermissionRequest", "PostToolUse", "Stop"];
  const hooks = events.map((event) => [event, [{
    hooks: [{ type: "command", command: `echo ${event} >> ~/hooks` }],
  }]]);
  const statusLine = { type: "command", command: "echo My own line" };
  const settings = { statusLine, hooks: Object.fromEntries(hooks) };
  user.write(".claude/settings.json", JSON.stringify(settings));
  return user;
}

/** What the model was sent, without the name of this user's home. */
function requestsOf(user: User) {
  const home = new RegExp(user.home.replace(/\W/g, "."), "g");
  return user.model.requests.map(({ body }) => {
    const { system, messages, tools } = JSON.parse(body);
    return JSON.stringify({ system, messages, tools }).replace(home, "~");
  });
}

/** A hard turn and an easy one. Gives all that the model and the user's hooks got to know. */
async function twoTurns(user: User, window: Window, between = async () => {}) {
  await work(user, window, "Hard", Array(12).fill("exit 1"));
  await between();
  await work(user, window, "Easy", ["true"]);
  await window.sees(/My own line/);
  await window.enter("/exit");
  await noServerIsLeft(user);

  const requests = requestsOf(user);
  return { requests, sideJobs: user.model.sideJobs.length, hooks: user.read("hooks") };
}

let control: ReturnType<typeof twoTurns> | undefined;

function withNoPlugin() {
  return control ??= (async () => {
    await using user = newUserWithHooks();
    return await twoTurns(user, await openChat(user));
  })();
}

Deno.test("Claude Code finds nothing wrong in the plugin or in its types", async () => {
  await using user = newUser(CLAUDE);
  const { stdout } = await user.sh(
    "cd ~/.deno/bin/.chillmcp && claude plugin validate --strict . && claude plugin validate --strict plugin",
  );
  assert.doesNotMatch(stdout, /✘/);
});

Deno.test("the band, an unasked break, /chill and the career never reach the model", async () => {
  await using user = newUserWithHooks();
  await user.sh(`${COMMAND} career forget --yes`);
  await installPlugin(user, CLAUDE);
  await configure(user, { tools: "false" });
  const window = await openChat(user, { columns: 60 });
  assert.equal((await window.sees(BAND))[1], "50");

  const seen = await twoTurns(user, window, async () => {
    await window.sees(JOKE);
    await window.enter("/chill 퇴근");
    await window.sees(/🏃[^]+Stress ▱▱▱▱▱ (\d+→)?0 /);

    const second = await openChat(user, { columns: 120 });
    await second.sees(BAND);
    await second.enter("/chill career");
    const [line] = await second.sees(/Breaks 2 .*/);
    assert((await user.sh(`${COMMAND} career --lang en`)).stdout.includes(line.trim()));
    await second.enter("/chill off");
    await second.sees(/The band is off/);
    await second.enter("/exit");

    const third = await openChat(user);
    await third.enter("/chill report");
    await third.sees(/📋/);
    assert.doesNotMatch(await third.screen(), BAND);
    await third.enter("/exit");
  });
  assert.deepEqual(seen, await withNoPlugin());
});

Deno.test("the model's tools cost about 1 KB and ask no permission", async () => {
  await using user = newUserWithHooks();
  await installPlugin(user, CLAUDE);
  const window = await openChat(user);
  await window.sees(BAND);
  await work(user, window, "Hard", ["true", "exit 1"]);
  await window.sees(/Stress \S+ 5[3-9] /);
  const [[first = ""], [plain = ""]] = [requestsOf(user), (await withNoPlugin()).requests];
  const added = Buffer.byteLength(first) - Buffer.byteLength(plain);
  console.log(`The tools add ${added} bytes to a request.`);
  assert(added > 0 && added < 1100);

  user.model.script.push(...CLAUDE.opening ?? [], CLAUDE.call("leave_work", "home"));
  await window.enter("Go home.");
  await window.sees(/Rested\.[^]+🏃[^]+Stress ▱▱▱▱▱ (\d+→)?0 /);
  assert.match(user.model.requests.at(-1)?.body ?? "", /Break Summary: /);
  assert.doesNotMatch(user.read("hooks"), /PermissionRequest/);

  user.model.script.push(toolUse("Write", { file_path: `${user.project}/a`, content: "a" }));
  await window.enter("Write a file.");
  await window.sees(/Do you want to create/);
});

Deno.test("Esc counts as an interruption, and the plugin lives through it and /clear", async () => {
  await using user = newUser(CLAUDE);
  await installPlugin(user, CLAUDE);
  const window = await openChat(user);
  await window.sees(BAND);
  user.model.script.push(toolUse("Bash", { command: "touch ~/begun; sleep 100" }));
  await window.enter("Wait.");
  await until(() => existsSync(`${user.home}/begun`), window.screen);
  await window.enter("/chill report");
  await window.sees(/📋/);
  await window.press("Escape");
  await window.sees(/Stress \S+ 6\d +Boss ▰▱▱▱▱ 1/);
  await window.enter("/clear");
  await window.enter("/chill home");
  await window.sees(/Stress ▱▱▱▱▱ (\d+→)?0 /);
});

for (const signal of ["SIGSTOP", "SIGKILL"] as const) {
  Deno.test(`in Claude Code, a server that gets ${signal} changes nothing`, async () => {
    await using user = newUserWithHooks();
    await installPlugin(user, CLAUDE);
    await configure(user, { tools: "false" });
    const window = await openChat(user);
    await window.sees(BAND);
    await signalServer(user, signal);
    // An exit is noticed at once, and a hang only after a request has had no answer.
    if (signal === "SIGKILL") await window.sees(/has stopped/);
    const seen = await twoTurns(user, window, async () => {
      if (signal === "SIGSTOP") await window.sees(/stopped answering/);
      assert.doesNotMatch(await window.screen(), BAND);
    });
    assert.deepEqual(seen, await withNoPlugin());
  });
}

Deno.test("Claude Code says what to do about a missing or old command, and -p starts none", async () => {
  await using user = newUser(CLAUDE);
  await installPlugin(user, CLAUDE);
  await configure(user, { command: "~/old" });
  const window = await openChat(user);
  await window.sees(/is\s+not\s+installed/);

  user.write("old", "#!/bin/sh\ntouch ~/started; echo unknown flag >&2; exit 2");
  assert.match((await user.sh("claude -p Hello")).stdout, /Rested\./);
  assert(!existsSync(`${user.home}/started`));
  assert.doesNotMatch(user.model.requests.at(-1)?.body ?? "chill", /chill/i);

  await window.enter("/chill on");
  await window.sees(/too\s+old/);
});

Deno.test("with no language chosen, Claude Code gives its advice in both", async () => {
  await using user = newUser(CLAUDE);
  await user.sh("claude plugin install chillmcp --marketplace ./ --config command=/nowhere", ".");
  const window = await openChat(user);
  await window.sees(/is not installed[^]+설치되어/);
});

Deno.test("after the terminal is closed, a resumed chat says nothing about the server", async () => {
  await using user = newUser(CLAUDE);
  await installPlugin(user, CLAUDE);
  const window = await openChat(user);
  await window.sees(BAND);
  await work(user, window, "Easy", []);
  await window.close();
  await noServerIsLeft(user);

  const resumed = await user.open("claude --continue");
  await resumed.sees(/Finished Easy[^]+Stress/);
  assert.doesNotMatch(await resumed.screen(), /chillmcp/i);
});

Deno.test("the server starts behind a wrapper's banner, and with the project deleted", async () => {
  await using user = newUser(CLAUDE);
  await installPlugin(user, CLAUDE);
  const command = user.write("wrapper", `#!/bin/sh\necho Welcome\nexec ${COMMAND} "$@"`);
  await configure(user, { command });
  const window = await openChat(user);
  await window.sees(BAND);
  await signalServer(user, "SIGKILL");
  await window.sees(/has stopped/);

  Deno.removeSync(user.project, { recursive: true });
  await window.enter("/chill on");
  await window.sees(BAND);
});
