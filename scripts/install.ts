// deno task install [--lang en]: puts a `chillmcp` command in Deno's install root. The command has
// its own copy of the bundle, of Deno and of the plugin, so it needs neither this clone nor
// anything on PATH.
//
//   bin/chillmcp     a shell script, and on Windows chillmcp.cmd too
//   bin/.chillmcp/   the copies. `deno uninstall -g` removes a folder of this name.

import { existsSync, readdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, relative, resolve } from "node:path";
import { parseCommandLine, UsageError } from "../src/cli/command_line.ts";
import { PLUGIN_ID, setupSteps } from "../src/cli/setup.ts";
import { copyOf } from "../src/cli/this_copy.ts";
import { VERSION } from "../src/version.ts";
import { type Lang, LANGUAGES } from "../src/words/languages.ts";
import { chooseDataFolder } from "./data_folder.ts";
import { moveCareer, MoveError } from "./move_career.ts";
import { cmdWrapper, shWrapper } from "./wrappers.ts";

const WINDOWS = Deno.build.os === "windows";
const DENO = WINDOWS ? "deno.exe" : "deno";
const COMMAND = WINDOWS ? "chillmcp.cmd" : "chillmcp";
const MAIN = "chillmcp.js";
const PLUGIN = "plugin";
const MARKETPLACE = join(".claude-plugin", "marketplace.json");
const OWNER_BITS = 0o700;
const DATA_FOLDER_RECORD = "data_folder.json";

