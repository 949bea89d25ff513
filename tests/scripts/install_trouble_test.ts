// Installs that fail, collide or are cut short.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { LINUX_ONLY, machine, POSIX_ONLY } from "./sandbox.ts";

type Machine = Awaited<ReturnType<typeof machine>>;

const says = (word: string) => `console.log("${word}");`;
const run = (pc: Machine) => execFileSync(pc.command, { encoding: "utf8", stdio: "pipe" }).trim();

function start(pc: Machine, ...args: string[]) {
  const options = { args, cwd: pc.clone, env: pc.env, stdout: "null", stderr: "piped" } as const;
  return new Deno.Command(Deno.execPath(), options).spawn();
}

/** Installs after a line of shell, and expects to be refused in one line that gives `cause`. */
function assertRefused(pc: Machine, cause: RegExp, before = ":") {
  const args = ["-c", `${before}; exec ./deno run --quiet -A scripts/install.ts`];
  const result = spawnSync("sh", args, { cwd: pc.clone, env: pc.env, encoding: "utf8" });
  assert.match(result.stderr, /^chillmcp: cannot install in .*DENO_INSTALL_ROOT.*\n$/);
  assert.match(result.stderr, cause);
  assert.deepEqual([result.status, result.stdout], [1, ""]);
}

/** What `action` does to the files directly in `dirs`, in order, as "kind path". */
async function changesDuring(pc: Machine, dirs: string[], action: () => void) {
  using watcher = Deno.watchFs(dirs, { recursive: false });
  action();
  const last = join(pc.bin, "last");
  Deno.writeTextFileSync(last, "");
  const changes = [];
  for await (const { kind, paths } of watcher) {
    if (paths.includes(last)) break;
    changes.push(...paths.map((path) => `${kind} ${relative(pc.bin, path)}`));
  }
  return changes;
}

Deno.test("whatever is in the way is named in one line, and left alone", POSIX_ONLY, async () => {
  await using pc = await machine();
  pc.writeProgram(says("hello"));
  const notes = join(pc.command, "notes");
  for (const file of [pc.root, pc.bin, join(pc.bin, ".chillmcp"), notes]) {
    Deno.mkdirSync(dirname(file), { recursive: true });
    Deno.writeTextFileSync(file, "mine");
    assertRefused(pc, /directory|exists/);
    assert.equal(Deno.readTextFileSync(file), "mine");
    Deno.removeSync(pc.root, { recursive: true });
  }
});

Deno.test("running out of room is one line, and keeps the old command", LINUX_ONLY, async () => {
  await using pc = await machine();
  pc.installProgram(says("old"));
  pc.writeProgram(says("new"));
  assertRefused(pc, /too large/, "trap '' XFSZ; ulimit -f 80000"); // Less than a copy of Deno.
  assert.equal(run(pc), "old");
  assert(!existsSync(join(pc.bin, ".chillmcp", "stage")), "the half copy is gone");
});

Deno.test("a program that does not bundle leaves nothing", POSIX_ONLY, async () => {
  await using pc = await machine();
  assert.throws(() => pc.installProgram(`import "./nowhere.ts";`), /nowhere\.ts/);
  assert(!existsSync(pc.root));
});

Deno.test("installs at the same time all succeed", POSIX_ONLY, async () => {
  await using pc = await machine();
  pc.writeProgram(says("hello"));
  const results = await Promise.all([1, 2, 3].map(() => start(pc, "task", "install").output()));
  for (const { success, stderr } of results) assert(success, new TextDecoder().decode(stderr));
  assert.equal(run(pc), "hello");
});

Deno.test("a killed first install can be uninstalled, or done again", POSIX_ONLY, async () => {
  await using pc = await machine();
  async function killAsItTriesTheBuild() {
    pc.writeProgram(`console.error(String(Deno.pid)); setInterval(() => {}, 1000);`);
    const installer = start(pc, "run", "--quiet", "-A", "scripts/install.ts");
    for await (const pid of installer.stderr.pipeThrough(new TextDecoderStream())) {
      installer.kill("SIGKILL");
      Deno.kill(Number(pid), "SIGKILL");
      break;
    }
    await installer.status;
    assert.throws(() => run(pc), /is missing or empty\. Install ChillMCP again/);
  }
  await killAsItTriesTheBuild();
  pc.deno("uninstall", "-g", "chillmcp");
  assert.deepEqual(readdirSync(pc.bin), []);

  await killAsItTriesTheBuild();
  pc.installProgram(says("hello"));
  assert.equal(run(pc), "hello");
});

Deno.test("the command is the first file made, and never missing after", LINUX_ONLY, async () => {
  await using pc = await machine();
  Deno.mkdirSync(pc.bin, { recursive: true });
  const first = await changesDuring(pc, [pc.bin], () => pc.installProgram(says("old")));
  assert.equal(first[0], "create chillmcp");

  const dirs = [pc.bin, join(pc.bin, ".chillmcp")];
  const upgrade = await changesDuring(pc, dirs, () => pc.installProgram(says("new")));
  const writes = upgrade.filter((change) => !/^access |\/(stage|lock|data)/.test(change));
  assert.deepEqual(new Set(writes), new Set(["rename .chillmcp/chillmcp.js"]));
});

Deno.test(
  "a command that cannot start names the cause, and an install mends it",
  POSIX_ONLY,
  async () => {
    await using pc = await machine();
    const [deno, main] = ["deno", "chillmcp.js"].map((name) => join(pc.bin, ".chillmcp", name));
    const faults = [
      [() => Deno.removeSync(deno!), /\/deno is missing/],
      [() => Deno.chmodSync(deno!, 0o644), /no permission to run .*\/deno\./],
      [() => Deno.truncateSync(main!), /chillmcp\.js is missing or empty/],
    ] as const;
    pc.installProgram(says("hello"));
    for (const [spoil, cause] of faults) {
      spoil();
      assert.throws(() => run(pc), cause);
      pc.deno("task", "install");
      assert.equal(run(pc), "hello");
    }

    // Root may open anything, so it has to become somebody else.
    const user = Deno.uid() === 0 ? { uid: 65534 } : {};
    Deno.chmodSync(pc.path, 0o755);
    for (
      const [path, cause] of [[main!, /to read .*js\./], [dirname(main!), /to open /]] as const
    ) {
      Deno.chmodSync(path, 0);
      const { stderr } = spawnSync(pc.command, { ...user, cwd: "/", encoding: "utf8" });
      Deno.chmodSync(path, 0o755);
      assert.match(stderr, cause);
    }
  },
);
