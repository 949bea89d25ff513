import { drawFrom, type Random } from "../office/random.ts";

/** One item or more. */
export type Some<T> = readonly [T, ...T[]];

/** Deals from lists, each shuffled once and then gone round, so a repeat is as far off as can be. */
export class Decks {
  readonly #random: Random;
  readonly #decks = new Map<Some<unknown>, { undealt: number[]; dealt: number[] }>();

  constructor(random: Random) {
    this.#random = random;
  }

  deal<T>(items: Some<T>): T {
    const deck = this.#decks.get(items) ?? { undealt: [...items.keys()], dealt: [] };
    this.#decks.set(items, deck);
    const index = deck.undealt.length > 0
      ? drawFrom(deck.undealt, this.#random)
      : deck.dealt.shift() ?? 0;
    deck.dealt.push(index);
    return nth(items, index);
  }
}

/** The item at `index`, going round. For choices that must not use up any randomness. */
export function nth<T>(items: Some<T>, index: number): T {
  return items[index % items.length] ?? items[0];
}
