import type { DinnerEvent } from "../../office/relief.ts";
import type { Script } from "../script.ts";

/** Names a dinner's biggest event. If it was bad, the food explains why the stress still fell. */
export function dinnerNews(events: readonly DinnerEvent[], { dinner }: Script): string[] {
  const [biggest] = events.toSorted((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  if (!biggest) return [];
  const words = `${dinner.also}: ${dinner[biggest.id]}`; // "Also" sets it apart from the joke.
  return biggest.effect > 0 ? [`👍 ${words}`] : [`👎 ${words}`, `👍 ${dinner.food}`];
}
