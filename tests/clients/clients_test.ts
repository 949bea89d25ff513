import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { CLIENTS } from "./clients.ts";
import { mockModel } from "./mock_model.ts";

// Left alone, a client reaches for its maker's hosts and for the settings on the machine.
const { HOME, PATH, DENO_INSTALL_ROOT: root } = Deno.env.toObject();
assert(
  HOME && PATH && root && readdirSync(HOME).length === 0 &&
    Deno.networkInterfaces().every(({ name }) => name === "lo"),
  "This needs an empty HOME and no network but loopback. Run it with `deno task test:clients`.",
);

/** The boss notices each of the first five breaks, so the sixth waits. */
const FLAGS = "--lang=ko --boss_alertness=100 --seed=7";
const BREAKS = [
  "coffee_mission",
  "show_meme",
  "chimaek",
  "urgent_call",
  "watch_netflix",
  "leave_work",
];

/** The replies with no client in between. */
const replies = execFileSync(join(root, "bin", "chillmcp"), FLAGS.split(" "), {
  encoding: "utf8",
  input: BREAKS.map((name, id) =>
    JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name } }) + "\n"
  ).join(""),
}).trim().split("\n").map((line) => JSON.parse(line).result.content[0].text);
assert.equal(replies.filter((text) => /Break Summary: .*[가-힣]/.test(text)).length, BREAKS.length);

/** The shell commands under a client's heading on the clients page. */
function commandsFor(name: string) {
  const page = Deno.readTextFileSync("docs/clients.md");
  const section = page.split(/^#+ /m).find((text) => text.startsWith(`${name}\n`));
  return section?.match(/(?<=```sh\n)[^`]+/g)?.join("") ?? assert.fail(`no commands for ${name}`);
}

/** Every string in a JSON text, and in the JSON texts among them. */
function stringsIn(json: string) {
  const strings: string[] = [];
  try {
    JSON.parse(json, (_, value) => {
      if (typeof value === "string") strings.push(value, ...stringsIn(value));
    });
  } catch { /* It was only text. */ }
  return strings;
}

for (const client of CLIENTS) {
  Deno.test(`${client.name} takes Korean breaks, sits out a wait and tells the model`, async () => {
    await using model = mockModel(client, BREAKS);
    const [home, cwd] = [await Deno.makeTempDir(), await Deno.makeTempDir()];
    await Deno.symlink(root, join(home, ".deno"));
    for (const [path, text] of Object.entries(client.files?.(model.url) ?? {})) {
      await Deno.mkdir(dirname(join(home, path)), { recursive: true });
      await Deno.writeTextFile(join(home, path), text);
    }

    const commands = commandsFor(client.name).replace("--lang en", FLAGS);
    const env = { HOME: home, PATH, ...client.env(model.url) };
    const run = promisify(execFile)("sh", ["-ec", commands], { cwd, env, timeout: 300_000 });
    run.child.stdin?.end();
    const { stdout, stderr } = await run;

    const [beforeWait, last] = model.requests.slice(-2);
    assert(beforeWait && last, stdout + stderr);
    const seen = stringsIn(last.body);
    for (const reply of replies) {
      assert(seen.some((text) => text.includes(reply)), `the model did not get:\n${reply}`);
    }
    assert(last.atMs - beforeWait.atMs >= 20_000, "the last break did not wait");
    assert.match(stdout, /Rested\./);
  });
}
