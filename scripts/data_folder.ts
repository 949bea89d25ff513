// The folder in which the installed command keeps the career: `chillmcp` in the user's data folder.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, relative } from "node:path";

export interface DataFolder {
  /** The user's home, at the time of the install. */
  readonly home: string;
  /** Relative to the home if it is inside that, so that the home can be renamed. */
  readonly path: string;
}

/** The first install chooses the folder, and writes it to `record`. Upgrades keep that choice. */
export function chooseDataFolder(record: string): DataFolder {
  if (!existsSync(record)) {
    const path = join(userDataFolder(), "chillmcp");
    const inHome = relative(homedir(), path);
    return { home: homedir(), path: inHome.startsWith("..") ? path : inHome };
  }
  const { home, path }: DataFolder = JSON.parse(Deno.readTextFileSync(record));
  return { home: existsSync(home) ? home : homedir(), path };
}

function userDataFolder(): string {
  const home = homedir();
  if (Deno.build.os === "windows") {
    return Deno.env.get("LOCALAPPDATA") || join(home, "AppData", "Local");
  }
  if (Deno.build.os === "darwin") return join(home, "Library", "Application Support");
  // The XDG specification says to ignore a path that is not absolute.
  const xdg = Deno.env.get("XDG_DATA_HOME") ?? "";
  return isAbsolute(xdg) ? xdg : join(home, ".local", "share");
}
