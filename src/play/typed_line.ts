// What a line of input asks for.

import type { Tool } from "../game/game.ts";

/** ㅂ is what the Q key types on a Korean keyboard. */
const WAYS_OUT = ["q", "quit", "exit", "ㅂ", "종료", "나가기"].map(fold);
const CALLS_FOR_HELP = ["?", "h", "help", "rules", "도움말", "규칙"];
/** What people say in either language, beside names and titles. */
const OBVIOUS_WORDS: Record<string, Tool["name"]> = {
  커피: "coffee_mission",
  퇴근: "leave_work",
  회식: "company_dinner",
  치맥: "chimaek",
  일: "work",
  home: "leave_work",
  toilet: "bathroom_break",
  rest: "take_a_break",
};

/** A command, or the tools that a line may mean: by a number of `menu`, or by a word. */
export function meaningOf(
  line: string,
  tools: readonly Tool[],
  menu: readonly Tool[],
): "leave" | "rules" | Tool[] {
  const word = fold(line);
  if (WAYS_OUT.includes(word)) return "leave";
  if (CALLS_FOR_HELP.includes(word)) return "rules";
  if (/^\d+$/.test(word)) return menu.filter((_, index) => index + 1 === Number(word));
  const words = ({ name, title }: Tool): string[] => [fold(name), fold(title)];
  const exact = tools.filter((tool) =>
    words(tool).includes(word) || OBVIOUS_WORDS[word] === tool.name
  );
  // One Latin letter is more likely a slip than a part of a name.
  if (exact.length > 0 || /^[a-z]?$/.test(word)) return exact;
  return tools.filter((tool) => words(tool).some((whole) => whole.includes(word)));
}

function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/(?<=\p{L})[ _-]+/gu, "");
}
