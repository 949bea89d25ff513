import { getMcpConfigForManifest, unpackExtension } from "@anthropic-ai/mcpb";
import assert from "node:assert/strict";
import { join } from "node:path";
import { thirdPartyNotices } from "../../scripts/notices.ts";
import {
  checkTag,
  packageBinary,
  releaseNotes,
  TARGETS,
  writeChecksums,
} from "../../scripts/release.ts";
import { VERSION } from "../../src/version.ts";
import { launch, startServer } from "../support/server.ts";
import { cloneInto, POSIX_ONLY, scratch } from "./sandbox.ts";

Deno.test("a release needs one version in the tag, the source, the plugin and the changelog", async () => {
  await using dir = await scratch();
  const root = await cloneInto(dir.path);
  const write = (path: string, text: string) => Deno.writeTextFileSync(join(root, path), text);
  const check = (tag = `v${VERSION}`) => checkTag(tag, root);
  const manifests = ["claude", "codex"].map((client) => `plugin/.${client}-plugin/plugin.json`);
  for (const path of manifests) write(path, `{ "version": "0.0.1" }`);
  for (const path of manifests) {
    assert.throws(check, new RegExp(`${path} says 0.0.1`));
    write(path, `{ "version": "${VERSION}" }`);
  }
  for (const changelog of [`## ${VERSION}1\n\nOther.\n`, `## ${VERSION}\n\n## 0.0.1\n\nOld.\n`]) {
    write("CHANGELOG.md", changelog);
    assert.throws(check, /no entry/);
  }
  write("CHANGELOG.md", `# Changelog\n\n## ${VERSION}\n\nNew.\n\n## 0.0.1\n\nOld.\n`);
  check();
  assert.equal(releaseNotes(root), "New.");
  assert.throws(() => check(VERSION), /version\.ts says/);
  assert.throws(() => check(`v${VERSION}1`), /version\.ts says/);
});

Deno.test("the notices cover Deno and what is bundled, however indirectly, and nothing else", () => {
  const notices = thirdPartyNotices().split(/\n=+\n\n(?=\S+ \d+\.\d+\.\d+\n)/).slice(1);
  const names = notices.map((notice) => notice.split(" ")[0]);
  for (
    const name of [
      "Deno",
      "@modelcontextprotocol/sdk",
      "@modelcontextprotocol/ext-apps",
      "zod",
      "ajv",
    ]
  ) {
    assert(names.includes(name), name);
  }
  assert(!names.includes("fast-check") && !names.includes("express"));
  for (const notice of notices) assert.match(notice, /copyright/i);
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
    await packageBinary(bundle, target, dir.path, "notices");
  }
  await writeChecksums(dir.path);
  const sums = await Deno.readTextFile(join(dir.path, "SHA256SUMS"));
  assert.equal(sums.match(/^[0-9a-f]{64} {2}chillmcp/gm)?.length, 13);
  assert.match(sums, / {2}LICENSE\n\w+ {2}THIRD_PARTY_NOTICES\.txt\n$/);
  assert.match(sums, /^ba7816bf8f01cfea\w+ {2}chillmcp-aarch64-pc-windows-msvc\.exe$/m);
});

/** Packages `binary` for a target, and unpacks the .mcpb again. */
async function repack(binary: string, target: string, dir: string) {
  await packageBinary(binary, target, dir, "notices");
  const [mcpbPath, outputDir] = [join(dir, `chillmcp-${target}.mcpb`), join(dir, target)];
  assert(await unpackExtension({ mcpbPath, outputDir, silent: true }));
  const manifest = JSON.parse(await Deno.readTextFile(join(outputDir, "manifest.json")));
  return { manifest, outputDir };
}

Deno.test("each .mcpb declares its own platform, and starts the binary that it holds", async () => {
  await using dir = await scratch();
  const binary = join(dir.path, "binary");
  for (const cpu of ["x86_64", "aarch64"]) {
    for (
      const [system, platform, name] of [
        ["unknown-linux-gnu", "linux", "chillmcp"],
        ["apple-darwin", "darwin", "chillmcp"],
        ["pc-windows-msvc", "win32", "chillmcp.exe"],
      ] as const
    ) {
      const target = `${cpu}-${system}`;
      await Deno.writeTextFile(binary, target);
      const { manifest, outputDir } = await repack(binary, target, dir.path);
      assert.deepEqual(manifest.compatibility.platforms, [platform]);
      assert.equal(manifest.version, VERSION);
      const { type, default: isOn } = manifest.user_config.remember;
      assert.deepEqual([type, isOn], ["boolean", true]);
      assert.equal(manifest.server.entry_point, name);
      const { command, args } = manifest.server.mcp_config;
      assert.equal(platform === "darwin" ? args[2] : command, `\${__dirname}/${name}`);
      assert.equal(await Deno.readTextFile(join(outputDir, "THIRD_PARTY_NOTICES.txt")), "notices");
      assert.equal(await Deno.readTextFile(join(outputDir, name)), target);
      assert.match(await Deno.readTextFile(join(outputDir, "LICENSE")), /MIT/);
    }
  }
});

for (const target of ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin"]) {
  Deno.test(
    `the unpacked .mcpb for ${target} serves the tools it lists, with its settings`,
    POSIX_ONLY,
    async () => {
      await using dir = await scratch();
      const standIn = join(dir.path, "stand-in");
      const { command, args } = launch();
      const script = `#!/bin/sh\nexec '${[command, ...args].join("' '")}' "$@"\n`;
      await Deno.writeTextFile(standIn, script, { mode: 0o755 });
      const { manifest, outputDir } = await repack(standIn, target, dir.path);
      if (target.includes("darwin")) Deno.chmodSync(join(outputDir, "chillmcp"), 0o644);
      await using server = await startServer(
        await getMcpConfigForManifest({
          manifest,
          extensionPath: outputDir,
          systemDirs: {},
          userConfig: { boss_alertness: 100, lang: "en", remember: false },
          pathSeparator: "/",
        }),
      );
      assert(!("career" in await server.status()));
      const tools = await server.gameTools();
      assert.deepEqual(
        manifest.tools,
        tools.map(({ name, description }) => ({ name, description })),
      );
      for (let alert = 1; alert <= 5; alert++) assert.equal((await server.call()).alert, alert);
      assert.match((await server.call("check_status")).text, /alert drops in (300|2\d\d) s/);
    },
  );
}
