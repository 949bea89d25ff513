import { type NonEmpty, nth } from "../nth.ts";

/** A day takes at most about this many items from one list: a ticket for each turn of work. */
const MOST_A_DAY = 7;

/** Takes items from lists in order. Each date and each attempt starts at a later item. */
export class Rotation {
  readonly #day: bigint;
  readonly #next = new Map<NonEmpty<unknown>, number>();

  constructor(seed: bigint, tryNumber: number) {
    this.#day = seed + BigInt(tryNumber - 1);
  }

  next<T>(items: NonEmpty<T>): T {
    const stride = BigInt(Math.min(MOST_A_DAY, Math.ceil(items.length / 4)));
    const index = this.#next.get(items) ?? Number(this.#day * stride % BigInt(items.length));
    this.#next.set(items, index + 1);
    return nth(items, index);
  }
}
