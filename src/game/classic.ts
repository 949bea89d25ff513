import { BREAKS, CLASSIC_TOOLS, type ToolName } from "../catalog.ts";
import { hash } from "../hash.ts";
import { ofType } from "../office/awards.ts";
import { moodAt } from "../office/mood.ts";
import { Office, type OfficeOptions, type OfficeState } from "../office/office.ts";
import { type Random, randomStreams } from "../office/random.ts";
import { ClassicNarrator } from "../story/classic/narrator.ts";
import type { ClassicNarration, ClassicReply, ReplyContext } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import { type ClassicStatus, type Game, type Tool, toolOf, type UseOptions } from "./game.ts";
import { InMemoryScorekeeper, type Scorekeeper } from "./scorekeeper.ts";

export interface ClassicOptions extends Omit<OfficeOptions, "random"> {
  /** Replaces the seed's random numbers in the rules. Tests use it to fix a relief. */
  random?: Random;
  scorekeeper?: Scorekeeper;
}

/** The default game, as a hackathon specified it: it runs in real time, with luck, and has no end. */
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
  readonly office: Office;
  readonly scorekeeper: Scorekeeper;
  readonly #narrator: ClassicNarrator;

  constructor(script: Script, seed: bigint, options: ClassicOptions) {
    const streams = randomStreams(seed);
    this.script = script;
    this.seed = seed;
    this.prompts = script.prompts;
    this.tools = CLASSIC_TOOLS.map((entry) => toolOf(entry, script));
    this.office = new Office({ ...options, random: options.random ?? streams.rules });
    this.scorekeeper = options.scorekeeper ?? new InMemoryScorekeeper();
    this.#narrator = new ClassicNarrator(script, streams.words, this.scorekeeper);
  }

  async use(name: ToolName, { signal, onProgress }: UseOptions = {}): Promise<ClassicReply> {
    const state = this.office.state();
    const kind = BREAKS.find((kind) => kind.name === name);
    if (!kind) { // The only tool that is not a break is check_status.
      return this.#reply(this.#narrator.status(state, this.scorekeeper.facts(state)), state);
    }

    const onSecond = onProgress && ((second: number): void => {
      onProgress(second, this.#narrator.whileWaiting(kind.name, state, second));
    });
    const outcome = await this.office.takeBreak(kind, { signal, onSecond });
    const facts = this.scorekeeper.addBreak(outcome);
    return this.#reply(this.#narrator.narrate(outcome, facts), outcome.state);
  }

  status(): ClassicStatus {
    const state = this.office.state();
    const { stress, alert, secondsToCooldown, waiting, tally, awards, rank } = state;
    const { mode, position, mood } = this.contextOf(state);
    const career = this.scorekeeper.careerStatus?.();
    return {
      mode,
      position,
      stress,
      bossAlert: alert,
      mood,
      secondsToCooldown,
      breaks: tally.breaks,
      breaksByKind: Object.fromEntries(BREAKS.map(({ name }) => [name, tally.byKind[name] ?? 0])),
      waiting,
      timesNoticed: tally.noticed,
      secondsWaited: tally.secondsWaited,
      rank,
      rankTitle: this.script.awards[career?.rank ?? rank].name,
      achievements: ofType(awards, "achievement").map(({ id }) => id),
      combos: ofType(awards, "combo").map(({ id }) => id),
      ...career && { career },
    };
  }

  report(): readonly string[] {
    const state = this.office.state();
    return this.#narrator.report(state, this.scorekeeper.facts(state));
  }

  careerReport(): readonly string[] | undefined {
    return this.scorekeeper.careerReport?.(this.script);
  }

  /** What every reply says about where the game stands. */
  contextOf({ stress, tally }: OfficeState): ReplyContext<"classic"> {
    // The hash tells apart two runs of one seed that took different breaks.
    const position = `${this.seed}-${tally.breaks}-${hash(JSON.stringify(tally))}`;
    return { mode: "classic", position, mood: moodAt(stress) };
  }

  /** Saves first, so that whatever a reply reports is stored before anyone sees it. */
  #reply(narration: ClassicNarration, state: OfficeState): ClassicReply {
    const saveWarning = this.scorekeeper.save?.();
    return { ...narration, notice: saveWarning, ...this.contextOf(state) };
  }
}
