# Starts the installed command for Codex, which expands nothing in a server's command line.

lang=${CHILLMCP_LANG:-ko}
"${CHILLMCP_COMMAND:-$HOME/.deno/bin/chillmcp}" --real_work --lang="$lang" \
  --remember="${CHILLMCP_REMEMBER:-true}" && exit

# The command is missing or too old, or it was killed. With no server, Codex would print "Hook
# failed" after every tool call, so this stands in for one and says once what to do.
advice='ChillMCP is not running.'
case $lang in
  ko) advice='ChillMCP가 꺼져 있습니다. 최신 클론에서 deno task install을 실행하고 새 대화를 시작하세요.' ;;
  en) advice='ChillMCP is not running. Run deno task install in an up-to-date clone, then start a new chat.' ;;
esac
message='\"systemMessage\":\"'$advice'\"'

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
