// Adding, upgrading and removing the plugin. The clone that the command came from has been deleted.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { removalSteps, setupSteps } from "../../src/cli/setup.ts";
import { copyOf } from "../../src/cli/this_copy.ts";
import { CLAUDE, CODEX } from "./clients.ts";
import { openCodex } from "./codex.ts";
import { installPlugin, newRepository, printedCommands } from "./plugin.ts";
import { COMMAND, commandsUnder, newUser, type User } from "./user.ts";

/** Makes a copy of the plugin an older one, which says "Outdated" in place of its usual output. */
const MAKE_OUTDATED = `
  sed -i 's/"version": "[^"]*"/"version": "1.0.0"/' plugin/.*-plugin/plugin.json
  sed -i 's/\${labels.stress}/Outdated/' plugin/companion/band.ts
  echo 'CHILLMCP_COMMAND=/Outdated' | cat - plugin/codex/start.sh > start.sh
  mv start.sh plugin/codex`;

const ADD_FROM = {
  claude: (source: string) =>
    `claude plugin install chillmcp --marketplace ${source} --config lang=en`,
  codex: (source: string) =>
    `codex plugin marketplace add ${source} && codex plugin add chillmcp@chillmcp`,
};

/** The manual's commands for the plugin that contain `words`, one line for each client. */
function documentedCommands(words: string) {
  const blocks = commandsUnder("Install and upgrade", "docs/plugin.md");
  const block = blocks.find((text) => text.includes(words)) ?? assert.fail(words);
  const [forClaude = "", forCodex = ""] = block.split("\n");
  return { forClaude, forCodex };
}

/** The changelog's commands that move a plugin of 1.0.0 to the installed copy. */
const [MOVE_CLAUDE = "", MOVE_CODEX = ""] = commandsUnder("1.1.0", "CHANGELOG.md").join().split(
  "\n\n",
);

async function assertNoTrace(user: User) {
  const lists =
    "claude plugin list; claude plugin marketplace list; codex plugin list; codex plugin marketplace list";
  assert.doesNotMatch((await user.sh(lists)).stdout + user.read(".codex/.env"), /chillmcp/i);
}

async function claudeShows(user: User, pattern: RegExp) {
  const window = await user.open("claude");
  await window.sees(pattern);
  await window.enter("/exit");
}

/** Whether a new Codex chat runs the outdated plugin. Either way, its hooks must work. */
async function codexIsOutdated(user: User) {
  const window = await openCodex(user);
  const screen = await window.screen();
  assert.doesNotMatch(screen, /Hook failed/);
  await user.sh("pgrep -f 'sh codex/start.sh'");
  await window.enter("/quit");
  return screen.includes("/Outdated");
}

Deno.test("the printed command for Claude Code leaves no option unset", async () => {
  await using user = newUser(CLAUDE);
  const { stdout, stderr } = await installPlugin(user, CLAUDE);
  assert.match(stdout, /Successfully installed/);
  assert.doesNotMatch(stdout + stderr, /not yet set/);
});

Deno.test("a Claude Code that is too old names the version that the plugin needs", async () => {
  await using user = newUser(CLAUDE);
  const { stdout } = await user.sh(
    printedCommands(CLAUDE).replace("claude", "old-claude"),
  );
  assert.match(stdout, /needs Claude Code >=2\.1\.336, this is 2\.1\.335/);
  assert.match(Deno.readTextFileSync("plugin/README.md"), /2\.1\.336/);
});

Deno.test("the printed removal of the installed command leaves both clients clean", async () => {
  await using user = newUser(CLAUDE);
  await user.sh("cp -R ~/.deno/bin ~/bin");
  const setup = async (flag = "") =>
    (await user.sh(`~/bin/chillmcp setup --lang en ${flag}`)).stdout;
  for (const client of [CLAUDE, CODEX]) await user.sh(printedCommands(client, await setup()));
  const { stdout } = await user.sh("claude plugin list; codex plugin list");
  assert.equal(stdout.match(/chillmcp@chillmcp/g)?.length, 2);

  const lines = (await setup("--remove")).split("\n");
  await user.sh(lines.filter((line) => /^[a-z]/.test(line)).join("\n"));
  await assertNoTrace(user);
  assert.deepEqual([...Deno.readDirSync(`${user.home}/bin`)], []);
});

