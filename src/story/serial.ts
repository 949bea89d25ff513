import { nth } from "./nth.ts";
import type { Saga, Scene } from "./script.ts";

const EPISODES_A_RECAP = 5;

/** Two sagas told one after the other, and then again. Together they outlast 30 breaks. */
export class Serial {
  readonly #sagas: readonly [Saga, Saga];
  #told = 0;

  constructor(sagas: readonly [Saga, Saga], offset: number) {
    this.#sagas = [nth(sagas, offset), nth(sagas, offset + 1)];
  }

  /** The next episode, set in this break. */
  next({ what, where }: Scene): string {
    const [first, second] = this.#sagas;
    return nth([...first.episodes, ...second.episodes], this.#told++)
      .replace("{what}", nth(what, this.#told)).replace("{where}", nth(where, this.#told));
  }

  /** A callback to the saga that is running, true of how far it has got. None before it begins. */
  recap(): string[] {
    if (this.#told === 0) return [];
    const { length } = this.#sagas[0].episodes;
    const latest = this.#told - 1;
    const { recaps } = nth(this.#sagas, Math.floor(latest / length));
    return [nth(recaps, Math.floor(latest % length / EPISODES_A_RECAP))];
  }
}
