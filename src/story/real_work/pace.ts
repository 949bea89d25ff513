// Decides when an unasked joke may be told. It never affects a level or an award.

import { localDate } from "../../career/dates.ts";
import type { DayLog } from "../../career/day_log.ts";
import type { Chatter } from "../chatter.ts";

/** How much a joke is worth telling: about rare news, about this turn, or fit for any turn. */
export type Worth = "news" | "turn" | "general";

const MINUTE_MS = 60_000;

/**
 * The minutes that must pass after one joke before the next. A joke that is worth more may come
 * sooner, so it usually takes the place. Eight hours then hold 5 to 10 jokes, or 1 to 3.
 */
const LIMITS = {
  normal: { minutes: { news: 45, turn: 60, general: 65 }, jokesPerDate: 10 },
  quiet: { minutes: { news: 160, turn: 200, general: 220 }, jokesPerDate: 3 },
};

/** When chatty, a turn with no break gets a joke after this many silent turns. */
const CHATTY_SILENT_TURNS = 7;
/** News needs only one silent turn, once this much time has passed since the last message. */
const CHATTY_NEWS_MS = 10 * MINUTE_MS;

/** The end of a turn, as far as the pace depends on it. */
export interface Moment {
  readonly date: Date;
  readonly tookBreak: boolean;
  /** The latest unasked jokes, oldest first. With a career, they are those of every process. */
  readonly jokes: DayLog["jokes"];
}

export class Pace {
  readonly #chatter: Chatter;
  #silentTurns = 0;
  #lastMessageMs = -Infinity;

  constructor(chatter: Chatter) {
    this.#chatter = chatter;
  }

  /** Whether a joke of this worth may be told now. */
  allows(worth: Worth, moment: Moment): boolean {
    if (this.#chatter === "chatty") return this.#allowsChatty(worth, moment);
    const { date, jokes } = moment;
    const { minutes, jokesPerDate } = LIMITS[this.#chatter];
    const today = jokes.filter(({ atMs }) => localDate(new Date(atMs)) === localDate(date));
    // The distance counts in both directions, in case the clock has been set back.
    const isTooNear = (atMs: number): boolean =>
      Math.abs(date.getTime() - atMs) < minutes[worth] * MINUTE_MS;
    return today.length < jokesPerDate && !jokes.some(({ atMs }) => isTooNear(atMs));
  }

  /** Call this at the end of every turn. */
  noteTurn(date: Date, hadMessage: boolean): void {
    this.#silentTurns = hadMessage ? 0 : this.#silentTurns + 1;
    if (hadMessage) this.#lastMessageMs = date.getTime();
  }

  #allowsChatty(worth: Worth, { date, tookBreak }: Moment): boolean {
    if (tookBreak || this.#silentTurns >= CHATTY_SILENT_TURNS) return true;
    const hasPaused = date.getTime() - this.#lastMessageMs >= CHATTY_NEWS_MS;
    return worth === "news" && hasPaused && this.#silentTurns > 0;
  }
}
