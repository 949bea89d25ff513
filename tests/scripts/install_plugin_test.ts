// The installer's copy of the plugin, and the commands that it prints for it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { machine, POSIX_ONLY } from "./sandbox.ts";

const HELLO = `console.log("hello");`;

Deno.test("each install leaves an exact copy of the clone's plugin", POSIX_ONLY, async () => {
  await using pc = await machine();
  function installAndCompare() {
    pc.installProgram(HELLO);
    for (const name of ["plugin", ".claude-plugin"]) {
      execFileSync("diff", ["-r", join(pc.clone, name), join(pc.bin, ".chillmcp", name)]);
    }
  }
  installAndCompare();

  const plugin = join(pc.clone, "plugin");
  Deno.writeTextFileSync(join(plugin, "claude", "register.ts"), "changed");
  Deno.mkdirSync(join(plugin, "new"));
  Deno.renameSync(join(plugin, "codex", "start.sh"), join(plugin, "new", "moved.sh"));
  installAndCompare();
});

Deno.test("a failed upgrade leaves the old plugin", POSIX_ONLY, async () => {
  await using pc = await machine();
  pc.installProgram(HELLO);
  Deno.writeTextFileSync(join(pc.clone, "plugin", "new.ts"), "");
  assert.throws(() => pc.installProgram(`throw new Error("a bad build");`), /a bad build/);
  assert(!existsSync(join(pc.bin, ".chillmcp", "plugin", "new.ts")));
});

Deno.test(
  "the installer prints what setup does, and more only for an upgrade",
  POSIX_ONLY,
  async () => {
    await using pc = await machine();
    const setup = (lang: string) =>
      execFileSync(pc.command, ["setup", `--lang=${lang}`], { encoding: "utf8" });
    assert(pc.deno("task", "install").endsWith(`\n\n${setup("ko")}`));
    const [, more = ""] = pc.deno("task", "install", "--lang", "en").split(setup("en"));
    assert.match(more, /already.*\n\ncodex plugin add chillmcp@chillmcp\n$/);
    assert.throws(
      () => pc.deno("task", "install", "--lang=xx"),
      /not installed, because --lang must/,
    );
  },
);
