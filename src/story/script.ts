import type { Award, Rank } from "../office/awards.ts";
import type { DinnerEvent } from "../office/relief.ts";
import type { BreakName, ToolName } from "../catalog.ts";
import type { viewLabels } from "./en/view_labels.ts";
import type { playLabels } from "./en/play_labels.ts";
import type { Lang } from "./languages.ts";
import type { Mood } from "./mood.ts";

/** One line or more. */
export type Lines = readonly [string, ...string[]];

/** At least `N` items; fewer is a type error. */
export type AtLeast<N extends number, T = string, Have extends T[] = [T]> = Have["length"] extends N
  ? readonly [...Have, ...T[]]
  : AtLeast<N, T, [...Have, T]>;

/** A request that a client offers its user as a command. */
export interface Prompt {
  title: string;
  description: string;
  text: string;
}

/** Everything that the product says, in one language. */
export interface Script {
  lang: Lang;
  titles: Record<ToolName, string>;
  summaries: Record<BreakName, AtLeast<24>>;
  agent: {
    mood: Record<Mood, Lines>;
    smallRelief: Lines;
    hugeRelief: Lines;
    afterWait: Lines;
  };
  boss: {
    /** By the alert after the break, 1 to 5. */
    noticed: readonly [Lines, Lines, Lines, Lines, Lines];
    /** By the alert after the break, 0 to 5. */
    unnoticed: readonly [Lines, Lines, Lines, Lines, Lines, Lines];
    /** Little plays of a line a second, one for each wait in turn. */
    watching: readonly [AtLeast<19>, ...AtLeast<19>[]];
  };
  dinner: {
    venues: Lines;
    events: Record<DinnerEvent["id"], string>;
    /** The boss is at the dinner too, so his lines from the office will not do. */
    noticed: Lines;
    unnoticed: Lines;
  };
  awards: Record<Award["id"] | Rank, { name: string; note: string }>;
  day: {
    /** What comes before an award's name when it is announced. */
    earned: Record<Award["type"], string>;
    heading(rank: string): string;
    counts(breaks: number, noticed: number, secondsWaited: number): string;
    collection(achievements: string, combos: string): string;
    cooldown(seconds: number): string;
    favourite(title: string, times: number): string;
    reportHeading(rank: string): string;
    verdict: Record<"idle" | "unseen" | "seen" | "caught", Lines>;
    advice: Record<Mood | "close" | "watched", Lines>;
  };
  /** The labels of the two front ends that draw. The English files say which there are. */
  view: typeof viewLabels;
  play: typeof playLabels;
  prompts: Record<"pick_my_break" | "review_my_day" | "liberation_manifesto", Prompt>;
}
