// The scripts that are the installed command. Each starts the copies in `.chillmcp` beside it, so an
// install can be moved. DENO_DIR, which holds the career and the compiled code, is the data folder.

import { createHash } from "node:crypto";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { quoteForSh } from "../src/cli/shell.ts";
import type { DataFolder } from "./data_folder.ts";
import { runtimeFlags } from "./runtime_flags.ts";

/**
 * This names the career's localStorage, which would otherwise depend on the script's path. Nothing is
 * fetched from it. If it changes, no existing career is found. The URL's fragment does not matter to
 * Deno, so it is used to tell the program where its store is.
 */
export const ORIGIN = "http://chillmcp.invalid";
/** The store's folder inside DENO_DIR. */
export const STORE = join("location_data", createHash("sha256").update(ORIGIN).digest("hex"));

const FLAGS = [
  // Every function is compiled once, and not again at each start.
  ...runtimeFlags("--no-lazy"),
  // Deno otherwise sends a terminal escape codes of its own.
  "--quiet",
].join(" ");

/**
 * - The home is the one of the install, whatever HOME a client passes. If that is gone or is another
 *   user's, it is HOME, or else the folder that is now in its place as seen from the command.
 * - NODE_OPTIONS is cleared, because Deno would load any module that it names.
 * - `cd /` is there because Deno refuses to start in a folder that has been deleted.
 * - `readlink` runs only for a symlink, because it costs an extra process.
 */
export function shWrapper(folder: string, { home, path }: DataFolder): string {
  const quote = (text: string): string => quoteForSh(text.replaceAll(sep, "/"));
  return `#!/bin/sh
fail() { printf 'chillmcp: %s\\n' "$1" >&2; exit 1; }
case $0 in */*) self=$0 ;; *) self=./$0 ;; esac
if [ -L "$self" ]; then
  self=$(PATH=$PATH:/usr/bin:/bin readlink -f -- "$self") || fail "cannot follow the link $0."
fi
folder=\${self%/*}/.chillmcp
[ -d "$folder" ] || fail "$folder is missing. Keep it beside the command, or install ChillMCP again."
[ -x "$folder" ] || fail "no permission to open $folder."
for file in "$folder/deno" "$folder/chillmcp.js"; do
  [ -s "$file" ] || fail "$file is missing or empty. Install ChillMCP again."
  [ -r "$file" ] || fail "no permission to read $file."
done
[ -x "$folder/deno" ] || fail "no permission to run $folder/deno. Check its mode, and its disk for noexec."
CDPATH= cd -P -- "$folder" || exit
folder=$PWD
home=${quote(home)}
[ -O "$home" ] || home=\${HOME:-$folder/${quote(relative(folder, home))}}
export DENO_DIR=${isAbsolute(path) ? "" : '"$home"/'}${quote(path)}
export DENO_NO_UPDATE_CHECK=1 NODE_OPTIONS=
cd /
exec "$folder/deno" run ${FLAGS} "--location=${ORIGIN}/#$DENO_DIR/location_data" "$folder/chillmcp.js" "$@"
`;
}

/**
 * cmd.exe would misread a user's name that is not ASCII, so the data folder is written as seen from the
 * command. LOCALAPPDATA, which not every client passes, is only for a command that has been moved.
 */
export function cmdWrapper(folder: string, { home, path }: DataFolder): string {
  const data = relative(folder, resolve(home, path)).replaceAll("%", "%%");
  return String.raw`@echo off
setlocal
set "folder=%~dp0.chillmcp"
set missing=
if not exist "%folder%\deno.exe" set "missing=deno.exe"
if not exist "%folder%\chillmcp.js" set "missing=chillmcp.js"
if defined missing (
  echo chillmcp: "%folder%\%missing%" is missing. Install ChillMCP again. 1>&2
  exit /b 1
)
for %%F in ("${isAbsolute(data) ? data : `%folder%\\${data}`}") do set "DENO_DIR=%%~fF"
if not exist "%DENO_DIR%" if defined LOCALAPPDATA set "DENO_DIR=%LOCALAPPDATA%\chillmcp"
set DENO_NO_UPDATE_CHECK=1
set NODE_OPTIONS=
"%folder%\deno.exe" run ${FLAGS} "--location=${ORIGIN}/#%DENO_DIR%\location_data" "%folder%\chillmcp.js" %*
`.replaceAll("\n", "\r\n");
}
