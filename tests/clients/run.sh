#!/bin/sh
# run.sh test|run FILES: fetches the clients and installs ChillMCP into a temporary folder, then
# runs Deno cut off from the network, the environment and the user's settings. Linux only.
set -eu

fail() { echo "$0 $1" >&2 && exit 1; }
isolated() { unshare --map-root-user --net --pid --kill-child --mount-proc "$@"; }

PATH=$PATH:/usr/sbin
isolated ip link set lo up || fail "needs unshare, ip and permission to make a network namespace"
{ command -v tmux && command -v git; } >/dev/null || fail "needs tmux and git"
node -e 'process.exit(parseInt(process.versions.node) < 22 ? 1 : 0)' || fail "needs Node 22"

dir=$(mktemp -d)
trap 'rm -rf "$dir"' EXIT
trap 'exit 130' INT TERM

# An install script may start its client, so those wait for the isolation too.
npm install --prefix "$dir" --ignore-scripts --no-audit --no-fund \
  @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 @google/gemini-cli@0.72.0 opencode-ai@1.19.5
npm install --prefix "$dir/old" --ignore-scripts --no-audit --no-fund @anthropic-ai/claude-code@2.1.335
ln -s "$dir/old/node_modules/.bin/claude" "$dir/node_modules/.bin/old-claude"

# The install must not need the clone afterwards, so it is made from a copy that is then deleted.
cache=$(deno eval 'console.log(JSON.parse(Deno.args[0]).denoDir)' "$(deno info --json)")
mkdir "$dir/clone" "$dir/deno" "$dir/installer"
cp -R deno.json deno.lock main.ts src scripts plugin .claude-plugin "$dir/clone"
(
  cd "$dir/clone"
  export HOME="$dir/installer" XDG_DATA_HOME='' DENO_DIR="$cache" DENO_INSTALL_ROOT="$dir/deno"
  deno task --quiet install --lang en >"$dir/deno/printed.txt"
)
rm -rf "$dir/clone"
ln -s "$(command -v node)" "$(command -v npm)" "$dir/node_modules/.bin"
mkdir "$dir/home"

isolated env -i HOME="$dir/home" PATH="$dir/node_modules/.bin:/usr/bin:/bin:/usr/sbin" sh -ec '
  dir=$1 verb=$2 && shift 2
  ip link set lo up
  HOME=$(mktemp -d -p "$dir") npm rebuild --prefix "$dir" --offline @anthropic-ai/claude-code opencode-ai
  HOME=$(mktemp -d -p "$dir") npm rebuild --prefix "$dir/old" --offline @anthropic-ai/claude-code
  export DENO_DIR="$dir/cache" DENO_INSTALL_ROOT="$dir/deno" TMPDIR="$dir"
  "$dir/deno/bin/.chillmcp/deno" "$verb" -A --no-config --no-check "$@"
' sh "$dir" "$@"
