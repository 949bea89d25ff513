// The scripts that are the installed command. Each starts the copies in `.chillmcp` beside it, and
// names no other folder, so an install can be moved.

import { runtimeFlags } from "./runtime_flags.ts";

const FLAGS = [
  // Every function is compiled once, and not again at each start.
  ...runtimeFlags("--no-lazy"),
  // Deno otherwise sends a terminal escape codes of its own.
  "--quiet",
  // This names the career's localStorage, which would otherwise depend on the script's path. Nothing
  // is fetched from it. If this or the folder `data` changes, no existing career is found.
  "--location=http://chillmcp.invalid",
].join(" ");

// - DENO_DIR: `data` holds the career and the compiled code. It does not depend on HOME, and neither
//   `deno clean` nor a Deno with other V8 flags empties it.
// - NODE_OPTIONS is cleared, because Deno would load any module that it names.
// - `cd /` is there because Deno refuses to start in a folder that has been deleted.
// - `readlink` runs only for a symlink, because it costs an extra process.
export const SH = `#!/bin/sh
case $0 in */*) self=$0 ;; *) self=./$0 ;; esac
if [ -L "$self" ]; then self=$(PATH=$PATH:/usr/bin:/bin readlink -f -- "$self"); fi
folder=\${self%/*}/.chillmcp
if [ ! -f "$folder/chillmcp.js" ]; then
  printf 'chillmcp: %s is missing. Run "deno task install" again.\\n' "$folder/chillmcp.js" >&2
  exit 1
fi
CDPATH= cd -P -- "$folder" || exit
folder=$PWD
export DENO_DIR="$folder/data" DENO_NO_UPDATE_CHECK=1 NODE_OPTIONS=
cd /
exec "$folder/deno" run ${FLAGS} "$folder/chillmcp.js" "$@"
`;

export const CMD = `@setlocal
@set "DENO_DIR=%~dp0.chillmcp\\data"
@set DENO_NO_UPDATE_CHECK=1
@set NODE_OPTIONS=
@"%~dp0.chillmcp\\deno.exe" run ${FLAGS} "%~dp0.chillmcp\\chillmcp.js" %*
`.replaceAll("\n", "\r\n");
