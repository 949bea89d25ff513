import { systemClock } from "../office/clock.ts";
import { type Lang, LANGUAGES } from "../story/languages.ts";
import { ClassicGame } from "./classic.ts";
import type { Game } from "./game.ts";

export const MODES = ["classic", "shift"] as const;

/** What a game is opened with, under the names of the flags. */
export interface Settings {
  boss_alertness: number;
  boss_alertness_cooldown: number;
  lang: Lang;
  mode?: typeof MODES[number];
  seed?: bigint;
}

/** Starts a game on the real clock: the classic one, unless the settings say otherwise. */
export async function openGame(settings: Settings): Promise<Game> {
  const { lang, mode, seed } = settings;
  const { script } = await LANGUAGES[lang].load();
  if (mode === "shift") {
    const { seedOf, ShiftGame } = await import("./shift.ts");
    const { words } = await LANGUAGES[lang].loadShift();
    return new ShiftGame(script, words, () => seed ?? seedOf(new Date()));
  }
  return new ClassicGame(script, seed ?? BigInt(Math.floor(Math.random() * 1e9)), {
    alertnessPercent: settings.boss_alertness,
    cooldownSeconds: settings.boss_alertness_cooldown,
    clock: systemClock,
  });
}
