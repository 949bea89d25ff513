import type { Award } from "../career/awards.ts";
import { type DateNumber, localDate } from "../career/dates.ts";
import { EMPTY_DAY_LOG } from "../career/day_log.ts";
import type { PlayerToolName } from "../catalog.ts";
import { hash } from "../hash.ts";
import type { Office, OfficeState } from "../office/office.ts";
import { type Random, randomStreams } from "../office/random.ts";
import { activityOf } from "../real_work/activity.ts";
import { WORK_AWARDS, type WorkAward } from "../real_work/awards.ts";
import type { TurnEnd } from "../real_work/occasions.ts";
import { chooseBreak, isBreakDue, levelsAfterWork } from "../real_work/rules.ts";
import { addEvent, closeTurn, EMPTY_TIMESHEET, type Timesheet } from "../real_work/timesheet.ts";
import type { ScoreFacts } from "../story/awards.ts";
import type { Chatter } from "../story/chatter.ts";
import { HeardLines } from "../story/heard_lines.ts";
import { type PickerOptions, pickJoke } from "../story/real_work/joke_picker.ts";
import {
  narrateTurnEnd,
  silence,
  type TurnResult,
  waitingAward,
} from "../story/real_work/message.ts";
import type { WorkScript } from "../story/real_work/script.ts";
import { storySoFar } from "../story/real_work/serial.ts";
import type { Situation } from "../story/real_work/topics.ts";
import { weekReport } from "../story/real_work/week.ts";
import type { ClassicReply, WorkNarration, WorkReply } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import type { ClassicGame } from "./classic.ts";
import { contextOf } from "./classic_status.ts";
import type { ClassicStatus, Game, Hooks, Tool, UseOptions, Work } from "./game.ts";
import type { Logbook } from "./logbook.ts";
import { type PluginData, pluginDataOf } from "./plugin_data.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

type Totals = Pick<Timesheet, "turns" | "steps" | "failures" | "longestTurn">;

export interface RealWorkParts {
  /** It serves the breaks, and has the same office and scorekeeper. */
  readonly classic: ClassicGame;
  readonly office: Office;
  readonly scorekeeper: Scorekeeper;
  readonly logbook: Logbook;
  readonly workScript: WorkScript;
  readonly chatter: Chatter;
  /** The wall clock. Some jokes depend on the hour or on the day of the week. */
  readonly now: () => Date;
}

/** A classic game to which a client's hooks report the agent's work. */
export class RealWorkGame implements Game, Hooks {
  readonly instructions: string;
  readonly tools: readonly Tool[];
  readonly prompts: Game["prompts"];
  readonly script: Script;
  readonly seed: bigint;
  readonly hooks: Hooks = this;
  readonly #parts: RealWorkParts;
  readonly #picker: PickerOptions;
  /** Chooses the kind of each break. It is separate, so that it does not depend on the jokes. */
  readonly #breakRandom: Random;
  #timesheet = EMPTY_TIMESHEET;
  #awards: readonly WorkAward[] = [];

  constructor(parts: RealWorkParts) {
    const { instructions, tools, prompts, script, seed } = parts.classic;
    this.instructions = instructions;
    this.tools = tools;
    this.prompts = prompts;
    this.script = script;
    this.seed = seed;
    this.#parts = parts;
    const { workScript, chatter, scorekeeper } = parts;
    const heardLines = new HeardLines(0, scorekeeper.heard);
    this.#picker = { script, workScript, chatter, heardLines, random: randomStreams(seed).words };
    this.#breakRandom = randomStreams(seed + 1n).words;
  }

