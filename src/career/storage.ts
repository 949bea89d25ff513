// Access to localStorage, which Deno keeps in an SQLite file.

import { hash } from "../hash.ts";
import { FormatError } from "./format.ts";

const RETRY_AFTER_MS = 5;
const RETRY_FOR_MS = 1000;

/** How Deno and SQLite report a store that this user may not write. */
const NO_PERMISSION = /readonly|read-only|unable to open|permission denied|access is denied/i;

/** Why the store cannot be used. */
export type Fault = "unusable" | "noPermission" | "full" | "newerFormat";

/** The store cannot be used. It has been left as it was. */
export class StoreError extends Error {
  constructor(readonly fault: Fault, message: string) {
    super(message);
  }
}

/** An action throws this when another process has changed the store under it. */
export class StartAgain extends Error {}

/** Runs an action on the storage, and turns any failure into a {@linkcode StoreError}. */
export function useStorage<T>(open: () => Storage, action: (storage: Storage) => T): T {
  const startMs = performance.now();
  while (true) {
    try {
      return action(open());
    } catch (error) {
      if (error instanceof StartAgain) continue;
      if (error instanceof StoreError || error instanceof FormatError) throw error;
      if (!(error instanceof Error)) throw error;
      if (error.name === "QuotaExceededError") throw new StoreError("full", "the store is full");
      if (NO_PERMISSION.test(error.message)) {
        throw new StoreError("noPermission", `no permission to write the store: ${error.message}`);
      }
      // SQLite itself waits for another writer, but not for a process that is creating the file.
      const mayRetry = error.message.includes("locked") &&
        performance.now() - startMs < RETRY_FOR_MS;
      if (!mayRetry) throw new StoreError("unusable", `the store cannot be used: ${error.message}`);
      sleepSync(RETRY_AFTER_MS);
    }
  }
}

/** Lists keys in one query, so none is missed. `Object.keys` would also read every value. */
export function keysIn(storage: Storage, prefix: string): string[] {
  return Object.getOwnPropertyNames(storage).filter((key) => key.startsWith(prefix));
}

/** Makes a key unique to the process that writes it. */
export function randomName(): string {
  return crypto.randomUUID().slice(-12);
}

/**
 * Tells apart two copies of one store, by their machine and their folder. `deno run main.ts` has no
 * permission to read the machine's name, and goes by the folder alone.
 */
export function placeOfStore(): string {
  const { state } = Deno.permissions.querySync({ name: "sys", kind: "hostname" });
  const machine = state === "granted" ? Deno.hostname() : "";
  return hash(`${machine} ${globalThis.location?.href ?? Deno.mainModule}`);
}

function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
