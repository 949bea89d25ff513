// The licence notices of everything that a release holds besides ChillMCP's own code.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import denoLicence from "./deno_licence.txt" with { type: "text" };

const RULE = "=".repeat(80);

export function thirdPartyNotices(): string {
  const packages = new Set(bundledFiles().map(packageOf));
  const notices = [...packages].filter((folder) => folder !== undefined).map(noticeOf).sort();
  return [
    "ChillMCP contains the software below. Only its binaries contain Deno.",
    `Deno ${Deno.version.deno}\n\n${denoLicence.trim()}`,
    ...notices,
  ].join(`\n\n${RULE}\n\n`) + "\n";
}

/** Bundles the program, and reads from the source map which files went in. */
function bundledFiles(): string[] {
  const dir = Deno.realPathSync(Deno.makeTempDirSync());
  try {
    const output = join(dir, "bundle.js");
    const flags = ["--quiet", "--minify", "--sourcemap=external", "--output", output];
    execFileSync(Deno.execPath(), ["bundle", ...flags, "main.ts"]);
    const { sources }: { sources: string[] } = JSON.parse(readFileSync(`${output}.map`, "utf8"));
    return sources.map((path) => resolve(dir, decodeURI(path)));
  } finally {
    rmSync(dir, { recursive: true });
  }
}

/** The folder of the npm package that a file belongs to. Our own files belong to none. */
function packageOf(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path || existsSync(join(folder, "deno.lock"))) return undefined;
  // A subfolder may have a package.json too, but that has no version.
  return manifestIn(folder)?.version ? folder : packageOf(folder);
}

function manifestIn(folder: string): { name?: string; version?: string } | undefined {
  const path = join(folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

function noticeOf(folder: string): string {
  const { name, version } = manifestIn(folder) ?? {};
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file`);
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version}`, ...texts].join("\n\n");
}
