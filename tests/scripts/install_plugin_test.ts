// The installer's copy of the plugin, and the commands that it prints for it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../plugin/.claude-plugin/plugin.json" with { type: "json" };
import { machine, POSIX_ONLY } from "./sandbox.ts";

const HELLO = `console.log("hello");`;

/** The words of each printed line that runs `program`, as a shell splits them. */
function commandsOf(program: string, printed: string) {
  const lines = printed.split("\n").filter((line) => line.startsWith(`${program} `));
  return lines.map((line) => {
    const script = `printf '%s\\n' ${line.replace(/ >> .*/, "")}`;
    return execFileSync("sh", ["-c", script], { encoding: "utf8" }).trimEnd().split("\n");
  });
}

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

Deno.test("the printed commands name the copy and set every option", POSIX_ONLY, async () => {
  await using pc = await machine();
  const printed = pc.installProgram(HELLO);
  const folder = join(pc.bin, ".chillmcp");
  assert(!printed.includes("/clone"));

  const [install = [], upgrade] = commandsOf("claude", printed);
  assert.equal(install[install.indexOf("--marketplace") + 1], folder);
  const options = install.filter((_, i) => install[i - 1] === "--config");
  assert.deepEqual(options.map((text) => text.split("=")[0]), Object.keys(manifest.userConfig));
  assert(options.includes(`command=${pc.command}`) && options.includes("lang=en"));
  assert.equal(upgrade?.at(-1), folder);

  const added = commandsOf("codex", printed).filter(([, , a, b]) =>
    `${a} ${b}` === "marketplace add"
  );
  assert.deepEqual(added.map((words) => words.at(-1)), [folder, folder]);
});

Deno.test("Codex is told where the command is only if that is unusual", POSIX_ONLY, async () => {
  await using pc = await machine();
  const settings = () => commandsOf("printf", pc.installProgram(HELLO))[0]?.slice(2);
  const escaped = pc.command.replace("$", "\\$");
  assert.deepEqual(settings(), ["CHILLMCP_LANG=en", `CHILLMCP_COMMAND="${escaped}"`]);

  pc.env.DENO_INSTALL_ROOT = "";
  assert.deepEqual(settings(), ["CHILLMCP_LANG=en"]);
  assert(existsSync(join(pc.home, ".deno", "bin", "chillmcp")));
});
