import { getMcpConfigForManifest, unpackExtension } from "@anthropic-ai/mcpb";
import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { checkTag, packageBinary, TARGETS, writeChecksums } from "../../scripts/release.ts";
import { VERSION } from "../../src/version.ts";
import { launch, startServer } from "../support/server.ts";

const POSIX_ONLY = { ignore: Deno.build.os === "windows" };

/** A temporary folder, with spaces in its path as users' folders have. */
async function scratch() {
  const path = await Deno.makeTempDir({ prefix: "chill mcp " });
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}

Deno.test("a tag must be v and the version", () => {
  checkTag(`v${VERSION}`);
  assert.throws(() => checkTag(VERSION), /version\.ts says/);
  assert.throws(() => checkTag(`v${VERSION}1`), /version\.ts says/);
});

Deno.test("the workflow builds exactly the targets that a release needs", async () => {
  const workflow = await Deno.readTextFile(".github/workflows/release.yml");
  assert.deepEqual(workflow.match(/(?<=\{ target: )[\w-]+/g), [...TARGETS.keys()]);
});

Deno.test("SHA256SUMS covers a whole release, and fails on a part of one", async () => {
  await using dir = await scratch();
  const bundle = join(dir.path, "chillmcp.js");
  await Deno.writeTextFile(bundle, "abc");
  for (const target of TARGETS.keys()) {
    await assert.rejects(writeChecksums(dir.path), new RegExp(target));
    await packageBinary(bundle, target, dir.path);
  }
  await writeChecksums(dir.path);
  const sums = await Deno.readTextFile(join(dir.path, "SHA256SUMS"));
  assert.equal(sums.match(/^[0-9a-f]{64} {2}chillmcp/gm)?.length, 13);
  assert.match(sums, /^ba7816bf8f01cfea\w+ {2}chillmcp-aarch64-pc-windows-msvc\.exe$/m);
});

Deno.test(
  "an unpacked .mcpb serves the tools it lists, with its settings",
  POSIX_ONLY,
  async () => {
    await using dir = await scratch();
    const [standIn, outputDir] = [join(dir.path, "stand-in"), join(dir.path, "unpacked")];
    const { command, args } = launch();
    const script = `#!/bin/sh\nexec '${[command, ...args].join("' '")}' "$@"\n`;
    await Deno.writeTextFile(standIn, script, { mode: 0o755 });
    await packageBinary(standIn, Deno.build.target, dir.path);
    const mcpbPath = join(dir.path, `chillmcp-${Deno.build.target}.mcpb`);
    assert(await unpackExtension({ mcpbPath, outputDir, silent: true }));

    const manifest = JSON.parse(await Deno.readTextFile(join(outputDir, "manifest.json")));
    await using server = await startServer(
      await getMcpConfigForManifest({
        manifest,
        extensionPath: outputDir,
        systemDirs: {},
        userConfig: { boss_alertness: 100, lang: "en" },
        pathSeparator: "/",
      }),
    );
    const { tools } = await server.client.listTools();
    assert.deepEqual(manifest.tools, tools.map(({ name, description }) => ({ name, description })));
    for (let alert = 1; alert <= 5; alert++) assert.equal((await server.call()).alert, alert);
    assert.match((await server.call("check_status")).text, /next cooldown in (300|2\d\d) s/);
  },
);

Deno.test("the installed command outlives its clone", POSIX_ONLY, async () => {
  await using dir = await scratch();
  const [clone, root] = [join(dir.path, "clone"), join(dir.path, "root")];
  for (const path of ["deno.json", "deno.lock", "main.ts", "src", "scripts"]) {
    await cp(path, join(clone, path), { recursive: true });
  }
  // The second time is an upgrade.
  for (let i = 0; i < 2; i++) {
    const { success, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["task", "install"],
      cwd: clone,
      env: { DENO_INSTALL_ROOT: root },
    }).output();
    assert(success, new TextDecoder().decode(stderr));
  }
  await Deno.remove(clone, { recursive: true });
  await using server = await startServer({ command: join(root, "bin", "chillmcp") });
  assert.equal((await server.call("leave_work")).stress, 0);
});
