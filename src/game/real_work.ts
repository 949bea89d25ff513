import { BREAKS, LOG_WORK, type ToolName } from "../catalog.ts";
import type { OfficeState } from "../office/office.ts";
import { randomStreams } from "../office/random.ts";
import { WORK_AWARDS, type WorkAward } from "../real_work/awards.ts";
import type { TurnEnd } from "../real_work/occasions.ts";
import { isBreakDue, levelsAfterWork } from "../real_work/rules.ts";
import { addEvent, closeTurn, EMPTY_TIMESHEET } from "../real_work/timesheet.ts";
import { Memory } from "../story/memory.ts";
import { WorkJokePicker } from "../story/real_work/joke_picker.ts";
import { awardMessage, breakMessage, remark, silence } from "../story/real_work/message.ts";
import type { WorkScript } from "../story/real_work/script.ts";
import type { ClassicReply, WorkNarration, WorkReply } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import type { ClassicGame } from "./classic.ts";
import { type ClassicStatus, type Game, type Tool, toolOf, type UseOptions } from "./game.ts";
import { readWorkEvent, WORK_PARAMETERS } from "./work_event.ts";

export interface RealWorkOptions {
  workScript: WorkScript;
  /** The wall clock. Some jokes depend on the hour or on the day of the week. */
  now: () => Date;
}

/** A classic game with one more tool, through which a client's hooks report the agent's work. */
export class RealWorkGame implements Game {
  readonly instructions: string;
  readonly tools: readonly Tool[];
  readonly prompts: Game["prompts"];
  readonly script: Script;
  readonly seed: bigint;
  readonly #classic: ClassicGame;
  readonly #options: RealWorkOptions;
  readonly #picker: WorkJokePicker;
  #timesheet = EMPTY_TIMESHEET;
  #awards: readonly WorkAward[] = [];

  constructor(classic: ClassicGame, options: RealWorkOptions) {
    const { instructions, tools, prompts, script, seed, scorekeeper } = classic;
    this.instructions = instructions;
    this.tools = [
      ...tools,
      { ...toolOf(LOG_WORK, script), parameters: WORK_PARAMETERS, forHooks: true },
    ];
    this.prompts = prompts;
    this.script = script;
    this.seed = seed;
    this.#classic = classic;
    this.#options = options;
    // An offset of 0 keeps the unheard jokes in their order of strength.
    const memory = new Memory(0, scorekeeper.heard);
    this.#picker = new WorkJokePicker(options.workScript, memory, randomStreams(seed).words);
    scorekeeper.makeObtainable(WORK_AWARDS);
  }

  async use(name: ToolName, options: UseOptions = {}): Promise<ClassicReply | WorkReply> {
    if (name === LOG_WORK.name) return await this.logWork(options.args);
    const reply = await this.#classic.use(name, options);
    return reply.report?.length ? { ...reply, report: [...reply.report, this.#totals()] } : reply;
  }

  status(): ClassicStatus {
    const status = this.#classic.status();
    const achievements = [...status.achievements, ...this.#awards.map(({ id }) => id)];
    return { ...status, achievements };
  }

  report(): readonly string[] {
    return [...this.#classic.report(), this.#totals()];
  }

  careerReport(): readonly string[] | undefined {
    return this.#classic.careerReport();
  }

  /** Handles a call of `log_work`. */
  async logWork(args: UseOptions["args"]): Promise<WorkReply> {
    const { office } = this.#classic;
    const before = office.state();
    const event = readWorkEvent(args);
    if (typeof event === "string") {
      return this.#reply({ ...silence(before, before), refused: true, summary: event }, before);
    }
    if (event.type === "turn_end") return await this.#endTurn(before);

    office.changeLevels((levels) => levelsAfterWork(levels, event, this.#timesheet.turn));
    this.#timesheet = addEvent(this.#timesheet, event);
    const after = office.state();
    return this.#reply(silence(before, after), after);
  }

  async #endTurn(state: OfficeState): Promise<WorkReply> {
    const { office, scorekeeper } = this.#classic;
    const { turn } = this.#timesheet;
    const [date, { breaks }] = [this.#options.now(), state.tally];
    this.#timesheet = closeTurn(this.#timesheet, date, breaks);
    const end: TurnEnd = { turn, timesheet: this.#timesheet, levels: state, breaks, date };
    const awards = WORK_AWARDS.filter((award) => !this.#awards.includes(award) && award.test(end));
    this.#awards = [...this.#awards, ...awards];
    const earned = scorekeeper.addAwards(awards);

    if (isBreakDue(state)) {
      const joke = this.#picker.aboutBreak(end, scorekeeper.facts(state).breaks + 1);
      const kind = BREAKS.find(({ name }) => name === joke.during) ?? BREAKS[0];
      const outcome = await office.takeBreak(kind);
      const allEarned = [...earned, ...scorekeeper.addBreak(outcome).earned];
      return this.#show(breakMessage(joke, outcome, allEarned, this.script), outcome.state);
    }
    const [first] = earned;
    if (first) {
      this.#picker.noteMessage(end);
      return this.#show(awardMessage(first, earned, state, this.script), state);
    }
    const joke = this.#picker.remark(end, scorekeeper.facts(state).breaks);
    return joke
      ? this.#show(remark(joke, state), state)
      : this.#reply(silence(state, state), state);
  }

  /** Saves, and replies. A hook shows only the message, so a notice takes its third line. */
  #show(narration: WorkNarration, state: OfficeState): WorkReply {
    const notice = this.#classic.scorekeeper.save?.();
    const { message = [] } = narration;
    const withNotice = notice ? { message: [...message.slice(0, 2), notice], notice } : {};
    return this.#reply({ ...narration, ...withNotice }, state);
  }

  #reply(narration: WorkNarration, state: OfficeState): WorkReply {
    return { ...narration, ...this.#classic.contextOf(state) };
  }

  #totals(): string {
    const { turns, steps, failures, longestTurn } = this.#timesheet;
    return `💻 ${this.#options.workScript.totals(turns, steps, failures, longestTurn)}`;
  }
}
