import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { cloneInto, LINUX_ONLY, scratch } from "./sandbox.ts";

/** The real runtime is a download from outside npm. Any program can carry the settings instead. */
function compile(cwd: string, variables = {}) {
  const env = {
    ...Deno.env.toObject(),
    DENORT_BIN: "/bin/true",
    CHILLMCP_REPOSITORY: "",
    ...variables,
  };
  execFileSync(Deno.execPath(), ["task", "compile"], { cwd, env, stdio: "pipe" });
  return Deno.readTextFileSync(join(cwd, "dist", "chillmcp"));
}

Deno.test(
  "the binary may read only the host name, asks for nothing, has a small heap and names its store",
  LINUX_ONLY,
  async () => {
    await using dir = await scratch();
    const cwd = await cloneInto(dir.path);
    const binary = compile(cwd);
    const settings = /\{"argv":.*?"v8_flags":\[.*?\]/.exec(binary)?.[0];
    const { argv, permissions, v8_flags } = JSON.parse(`${settings}}`);
    const { allow_import, allow_sys, prompt, ...others } = permissions;
    assert.deepEqual(allow_sys, ["hostname"]);
    assert.deepEqual(new Set(Object.values(others)), new Set([null]));
    assert.notDeepEqual(allow_import, [], "an empty list allows every host");
    assert.equal(prompt, false);
    assert.deepEqual(argv, []);
    assert(v8_flags.includes("--optimize-for-size"));
    // Deno keeps a binary's localStorage under this name, whatever the file is later called.
    assert.match(binary, /"app_name":"chillmcp"/);
    assert.match(binary, /"code_cache_key":null/);
  },
);

Deno.test(
  "the binary knows its repository: the given one, the origin or the clone",
  LINUX_ONLY,
  async () => {
    await using dir = await scratch();
    const cwd = await cloneInto(dir.path);
    const repositoryIn = (binary: string) =>
      JSON.parse(/chillmcpRepository = (".*");/.exec(binary)![1]!);
    assert.equal(repositoryIn(compile(cwd)), cwd);
    execFileSync("sh", [
      "-c",
      "git init -q && git remote add origin https://me:secret@example.com/a.git",
    ], { cwd });
    assert.equal(repositoryIn(compile(cwd)), "https://example.com/a.git");
    assert.equal(repositoryIn(compile(cwd, { CHILLMCP_REPOSITORY: "owner/repo" })), "owner/repo");
  },
);
