import type { DinnerEvent } from "../../office/relief.ts";
import type { Script } from "../script.ts";

/** A line for each event of a dinner. If all were bad, the food explains why the stress still fell. */
export function dinnerRounds(events: readonly DinnerEvent[], { dinner }: Script): string[] {
  const rounds = events.map(({ id, effect }, index) =>
    `${dinner.round(index + 1)} ${effect > 0 ? "👍" : "👎"} ${dinner.events[id]}`
  );
  return events.some(({ effect }) => effect > 0) ? rounds : [...rounds, `🥢 ${dinner.food}`];
}
