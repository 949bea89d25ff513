/** A line may be said again after this many breaks. */
const FRESH_AFTER_BREAKS = 30;

/** Chooses one of some lines, or none. */
export type Say = (lines: readonly string[]) => string | undefined;

/** For each line, the number of the break at which it was last heard. A `Map` fits this type. */
export interface Heard {
  get(line: string): number | undefined;
  set(line: string, breakNumber: number): void;
}

/** Remembers when each line was last heard. Time is counted in breaks. It uses no random numbers. */
export class HeardLines {
  readonly #offset: number;
  readonly #heard: Heard;

  /** `offset` breaks ties between lines, so that different seeds begin with different lines. */
  constructor(offset: number, heard: Heard) {
    this.#offset = offset;
    this.#heard = heard;
  }

  /** The lines that were heard longest ago, or never. */
  leastRecent(lines: readonly string[]): string[] {
    return this.leastRecentOf(lines, (line) => line);
  }

  /** The items whose lines were heard longest ago, or never. */
  leastRecentOf<T>(items: readonly T[], lineOf: (item: T) => string): T[] {
    const heardAt = items.map((item) => this.#lastHeard(lineOf(item)));
    const oldest = Math.min(...heardAt);
    const tied = items.filter((_, index) => heardAt[index] === oldest);
    const start = this.#offset % tied.length;
    return [...tied.slice(start), ...tied.slice(0, start)];
  }

  /** Chooses the least recent line and records it. Returns nothing if even that is too recent. */
  say(lines: readonly string[], breakNumber: number): string | undefined {
    const [line] = this.leastRecent(lines);
    if (line === undefined || breakNumber - this.#lastHeard(line) < FRESH_AFTER_BREAKS) {
      return undefined;
    }
    this.markHeard(line, breakNumber);
    return line;
  }

  /** Records that a line was heard at the break of this number. */
  markHeard(line: string, breakNumber: number): void {
    this.#heard.set(line, breakNumber);
  }

  wasHeard(line: string): boolean {
    return this.#heard.get(line) !== undefined;
  }

  /** Returns -Infinity for a line that was never heard. */
  #lastHeard(line: string): number {
    return this.#heard.get(line) ?? -Infinity;
  }
}
