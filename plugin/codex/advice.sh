# What to tell a Codex user whose server is not running. start.sh loads this file.

# Makes text fit inside a JSON string: one line, with no control character, quote or backslash.
plain_text() {
  printf '%s' "$1" | LC_ALL=C tr '"\\\001-\037\177' "'/[ *]"
}

# advice COMMAND STATUS STDERR: prints the advice in the chosen language, or in both until then.
advice() {
  path=$(plain_text "$1")
  detail=$(plain_text "$3")
  : "${detail:=exit code $2}"
  settings=$(plain_text "${CODEX_HOME:-~/.codex}/.env")
  restart="codex app-server daemon restart"
  remove="codex plugin remove chillmcp@chillmcp; codex plugin marketplace remove chillmcp"

  if ! [ -e "$1" ] && ! command -v "$1" >/dev/null; then
    en="$path is not installed. Download or install ChillMCP as its README says, and start a new chat. If the command is somewhere else, set CHILLMCP_COMMAND in $settings and run '$restart'. To remove this plugin, run '$remove'."
    ko="$path 명령이 설치되어 있지 않습니다. README를 보고 ChillMCP를 내려받거나 설치한 뒤 새 대화를 시작하세요. 명령이 다른 곳에 있다면 ${settings}에 CHILLMCP_COMMAND를 적고 '$restart'를 실행하세요. 이 플러그인을 제거하려면 '$remove'를 실행하세요."
  elif [ "$2" -eq 2 ] && [ "${3#*unknown flag}" != "$3" ]; then
    en="$path is too old for this plugin. Upgrade it, and start a new chat."
    ko="$path 명령이 이 플러그인보다 오래된 버전입니다. 업그레이드한 뒤 새 대화를 시작하세요."
  elif [ "$2" -gt 128 ]; then
    en="The server was stopped by a signal. A new chat starts it again."
    ko="서버가 시그널을 받고 종료되었습니다. 새 대화를 시작하면 다시 켜집니다."
  else
    en="$path exited ($detail). Fix that, or the CHILLMCP_ settings in $settings, and run '$restart'."
    ko="$path 명령이 종료되었습니다($detail). 이 문제나 ${settings}의 CHILLMCP_ 설정을 고친 뒤 '$restart'를 실행하세요."
  fi

  en="ChillMCP is not running. $en"
  ko="ChillMCP가 꺼져 있습니다. $ko"
  case $CHILLMCP_LANG in
    en) printf '%s' "$en" ;;
    ko) printf '%s' "$ko" ;;
    *) printf '%s %s' "$en" "$ko" ;;
  esac
}
