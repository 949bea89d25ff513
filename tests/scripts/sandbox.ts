import { execFileSync } from "node:child_process";
import { cp } from "node:fs/promises";
import { join } from "node:path";

export const POSIX_ONLY = { ignore: Deno.build.os === "windows" };
export const LINUX_ONLY = { ignore: Deno.build.os !== "linux" };

const { denoDir } = JSON.parse(execFileSync(Deno.execPath(), ["info", "--json"]).toString());

/** A temporary folder, with a path as awkward as users' folders have. */
export async function scratch() {
  const path = await Deno.realPath(await Deno.makeTempDir({ prefix: "철수's $chill " }));
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}

/** Copies what the tasks need into `dir`, so that they leave this clone alone. */
export async function cloneInto(dir: string) {
  const clone = join(dir, "clone");
  for (
    const path of [
      "deno.json",
      "deno.lock",
      "main.ts",
      "src",
      "scripts",
      "plugin",
      ".claude-plugin",
    ]
  ) {
    await cp(path, join(clone, path), { recursive: true });
  }
  return clone;
}

/** A clone, a Deno that is not on PATH, as with npx, an empty home and a place to install to. */
export async function machine() {
  const dir = await scratch();
  const clone = await cloneInto(dir.path);
  const [denoPath, root] = [join(clone, "deno"), join(dir.path, "root")];
  await Deno.copyFile(Deno.execPath(), denoPath);
  const home = join(dir.path, "home");
  Deno.mkdirSync(home);
  /** Tests may change this. */
  const env = {
    ...Deno.env.toObject(),
    HOME: home,
    XDG_DATA_HOME: "",
    DENO_DIR: denoDir,
    DENO_INSTALL_ROOT: root,
  };
  function deno(...args: string[]) {
    return execFileSync(denoPath, args, { cwd: clone, env, encoding: "utf8", stdio: "pipe" });
  }
  /** Puts a small program in the server's place. */
  function writeProgram(source: string) {
    Deno.writeTextFileSync(join(clone, "main.ts"), source);
  }
  function installProgram(source: string) {
    writeProgram(source);
    return deno("task", "install");
  }
  const bin = join(root, "bin");
  const command = join(bin, "chillmcp");
  return { ...dir, clone, home, root, bin, command, env, deno, writeProgram, installProgram };
}
