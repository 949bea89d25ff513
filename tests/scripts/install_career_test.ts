// Where the installed command keeps the career.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { callLine, startServer } from "../support/server.ts";
import { breaksOf, dataFolderIn, runBare, STORE } from "./career.ts";
import { cloneInto, LINUX_ONLY, machine, POSIX_ONLY } from "./sandbox.ts";

/** Takes one break in a new process that has only this environment, and gives the career's count. */
function takeBreak(command: string, env: Record<string, string> = {}) {
  runBare(command, ["--remember"], env, callLine(1));
  return breaksOf(command, env);
}

Deno.test("a career outlives an upgrade, a move and an uninstall", POSIX_ONLY, async () => {
  await using pc = await machine();
  pc.deno("task", "install");
  assert.equal(takeBreak(pc.command), 1);
  assert(existsSync(join(dataFolderIn(pc.home), STORE, "local_storage")));
  const shown = execFileSync(pc.command, ["career", "--lang=en"], { encoding: "utf8" });
  assert(shown.endsWith(`Kept in ${join(dataFolderIn(pc.home), "location_data")}\n`), shown);

  const cwd = await cloneInto(join(pc.path, "another"));
  execFileSync(Deno.execPath(), ["task", "install"], { cwd, env: pc.env, stdio: "pipe" });
  assert.equal(takeBreak(pc.command), 2);

  const [moved, link] = [join(pc.path, "a", "moved"), join(pc.path, "link")];
  Deno.mkdirSync(join(pc.path, "a"));
  Deno.renameSync(pc.root, moved);
  Deno.symlinkSync(join(moved, "bin", "chillmcp"), link);
  assert.equal(takeBreak(join(moved, "bin", "chillmcp")), 3);
  assert.equal(takeBreak(link), 4);
  Deno.renameSync(moved, pc.root);

  await using running = await startServer({ command: pc.command, args: ["--remember"] });
  pc.deno("uninstall", "-g", "chillmcp");
  rmSync(pc.root, { recursive: true });
  pc.deno("task", "install");
  await running.call();
  assert.equal(takeBreak(pc.command), 6);
});

Deno.test("it is one career in any environment, and in a renamed home", POSIX_ONLY, async () => {
  await using pc = await machine();
  pc.env.DENO_INSTALL_ROOT = "";
  pc.deno("task", "install");
  const commandIn = (home: string) => join(home, ".deno", "bin", "chillmcp");
  const other = join(pc.path, "other");
  Deno.mkdirSync(other);
  const environments: Record<string, string>[] = [
    {},
    { HOME: pc.home },
    { HOME: other, XDG_DATA_HOME: other, DENO_DIR: other },
  ];
  assert.deepEqual(environments.map((env) => takeBreak(commandIn(pc.home), env)), [1, 2, 3]);

  const HOME = join(pc.path, "renamed");
  Deno.renameSync(pc.home, HOME);
  assert.deepEqual([takeBreak(commandIn(HOME), { HOME }), takeBreak(commandIn(HOME))], [4, 5]);
  pc.env.HOME = HOME;
  pc.deno("task", "install");
  assert.deepEqual([takeBreak(commandIn(HOME)), existsSync(pc.home)], [6, false]);
});

Deno.test("the XDG_DATA_HOME of the first install holds for upgrades", LINUX_ONLY, async () => {
  await using pc = await machine();
  const xdg = join(pc.path, "data");
  for (const [index, folder] of [xdg, "", join(pc.path, "other")].entries()) {
    pc.env.XDG_DATA_HOME = folder;
    pc.deno("task", "install");
    assert.equal(takeBreak(pc.command), index + 1);
  }
  assert(existsSync(join(xdg, "chillmcp", STORE)) && !existsSync(dataFolderIn(pc.home)));
});

Deno.test("a copied folder and its original merge without loss", POSIX_ONLY, async () => {
  await using pc = await machine();
  await using laptop = await machine();
  for (const { deno } of [pc, laptop]) deno("task", "install");
  takeBreak(pc.command);
  cpSync(join(dataFolderIn(pc.home), STORE), join(dataFolderIn(laptop.home), STORE), {
    recursive: true,
  });
  assert.deepEqual([takeBreak(pc.command), takeBreak(laptop.command)], [2, 2]);
  spawnSync("sh", ["-c", '"$0" career export | "$1" career import', laptop.command, pc.command]);
  assert.equal(breaksOf(pc.command), 3);
});

Deno.test("a career that cannot be kept stops no install and no break", POSIX_ONLY, async () => {
  await using pc = await machine();
  pc.deno("task", "install");
  takeBreak(pc.command);
  const data = dataFolderIn(pc.home);
  for (const path of [join(data, STORE, "local_storage"), data]) {
    const junk = "This is neither a database nor a folder.";
    rmSync(`${path}-wal`, { force: true });
    rmSync(path, { recursive: true });
    Deno.writeTextFileSync(path, junk);
    pc.deno("task", "install");
    await using server = await startServer({ command: pc.command, args: ["--remember"] });
    assert.equal((await server.call("leave_work")).stress, 0);
    assert.equal(Deno.readTextFileSync(path), junk);
  }
});
