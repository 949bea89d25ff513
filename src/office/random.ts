import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Gives a uniform whole number from `min` to `max`, both included. */
export type Random = (min: number, max: number) => number;

/** The generator takes 32 bits. A seed is reduced modulo this prime, so every digit matters. */
const LARGEST_32_BIT_PRIME = 4_294_967_291n;

/** Two streams that never overlap, so that drawing a joke cannot change a level. */
export function randomStreams(seed: bigint): { rules: Random; words: Random } {
  const rules = xoroshiro128plus(Number(seed % LARGEST_32_BIT_PRIME));
  rules.jump(); // Without it, neighbouring seeds begin with the same numbers.
  const words = rules.clone();
  words.jump();
  return {
    rules: (min, max) => uniformInt(rules, min, max),
    words: (min, max) => uniformInt(words, min, max),
  };
}

/** Removes one item of `pile` at random and returns it. */
export function drawFrom<T>(pile: T[], random: Random): T {
  const [item] = pile.splice(random(0, pile.length - 1), 1);
  if (item === undefined) throw new RangeError("Cannot draw from an empty pile");
  return item;
}
