import type { CareerScript } from "../story/career_script.ts";
import type { Script } from "../story/script.ts";
import type { SetupScript } from "../story/setup_script.ts";
import type { ShiftScript } from "../story/shift/script.ts";
import type { WorkScript } from "../story/real_work/script.ts";

interface Language {
  /** The other names that `--lang` accepts for it, in lower case. */
  readonly names: readonly string[];
  load(): Promise<{ script: Script }>;
  loadShift(): Promise<{ shiftScript: ShiftScript }>;
  loadCareer(): Promise<{ careerScript: CareerScript }>;
  loadWork(): Promise<{ workScript: WorkScript }>;
  loadSetup(): Promise<{ setupScript: SetupScript }>;
}

/** Every language, by its code. Only the one that is asked for is ever evaluated. */
export const LANGUAGES = {
  ko: {
    names: ["korean", "kor", "kr", "한국어", "한글"],
    load: () => import("./ko/mod.ts"),
    loadShift: () => import("./ko/shift.ts"),
    loadCareer: () => import("./ko/career.ts"),
    loadWork: () => import("./ko/real_work.ts"),
    loadSetup: () => import("./ko/setup.ts"),
  },
  en: {
    names: ["english", "eng", "영어"],
    load: () => import("./en/mod.ts"),
    loadShift: () => import("./en/shift.ts"),
    loadCareer: () => import("./en/career.ts"),
    loadWork: () => import("./en/real_work.ts"),
    loadSetup: () => import("./en/setup.ts"),
  },
} satisfies Record<string, Language>;

export type Lang = keyof typeof LANGUAGES;

/** The language of a code, a name or a locale such as `ko_KR.UTF-8`, in any letter case. */
export function languageOf(text: string): Lang | undefined {
  const word = text.normalize("NFC").toLowerCase().replace(/[-_.@][a-z\d][\w.@-]*$/, "");
  return Object.keys(LANGUAGES).filter(isLang)
    .find((lang) => lang === word || LANGUAGES[lang].names.includes(word));
}

function isLang(code: string): code is Lang {
  return Object.hasOwn(LANGUAGES, code);
}
