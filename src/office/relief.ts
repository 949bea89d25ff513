import type { BreakKind } from "../catalog.ts";
import { drawFrom, type Random } from "./random.ts";

export const MIN_RELIEF = 1;
export const MAX_RELIEF = 100;
export const UNEVENTFUL_DINNER_RELIEF = 50;

/** What can happen at a company dinner. A change here changes the levels that a seed gives. */
export const DINNER_EVENTS = [
  { id: "boss_leaves_card", effect: 35 },
  { id: "ends_early", effect: 30 },
  { id: "late_start_tomorrow", effect: 25 },
  { id: "beef_upgrade", effect: 25 },
  { id: "raffle_win", effect: 20 },
  { id: "corner_seat", effect: 15 },
  { id: "grill_master", effect: 15 },
  { id: "real_praise", effect: 10 },
  { id: "ice_cream_run", effect: 10 },
  { id: "fried_rice", effect: 5 },
  { id: "taken_by_mistake", effect: -5 },
  { id: "holds_the_tongs", effect: -10 },
  { id: "surprise_toast", effect: -10 },
  { id: "work_talk", effect: -15 },
  { id: "karaoke", effect: -15 },
  { id: "next_to_boss", effect: -20 },
  { id: "glory_days", effect: -20 },
  { id: "card_declined", effect: -25 },
  { id: "weekend_hike", effect: -30 },
  { id: "outage", effect: -35 },
] as const;

export type DinnerEvent = typeof DINNER_EVENTS[number];

/** How much stress a break takes away, and the events that decided it, if it was a dinner. */
export interface Relief {
  readonly relief: number;
  readonly events: readonly DinnerEvent[];
}

/** Decides the relief of one break. */
export function rollRelief(kind: BreakKind, random: Random): Relief {
  switch (kind.reliefRule) {
    case "random":
      return { relief: random(MIN_RELIEF, MAX_RELIEF), events: [] };
    case "full":
      return { relief: MAX_RELIEF, events: [] };
    case "dinner": {
      const pile = [...DINNER_EVENTS];
      const events = Array.from({ length: random(2, 3) }, () => drawFrom(pile, random));
      return { relief: Math.min(MAX_RELIEF, Math.max(MIN_RELIEF, dinnerSum(events))), events };
    }
  }
}

/** A dinner's relief, before it is clamped to the range from 1 to 100. */
export function dinnerSum(events: readonly DinnerEvent[]): number {
  return events.reduce((sum, { effect }) => sum + effect, UNEVENTFUL_DINNER_RELIEF);
}
