import { systemClock } from "../office/clock.ts";
import { type Lang, LANGUAGES } from "../words/languages.ts";
import { ClassicGame } from "./classic.ts";
import type { Game, Mode } from "./game.ts";
import type { Personnel } from "./career_keeper.ts";

/** The boss of the brief. */
export const USUAL_BOSS = { boss_alertness: 50, boss_alertness_cooldown: 300 } as const;

/** What a game is opened with, under the names of the flags. */
export interface Settings {
  boss_alertness: number;
  boss_alertness_cooldown: number;
  lang: Lang;
  mode?: Mode;
  seed?: bigint;
  remember?: boolean;
  real_work?: boolean;
}

const OPENERS: Record<Mode, (settings: Settings) => Promise<Game>> = {
  classic: openClassic,
  shift: openShift,
};

/** Starts a game on the real clock: the classic one, unless the settings say otherwise. */
export function openGame(settings: Settings): Promise<Game> {
  return OPENERS[settings.mode ?? "classic"](settings);
}

/** Whether the settings ask for another boss than the usual one. */
export function bossIsSet(settings: Settings): boolean {
  return settings.boss_alertness !== USUAL_BOSS.boss_alertness ||
    settings.boss_alertness_cooldown !== USUAL_BOSS.boss_alertness_cooldown;
}

async function openClassic(settings: Settings): Promise<Game> {
  const { script } = await LANGUAGES[settings.lang].load();
  const seed = settings.seed ?? BigInt(Math.floor(Math.random() * 1e9));
  const options = {
    alertnessPercent: settings.boss_alertness,
    cooldownSeconds: settings.boss_alertness_cooldown,
    clock: systemClock,
  };
  const personnel = await openPersonnel(settings);
  if (!settings.real_work) return new ClassicGame(script, seed, options, personnel);

  const { RealWorkGame } = await import("./real_work.ts");
  const { words } = await LANGUAGES[settings.lang].loadWork();
  return new RealWorkGame(script, seed, { ...options, words, date: () => new Date() }, personnel);
}

async function openShift(settings: Settings): Promise<Game> {
  const { lang, seed } = settings;
  const { seedOf, ShiftGame } = await import("./shift.ts");
  const { script } = await LANGUAGES[lang].load();
  const { words } = await LANGUAGES[lang].loadShift();
  const today = (): bigint => seed ?? seedOf(new Date());
  return new ShiftGame(script, words, today, await openPersonnel(settings));
}

/** A day with a seed is never remembered, so that a replay stays a replay. */
async function openPersonnel({ lang, remember, seed }: Settings): Promise<Personnel | undefined> {
  if (!remember || seed !== undefined) return undefined;
  const { Personnel } = await import("./career_keeper.ts");
  const { Store } = await import("../career/store.ts");
  const { words } = await LANGUAGES[lang].loadCareer();
  const personnel = new Personnel(new Store(), words);
  addEventListener("unload", () => personnel.close());
  return personnel;
}
