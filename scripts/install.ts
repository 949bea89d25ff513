// deno task install: puts a `chillmcp` command in Deno's install root. The command has its own copy
// of the bundle and of Deno, so it needs neither this clone nor anything on PATH.
//
//   bin/chillmcp     a shell script, and on Windows chillmcp.cmd too
//   bin/.chillmcp/   the copies and their cache. `deno uninstall -g` removes a folder of this name.

import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { runtimeFlags } from "./runtime_flags.ts";

const WINDOWS = Deno.build.os === "windows";
const DENO = WINDOWS ? "deno.exe" : "deno";
// Every function is compiled once, into the command's cache, and not again at each start.
const RUN = ["run", ...runtimeFlags("--no-lazy")];

const root = resolve(Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno"));
const bin = basename(root) === "bin" ? root : join(root, "bin");
const own = join(bin, ".chillmcp");
const stage = join(own, "stage");

// A cache of its own stays warm whatever HOME is, and Deno run with other V8 flags cannot evict it.
// Deno would load whatever NODE_OPTIONS requires, and refuses to start in a folder that is gone.
const SH = `#!/bin/sh
own='${own.replaceAll("'", "'\\''")}'
export DENO_DIR="$own/cache" DENO_NO_UPDATE_CHECK=1 NODE_OPTIONS=
cd /
exec "$own/${DENO}" ${RUN.join(" ")} "$own/chillmcp.js" "$@"
`;

// It names no folder, because cmd.exe would read a Korean user name in the wrong code page.
const CMD = `@setlocal
@set "DENO_DIR=%~dp0.chillmcp\\cache"
@set DENO_NO_UPDATE_CHECK=1
@set NODE_OPTIONS=
@"%~dp0.chillmcp\\${DENO}" ${RUN.join(" ")} "%~dp0.chillmcp\\chillmcp.js" %*
`.replaceAll("\n", "\r\n");

/** Moves a staged file into `dir` in one step, so a running server keeps the one that it has. */
function putInPlace(name: string, dir: string): void {
  const [from, to] = [join(stage, name), join(dir, name)];
  // Windows cannot replace a running program, and most upgrades bring the same Deno.
  if (WINDOWS && existsSync(to) && sameBytes(from, to)) return;
  Deno.renameSync(from, to);
}

function sameBytes(a: string, b: string): boolean {
  return Buffer.compare(Deno.readFileSync(a), Deno.readFileSync(b)) === 0;
}

/** Starts the copies in `dir` as the command does, and gives their version. */
function tryOut(dir: string): string {
  const args = [...RUN, join(dir, "chillmcp.js"), "--version"];
  const env = { DENO_DIR: join(dir, "cache"), DENO_NO_UPDATE_CHECK: "1", NODE_OPTIONS: "" };
  const options = { env: { ...Deno.env.toObject(), ...env } };
  return execFileSync(join(dir, DENO), args, options).toString().trim();
}

const commands = WINDOWS ? { "chillmcp": SH, "chillmcp.cmd": CMD } : { "chillmcp": SH };

// Nothing in use is touched until the copies are whole and have been seen to run.
rmSync(stage, { recursive: true, force: true });
Deno.mkdirSync(stage, { recursive: true });
Deno.copyFileSync(Deno.execPath(), join(stage, DENO));
Deno.copyFileSync("dist/chillmcp.js", join(stage, "chillmcp.js"));
for (const [name, text] of Object.entries(commands)) {
  Deno.writeTextFileSync(join(stage, name), text, { mode: 0o755 });
}
tryOut(stage);
putInPlace(DENO, own);
putInPlace("chillmcp.js", own);
for (const name of Object.keys(commands)) putInPlace(name, bin);
Deno.removeSync(stage, { recursive: true });

const version = tryOut(own); // This fills the cache, so a client's first start is fast too.
const command = join(bin, WINDOWS ? "chillmcp.cmd" : "chillmcp");
console.log(`Installed ChillMCP ${version} as ${command}`);
if (!Deno.env.get("PATH")?.split(delimiter).some((dir) => resolve(dir) === bin)) {
  console.log(`To type just "chillmcp", add ${bin} to your PATH. A client does not need that.`);
}
console.log(`
Add this to your client's settings, with "en" for English:

{
  "mcpServers": {
    "chillmcp": { "command": ${JSON.stringify(command)}, "args": ["--lang", "ko"] }
  }
}`);