const root = resolve(Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno"));
const bin = basename(root) === "bin" ? root : join(root, "bin");
const folder = join(bin, ".chillmcp");
/** New files are written and tested here, and then moved into place. It has the layout of `bin`. */
const stage = join(folder, "stage");

/** The source code is at fault, not the install folder. Deno has already printed the details. */
class BuildError extends Error {}

/** The contents of files, by their paths inside `.chillmcp`. */
type Files = Map<string, Uint8Array>;

function install(): void {
  const program = bundle();
  const plugin = readFiles(".", [...filesUnder(".", PLUGIN), MARKETPLACE]);
  const data = chooseDataFolder(join(folder, DATA_FOLDER_RECORD));
  const record = new TextEncoder().encode(JSON.stringify(data));
  const sh = shWrapper(folder, data);
  const wrappers = { "chillmcp": sh, ...WINDOWS && { "chillmcp.cmd": cmdWrapper(folder, data) } };
  Deno.mkdirSync(bin, { recursive: true });
  createCommandIfMissing(sh);
  Deno.mkdirSync(folder, { recursive: true });
  using _lock = waitForOtherInstalls();

  // No installed file is touched until all the new ones are written and the new command has run.
  try {
    fillStage(new Map([...program, ...plugin, [DATA_FOLDER_RECORD, record]]), wrappers);
    runOnce(stage);
    moveCareer(join(folder, "data"), resolve(data.home, data.path), join(stage, ".chillmcp", MAIN));
    for (const name of Object.keys(wrappers)) moveIntoPlace(name);
    // A part's name is a hash of its contents, so the old program works until its main file is
    // replaced. Old parts are never deleted, because a running server loads some of them late.
    const parts = [...program.keys()].filter((name) => name !== MAIN);
    for (const path of [DATA_FOLDER_RECORD, DENO, ...parts, MAIN, ...plugin.keys()]) {
      moveIntoPlace(join(".chillmcp", path));
    }
    const obsolete = filesUnder(folder, PLUGIN).filter((path) => !plugin.has(path));
    for (const path of obsolete) Deno.removeSync(join(folder, path));
    runOnce(bin); // This compiles the code, so a client's first start is fast too.
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

/** Splits the program into parts. It starts faster so, since V8 compiles only those it imports. */
function bundle(): Files {
  const dir = Deno.makeTempDirSync();
  try {
    const args = ["bundle", "--quiet", "--minify", "--code-splitting", "--outdir", dir, "main.ts"];
    const result = new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).outputSync();
    if (!result.success) throw new BuildError("the program could not be bundled");
    Deno.renameSync(join(dir, "main.js"), join(dir, MAIN));
    return readFiles(dir, readdirSync(dir));
  } finally {
    rmSync(dir, { recursive: true });
  }
}

/** The files at any depth in a subfolder of `base`, as paths relative to `base`. */
function filesUnder(base: string, subfolder: string): string[] {
  return readdirSync(join(base, subfolder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(base, join(parentPath, name)));
}

function readFiles(base: string, paths: string[]): Files {
  return new Map(paths.map((path) => [path, Deno.readFileSync(join(base, path))]));
}

/** `deno uninstall` removes nothing unless it finds the command, so that is the first file made. */
function createCommandIfMissing(wrapper: string): void {
  try {
    Deno.writeTextFileSync(join(bin, "chillmcp"), wrapper, { createNew: true, mode: 0o755 });
  } catch (error) {
    if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
  }
}

/** Takes a lock that is released when it is closed, or when this process dies. */
function waitForOtherInstalls(): Deno.FsFile {
  const lock = Deno.openSync(join(folder, "lock"), { create: true, write: true });
  if (!lock.tryLockSync(true)) {
    console.error("Waiting for another install to finish.");
    lock.lockSync(true);
  }
  return lock;
}

function fillStage(files: Files, wrappers: Record<string, string>): void {
  const copies = join(stage, ".chillmcp");
  rmSync(stage, { recursive: true, force: true });
  for (const [path, bytes] of files) {
    Deno.mkdirSync(dirname(join(copies, path)), { recursive: true });
    Deno.writeFileSync(join(copies, path), bytes);
  }
  Deno.copyFileSync(Deno.execPath(), join(copies, DENO));
  for (const [name, text] of Object.entries(wrappers)) {
    Deno.writeTextFileSync(join(stage, name), text, { mode: 0o755 });
  }
}

function runOnce(dir: string): void {
  const command = new Deno.Command(join(dir, COMMAND), { args: ["--version"], stderr: "inherit" });
  if (!command.outputSync().success) throw new BuildError("the new build does not start");
}

/** Moves a staged file in one step: it is never missing, and a running server keeps the old one. */
function moveIntoPlace(path: string): void {
  const [from, to] = [join(stage, path), join(bin, path)];
  // A running server may not load a part whose date has changed, and Windows cannot replace a
  // running Deno. So a file that is already right is left alone.
  if (isSameFile(from, to)) return;
  Deno.mkdirSync(dirname(to), { recursive: true });
  Deno.renameSync(from, to);
}

function isSameFile(staged: string, installed: string): boolean {
  if (!existsSync(installed)) return false;
  const [a, b] = [Deno.statSync(staged), Deno.statSync(installed)];
  if (a.size !== b.size || ((a.mode ?? 0) & OWNER_BITS) !== ((b.mode ?? 0) & OWNER_BITS)) {
    return false;
  }
  return Buffer.compare(Deno.readFileSync(staged), Deno.readFileSync(installed)) === 0;
}

async function printNextSteps(lang: Lang, isUpgrade: boolean): Promise<void> {
  console.log(`Installed ChillMCP ${VERSION} as ${join(bin, COMMAND)}`);
  if (!Deno.env.get("PATH")?.split(delimiter).some((dir) => resolve(dir) === bin)) {
    console.log(`To type just "chillmcp", add ${bin} to your PATH. A client does not need that.`);
  }
  console.log(
    '"chillmcp setup --lang en" prints the steps below in English, and "--lang ko" in Korean.',
  );
  const [execPath, main] = [join(folder, DENO), join(folder, MAIN)];
  const copy = copyOf({ os: Deno.build.os, isBinary: false, execPath, main });
  console.log(`\n${await setupSteps(copy, lang)}`);
  if (!isUpgrade || WINDOWS) return;
  const { setupScript } = await LANGUAGES[lang].loadSetup();
  console.log(`\n${setupScript.upgrade}\n\ncodex plugin add ${PLUGIN_ID}`);
}

function explain(error: Error): string {
  if (error instanceof UsageError || error instanceof BuildError || error instanceof MoveError) {
    return `not installed, because ${error.message}.`;
  }
  return `cannot install in ${bin}: ${error.message}. ` +
    "Fix that, or set DENO_INSTALL_ROOT to another folder.";
}

try {
  const { lang } = parseCommandLine(["setup", ...Deno.args]).settings;
  const isUpgrade = existsSync(join(folder, MAIN));
  install();
  await printNextSteps(lang, isUpgrade);
} catch (error) {
  if (!(error instanceof Error)) throw error;
  console.error(`chillmcp: ${explain(error)}`);
  Deno.exit(1);
}
