// What a person may type for a tool, in the line game and after /chill.

import { EVERYDAY_WORDS, type ToolName } from "../catalog.ts";
import type { Script } from "../story/script.ts";
import { LANGUAGES } from "../words/languages.ts";

/** Returns a tool's title in the player's language, its other titles, and its everyday words. */
export type WordsFor = (name: ToolName) => string[];

export async function loadToolWords(own: Script): Promise<WordsFor> {
  const languages = await Promise.all(Object.values(LANGUAGES).map(({ load }) => load()));
  const scripts = [...new Set([own, ...languages.map(({ script }) => script)])];
  return (name) => [...scripts.map(({ titles }) => titles[name]), ...EVERYDAY_WORDS[name] ?? []];
}
