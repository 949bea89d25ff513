import type { SetupScript } from "../../story/setup_script.ts";

export const setupScript: SetupScript = {
  addToClaude: (version) => `Claude Code ${version}에 플러그인을 추가하려면:`,
  addToCodex: "Codex에 플러그인을 추가하려면:",
  noCodexOnWindows:
    "Codex용 플러그인은 sh가 필요하므로, Windows에서는 Codex에 일반 서버로 추가하세요.",
  installFirst:
    '플러그인에는 실행 파일이나 설치된 명령이 필요합니다. 클론한 폴더에서 "deno task install"을 실행하세요.',
  otherClient: "다른 클라이언트에는 설정에 아래 내용을 넣으세요:",
  upgrade:
    "플러그인을 이미 쓰고 있다면 Claude Code는 다시 시작하고, Codex는 종료한 뒤 아래 명령을 실행하세요:",
  removeFromClaude: "Claude Code에서 플러그인을 제거하려면:",
  removeFromCodex: "Codex에서 플러그인을 제거하려면:",
  removeFromOthers: '다른 클라이언트에서는 MCP 설정에서 "chillmcp"를 지우세요.',
  careerIsKept: (forget) =>
    `경력은 그대로 남습니다. 경력도 지우려면 먼저 이 명령을 실행하세요: ${forget}`,
  deleteProgram: "마지막으로 클라이언트를 모두 닫고 프로그램을 삭제하세요:",
};
