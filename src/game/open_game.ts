import { systemClock } from "../office/clock.ts";
import { type Lang, LANGUAGES } from "../story/languages.ts";
import { ClassicGame } from "./classic.ts";
import type { Game } from "./game.ts";

/** What a game is opened with, under the names of the flags. */
export interface Settings {
  boss_alertness: number;
  boss_alertness_cooldown: number;
  lang: Lang;
  seed?: bigint;
}

/** Starts a game on the real clock. */
export async function openGame(settings: Settings): Promise<Game> {
  const { script } = await LANGUAGES[settings.lang].load();
  return new ClassicGame(script, settings.seed ?? BigInt(Math.floor(Math.random() * 1e9)), {
    alertnessPercent: settings.boss_alertness,
    cooldownSeconds: settings.boss_alertness_cooldown,
    clock: systemClock,
  });
}
