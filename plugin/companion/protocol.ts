// The parts of the server's answers that the plugin reads. A plugin can import only from its own
// folder, so these are copies. tests/plugin/copies_test.ts checks them against the originals.

export type Mood = "serene" | "fresh" | "tired" | "burnt";

export interface Levels {
  readonly stress: number;
  readonly alert: number;
}

export interface Tool {
  readonly name: string;
  readonly title: string;
  readonly description: string;
}

export interface Reply {
  readonly before: Levels;
  readonly after: Levels;
  readonly mood: Mood;
  readonly scene: readonly string[];
  readonly summary: string;
  readonly awards?: readonly string[];
  readonly rounds?: readonly string[];
  readonly report?: readonly string[];
  readonly notice?: string;
  /** What `log_work` has to show, if anything. */
  readonly message?: readonly string[];
}

export interface ToolResult {
  readonly content: readonly [{ readonly text: string }];
  readonly _meta: { readonly "chillmcp/reply": Reply };
}

/** A second of the wait at the top alert. */
export interface Progress {
  readonly progress: number;
  readonly total: number;
  readonly message: string;
}

export interface Break {
  readonly name: string;
  readonly emoji: string;
  /** Its title, then what else people call it, in either language. */
  readonly words: readonly string[];
  /** It suits someone who has not said which break. */
  readonly anytime: boolean;
}

/** `chill://desk`. */
export interface PluginData {
  readonly labels: { readonly stress: string; readonly boss: string };
  readonly max: Levels;
  readonly faces: Readonly<Record<Mood, string>>;
  readonly breaks: readonly Break[];
  readonly report: readonly string[];
  readonly career: readonly string[] | null;
  readonly week?: readonly string[];
  readonly story?: readonly string[];
}

/** `chill://status`. */
export interface Status {
  readonly stress: number;
  readonly bossAlert: number;
  readonly mood: Mood;
  readonly rankTitle: string;
}

/** All that leaves the client about real work: the arguments of `log_work`. */
export interface Work {
  readonly event: "step" | "failure" | "interruption" | "compaction" | "turn_end";
  readonly tool?: string;
  readonly seconds?: number;
  /** With `turn_end`: no joke is wanted, so none is used up. */
  readonly silent?: boolean;
}
