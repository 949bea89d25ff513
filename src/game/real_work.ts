import { BREAKS, CLASSIC_TOOLS, LOG_WORK, type ToolName } from "../catalog.ts";
import type { Snapshot } from "../office/office.ts";
import { randomStreams } from "../office/random.ts";
import { WORK_ACHIEVEMENTS, type WorkAward } from "../real_work/awards.ts";
import type { TurnEnd } from "../real_work/occasions.ts";
import { isBreakDue, levelsAfterWork } from "../real_work/rules.ts";
import { BLANK_TIMESHEET, closeTurn, enter } from "../real_work/timesheet.ts";
import type { Honour, Service } from "../story/awards.ts";
import { Memory } from "../story/memory.ts";
import type { Reply, Telling } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import { Comedian } from "../story/real_work/joke_picker.ts";
import { ownBreak, prize, remark, silence } from "../story/real_work/message.ts";
import type { WorkScript } from "../story/real_work/script.ts";
import { ClassicGame, type ClassicOptions } from "./classic.ts";
import { type ClassicStatus, type Tool, toolOf, type UseOptions } from "./game.ts";
import type { Personnel } from "./career_keeper.ts";
import { readWorkEvent, WORK_PARAMETERS } from "./work_event.ts";

export interface RealWorkOptions extends ClassicOptions {
  words: WorkScript;
  /** The wall clock, which knows the hour and the day of the week. */
  date: () => Date;
}

/** The classic office, in which a client's hooks report the agent's real work. */
export class RealWorkGame extends ClassicGame {
  override readonly tools: readonly Tool[];
  readonly #words: WorkScript;
  readonly #date: () => Date;
  readonly #comedian: Comedian;
  #sheet = BLANK_TIMESHEET;
  #awards: readonly WorkAward[] = [];

  constructor(script: Script, seed: bigint, options: RealWorkOptions, personnel?: Personnel) {
    super(script, seed, options, personnel);
    this.tools = [
      ...CLASSIC_TOOLS.map((row) => toolOf(row, script)),
      { ...toolOf(LOG_WORK, script), parameters: WORK_PARAMETERS, forHooks: true },
    ];
    this.#words = options.words;
    this.#date = options.date;
    // No offset, so that unheard jokes stay in order of strength.
    const memory = new Memory(0, personnel ?? new Map());
    this.#comedian = new Comedian(options.words, memory, randomStreams(seed).words);
  }

  override async use(name: ToolName, options: UseOptions = {}): Promise<Reply> {
    if (name === LOG_WORK.name) return await this.#log(options);
    const reply = await super.use(name, options);
    return reply.report?.length ? { ...reply, report: [...reply.report, this.#totals()] } : reply;
  }

  override status(): ClassicStatus {
    const status = super.status();
    const achievements = [...status.achievements, ...this.#awards.map(({ id }) => id)];
    return { ...status, achievements };
  }

  override report(): readonly string[] {
    return [...super.report(), this.#totals()];
  }

  /** Adds the achievements of work, which a career may hold already. */
  protected override inThisOffice(service: Service): Service {
    return {
      ...service,
      held: [...new Set([...service.held, ...this.#awards])],
      obtainable: [...new Set([...service.obtainable, ...WORK_ACHIEVEMENTS])],
    };
  }

  async #log({ args }: UseOptions): Promise<Reply> {
    const before = this.office.status();
    const event = readWorkEvent(args);
    if (typeof event === "string") {
      return this.unsavedReply(
        { ...silence(before, before), refused: true, summary: event },
        before,
      );
    }
    if (event.type === "turn_end") return await this.#endTurn(before);

    this.office.work((levels) => levelsAfterWork(levels, event, this.#sheet.turn));
    this.#sheet = enter(this.#sheet, event);
    const after = this.office.status();
    return this.unsavedReply(silence(before, after), after);
  }

  /** All that changes the day comes before the first `await`, so events act in their order. */
  async #endTurn(now: Snapshot): Promise<Reply> {
    const { turn } = this.#sheet;
    const [date, { breaks }] = [this.#date(), now.tally];
    this.#sheet = closeTurn(this.#sheet, date, breaks);
    const end: TurnEnd = { turn, sheet: this.#sheet, levels: now, breaks, date };
    const earned = this.#earn(end);

    if (isBreakDue(now)) return await this.#takeBreak(end, earned, now);
    const [first] = earned;
    if (first) {
      this.#comedian.noteMessage(end);
      return this.#show(prize(first, earned, now, this.script), now);
    }
    const told = this.#comedian.remark(end, this.service(now).breaks);
    return told ? this.#show(remark(told, now), now) : this.unsavedReply(silence(now, now), now);
  }

  async #takeBreak(end: TurnEnd, earned: readonly Honour[], now: Snapshot): Promise<Reply> {
    const told = this.#comedian.aboutBreak(end, this.service(now).breaks + 1);
    const kind = BREAKS.find(({ emoji }) => told.setUp.startsWith(emoji)) ?? BREAKS[0];
    const outcome = await this.office.takeBreak(kind);
    const allEarned = [...earned, ...this.serviceAfter(outcome).earned];
    return this.#show(ownBreak(told, outcome, allEarned, this.script), outcome.status);
  }

  /** What the turn earns for the first time: in the career if there is one, or else in the day. */
  #earn(end: TurnEnd): readonly Honour[] {
    const earned = WORK_ACHIEVEMENTS.filter((award) =>
      !this.#awards.includes(award) && award.test(end)
    );
    this.#awards = [...this.#awards, ...earned];
    return this.personnel?.addAwards(earned)?.earned ?? earned;
  }

  /** A hook shows nothing but the message, so a notice takes its third line. */
  #show(telling: Telling, now: Snapshot): Reply {
    const reply = this.reply(telling, now);
    const { message = [], notice } = reply;
    return notice ? { ...reply, message: [...message.slice(0, 2), notice] } : reply;
  }

  #totals(): string {
    const { turns, steps, failures, longestTurn } = this.#sheet;
    return `💻 ${this.#words.totals(turns, steps, failures, longestTurn)}`;
  }
}