Deno.test("a binary adds the plugin to both clients from a git URL, and removes it", async () => {
  await using claude = newUser(CLAUDE);
  await using codex = newUser(CODEX);
  await using repository = await newRepository(claude, "");
  for (const [user, client] of [[claude, CLAUDE], [codex, CODEX]] as const) {
    Deno.removeSync(`${user.home}/.deno`);
    // No binary can be compiled offline, so a script stands in for it.
    const execPath = user.write("My Downloads/chillmcp-x64", `#!/bin/sh\nexec ${COMMAND} "$@"`);
    const copy = copyOf({
      os: "linux",
      isBinary: true,
      execPath,
      main: "",
      repository: repository.url,
    });
    await user.sh(printedCommands(client, await setupSteps(copy, "en")));
    if (client === CLAUDE) {
      user.write(".codex/.env", "");
      await claudeShows(user, /Stress/);
    } else {
      assert.doesNotMatch(await (await openCodex(user)).screen(), /Hook failed|not running/);
      assert.match((await user.sh("ps -eww -o args")).stdout, /chillmcp\.js --real_work --lang=en/);
    }
    const removal = await removalSteps(copy, "en");
    await user.sh(`${printedCommands(client, removal)}\n${removal.split("\n").at(-1)}`);
    await assertNoTrace(user);
    assert(!existsSync(execPath));
  }
});

Deno.test("with CODEX_HOME set, the options reach the plugin and its advice names that folder", async () => {
  await using user = newUser(CODEX);
  await user.sh("mv ~/.codex ~/elsewhere");
  user.env.CODEX_HOME = `${user.home}/elsewhere`;
  await installPlugin(user, CODEX);
  await user.sh('echo CHILLMCP_COMMAND=/nowhere >> "$CODEX_HOME/.env"');
  const screen = (await (await openCodex(user)).screen()).replace(/\s/g, "");
  assert(screen.includes(`${user.home}/elsewhere/.env`) && !/[가-힣]/.test(screen), screen);
});

Deno.test("Codex's advice removes the plugin even after the installed copy is gone", async () => {
  await using user = newUser(CODEX);
  await user.sh("cp -R ~/.deno/bin ~/bin");
  await user.sh(printedCommands(CODEX, (await user.sh("~/bin/chillmcp setup --lang en")).stdout));
  await user.sh("rm -r ~/bin");
  const [, remove = ""] = /remove="(.*)"/.exec(Deno.readTextFileSync("plugin/codex/advice.sh")) ??
    [];
  await user.sh(remove);
  assert.doesNotMatch((await user.sh("codex plugin list")).stdout, /chillmcp/);
});

for (const from of ["a clone", "a git URL"]) {
  Deno.test(`in Claude Code, a plugin from ${from} moves to the installed copy`, async () => {
    await using user = newUser(CLAUDE);
    {
      await using old = await newRepository(user, MAKE_OUTDATED);
      await user.sh(ADD_FROM.claude(from === "a clone" ? "./" : old.url), old.path);
      await claudeShows(user, /Outdated/);
    }
    await user.sh(MOVE_CLAUDE);
    await claudeShows(user, /Stress/);
  });

  Deno.test(`in Codex, a plugin from ${from} moves to the installed copy`, async () => {
    await using user = newUser(CODEX);
    await using old = await newRepository(user, MAKE_OUTDATED);
    await user.sh(ADD_FROM.codex(from === "a clone" ? "./" : old.url), old.path);
    assert(await codexIsOutdated(user));
    await user.sh(MOVE_CODEX);
    Deno.removeSync(old.path, { recursive: true });
    assert(!await codexIsOutdated(user));
  });
}

Deno.test("a plugin that stays with a git URL gets a new version from there", async () => {
  await using claude = newUser(CLAUDE);
  await using codex = newUser(CODEX);
  await using repository = await newRepository(claude, MAKE_OUTDATED);
  await claude.sh(ADD_FROM.claude(repository.url));
  await codex.sh(ADD_FROM.codex(repository.url));
  await repository.commitCurrentPlugin();

  const { forClaude, forCodex } = documentedCommands("marketplace update");
  await claude.sh(forClaude);
  await claudeShows(claude, /Stress/);
  await codex.sh(forCodex);
  assert(!await codexIsOutdated(codex));
});
