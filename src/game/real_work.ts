import type { Award } from "../career/awards.ts";
import { LOG_WORK, type ToolName } from "../catalog.ts";
import type { OfficeState } from "../office/office.ts";
import { type Random, randomStreams } from "../office/random.ts";
import { WORK_AWARDS, type WorkAward } from "../real_work/awards.ts";
import type { TurnEnd } from "../real_work/occasions.ts";
import { chooseBreak, isBreakDue, levelsAfterWork } from "../real_work/rules.ts";
import { addEvent, closeTurn, EMPTY_TIMESHEET, type Timesheet } from "../real_work/timesheet.ts";
import type { Chatter } from "../story/chatter.ts";
import type { Joke } from "../story/joke.ts";
import { HeardLines } from "../story/heard_lines.ts";
import { type Situation, WorkJokePicker } from "../story/real_work/joke_picker.ts";
import { narrateTurnEnd, silence } from "../story/real_work/message.ts";
import { Pace } from "../story/real_work/pace.ts";
import type { WorkScript } from "../story/real_work/script.ts";
import type { ClassicReply, WorkNarration, WorkReply } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import type { ClassicGame } from "./classic.ts";
import { type ClassicStatus, type Game, type Tool, toolOf, type UseOptions } from "./game.ts";
import { readWorkEvent, WORK_PARAMETERS } from "./work_event.ts";

type Totals = Pick<Timesheet, "turns" | "steps" | "failures" | "longestTurn">;

export interface RealWorkOptions {
  workScript: WorkScript;
  chatter: Chatter;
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
  readonly #pace: Pace;
  readonly #picker: WorkJokePicker;
  /** Chooses the kind of each break. It is separate, so that it does not depend on the jokes. */
  readonly #breakRandom: Random;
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
    this.#pace = new Pace(options.chatter);
    this.#picker = new WorkJokePicker({
      script,
      workScript: options.workScript,
      heardLines: new HeardLines(0, scorekeeper.heard),
      pace: this.#pace,
      random: randomStreams(seed).words,
    });
    this.#breakRandom = randomStreams(seed + 1n).words;
    scorekeeper.makeObtainable(WORK_AWARDS);
  }

  async use(name: ToolName, options: UseOptions = {}): Promise<ClassicReply | WorkReply> {
    if (name === LOG_WORK.name) return await this.logWork(options.args);
    const reply = await this.#classic.use(name, options);
    if (!reply.report?.length) return reply;
    // check_status shows the counts of this process, and leave_work shows the report.
    const totals = this.#totalsLine(
      name === "check_status" ? this.#timesheet : this.#reportTotals(),
    );
    return { ...reply, report: [...reply.report, totals] };
  }

  status(): ClassicStatus {
    const status = this.#classic.status();
    const achievements = [...status.achievements, ...this.#awards.map(({ id }) => id)];
    return { ...status, achievements };
  }

  report(): readonly string[] {
    return [...this.#classic.report(), this.#totalsLine(this.#reportTotals())];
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
    if (event.type === "turn_end") return await this.#endTurn(before, event.silent);

    office.changeLevels((levels) => levelsAfterWork(levels, event, this.#timesheet.turn));
    this.#updateTimesheet(addEvent(this.#timesheet, event));
    const after = office.state();
    return this.#reply(silence(before, after), after);
  }

  async #endTurn(state: OfficeState, silent: boolean): Promise<WorkReply> {
    const { office, scorekeeper } = this.#classic;
    const { turn } = this.#timesheet;
    const date = this.#options.now();
    const { breaks } = state.tally;
    this.#updateTimesheet(closeTurn(this.#timesheet, date, breaks));
    const end: TurnEnd = { turn, timesheet: this.#timesheet, levels: state, breaks, date };

    const workAwards = this.#earnAwards(end);
    const kind = isBreakDue(state) ? chooseBreak(this.#breakRandom) : undefined;
    const taken = kind && await office.takeBreak(kind);
    const facts = taken ? scorekeeper.addBreak(taken) : scorekeeper.facts(state);
    const earned = [...workAwards, ...facts.earned];

    // Without a break, a new award's own note is the joke.
    const wantsJoke = !silent && (taken !== undefined || earned.length === 0);
    const joke = wantsJoke ? this.#pickJoke({ end, taken, breaks: facts.breaks }) : undefined;
    const narration = narrateTurnEnd({ levels: state, taken, earned, joke }, this.script);
    this.#pace.noteTurn(date, !silent && narration.message !== undefined);

    // A hook shows only the message, so a notice takes the place of its third line.
    const notice = scorekeeper.save?.({ isSilent: silent });
    const lines = notice ? [...narration.message?.slice(0, 2) ?? [], notice] : narration.message;
    const message = silent ? undefined : lines;
    return { ...this.#reply({ ...narration, message }, taken?.state ?? state), notice };
  }

  /** Tests the awards of real work, and returns those that are new to the career. */
  #earnAwards(end: TurnEnd): readonly Award[] {
    const awards = WORK_AWARDS.filter((award) => !this.#awards.includes(award) && award.test(end));
    this.#awards = [...this.#awards, ...awards];
    return this.#classic.scorekeeper.addAwards(awards);
  }

  #pickJoke(situation: Omit<Situation, "today">): Joke | undefined {
    const { scorekeeper } = this.#classic;
    const joke = this.#picker.pick({ ...situation, today: scorekeeper.today?.() });
    if (joke) {
      const jokes = [{ topic: joke.topic, atMs: situation.end.date.getTime() }];
      scorekeeper.addToToday?.({ jokes, hadEpisode: joke.topic === "serial" });
    }
    return joke;
  }

  /** Replaces the timesheet, and adds the difference to today's log. */
  #updateTimesheet(next: Timesheet): void {
    const last = this.#timesheet;
    this.#timesheet = next;
    this.#classic.scorekeeper.addToToday?.({
      turns: next.turns - last.turns,
      steps: next.steps - last.steps,
      failures: next.failures - last.failures,
      longestTurn: next.turn.steps,
    });
  }

  #reply(narration: WorkNarration, state: OfficeState): WorkReply {
    return { ...narration, ...this.#classic.contextOf(state) };
  }

  /** The report covers today in all processes if there is a career, and otherwise only this one. */
  #reportTotals(): Totals {
    return this.#classic.scorekeeper.today?.() ?? this.#timesheet;
  }

  #totalsLine({ turns, steps, failures, longestTurn }: Totals): string {
    return `💻 ${this.#options.workScript.totals(turns, steps, failures, longestTurn)}`;
  }
}
