// @ts-types="@modelcontextprotocol/sdk/client/stdio"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { connect, startServer } from "../support/server.ts";
import { cloneInto, POSIX_ONLY, scratch } from "./sandbox.ts";

/** Says how it was started, in place of the server. */
const PROBE = `console.log(JSON.stringify({
  args: Deno.args,
  pid: Deno.pid,
  granted: ["read", "write", "net", "env", "sys", "run", "ffi", "import"]
    .filter((name) => Deno.permissions.querySync({ name }).state === "granted"),
}));`;

/** A clone, a Deno that is not on PATH, as with npx, and a place to install to. */
async function machine() {
  const dir = await scratch();
  const clone = await cloneInto(dir.path);
  const [installer, root] = [join(clone, "deno"), join(dir.path, "root")];
  await Deno.copyFile(Deno.execPath(), installer);
  const env = { ...Deno.env.toObject(), DENO_INSTALL_ROOT: root };
  function deno(...args: string[]) {
    return execFileSync(installer, args, { cwd: clone, env, encoding: "utf8", stdio: "pipe" });
  }
  function installProgram(source: string) {
    Deno.writeTextFileSync(join(clone, "main.ts"), source);
    deno("task", "install");
  }
  const bin = join(root, "bin");
  return { ...dir, clone, bin, command: join(bin, "chillmcp"), deno, installProgram };
}

Deno.test("the printed config needs no clone, Deno, PATH or tidy folder", POSIX_ONLY, async () => {
  await using pc = await machine();
  const printed = pc.deno("task", "install");
  const config = JSON.parse(printed.slice(printed.indexOf("\n{"))).mcpServers.chillmcp;
  assert.equal(config.command, pc.command);

  await Deno.remove(pc.clone, { recursive: true });
  for (const name of ["deno.json", "package.json"]) {
    await Deno.writeTextFile(join(pc.path, name), "{ broken");
  }
  const home = join(pc.path, "home");
  const env = { HOME: home, PATH: "/nowhere", NODE_OPTIONS: "--require /nowhere/hook.js" };
  await using server = await connect(new StdioClientTransport({ ...config, cwd: pc.path, env }));
  assert.match((await server.call()).summary, /[가-힣]/);
  assert(!existsSync(home), "it keeps its cache to itself");

  const fromDeletedFolder = `mkdir gone && cd gone && rmdir ../gone && "$0" --version`;
  execFileSync("sh", ["-c", fromDeletedFolder, pc.command], { cwd: pc.path, stdio: "pipe" });
});

Deno.test("the command becomes the server, with no permission", POSIX_ONLY, async () => {
  await using pc = await machine();
  pc.installProgram(PROBE);
  const args = ["--lang en", "", "-A", "*"];
  const child = new Deno.Command(pc.command, { args, stdout: "piped" }).spawn();
  assert.deepEqual(await new Response(child.stdout).json(), { args, pid: child.pid, granted: [] });
  assert((await child.status).success);

  // The probe cannot see these, or a narrow grant such as --allow-net=localhost.
  const script = await Deno.readTextFile(pc.command);
  assert.doesNotMatch(script, / -[A-Z]|--allow/);
  for (const word of ["--no-prompt", "--optimize-for-size,--no-lazy", "DENO_NO_UPDATE_CHECK=1"]) {
    assert(script.includes(word), word);
  }
});

Deno.test(
  "an upgrade spares a running server, and a failed one the command",
  POSIX_ONLY,
  async () => {
    await using pc = await machine();
    pc.deno("task", "install");
    await using running = await startServer({ command: pc.command });

    assert.throws(() => pc.installProgram(`throw new Error("a bad build");`), /a bad build/);
    await using afterFailure = await startServer({ command: pc.command });
    assert.equal((await afterFailure.call("leave_work")).stress, 0);

    pc.installProgram(`console.log("upgraded");`);
    assert.equal(execFileSync(pc.command, { encoding: "utf8" }), "upgraded\n");
    assert.equal((await running.call("leave_work")).stress, 0);
  },
);

Deno.test(
  "it replaces what `deno install` made, and `deno uninstall` removes it",
  POSIX_ONLY,
  async () => {
    await using pc = await machine();
    pc.deno("task", "bundle");
    pc.deno("install", "--global", "--no-config", "--name=chillmcp", "dist/chillmcp.js");
    pc.installProgram(`console.log("upgraded");`);
    assert.equal(execFileSync(pc.command, { encoding: "utf8" }), "upgraded\n");
    pc.deno("uninstall", "-g", "chillmcp");
    assert.deepEqual(readdirSync(pc.bin), []);
  },
);
