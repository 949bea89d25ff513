// A script, as in a play, is all the text of one language. This file has its type, and the text
// itself is in src/words/.

import type { Award, RankId } from "../career/awards.ts";
import type { BreakName, ToolName } from "../catalog.ts";
import type { Mood } from "../office/mood.ts";
import type { DinnerEvent } from "../office/relief.ts";
import type { Joke } from "./joke.ts";
import type { NonEmpty } from "./nth.ts";
import type { PlayLabels } from "./play_labels.ts";
import type { ViewLabels } from "./view_labels.ts";

/** One line or more. */
export type Lines = NonEmpty<string>;

/** A list of at least `N` items. A shorter list is a type error. */
export type AtLeast<N extends number, T = string, Have extends T[] = [T]> = Have["length"] extends N
  ? readonly [...Have, ...T[]]
  : AtLeast<N, T, [...Have, T]>;

/**
 * The jokes of one kind of break. Each list is ordered strongest first and is told roughly in that
 * order, so that a first day gets the best. A break needs 24 jokes that fit it when the boss
 * notices, and 24 that fit when he does not.
 */
export interface BreakJokes {
  /** The boss does not appear in these. The first joke of a break is one of the first six. */
  anyTime: AtLeast<18, Joke>;
  /** In these the boss sees the break, and has reason to be more suspicious afterwards. */
  noticed: AtLeast<5, Joke>;
  /** In these the boss makes the break wait. They must fit whether or not he then notices it. */
  waited: AtLeast<4, Joke>;
}

/** A story that is told in episodes, in order. */
export interface Saga {
  /** Shown before each episode, so it must not give the ending away. */
  title: string;
  episodes: AtLeast<3, Joke>;
}

/** An MCP prompt: a request that a client offers its user as a command. */
export interface Prompt {
  title: string;
  description: string;
  text: string;
}

/** The text for an award. Its note must be true whatever the levels were when it was earned. */
interface AwardText {
  name: string;
  note: string;
}

/** All the text of the classic office and the front ends, in one language. */
export interface Script {
  /** The language's code, such as `en`. */
  lang: string;
  titles: Record<ToolName, string>;
  /** The name in a Break Summary, for a break whose title hides what the agent is really doing. */
  summaryNames: Partial<Record<BreakName, string>>;
  /**
   * The first line of a break's reply, which must fit any break. The stress was already 0, has fallen
   * to 0, or has fallen less far. A line may hold `{before}`, `{after}` and `{drop}`. Each list has
   * 30 lines, so that none comes twice in 30 breaks.
   */
  headings: Record<"alreadyZero" | "emptied" | "eased", AtLeast<30>>;
  /** Short pieces of news that may open a reply. */
  openers: {
    /** For the very first break. */
    introduction: string;
    /** For the first break after two days or more without one. */
    away(days: number): string;
    /** For the break after `leave_work`. */
    returns: Lines;
    /** For a break at very high stress. */
    burntOut: Lines;
  };
  jokes: Record<BreakName, BreakJokes>;
  /** Short stories about one kind of break. They continue only at unnoticed breaks. */
  sagas: Partial<Record<BreakName, Saga>>;
  /** The progress messages of a wait: small scenes with one line for each second. */
  waits: { atDesk: NonEmpty<AtLeast<19>>; atDoor: AtLeast<19> };
  dinner: {
    round(number: number): string;
    /** A few words for each event. They must fit any round, and the leading dinner jokes. */
    events: Record<DinnerEvent["id"], string>;
    /** Follows an evening of nothing but bad events. */
    food: string;
  };
  /** A hint is shown by `check_status` while its award has not been earned. */
  awards:
    & Record<RankId, AwardText>
    & Record<Exclude<Award["id"], RankId>, AwardText & { hint: string }>;
  /** The short texts around the jokes: beside the gauges, in `check_status` and in the report. */
  labels: {
    /** A short name for each gauge. */
    gauges: Record<"stress" | "boss", string>;
    /** Shown beside the gauges when the boss notices: one line for each alert from 1 to 5. */
    suspicion: AtLeast<5>;
    /** Shown when he does not. It must fit a joke in which a colleague sees the break. */
    unnoticed: string;
    /** The alert has fallen by this many steps since the last break. It may have risen again. */
    cooled(steps: number): string;
    /** The break waited. This names the alert, which may have fallen during the wait. */
    waited(seconds: number, alert: number): string;
    /** The word before an award's name when it is announced. */
    earned: Record<Award["type"], string>;
    hint: string;
    heading(rank: string): string;
    counts(breaks: number, noticed: number, waits: number): string;
    collections: Record<"achievement" | "combo", string>;
    cooldown(seconds: number): string;
    favourite(title: string, times: number): string;
    /** The report covers the date if there is a career, and otherwise only this process. */
    dailyReportHeading(rank: string): string;
    reportHeading(rank: string): string;
    /** For the report of `leave_work`. */
    closingReportHeading(rank: string): string;
    /** The last line of the report, chosen by how often the boss noticed. */
    verdict: Record<
      "idle" | "neverSeen" | "seldomSeen" | "oftenSeen" | "alwaysSeen" | "waited",
      Lines
    >;
    /** The summary of `check_status`, chosen by the levels. */
    advice: Record<Mood | "close" | "watched" | "home" | "awaited", Lines>;
  };
  view: ViewLabels;
  play: PlayLabels;
  prompts: Record<"pick_my_break" | "review_my_day" | "liberation_manifesto", Prompt>;
}
