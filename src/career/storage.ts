// Access to localStorage, which Deno keeps in an SQLite file.

import { FormatError } from "./format.ts";

const RETRY_AFTER_MS = 5;
const RETRY_FOR_MS = 1000;

/** Why the store cannot be used. It has been left as it was. */
export class StoreError extends Error {
  constructor(readonly fault: "unusable" | "full" | "later", message: string) {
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

function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
