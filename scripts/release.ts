// The steps of a release. The workflow only calls them, so each can be run by hand.

import { packExtension } from "@anthropic-ai/mcpb";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { VERSION } from "../src/version.ts";
import { manifest } from "./manifest.ts";

const USAGE = "usage: deno task release check-tag TAG | package BINARY TARGET DIR | checksums DIR";

/** Each target, and its platform as an .mcpb manifest names it. */
export const TARGETS = new Map([
  ["x86_64-unknown-linux-gnu", "linux"],
  ["aarch64-unknown-linux-gnu", "linux"],
  ["x86_64-apple-darwin", "darwin"],
  ["aarch64-apple-darwin", "darwin"],
  ["x86_64-pc-windows-msvc", "win32"],
  ["aarch64-pc-windows-msvc", "win32"],
]);

/** Fails unless the tag names the version in the source. */
export function checkTag(tag: string): void {
  if (tag !== `v${VERSION}`) {
    throw new Error(`the tag is ${tag}, but src/version.ts says ${VERSION}`);
  }
}

/**
 * Puts a binary into `dir` under its release name, and an .mcpb bundle of it beside that. Each target
 * needs its own bundle, because a manifest can choose by operating system but not by CPU.
 */
export async function packageBinary(binary: string, target: string, dir: string): Promise<void> {
  const platform = TARGETS.get(target);
  if (!platform) throw new Error(`${target} is not one of ${[...TARGETS.keys()].join(", ")}`);
  const [binaryName, mcpbName] = releaseNames(target);
  await Deno.mkdir(dir, { recursive: true });
  await Deno.copyFile(binary, join(dir, binaryName));

  const stage = await Deno.makeTempDir();
  try {
    const entryPoint = `chillmcp${extension(target)}`;
    await Deno.copyFile(binary, join(stage, entryPoint));
    await Deno.copyFile("LICENSE", join(stage, "LICENSE"));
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
  for (const name of ["chillmcp.js", ...names]) {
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
  else throw new Error(USAGE);
}
