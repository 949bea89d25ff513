import type { Outcome } from "../office/office.ts";
import { dinnerSum, UNEVENTFUL_DINNER_RELIEF } from "../office/relief.ts";
import type { Say } from "./memory.ts";
import type { Script } from "./script.ts";

/** A dinner's events in the order of the evening, each with what it did, and then the sum. */
export function dinnerLines(outcome: Outcome, { dinner }: Script, say: Say): string[] {
  const { events, relief, before } = outcome;
  const evening = Object.keys(dinner.events);
  const lines = events.toSorted((a, b) => evening.indexOf(a.id) - evening.indexOf(b.id))
    .map(({ id, effect }) => {
      const [name, first, again] = dinner.events[id];
      return `${effect > 0 ? "👍" : "👎"} ${asStress(effect)} ${
        say([first]) ?? say([again]) ?? name
      }`;
    });
  const sum = dinnerSum(events);
  const limits = [
    ...sum === relief ? [] : [dinner.limits[sum < relief ? "least" : "most"]],
    ...before.stress < relief ? [dinner.limits.zero] : [],
  ];
  const total = dinner.total(asStress(UNEVENTFUL_DINNER_RELIEF), asStress(sum));
  return [...lines, [`🧾 ${total}`, ...limits].join(" · ")];
}

/** A relief as the change that it makes to the stress. */
function asStress(relief: number): string {
  return relief > 0 ? `-${relief}` : `+${-relief}`;
}
