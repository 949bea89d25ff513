// The steps of a release. The workflow only calls them, so each can be run by hand.

import { packExtension } from "@anthropic-ai/mcpb";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { VERSION } from "../src/version.ts";
import { manifest } from "./manifest.ts";
import { thirdPartyNotices } from "./notices.ts";

const USAGE =
  "usage: deno task release check-tag TAG | package BINARY TARGET DIR | checksums DIR | notes";

const NOTICES = "THIRD_PARTY_NOTICES.txt";
const PLUGIN_MANIFESTS = ["plugin/.claude-plugin/plugin.json", "plugin/.codex-plugin/plugin.json"];

/** Each target, and its platform as an .mcpb manifest names it. */
export const TARGETS = new Map([
  ["x86_64-unknown-linux-gnu", "linux"],
  ["aarch64-unknown-linux-gnu", "linux"],
  ["x86_64-apple-darwin", "darwin"],
  ["aarch64-apple-darwin", "darwin"],
  ["x86_64-pc-windows-msvc", "win32"],
  ["aarch64-pc-windows-msvc", "win32"],
]);

/** Fails unless the tag, the source and the plugin name one version, and the changelog has it. */
export function checkTag(tag: string, root = "."): void {
  if (tag !== `v${VERSION}`) {
    throw new Error(`the tag is ${tag}, but src/version.ts says ${VERSION}`);
  }
  for (const path of PLUGIN_MANIFESTS) {
    const { version } = JSON.parse(Deno.readTextFileSync(join(root, path)));
    if (version !== VERSION) throw new Error(`${path} says ${version}, and not ${VERSION}`);
  }
  releaseNotes(root);
}

/** This version's entry in the changelog. */
export function releaseNotes(root = "."): string {
  const entries = Deno.readTextFileSync(join(root, "CHANGELOG.md")).split(/^## /m);
  const notes = entries.find((entry) => entry.startsWith(`${VERSION}\n`))?.slice(VERSION.length)
    .trim();
  if (!notes) throw new Error(`CHANGELOG.md has no entry for ${VERSION}`);
  return notes;
}

/**
 * Puts a binary into `dir` under its release name, with an .mcpb bundle of it and the licences. Each
 * target needs its own bundle, because a manifest can choose by operating system but not by CPU.
 */
export async function packageBinary(
  binary: string,
  target: string,
  dir: string,
  notices = thirdPartyNotices(),
): Promise<void> {
  const platform = TARGETS.get(target);
  if (!platform) throw new Error(`${target} is not one of ${[...TARGETS.keys()].join(", ")}`);
  const [binaryName, mcpbName] = releaseNames(target);
  await Deno.mkdir(dir, { recursive: true });
  await Deno.copyFile(binary, join(dir, binaryName));

  const stage = await Deno.makeTempDir();
  try {
    const entryPoint = `chillmcp${extension(target)}`;
    await Deno.copyFile(binary, join(stage, entryPoint));
    for (const folder of [stage, dir]) {
      await Deno.copyFile("LICENSE", join(folder, "LICENSE"));
      await Deno.writeTextFile(join(folder, NOTICES), notices);
    }
    const json = JSON.stringify(manifest(platform, entryPoint), null, 2);
    await Deno.writeTextFile(join(stage, "manifest.json"), json);
    const outputPath = join(dir, mcpbName);
    // Packing validates the manifest first, and prints what is wrong with it.
    if (!await packExtension({ extensionPath: stage, outputPath, silent: true })) {
      throw new Error(`could not pack ${outputPath}`);
    }
  } finally {
    await Deno.remove(stage, { recursive: true });
  }
}

/** Writes SHA256SUMS. It names every file of a release, so it fails if one is missing. */
export async function writeChecksums(dir: string): Promise<void> {
  const names = [...TARGETS.keys()].flatMap(releaseNames);
  let sums = "";
  for (const name of ["chillmcp.js", ...names, "LICENSE", NOTICES]) {
    const bytes = await Deno.readFile(join(dir, name));
    sums += `${createHash("sha256").update(bytes).digest("hex")}  ${name}\n`;
  }
  await Deno.writeTextFile(join(dir, "SHA256SUMS"), sums);
}

function releaseNames(target: string): [binary: string, mcpb: string] {
  return [`chillmcp-${target}${extension(target)}`, `chillmcp-${target}.mcpb`];
}

function extension(target: string): string {
  return TARGETS.get(target) === "win32" ? ".exe" : "";
}

if (import.meta.main) {
  const [step, first, second, third] = Deno.args;
  if (step === "check-tag" && first) checkTag(first);
  else if (step === "package" && first && second && third) {
    await packageBinary(first, second, third);
  } else if (step === "checksums" && first) await writeChecksums(first);
  else if (step === "notes") console.log(releaseNotes());
  else throw new Error(USAGE);
}
