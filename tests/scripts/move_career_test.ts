// An upgrade from 1.0.0 or 1.1.0, which kept the career beside the command.

// @ts-types="@modelcontextprotocol/sdk/client/stdio"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { callLine, connect, startServer } from "../support/server.ts";
import { breaksOf, dataFolderIn, STORE } from "./career.ts";
import { machine, POSIX_ONLY } from "./sandbox.ts";

const OLD_BREAKS = 36;

/** An install with `newBreaks` in the data folder, and the store of format 1 in the old place. */
async function oldInstall(newBreaks = 0) {
  const pc = await machine();
  pc.deno("task", "install");
  if (newBreaks > 0) {
    execFileSync(pc.command, ["--remember"], { input: callLine(1).repeat(newBreaks) });
  }
  const folder = join(pc.bin, ".chillmcp");
  const oldStore = join(folder, "data", STORE);
  cpSync("tests/career/format_1/local_storage", join(oldStore, "local_storage"));

  /** Starts a server as the command of those releases did. */
  function startOldServer() {
    const location = "--location=http://chillmcp.invalid";
    const args = ["run", "--no-config", location, join(folder, "chillmcp.js"), "--remember"];
    const env = { DENO_DIR: join(folder, "data") };
    return connect(new StdioClientTransport({ command: Deno.execPath(), args, env }));
  }
  return { ...pc, oldStore, startOldServer };
}

for (
  const [what, newBreaks] of [["is moved", 0], ["is merged into one that is there", 2]] as const
) {
  Deno.test(`the old career ${what}`, POSIX_ONLY, async () => {
    await using pc = await oldInstall(newBreaks);
    pc.deno("task", "install");
    assert.deepEqual([breaksOf(pc.command), existsSync(pc.oldStore)], [
      OLD_BREAKS + newBreaks,
      false,
    ]);
  });

  Deno.test(
    `the old career ${what}, and its running server goes on saving`,
    POSIX_ONLY,
    async () => {
      await using pc = await oldInstall(newBreaks);
      {
        await using running = await pc.startOldServer();
        await running.call();
        pc.deno("task", "install");
        await running.call();
        assert.equal(breaksOf(pc.command), OLD_BREAKS + newBreaks + 2);
      }
      assert.equal(breaksOf(pc.command), OLD_BREAKS + newBreaks + 2);
    },
  );
}

Deno.test(
  "a server that runs on the new career goes on saving after a merge",
  POSIX_ONLY,
  async () => {
    await using pc = await oldInstall(1);
    await using running = await startServer({ command: pc.command, args: ["--remember"] });
    pc.deno("task", "install");
    await running.call();
    assert.equal(breaksOf(pc.command), OLD_BREAKS + 2);
  },
);

Deno.test(
  "a career that cannot be moved stops the install, which changes nothing",
  POSIX_ONLY,
  async () => {
    await using pc = await oldInstall(1);
    const main = join(pc.bin, ".chillmcp", "chillmcp.js");
    const oldMain = Deno.readTextFileSync(main);
    Deno.writeTextFileSync(join(pc.clone, "main.ts"), "console.assert(true);", { append: true });
    function assertRefused(cause: RegExp) {
      assert.throws(() => pc.deno("task", "install"), cause);
      assert(Deno.readTextFileSync(main) === oldMain && existsSync(pc.oldStore));
    }
    {
      await using _old = await pc.startOldServer();
      await using _new = await startServer({ command: pc.command, args: ["--remember"] });
      assertRefused(/not installed, because the career cannot be moved .* it is in use/);
      assert.equal(breaksOf(pc.command), 1);
    }
    const data = dataFolderIn(pc.home);
    Deno.writeTextFileSync(join(data, STORE, "local_storage"), "not a database".repeat(99));
    rmSync(join(data, STORE, "local_storage-wal"), { force: true });
    assertRefused(/cannot be moved .* not a database/);

    rmSync(data, { recursive: true });
    Deno.writeTextFileSync(data, "a file");
    assertRefused(/cannot be moved .* (not a directory|exists)/i);

    rmSync(data);
    pc.deno("task", "install");
    assert.equal(breaksOf(pc.command), OLD_BREAKS);
  },
);
