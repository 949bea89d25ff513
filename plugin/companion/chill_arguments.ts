// Reads the arguments of /chill.

import type { Break } from "./protocol.ts";

const COMMANDS = [
  { name: "on", words: ["on", "show", "켜기", "켜"] },
  { name: "off", words: ["off", "hide", "끄기", "꺼"] },
  { name: "last", words: ["last", "again", "다시", "방금"] },
  { name: "career", words: ["career", "경력", "커리어", "인사 기록"] },
  { name: "report", words: ["report", "status", "보고서", "보고", "상태"] },
  { name: "week", words: ["week", "주간", "주간 보고"] },
  { name: "story", words: ["story", "serial", "연재", "이야기"] },
  { name: "help", words: ["help", "?", "도움말"] },
] as const;

/** The command that was typed, if it is one. */
export function commandIn(typed: string): typeof COMMANDS[number]["name"] | undefined {
  return COMMANDS.find(({ words }) => words.map(normalize).includes(normalize(typed)))?.name;
}

/** The breaks that `typed` may mean: by a whole name or word, or else by a part of one. */
export function breaksIn(typed: string, breaks: readonly Break[]): Break[] {
  const word = normalize(typed);
  const wordsOf = ({ name, emoji, words }: Break): string[] =>
    [name, emoji, ...words].map(normalize);
  const exact = breaks.filter((one) => wordsOf(one).includes(word));
  // One Latin letter is more likely a typing mistake than a part of a name.
  if (exact.length > 0 || /^[a-z]?$/.test(word)) return exact;
  return breaks.filter((one) => wordsOf(one).some((whole) => whole.includes(word)));
}

/** Ignores case, character width, spaces and punctuation, and composes Hangul syllables. */
function normalize(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/[\s_"'.!\ufe0f-]/g, "");
}
