// deno task compile [--target TRIPLE]: the bundle as one binary. This is a script, because a task
// would hand the extra flags to the server instead of the compiler.

import { spawnSync } from "node:child_process";
import { runtimeFlags } from "./runtime_flags.ts";

/** The repository from which the binary's `setup` gets the plugin. */
function repository(): string {
  const given = Deno.env.get("CHILLMCP_REPOSITORY");
  if (given) return given;
  const { stdout } = spawnSync("git", ["remote", "get-url", "origin"], { encoding: "utf8" });
  const origin = stdout?.trim() ?? "";
  // A login in the URL must not end up in a binary that is handed on.
  if (/^https?:/.test(origin)) return origin.replace(/\/\/[^/]*@/, "//");
  return /^(ssh:|[\w.-]+@)/.test(origin) ? origin : Deno.cwd();
}

const target = /--target[= ](\S+)/.exec(Deno.args.join(" "))?.[1] ?? Deno.build.target;
const flags = [
  ...runtimeFlags(),
  // The name of the career's folder. By default it would follow the output's name.
  "--app-name=chillmcp",
  // Deno keeps that cache in the temporary folder, which on Linux any other user can write.
  ...target.includes("linux") ? ["--no-code-cache"] : [],
  ...Deno.args,
];

const bundle = Deno.readTextFileSync("dist/chillmcp.js");
const stamp = `globalThis.chillmcpRepository = ${JSON.stringify(repository())};`;
Deno.writeTextFileSync("dist/binary.js", `${stamp}\n${bundle}`);

const args = ["compile", ...flags, "--no-check", "--output=dist/chillmcp", "dist/binary.js"];
const { code } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
Deno.exit(code);
