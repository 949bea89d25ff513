import { BufferedStore } from "../../src/career/buffered_store.ts";
import { localDate } from "../../src/career/dates.ts";
import { EMPTY_DAY_LOG } from "../../src/career/day_log.ts";
import { daysOf } from "../../src/career/history.ts";
import { Store } from "../../src/career/store.ts";
import { ClassicGame } from "../../src/game/classic.ts";
import { CareerKeeper } from "../../src/game/career_keeper.ts";
import { seedOf, ShiftGame } from "../../src/game/shift.ts";
import { deal } from "../../src/shift/deal.ts";
import { careerScript } from "../../src/words/en/career.ts";
import { shiftScript } from "../../src/words/en/shift.ts";
import { SCRIPTS, simulate } from "../support/office.ts";

export const HOUR_MS = 3_600_000;

/** One machine: a store in memory that processes share, and a wall clock. */
export class Machine {
  readonly records = new Map<string, string>();
  now = new Date(2027, 0, 4, 12);
  /** Runs before each use of the store, so that a test can fail it or cut in. */
  before = (_operation: "list" | "get" | "set" | "remove") => {};
  /** What stands for the machine's name and the store's folder. */
  place = "here";
  #starts = 0;

  readonly storage = new Proxy({} as Storage, {
    ownKeys: () => (this.before("list"), [...this.records.keys()]),
    get: (_, name) =>
      ({
        getItem: (key: string) => (this.before("get"), this.records.get(key) ?? null),
        setItem: (key: string, text: string) => (this.before("set"), this.records.set(key, text)),
        clear: () => (this.before("remove"), this.records.clear()),
        removeItem: (key: string) => (this.before("remove"), this.records.delete(key)),
      })[String(name)],
  });

  pass(hours: number) {
    this.now = new Date(this.now.getTime() + hours * HOUR_MS);
  }

  store() {
    return new Store(() => this.storage, () => this.now.getTime(), this.place);
  }

  buffered(later = (_retry: () => void, _ms: number): unknown => null) {
    return new BufferedStore(this.store(), { nowMs: () => this.now.getTime(), later });
  }

  /** What the store holds for today. */
  today() {
    return daysOf(this.store().readHistory()).get(localDate(this.now)) ?? EMPTY_DAY_LOG;
  }

  career(store = this.buffered()) {
    return new CareerKeeper(store, careerScript, () => this.now);
  }

  classic(alertness = 0, store = this.buffered()) {
    const seed = this.#starts++;
    const { office } = simulate({ seed, alertness });
    return new ClassicGame(SCRIPTS.en, BigInt(seed), office, this.career(store));
  }

  shift() {
    return new ShiftGame(SCRIPTS.en, shiftScript, () => seedOf(this.now), this.career());
  }
}

/** A try by the best route, and its last reply. */
export async function win(game: ShiftGame) {
  let reply = await game.use("clock_in");
  for (const { tool } of deal(game.seed).best.moves) reply = await game.use(tool);
  return reply;
}

/** A try that never rests, and its last reply. */
export async function lose(game: ShiftGame) {
  let reply = await game.use("clock_in");
  while (!game.status().ending) reply = await game.use("work");
  return reply;
}

/** Runs `act`, with `cutIn` just before its nth use of the store. False if it had no nth. */
export function cutInAt(machine: Machine, nth: number, act: () => void, cutIn: () => void) {
  let uses = 0;
  machine.before = () => void (uses++ === nth && cutIn());
  act();
  machine.before = () => {};
  return uses > nth;
}
