// Where the store is, and what the `career` commands advise when it cannot be used.

import type { Fault, StoreError } from "../career/storage.ts";

// The bundle would hoist static imports of these, and the server would load them too.
const { createHash } = await import("node:crypto");
const { unescape } = await import("node:querystring");

/** PowerShell has no `<`, but it has `cat`. */
export const IMPORT_COMMAND = "cat FILE | chillmcp career import";
const EXPORT_COMMAND = "chillmcp career export > FILE";

const START_AGAIN = "close every client that runs ChillMCP, and move that folder somewhere else. " +
  `A new career then begins, and "${IMPORT_COMMAND}" restores an export.`;

const ADVICE: Record<Fault, string> = {
  unusable: "If the disk is full or another program has the store open, fix that and try again.\n" +
    `If the store is damaged, ${START_AGAIN}`,
  noPermission: "Fix the permissions: that folder and its files must be yours, and writable. " +
    "Then restart every client that runs ChillMCP.",
  full: `Save the career with "${EXPORT_COMMAND}". Then ${START_AGAIN}`,
  newerFormat: `Upgrade ChillMCP. To give up that career instead, ${START_AGAIN}`,
};

const USER_DATA_FOLDERS: Partial<Record<typeof Deno.build.os, string>> = {
  windows: "%LOCALAPPDATA%\\chillmcp",
  darwin: "~/Library/Application Support/chillmcp",
};

export function explainStoreError({ message, fault }: StoreError): string {
  return `${message}\nIts folder is ${storeFolder()}\n${ADVICE[fault]}`;
}

export function explainDamage(records: number): string {
  return `${records} damaged record(s) could not be read, so a part of the career is missing\n` +
    `Its folder is ${storeFolder()}\n` +
    `To keep only what can be read, run "${EXPORT_COMMAND}". Then ${START_AGAIN}`;
}

/** Deno does not say where it keeps the store, so this follows its rules for each way to start. */
export function storeFolder(): string {
  if (Deno.build.standalone) {
    return USER_DATA_FOLDERS[Deno.build.os] ?? "${XDG_DATA_HOME:-~/.local/share}/chillmcp";
  }
  // The installed command passes the folder in its --location, as we may not read the environment.
  if (globalThis.location?.hash) return unescape(location.hash.slice(1));
  // A clone's store is named after its deno.json, and that of a lone script after the script.
  const origin = Deno.mainModule.replace(/\/(main\.ts|dist\/chillmcp\.js)$/, "/deno.json");
  const name = createHash("sha256").update(origin).digest("hex");
  return `${name}, inside the "Origin storage" folder that "deno info" shows`;
}
