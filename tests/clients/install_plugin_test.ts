// Adding, upgrading and removing the plugin. The clone that the command came from has been deleted.

import assert from "node:assert/strict";
import { CLAUDE, CODEX } from "./clients.ts";
import { openCodex } from "./codex.ts";
import { installPlugin, newRepository, printedCommands } from "./plugin.ts";
import { commandsUnder, newUser, type User } from "./user.ts";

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
  const blocks = commandsUnder("Install, upgrade and remove", "docs/plugin.md");
  const block = blocks.find((text) => text.includes(words)) ?? assert.fail(words);
  const [forClaude = "", forCodex = ""] = block.split("\n");
  return { forClaude, forCodex };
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
    printedCommands("To add", CLAUDE).replace("claude", "old-claude"),
  );
  assert.match(stdout, /needs Claude Code >=2\.1\.336, this is 2\.1\.335/);
  assert.match(Deno.readTextFileSync("plugin/README.md"), /2\.1\.336/);
});

Deno.test("the plugin can be removed from both clients", async () => {
  await using user = newUser(CLAUDE);
  for (const client of [CLAUDE, CODEX]) await installPlugin(user, client);
  const installed = async () =>
    (await user.sh("claude plugin list; codex plugin list")).stdout.match(/chillmcp@chillmcp/g);
  assert.equal((await installed())?.length, 2);
  const { forClaude, forCodex } = documentedCommands("uninstall");
  await user.sh(forClaude);
  await user.sh(forCodex);
  assert.equal(await installed(), null);
});

for (const from of ["a clone", "a git URL"]) {
  Deno.test(`in Claude Code, a plugin from ${from} moves to the installed copy`, async () => {
    await using user = newUser(CLAUDE);
    {
      await using old = await newRepository(user, MAKE_OUTDATED);
      await user.sh(ADD_FROM.claude(from === "a clone" ? "./" : old.url), old.path);
      await claudeShows(user, /Outdated/);
    }
    await user.sh(printedCommands("To upgrade", CLAUDE));
    await claudeShows(user, /Stress/);
  });

  Deno.test(`in Codex, a plugin from ${from} moves to the installed copy`, async () => {
    await using user = newUser(CODEX);
    await using old = await newRepository(user, MAKE_OUTDATED);
    await user.sh(ADD_FROM.codex(from === "a clone" ? "./" : old.url), old.path);
    assert(await codexIsOutdated(user));
    await user.sh(printedCommands("To upgrade", CODEX));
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
