// A client that got the plugin from a git URL skips an update while the version is unchanged.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import claudeManifest from "../../plugin/.claude-plugin/plugin.json" with { type: "json" };
import codexManifest from "../../plugin/.codex-plugin/plugin.json" with { type: "json" };
import { VERSION } from "../../src/version.ts";

/** The hash of the plugin's code in each version. Never change the row of a released version. */
const HASHES: Record<string, string> = {
  "1.1.0": "032fe38ff61b500a",
};

/** Claude Code writes these when it loads the plugin with --plugin-dir. */
const GENERATED = /^(\.claude-plugin\/types\/|tsconfig\.json$)/;

function hashOfPlugin() {
  const paths = readdirSync("plugin", { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(ts|sh|json)$/.test(path) && !GENERATED.test(path))
    .toSorted();
  const files = paths.map((path) => [path, Deno.readTextFileSync(`plugin/${path}`)]);
  return createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
}

Deno.test("both manifests have the server's version", () => {
  assert.deepEqual([claudeManifest.version, codexManifest.version], [VERSION, VERSION]);
});

Deno.test("the plugin's code does not change without a new version", () => {
  const hash = hashOfPlugin();
  const advice = VERSION in HASHES
    ? `The plugin has changed (hash ${hash}). Raise the version in src/version.ts and both manifests.`
    : `Add "${VERSION}": "${hash}" to HASHES.`;
  assert.equal(hash, HASHES[VERSION], advice);
});
