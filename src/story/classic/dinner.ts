import type { DinnerEvent } from "../../office/relief.ts";
import type { Script } from "../script.ts";

/** The event that mattered most at a dinner. After a bad one, the food is why the stress fell. */
export function dinnerNews(events: readonly DinnerEvent[], { dinner }: Script): string[] {
  const [biggest] = events.toSorted((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  if (!biggest) return [];
  const words = `${dinner.also}: ${dinner[biggest.id]}`; // It is no part of the joke.
  return biggest.effect > 0 ? [`👍 ${words}`] : [`👎 ${words}`, `👍 ${dinner.food}`];
}
