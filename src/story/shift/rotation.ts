import { nth, type Some } from "../nth.ts";

/** About the most lines that a day takes from one list: a ticket for each turn of work. */
const MOST_A_DAY = 7;

/** Goes through lists in order. Each day and each try starts further on, so its lines are new. */
export class Rota {
  readonly #day: bigint;
  readonly #next = new Map<Some<unknown>, number>();

  constructor(seed: bigint, tries: number) {
    this.#day = seed + BigInt(tries - 1);
  }

  next<T>(items: Some<T>): T {
    const stride = BigInt(Math.min(MOST_A_DAY, Math.ceil(items.length / 4)));
    const index = this.#next.get(items) ?? Number(this.#day * stride % BigInt(items.length));
    this.#next.set(items, index + 1);
    return nth(items, index);
  }
}
