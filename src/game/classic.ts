import { BREAKS, CLASSIC_TOOLS, type PlayerToolName } from "../catalog.ts";
import type { Office, OfficeState } from "../office/office.ts";
import { randomStreams } from "../office/random.ts";
import { ClassicNarrator } from "../story/classic/narrator.ts";
import type { ClassicNarration, ClassicReply } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import { contextOf, statusOf } from "./classic_status.ts";
import { type ClassicStatus, type Game, type Tool, toolOf, type UseOptions } from "./game.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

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
  readonly #office: Office;
  readonly #scorekeeper: Scorekeeper;
  readonly #narrator: ClassicNarrator;

  constructor(script: Script, seed: bigint, office: Office, scorekeeper: Scorekeeper) {
    this.script = script;
    this.seed = seed;
    this.prompts = script.prompts;
    this.tools = CLASSIC_TOOLS.map((entry) => toolOf(entry, script));
    this.#office = office;
    this.#scorekeeper = scorekeeper;
    this.#narrator = new ClassicNarrator(script, randomStreams(seed).words, scorekeeper);
  }

  async use(name: PlayerToolName, { signal, onProgress }: UseOptions = {}): Promise<ClassicReply> {
    const state = this.#office.state();
    const kind = BREAKS.find((kind) => kind.name === name);
    if (!kind) { // The only tool that is not a break is check_status.
      return this.#reply(this.#narrator.status(state, this.#scorekeeper.facts(state)), state);
    }

    const onSecond = onProgress && ((second: number): void => {
      onProgress(second, this.#narrator.whileWaiting(kind.name, state, second));
    });
    const outcome = await this.#office.takeBreak(kind, { signal, onSecond });
    const facts = this.#scorekeeper.addBreak(outcome);
    return this.#reply(this.#narrator.narrate(outcome, facts), outcome.state);
  }

  status(): ClassicStatus {
    return statusOf(this.seed, this.#office.state(), this.#scorekeeper, this.script);
  }

  report(): readonly string[] {
    const state = this.#office.state();
    return this.#narrator.report(state, this.#scorekeeper.facts(state));
  }

  careerReport(): readonly string[] | undefined {
    return this.#scorekeeper.careerReport(this.script);
  }

  /** Saves first, so that whatever a reply reports is stored before anyone sees it. */
  #reply(narration: ClassicNarration, state: OfficeState): ClassicReply {
    const notice = this.#scorekeeper.save();
    return { ...narration, notice, ...contextOf(this.seed, state) };
  }
}
