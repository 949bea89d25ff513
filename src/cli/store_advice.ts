// What the `career` commands say when the store cannot be used: where it is, and what to do.

import type { StoreError } from "../career/storage.ts";

// The bundle would hoist static imports of these, and the server would load them too.
const { createHash } = await import("node:crypto");
const { fileURLToPath } = await import("node:url");

const START_AGAIN = "close every client that runs ChillMCP, and move that folder somewhere else. " +
  'A new career then begins, and "chillmcp career import < FILE" restores an export.';

const ADVICE: Record<StoreError["fault"], string> = {
  unusable: "If the disk is full or another program has the store open, fix that and try again.\n" +
    `If the store is damaged, ${START_AGAIN}`,
  full: `Save the career with "chillmcp career export > FILE". Then ${START_AGAIN}`,
  later: `Upgrade ChillMCP. To give up that career instead, ${START_AGAIN}`,
};

const USER_DATA_FOLDERS: Partial<Record<typeof Deno.build.os, string>> = {
  windows: "%LOCALAPPDATA%\\chillmcp",
  darwin: "~/Library/Application Support/chillmcp",
};

export function explainStoreError({ message, fault }: StoreError): string {
  return `${message}\nIts folder is ${storeFolder(Deno.mainModule)}\n${ADVICE[fault]}`;
}

/** Deno does not say where it keeps the store, so this follows its rules for each way to start. */
export function storeFolder(mainUrl: string): string {
  if (Deno.build.standalone) {
    return USER_DATA_FOLDERS[Deno.build.os] ?? "chillmcp in $XDG_DATA_HOME or ~/.local/share";
  }
  if (mainUrl.endsWith("/.chillmcp/chillmcp.js")) {
    return fileURLToPath(new URL("data/location_data", mainUrl));
  }
  // A clone's store is named after its deno.json, and that of a lone script after the script.
  const origin = mainUrl.replace(/\/(main\.ts|dist\/chillmcp\.js)$/, "/deno.json");
  const name = createHash("sha256").update(origin).digest("hex");
  return `${name}, inside the "Origin storage" folder that "deno info" shows`;
}
