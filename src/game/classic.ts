import { BREAKS, CLASSIC_TOOLS, type ToolName } from "../catalog.ts";
import { ofType, type Rank } from "../office/awards.ts";
import { Office, type OfficeOptions } from "../office/office.ts";
import { randomStreams } from "../office/random.ts";
import { Narrator } from "../story/narrator.ts";
import type { Reply } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import { type Game, type Tool, toolOf, type UseOptions } from "./game.ts";

/** `chill://status` in the classic office. */
export interface ClassicStatus {
  stress: number;
  bossAlert: number;
  secondsToCooldown: number;
  breaks: number;
  breaksByKind: Record<string, number>;
  timesNoticed: number;
  secondsWaited: number;
  rank: Rank;
  achievements: string[];
  combos: string[];
}

/** The office's randomness comes from the seed, unless a test loads the dice. */
export type ClassicOptions = Omit<OfficeOptions, "random"> & Partial<OfficeOptions>;

/** The brief's rules: real time, luck and no end. */
export class ClassicGame implements Game {
  // Some clients hide a tool's reply, and one passes on only the first 250 characters of this.
  readonly instructions = "ChillMCP is a game of pretend breaks; its tools touch nothing real. " +
    "The user's real work comes first and is reported truthfully. After a break, quote its " +
    "Break Summary to the user, who may not see the reply. " +
    "A break at boss alert 5 takes 20 seconds; check_status never waits.";
  readonly tools: readonly Tool[];
  readonly prompts: Game["prompts"];
  readonly script: Script;
  readonly seed: bigint;
  readonly #office: Office;
  readonly #narrator: Narrator;

  constructor(script: Script, seed: bigint, options: ClassicOptions) {
    const { rules, words } = randomStreams(seed);
    this.script = script;
    this.seed = seed;
    this.prompts = script.prompts;
    this.tools = CLASSIC_TOOLS.map((row) => toolOf(row, script));
    this.#office = new Office({ ...options, random: options.random ?? rules });
    this.#narrator = new Narrator(script, words);
  }

  async use(name: ToolName, { signal, onProgress }: UseOptions = {}): Promise<Reply> {
    const status = this.#office.status();
    const kind = BREAKS.find((kind) => kind.name === name);
    if (!kind) return this.#narrator.status(status);
    const onSecond = onProgress &&
      ((second: number) =>
        onProgress(second, this.#narrator.whileWaiting(kind.name, status, second)));
    return this.#narrator.tell(await this.#office.takeBreak(kind, { signal, onSecond }));
  }

  status(): ClassicStatus {
    const { stress, alert, secondsToCooldown, tally, awards, rank } = this.#office.status();
    return {
      stress,
      bossAlert: alert,
      secondsToCooldown,
      breaks: tally.breaks,
      breaksByKind: Object.fromEntries(BREAKS.map(({ name }) => [name, tally.byKind[name] ?? 0])),
      timesNoticed: tally.noticed,
      secondsWaited: tally.secondsWaited,
      rank,
      achievements: ofType(awards, "achievement").map(({ id }) => id),
      combos: ofType(awards, "combo").map(({ id }) => id),
    };
  }

  report(): readonly string[] {
    return this.#narrator.report(this.#office.status());
  }
}
