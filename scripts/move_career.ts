// Up to version 1.1.0 the career was kept beside the command. This brings it to the data folder.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { ORIGIN, STORE } from "./wrappers.ts";

/** The career stays where it was. */
export class MoveError extends Error {}

/** `from` and `to` are values of DENO_DIR. `program` is the bundle that exports and imports. */
export function moveCareer(from: string, to: string, program: string): void {
  const [oldStore, newStore] = [join(from, STORE), join(to, STORE)];
  if (!existsSync(oldStore)) return;

  function career(command: string, DENO_DIR: string, input?: string): string {
    const location = `--location=${ORIGIN}/#${DENO_DIR}`;
    const args = ["run", "--no-config", location, program, "career", command];
    const options = { env: { ...Deno.env.toObject(), DENO_DIR }, input, maxBuffer: Infinity };
    const { status, stdout, stderr } = spawnSync(Deno.execPath(), args, options);
    if (status !== 0) throw new Error(String(stderr).trim().replace(/^chillmcp: |\.$/g, ""));
    return String(stdout);
  }

  try {
    mkdirSync(dirname(newStore), { recursive: true });
    // A running server goes on saving to a store that is renamed, but not to one that is copied.
    if (!existsSync(newStore) && tryToRename(oldStore, newStore)) return;
    if (!isOpen(oldStore)) {
      career("import", to, career("export", from));
      return rmSync(oldStore, { recursive: true });
    }
    if (!existsSync(newStore) || isOpen(newStore)) {
      throw new Error("it is in use. Close every client that runs ChillMCP, and install again");
    }

    // Only the old store is in use, so it takes the place of the new one, which is merged into it.
    const exported = career("export", to);
    const aside = `${newStore}.merging`;
    using undo = new DisposableStack();
    renameSync(newStore, aside);
    undo.defer(() => renameSync(aside, newStore));
    renameSync(oldStore, newStore);
    undo.defer(() => renameSync(newStore, oldStore));
    career("import", to, exported);
    undo.move();
    rmSync(aside, { recursive: true });
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new MoveError(`the career cannot be moved from ${from} to ${to}: ${error.message}`);
  }
}

/** A rename fails between two disks, and on Windows while a file in the folder is open. */
function tryToRename(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch {
    return false;
  }
}

/** SQLite grants an exclusive lock only while no other process has the file open. */
function isOpen(store: string): boolean {
  try {
    using database = new DatabaseSync(join(store, "local_storage"));
    database.exec("pragma locking_mode = exclusive; begin exclusive");
    return false;
  } catch (error) {
    return error instanceof Error && error.message.includes("locked");
  }
}
