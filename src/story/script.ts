import type { DinnerEvent } from "../office/relief.ts";
import type { BreakName, ToolName } from "../catalog.ts";
import type { viewLabels } from "../words/en/view_labels.ts";
import type { playLabels } from "../words/en/play_labels.ts";
import type { Some } from "./nth.ts";
import type { Lang } from "../words/languages.ts";
import type { Honour, HonourWords } from "./awards.ts";
import type { Mood } from "../office/mood.ts";

/** One line or more. */
export type Lines = Some<string>;

/** At least `N` items; fewer is a type error. */
export type AtLeast<N extends number, T = string, Have extends T[] = [T]> = Have["length"] extends N
  ? readonly [...Have, ...T[]]
  : AtLeast<N, T, [...Have, T]>;

/**
 * The summary is the punchline.
 * A joke about getting away with it is marked "unseen", and is not told at a noticed break.
 */
export type Joke = readonly [setUp: string, summary: string, only?: "unseen"];

/**
 * The jokes of one kind of break. Each list is ordered strongest first and is told roughly in that
 * order, so that a first day gets the best. Noticed or not, a break needs 24 jokes that fit it.
 */
export interface Repertoire {
  /** The boss is not in them. */
  anyTime: AtLeast<18, Joke>;
  /** The boss sees the break, and each leaves him with reason to be more suspicious. */
  noticed: AtLeast<5, Joke>;
  /** The boss holds the break up. He may or may not go on to see it. */
  waited: AtLeast<2, Joke>;
}

/** A running story about one kind of break. It goes on only at breaks that are not noticed. */
export interface Saga {
  /** It heads each episode, so it names the story and gives none of it away. */
  title: string;
  /** Three can end within a day. */
  episodes: AtLeast<3, Joke>;
}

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
  /** What may come before a set-up, when there is news. Short, since the joke is still to come. */
  openers: {
    introduction: string;
    /** The first break after two days or more with none. */
    away(days: number): string;
    /** The break after `leave_work`. */
    returns: Lines;
    burntOut: Lines;
  };
  scenes: Record<BreakName, Repertoire>;
  sagas: Partial<Record<BreakName, Saga>>;
  /** Little plays of a line a second, for the progress of a wait. */
  waits: { atDesk: readonly [AtLeast<19>, ...AtLeast<19>[]]; atDoor: AtLeast<19> };
  /** A few words for each thing that can happen. Each fits any other, and any of the jokes. */
  dinner: Record<DinnerEvent["id"] | "food" | "also", string>;
  awards: HonourWords;
  day: {
    /** A short word for each level. */
    gauges: Record<"stress" | "boss", string>;
    /** The words beside the gauges. The first are for a boss who has raised the alert to 1 to 5. */
    suspicion: AtLeast<5>;
    /** Only the boss has missed the break, so these words fit a joke in which a colleague sees it. */
    unnoticed: string;
    /** The alert has fallen since the last break. It comes before either of the above. */
    /** A figure and not a mood, since the boss may have grown suspicious again since. */
    cooled(steps: number): string;
    held(seconds: number): string;
    /** What comes before an award's name when it is announced. */
    earned: Record<Honour["type"], string>;
    hint: string;
    heading(rank: string): string;
    counts(breaks: number, noticed: number, waits: number): string;
    collections: Record<"achievement" | "combo", string>;
    cooldown(seconds: number): string;
    favourite(title: string, times: number): string;
    reportHeading(rank: string): string;
    verdict: Record<
      "idle" | "neverSeen" | "seldomSeen" | "oftenSeen" | "alwaysSeen" | "held",
      Lines
    >;
    advice: Record<Mood | "close" | "watched" | "home" | "awaited", Lines>;
  };
  /** The labels of the two front ends that draw. The English files say which there are. */
  view: typeof viewLabels;
  play: typeof playLabels;
  prompts: Record<"pick_my_break" | "review_my_day" | "liberation_manifesto", Prompt>;
}
