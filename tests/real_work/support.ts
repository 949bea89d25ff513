import type { BufferedStore } from "../../src/career/buffered_store.ts";
import { ClassicGame } from "../../src/game/classic.ts";
import type { Work } from "../../src/game/game.ts";
import { InMemoryLogbook, StoredLogbook } from "../../src/game/logbook.ts";
import { InMemoryScorekeeper } from "../../src/game/scorekeeper.ts";
import { Office } from "../../src/office/office.ts";
import { WORK_AWARDS } from "../../src/real_work/awards.ts";
import type { Machine } from "../career/support.ts";
import { RealWorkGame } from "../../src/game/real_work.ts";
import { type Random, randomStreams } from "../../src/office/random.ts";
import { type Lang, LANGUAGES } from "../../src/words/languages.ts";
import type { WorkScript } from "../../src/story/real_work/script.ts";
import type { Chatter } from "../../src/story/chatter.ts";
import { LANGS, SCRIPTS } from "../support/office.ts";

export const WORDS = {} as Record<Lang, WorkScript>;
for (const lang of LANGS) WORDS[lang] = (await LANGUAGES[lang].loadWork()).workScript;

/** Nine in the morning, local time. */
export const TUESDAY = new Date(2026, 5, 2, 9);

export interface Options {
  alertness?: number;
  cooldownS?: number;
  seed?: number;
  random?: Random;
  lang?: Lang;
  start?: Date;
  chatter?: Chatter;
  /** The machine whose career and clock the game uses. */
  machine?: Machine;
  store?: BufferedStore;
}

/** The real game with real work, on a clock that moves only when told and fails any wait. */
export function simulateWork(options: Options = {}) {
  const { alertness = 0, cooldownS = 300, lang = "en", chatter = "chatty" } = options;
  const { machine, store = machine?.buffered() } = options;
  const seed = BigInt(options.seed ?? 1);
  const clock = machine ?? { now: options.start ?? TUESDAY };
  const date = () => clock.now;
  const office = new Office({
    alertnessPercent: alertness,
    cooldownSeconds: cooldownS,
    clock: { nowMs: () => date().getTime(), sleep: () => Promise.reject(new Error("it waited")) },
    random: options.random ?? randomStreams(seed).rules,
  });
  const scorekeeper = machine?.career(store) ?? new InMemoryScorekeeper(WORK_AWARDS);
  const game = new RealWorkGame({
    classic: new ClassicGame(SCRIPTS[lang], seed, office, scorekeeper),
    office,
    scorekeeper,
    logbook: store ? new StoredLogbook(store) : new InMemoryLogbook(),
    workScript: WORDS[lang],
    chatter,
    now: date,
  });
  const log = (event: Work["event"], tool?: string, seconds?: number) =>
    game.logWork({ event, tool, seconds });
  return {
    game,
    log,
    date,
    pass: (seconds: number) => void (clock.now = new Date(date().getTime() + seconds * 1000)),
    store,
    levels: () => [game.status().stress, game.status().bossAlert],
    async repeat(times: number, event: Work["event"], tool?: string) {
      for (let i = 0; i < times; i++) await log(event, tool);
    },
  };
}

/** The seconds that a turn takes. */
export const PACES = { instant: [0, 0], quick: [10, 50], slow: [120, 480] } as const;

export const MIXES = [
  ["Read", "Read", "Read", "Grep", "Glob"],
  ["Read", "Edit", "Edit", "Write", "Bash"],
  ["Bash", "Bash", "Read", "Edit", "TodoWrite"],
  ["Read", "Grep", "Edit", "Bash", "WebFetch", "mcp__tracker__search"],
];

/** Turns of 0 to 30 steps, of which about one in twelve fails. Gives the reply to each turn's end. */
export async function workDay(pace: keyof typeof PACES, options: Options, turns = 200) {
  const { log, pass } = simulateWork(options);
  const random = randomStreams(BigInt(1000 + (options.seed ?? 1))).words;
  const ends = [];
  for (let turn = 0; turn < turns; turn++) {
    const tools = MIXES[random(0, MIXES.length - 1)]!;
    for (let steps = random(0, 30); steps > 0; steps--) {
      await log(random(1, 12) === 1 ? "failure" : "step", tools[random(0, tools.length - 1)]);
    }
    pass(random(PACES[pace][0], PACES[pace][1]));
    ends.push(await log("turn_end"));
  }
  return ends;
}

/** The figures of some days that the docs give. */
export function figuresOf(ends: Awaited<ReturnType<typeof workDay>>) {
  const stresses = ends.map(({ before }) => before.stress).sort((a, b) => a - b);
  const percentOf = (some: unknown[]) => 100 * some.length / ends.length;
  return {
    medianStress: stresses[Math.floor(stresses.length / 2)]!,
    messagePercent: percentOf(ends.filter(({ message }) => message)),
    breakPercent: percentOf(ends.filter(({ noticed }) => noticed !== undefined)),
  };
}

/** Alertness and cooldown. */
export const BOSSES = [[50, 300], [0, 300], [80, 60], [100, 10], [100, 300]] as const;
