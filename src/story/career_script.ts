import type { DateResult } from "../career/figures.ts";
import type { Fault } from "../career/storage.ts";
import type { BreakName } from "../catalog.ts";

/** All the text about a career, in one language. */
export interface CareerScript {
  heading: string;
  /** Shown when there is no career yet. It says how to begin one. */
  none: readonly string[];
  since(date: string, days: number): string;
  nextRank(name: string, breaks: number): string;
  shifts(played: number, won: number, perfect: number): string;
  streak(days: number): string;
  noShifts: string;
  /** The calendar's heading, Monday first. Each name is two columns wide, like an emoji. */
  weekdays: string;
  legend: Record<DateResult, string>;
  appraisedBy: string;
  /** The boss's comment, chosen by the break taken most. `none` is for a career of shifts alone. */
  appraisals: Record<BreakName | "none", string>;
  keptIn(folder: string): string;
  /** Shown once in each outage of the store. */
  notSaved: Record<Fault, string>;
  imported(breaks: number, shifts: number): string;
  askToForget: string;
  forgotten: string;
  notForgotten: string;
}
