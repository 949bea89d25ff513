// The plugin's own words, which only say how to work it. Every joke comes from the server.

const en = {
  about: "Take a break, or see the career or the day's report",
  hint: "[break | career | report | off | on | help]",
  usage: [
    "/chill [break]: take a break",
    "/chill career, /chill report: the personnel file, the day so far",
    "/chill off, /chill on: hide or show the band",
  ],
  unknown: "There is no such break.",
  several: "Which one?",
  off: "The band is off. /chill on brings it back.",
  noCareer: "No career is being kept.",
  noTools: "Claude Code refused the plugin's tools. If you added ChillMCP as a plain server too, " +
    'run "claude mcp remove chillmcp". Or turn the plugin\'s tools off in /config.',
  trouble: {
    missing: (command: string) =>
      `Cannot start ${command}. Run "deno task install" in the ChillMCP clone, or set the ` +
      `plugin's command in /config. Then type /chill on.`,
    old: (command: string) =>
      `${command} is too old for this plugin. Run "deno task install" in an up-to-date clone, ` +
      `then type /chill on.`,
    stopped: (command: string) => `${command} has stopped. /chill on starts it again.`,
    hung: (command: string) => `${command} stopped answering. /chill on starts it again.`,
  },
};

const ko: Words = {
  about: "잠깐 쉬거나 인사 기록, 오늘의 보고서를 봅니다",
  hint: "[휴식 이름 | 경력 | 보고서 | 끄기 | 켜기 | 도움말]",
  usage: [
    "/chill [휴식 이름]: 쉬기",
    "/chill 경력, /chill 보고서: 인사 기록, 오늘의 보고서",
    "/chill 끄기, /chill 켜기: 표시줄 숨기기, 보이기",
  ],
  unknown: "그런 휴식은 없습니다.",
  several: "어느 쪽인가요?",
  off: "표시줄을 껐습니다. 다시 보려면 /chill 켜기",
  noCareer: "경력을 저장하지 않고 있습니다.",
  noTools: "Claude Code가 플러그인의 도구를 받지 않았습니다. ChillMCP를 일반 서버로도 추가했다면 " +
    '"claude mcp remove chillmcp"를 실행하세요. /config에서 플러그인의 도구를 꺼도 됩니다.',
  trouble: {
    missing: (command) =>
      `${command} 명령을 실행할 수 없습니다. ChillMCP 클론에서 "deno task install"을 실행하거나 ` +
      `/config에서 플러그인의 command를 고친 뒤 /chill 켜기를 입력하세요.`,
    old: (command) =>
      `${command} 명령이 너무 오래된 버전입니다. 최신 클론에서 "deno task install"을 실행한 뒤 ` +
      `/chill 켜기를 입력하세요.`,
    stopped: (command) => `${command} 명령이 종료되었습니다. 다시 시작하려면 /chill 켜기`,
    hung: (command) => `${command} 명령이 응답하지 않습니다. 다시 시작하려면 /chill 켜기`,
  },
};

export type Words = typeof en;

export const WORDS = { en, ko };

/** The language that the plugin's option names. Without a valid one, it is Korean. */
export function languageOf(option: unknown): keyof typeof WORDS {
  return Object.keys(WORDS).filter(isLanguage).find((lang) => lang === option) ?? "ko";
}

function isLanguage(code: string): code is keyof typeof WORDS {
  return Object.hasOwn(WORDS, code);
}
