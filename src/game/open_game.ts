// Builds the game that the flags ask for. The optional parts are imported only when they are used,
// which keeps the start of a plain server fast.

import type { BufferedStore } from "../career/buffered_store.ts";
import { systemClock } from "../office/clock.ts";
import { Office } from "../office/office.ts";
import { randomStreams } from "../office/random.ts";
import type { Chatter } from "../story/chatter.ts";
import type { Script } from "../story/script.ts";
import { type Lang, LANGUAGES } from "../words/languages.ts";
import { ClassicGame } from "./classic.ts";
import { type Game, MAX_ALERT, type Mode, WAIT_SECONDS } from "./game.ts";
import type { CareerKeeper } from "./career_keeper.ts";
import { InMemoryScorekeeper } from "./scorekeeper.ts";

/** The default values of the two boss flags. */
export const DEFAULT_BOSS = { boss_alertness: 50, boss_alertness_cooldown: 300 } as const;

/** What a game is opened with, under the names of the flags. */
export interface Settings {
  boss_alertness: number;
  boss_alertness_cooldown: number;
  lang: Lang;
  mode?: Mode;
  seed?: bigint;
  remember?: boolean;
  real_work?: boolean;
  chatter?: Chatter;
}

/** Starts a game on the real clock: the classic one, unless the settings say otherwise. */
export function openGame(settings: Settings): Promise<Game> {
  return settings.mode === "shift" ? openShift(settings) : openClassic(settings);
}

/** Whether the settings ask for a boss other than the default one. */
export function hasCustomBoss(settings: Settings): boolean {
  return settings.boss_alertness !== DEFAULT_BOSS.boss_alertness ||
    settings.boss_alertness_cooldown !== DEFAULT_BOSS.boss_alertness_cooldown;
}

async function openClassic(settings: Settings): Promise<Game> {
  const { script } = await LANGUAGES[settings.lang].load();
  const seed = settings.seed ?? BigInt(Math.floor(Math.random() * 1e9));
  const office = new Office({
    alertnessPercent: settings.boss_alertness,
    cooldownSeconds: settings.boss_alertness_cooldown,
    clock: systemClock,
    random: randomStreams(seed).rules,
  });
  const career = await openCareer(settings);
  addEventListener("unload", () => career?.store.close());
  if (!settings.real_work) {
    return new ClassicGame(script, seed, office, career?.keeper ?? new InMemoryScorekeeper());
  }

  const { RealWorkGame } = await import("./real_work.ts");
  const { InMemoryLogbook, StoredLogbook } = await import("./logbook.ts");
  const { WORK_AWARDS } = await import("../real_work/awards.ts");
  const { workScript } = await LANGUAGES[settings.lang].loadWork();
  const scorekeeper = career?.keeper ?? new InMemoryScorekeeper(WORK_AWARDS);
  return new RealWorkGame({
    classic: new ClassicGame(script, seed, office, scorekeeper),
    office,
    scorekeeper,
    logbook: career ? new StoredLogbook(career.store) : new InMemoryLogbook(),
    workScript,
    chatter: settings.chatter ?? "chatty",
    now: () => new Date(),
  });
}

async function openShift(settings: Settings): Promise<Game> {
  const { lang, seed } = settings;
  const { seedOf, ShiftGame } = await import("./shift.ts");
  const { script } = await LANGUAGES[lang].load();
  const { shiftScript } = await LANGUAGES[lang].loadShift();
  const todaySeed = (): bigint => seed ?? seedOf(new Date());
  const career = await openCareer(settings);
  const game = new ShiftGame(script, shiftScript, todaySeed, career?.keeper);
  addEventListener("unload", () => {
    game.close();
    career?.store.close();
  });
  return game;
}

/** A career remembers which jokes were told, which would change a replay. So a seed has none. */
async function openCareer(
  { lang, remember, seed }: Settings,
): Promise<{ store: BufferedStore; keeper: CareerKeeper } | undefined> {
  if (!remember || seed !== undefined) return undefined;
  const { CareerKeeper } = await import("./career_keeper.ts");
  const { BufferedStore } = await import("../career/buffered_store.ts");
  const { Store } = await import("../career/store.ts");
  const { careerScript } = await LANGUAGES[lang].loadCareer();
  const store = new BufferedStore(new Store());
  return { store, keeper: new CareerKeeper(store, careerScript) };
}

/** The classic rules as sentences for a player, with the boss flags of these settings. */
export function classicRules({ play }: Script, settings: Settings): string[] {
  const { stress, notice, cooldown, wait, goal } = play.classicRules;
  return [
    stress,
    notice(settings.boss_alertness),
    cooldown(settings.boss_alertness_cooldown),
    wait(MAX_ALERT, WAIT_SECONDS),
    goal,
  ];
}