  async use(name: PlayerToolName, options: UseOptions = {}): Promise<ClassicReply> {
    const reply = await this.#parts.classic.use(name, options);
    if (!reply.report?.length) return reply;
    // check_status shows the counts of this process, and leave_work shows the report.
    const totals = this.#totalsLine(
      name === "check_status" ? this.#timesheet : this.#reportTotals(),
    );
    return { ...reply, report: [...reply.report, totals] };
  }

  status(): ClassicStatus {
    const status = this.#parts.classic.status();
    const achievements = [...status.achievements, ...this.#awards.map(({ id }) => id)];
    return { ...status, achievements };
  }

  report(): readonly string[] {
    return [...this.#parts.classic.report(), this.#totalsLine(this.#reportTotals())];
  }

  careerReport(): readonly string[] | undefined {
    return this.#parts.classic.careerReport();
  }

  async pluginData(): Promise<PluginData> {
    const { logbook } = this.#parts;
    const data = await pluginDataOf(this);
    if (!logbook.isShared) return data;
    const week = weekReport(logbook.read(), this.#date(), this.#parts.workScript);
    const story = storySoFar(this.#picker, (key) => this.#picker.heardLines.wasHeard(key));
    return { ...data, week, story };
  }

  async logWork({ event: type, tool = "", seconds = 0, silent = false }: Work): Promise<WorkReply> {
    const { office, logbook } = this.#parts;
    const before = office.state();
    if (type === "turn_end") return await this.#endTurn(before, silent);

    const event = { type, activity: activityOf(tool), seconds };
    const last = this.#timesheet;
    office.changeLevels((levels) => levelsAfterWork(levels, event, last.turn));
    this.#timesheet = addEvent(last, event);
    logbook.add(this.#date(), {
      steps: this.#timesheet.steps - last.steps,
      failures: this.#timesheet.failures - last.failures,
      interruptions: type === "interruption" ? 1 : 0,
    });
    const after = office.state();
    return this.#reply(silence(before, after), after);
  }

  refusal(reason: string): WorkReply {
    const state = this.#parts.office.state();
    return this.#reply({ ...silence(state, state), refused: true, summary: reason }, state);
  }

  async #endTurn(state: OfficeState, isSilent: boolean): Promise<WorkReply> {
    const { office, scorekeeper, logbook, now } = this.#parts;
    const { turn } = this.#timesheet;
    const date = now();
    const { breaks } = state.tally;
    this.#timesheet = closeTurn(this.#timesheet, date, breaks);
    const end: TurnEnd = { turn, timesheet: this.#timesheet, levels: state, breaks, date };

    const workAwards = this.#earnAwards(end);
    const kind = isBreakDue(state) ? chooseBreak(this.#breakRandom) : undefined;
    const taken = kind && await office.takeBreak(kind);
    const facts = taken ? scorekeeper.addBreak(taken) : scorekeeper.facts(state);
    const earned = [...workAwards, ...facts.earned];

    const [today, days] = [localDate(date), logbook.read()];
    logbook.add(today, { turns: 1, longestTurn: turn.steps, awards: earned.map(({ id }) => id) });
    const situation = { end, taken, today, days, hasCareer: logbook.isShared };
    const { joke, award } = isSilent ? {} : this.#tellJoke(situation, { ...facts, earned });
    const narration = narrateTurnEnd({ levels: state, taken, earned, joke, award }, this.script);

    // A hook shows only the message, so a notice takes its third line if no award needs that.
    const notice = scorekeeper.save({ mayWarn: !isSilent && !award });
    const message = notice ? [...narration.message?.slice(0, 2) ?? [], notice] : narration.message;
    return { ...this.#reply({ ...narration, message }, taken?.state ?? state), notice };
  }

  /** Tests the awards of real work, and returns those that are new to the career. */
  #earnAwards(end: TurnEnd): readonly Award[] {
    const awards = WORK_AWARDS.filter((award) => !this.#awards.includes(award) && award.test(end));
    this.#awards = [...this.#awards, ...awards];
    return this.#parts.scorekeeper.addAwards(awards);
  }

  /** Picks a joke and an award to go with it, and records them, unless another window was quicker. */
  #tellJoke(situation: Situation, facts: ScoreFacts): Pick<TurnResult, "joke" | "award"> {
    const joke = pickJoke(situation, this.#picker);
    if (!joke) return {};
    const { end, today, days } = situation;
    const { turns, jokes } = days.get(today) ?? EMPTY_DAY_LOG;
    const award = waitingAward(days, facts.earned, facts.rank);
    const { topic, key } = joke;
    const told = {
      topic,
      atMs: end.date.getTime(),
      key: hash(key),
      turn: turns + 1,
      award: award?.id,
    };
    if (!this.#parts.logbook.claimJoke(today, told, jokes.length)) return {};
    this.#picker.heardLines.markHeard(key, facts.breaks);
    return { joke, award };
  }

  #reply(narration: WorkNarration, state: OfficeState): WorkReply {
    return { ...narration, ...contextOf(this.seed, state) };
  }

  /** The report covers today in all processes if there is a career, and otherwise only this one. */
  #reportTotals(): Totals {
    const { logbook } = this.#parts;
    return logbook.isShared ? logbook.read().get(this.#date()) ?? EMPTY_DAY_LOG : this.#timesheet;
  }

  #totalsLine({ turns, steps, failures, longestTurn }: Totals): string {
    return `💻 ${this.#parts.workScript.totals(turns, steps, failures, longestTurn)}`;
  }

  #date(): DateNumber {
    return localDate(this.#parts.now());
  }
}
