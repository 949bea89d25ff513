// deno task install: puts the bundle, and a `chillmcp` command that runs it, in Deno's install root.

import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { runDeno, RUNTIME_FLAGS } from "./run_deno.ts";

const root = resolve(Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno"));
const bin = basename(root) === "bin" ? root : join(root, "bin");

// `deno install` only points at a script, so the command gets a copy that outlives this clone.
// It goes in the command's own folder, which `deno uninstall` removes.
const script = join(bin, ".chillmcp", "chillmcp.js");
await Deno.mkdir(join(bin, ".chillmcp"), { recursive: true });
await Deno.copyFile("dist/chillmcp.js", script);

await runDeno([
  "install",
  "--global",
  "--force",
  "--name=chillmcp",
  `--root=${root}`,
  ...RUNTIME_FLAGS,
  script,
]);
