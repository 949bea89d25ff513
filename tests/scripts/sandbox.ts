import { cp } from "node:fs/promises";
import { join } from "node:path";

export const POSIX_ONLY = { ignore: Deno.build.os === "windows" };

/** A temporary folder, with a path as awkward as users' folders have. */
export async function scratch() {
  const path = await Deno.makeTempDir({ prefix: "철수's $chill " });
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}

/** Copies what the tasks need into `dir`, so that they leave this clone alone. */
export async function cloneInto(dir: string) {
  const clone = join(dir, "clone");
  for (const path of ["deno.json", "deno.lock", "main.ts", "src", "scripts"]) {
    await cp(path, join(clone, path), { recursive: true });
  }
  return clone;
}
