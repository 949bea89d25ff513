# Starts the installed command for Codex, which expands nothing in a server's command line.

command=${CHILLMCP_COMMAND:-$HOME/.deno/bin/chillmcp}

# The server has this script's stdin and stdout. Its stderr is kept, to find out why it ended.
{
  stderr=$("$command" --real_work --lang="${CHILLMCP_LANG:-ko}" \
    --chatter="${CHILLMCP_CHATTER:-normal}" --remember="${CHILLMCP_REMEMBER:-true}" 2>&1 >&3)
  status=$?
} 3>&1
[ -z "$stderr" ] || printf '%s\n' "$stderr" >&2

# If Codex has closed stdin, the loop at the end stops at once. If not, the server is gone, and Codex
# would print "Hook failed" after every tool call. So this script answers, and says once what to do.
. "${0%/*}/advice.sh"
message='\"systemMessage\":\"'$(advice "$command" "$status" "$stderr")'\"'

answer() { printf '{"jsonrpc":"2.0","id":%s,%s}\n' "$id" "$1"; }
result() { answer '"result":{"resultType":"complete",'"$1"'}'; }
hook_result() { result '"content":[{"type":"text","text":"{'"$1"'}"}]'; }

while read -r line; do
  id=${line#*\"id\":}
  id=${id%%[,\}]*}
  case $line in
    *'"notifications/'*) ;;
    *'"initialize"'*)
      result '"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"chillmcp","version":"0"}'
      ;;
    *'"tools/list"'*) result '"tools":[]' ;;
    *'"turn_end"'*) hook_result "$message" && message= ;;
    *'"log_work"'*) hook_result ;;
    *) answer '"error":{"code":-32601,"message":"ChillMCP is not running"}' ;;
  esac
done
