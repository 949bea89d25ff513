// The resource `chill://desk`. It holds what the plugin shows besides replies, so that the plugin
// needs no rules of its own.

import { BREAKS } from "../catalog.ts";
import { FACES } from "../story/face.ts";
import { type Game, MAX_ALERT, MAX_STRESS, type Mood } from "./game.ts";
import { loadToolWords } from "./tool_words.ts";

export interface PluginData {
  readonly labels: { readonly stress: string; readonly boss: string };
  readonly max: { readonly stress: number; readonly alert: number };
  /** The agent's face in each mood. */
  readonly faces: Readonly<Record<Mood, string>>;
  readonly breaks: readonly {
    readonly name: string;
    readonly emoji: string;
    /** What a person may call the break, in any language. The first is its title to show. */
    readonly words: readonly string[];
    /** True for every break except going home and the dinner. */
    readonly anytime: boolean;
  }[];
  readonly report: readonly string[];
  /** The career report, if a career is kept. */
  readonly career: readonly string[] | null;
  /** With a career: the review of the last week, and the episodes of the serial so far. */
  readonly week?: readonly string[];
  readonly story?: readonly string[];
}

/** Reads the game and changes nothing. */
export async function pluginDataOf(game: Game): Promise<PluginData> {
  const wordsFor = await loadToolWords(game.script);
  return {
    labels: game.script.labels.gauges,
    max: { stress: MAX_STRESS, alert: MAX_ALERT },
    faces: FACES,
    breaks: BREAKS.map(({ name, emoji, reliefRule }) => ({
      name,
      emoji,
      words: wordsFor(name),
      anytime: reliefRule === "random",
    })),
    report: game.report(),
    career: game.careerReport() ?? null,
  };
}
