// The plugin's own text: help and advice. Every joke comes from the server.

import type { Trouble } from "./trouble.ts";

type Advice = Record<Trouble["cause"], (command: string, detail?: string) => string>;

const REMOVE =
  '"claude plugin uninstall chillmcp@chillmcp; claude plugin marketplace remove chillmcp"';

const en = {
  about: "Take a break, or see the career or the day's report",
  hint: "[break | last | career | report | week | story | off | on | help]",
  usage: [
    "/chill [break]: take a break",
    "/chill last: the latest joke again",
    "/chill career, /chill report: the personnel file, the day so far",
    "/chill week, /chill story: the last week's review, the serial so far",
    "/chill off, /chill on: hide or show the band",
  ],
  unknown: "There is no such break.",
  several: "Which one?",
  off: "The band is off. /chill on brings it back.",
  noJokeYet: "No joke has been told in this session yet.",
  noCareer: "No career is being kept.",
  noTools: "Claude Code refused the plugin's tools. If you added ChillMCP as a plain server too, " +
    'run "claude mcp remove chillmcp". Or turn the plugin\'s tools off in /config.',
  advice: {
    missing: (command) =>
      `${command} is not installed. Download or install ChillMCP as its README says, and type ` +
      `/chill on. If the command is somewhere else, set its path in /config. To remove this ` +
      `plugin, run ${REMOVE}.`,
    cannotRun: (command, detail) =>
      `Cannot run ${command} (${detail}). Fix that, or set another command in /config. Then type ` +
      `/chill on.`,
    old: (command) => `${command} is too old for this plugin. Upgrade it, and type /chill on.`,
    exitedEarly: (command, detail) =>
      `${command} exited as it started (${detail}). Fix that, or set another command in /config. ` +
      `Then type /chill on.`,
    neverAnswered: (command) =>
      `${command} started, but did not answer. Check the command in /config. /chill on tries again.`,
    badAnswer: (command, detail) =>
      `${command} gave an unexpected answer (${detail}). The command in /config must be chillmcp, ` +
      `or pass all its arguments to chillmcp. /chill on tries again.`,
    stopped: () => "ChillMCP has stopped. /chill on starts it again.",
    hung: () => "ChillMCP stopped answering. /chill on starts it again.",
  } satisfies Advice,
};

const ko: Words = {
  about: "잠깐 쉬거나 인사 기록, 오늘의 보고서를 봅니다",
  hint: "[휴식 이름 | 다시 | 경력 | 보고서 | 주간 | 연재 | 끄기 | 켜기 | 도움말]",
  usage: [
    "/chill [휴식 이름]: 쉬기",
    "/chill 다시: 마지막 농담 다시 보기",
    "/chill 경력, /chill 보고서: 인사 기록, 오늘의 보고서",
    "/chill 주간, /chill 연재: 지난주 결산, 지금까지의 연재",
    "/chill 끄기, /chill 켜기: 표시줄 숨기기, 보이기",
  ],
  unknown: "그런 휴식은 없습니다.",
  several: "어느 쪽인가요?",
  off: "표시줄을 껐습니다. 다시 보려면 /chill 켜기",
  noJokeYet: "이 세션에서는 아직 한 농담이 없습니다.",
  noCareer: "경력을 저장하지 않고 있습니다.",
  noTools: "Claude Code가 플러그인의 도구를 받지 않았습니다. ChillMCP를 일반 서버로도 추가했다면 " +
    '"claude mcp remove chillmcp"를 실행하세요. /config에서 플러그인의 도구를 꺼도 됩니다.',
  advice: {
    missing: (command) =>
      `${command} 명령이 설치되어 있지 않습니다. README를 보고 ChillMCP를 내려받거나 설치한 뒤 ` +
      `/chill 켜기를 입력하세요. 명령이 다른 곳에 있다면 /config에서 경로를 지정하세요. ` +
      `이 플러그인을 제거하려면 ${REMOVE}를 실행하세요.`,
    cannotRun: (command, detail) =>
      `${command} 명령을 실행할 수 없습니다(${detail}). 이 문제를 고치거나 /config에서 다른 명령을 ` +
      `지정한 뒤 /chill 켜기를 입력하세요.`,
    old: (command) =>
      `${command} 명령이 이 플러그인보다 오래된 버전입니다. 업그레이드한 뒤 /chill 켜기를 입력하세요.`,
    exitedEarly: (command, detail) =>
      `${command} 명령이 시작하자마자 종료되었습니다(${detail}). 이 문제를 고치거나 /config에서 다른 ` +
      `명령을 지정한 뒤 /chill 켜기를 입력하세요.`,
    neverAnswered: (command) =>
      `${command} 명령이 시작되었지만 응답이 없습니다. /config에서 명령을 확인하세요. 다시 ` +
      `시도하려면 /chill 켜기`,
    badAnswer: (command, detail) =>
      `${command} 명령의 응답이 예상과 다릅니다(${detail}). /config의 명령은 chillmcp이거나, 인자를 ` +
      `모두 chillmcp에 넘겨야 합니다. 다시 시도하려면 /chill 켜기`,
    stopped: () => "ChillMCP가 종료되었습니다. 다시 시작하려면 /chill 켜기",
    hung: () => "ChillMCP가 응답하지 않습니다. 다시 시작하려면 /chill 켜기",
  },
};

export type Words = Omit<typeof en, "advice"> & { readonly advice: Advice };

export const WORDS: { readonly en: Words; readonly ko: Words } = { en, ko };

export type Language = keyof typeof WORDS;

/** The language of the jokes until the person chooses one. It is the server's default too. */
export const DEFAULT_LANGUAGE: Language = "ko";

export function isLanguage(code: unknown): code is Language {
  return typeof code === "string" && Object.hasOwn(WORDS, code);
}

/** Claude Code's `language` setting is free text. Someone who has set any but Korean gets English. */
export function languageOfSetting(setting: unknown): Language | undefined {
  if (typeof setting !== "string" || setting.trim() === "") return undefined;
  return /^(ko|kr)(\b|_)|korean|한국|한글/i.test(setting.trim().normalize()) ? "ko" : "en";
}
