import { BREAKS, CLASSIC_TOOLS, type ToolName } from "../catalog.ts";
import { AWARDS, ofType } from "../office/awards.ts";
import { moodAt } from "../office/mood.ts";
import { Office, type OfficeOptions, type Outcome, type Snapshot } from "../office/office.ts";
import { randomStreams } from "../office/random.ts";
import { WORK_ACHIEVEMENTS } from "../real_work/awards.ts";
import type { Honour, Service } from "../story/awards.ts";
import { Narrator } from "../story/classic/narrator.ts";
import type { Reply, Telling } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import { type ClassicStatus, type Game, type Tool, toolOf, type UseOptions } from "./game.ts";
import type { Personnel } from "./career_keeper.ts";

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
  protected readonly office: Office;
  protected readonly personnel?: Personnel;
  readonly #narrator: Narrator;

  constructor(script: Script, seed: bigint, options: ClassicOptions, personnel?: Personnel) {
    const { rules, words } = randomStreams(seed);
    this.script = script;
    this.seed = seed;
    this.prompts = script.prompts;
    this.tools = CLASSIC_TOOLS.map((row) => toolOf(row, script));
    this.office = new Office({ ...options, random: options.random ?? rules });
    this.#narrator = new Narrator(script, words, personnel);
    this.personnel = personnel;
  }

  async use(name: ToolName, { signal, onProgress }: UseOptions = {}): Promise<Reply> {
    const now = this.office.status();
    const kind = BREAKS.find((kind) => kind.name === name);
    if (!kind) return this.reply(this.#narrator.status(now, this.service(now)), now);
    const onSecond = onProgress &&
      ((second: number) => onProgress(second, this.#narrator.whileWaiting(kind.name, now, second)));
    const outcome = await this.office.takeBreak(kind, { signal, onSecond });
    return this.reply(this.#narrator.tell(outcome, this.serviceAfter(outcome)), outcome.status);
  }

  status(): ClassicStatus {
    const now = this.office.status();
    const { stress, alert, secondsToCooldown, waiting, tally, awards, rank } = now;
    const career = this.personnel?.status();
    return {
      mode: "classic",
      position: this.#position(now),
      stress,
      bossAlert: alert,
      mood: moodAt(stress),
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
    const now = this.office.status();
    return this.#narrator.report(now, this.service(now));
  }

  personnelFile(): readonly string[] | undefined {
    return this.personnel?.file(this.script);
  }

  protected service(now: Snapshot): Service {
    return this.inThisOffice(this.personnel?.service() ?? serviceOfDay(now));
  }

  /** Enters a break in the career, if there is one. */
  protected serviceAfter(outcome: Outcome): Service {
    const { status, earned } = outcome;
    const career = this.personnel?.addBreak(outcome, earned);
    return this.inThisOffice(career ?? { ...serviceOfDay(status), earned });
  }

  /** Leaves out the achievements of real work, which cannot be earned here. */
  protected inThisOffice(service: Service): Service {
    const isHere = (honour: Honour): boolean => !WORK_ACHIEVEMENTS.some((work) => work === honour);
    const { held, obtainable } = service;
    return { ...service, held: held.filter(isHere), obtainable: obtainable.filter(isHere) };
  }

  /** What a reply reports is stored before anyone sees it. */
  protected reply(telling: Telling, now: Snapshot): Reply {
    return this.unsavedReply({ ...telling, notice: this.personnel?.save() }, now);
  }

  protected unsavedReply(telling: Telling, now: Snapshot): Reply {
    return { ...telling, mode: "classic", position: this.#position(now), mood: moodAt(now.stress) };
  }

  #position({ tally }: Snapshot): string {
    return `${this.seed}-${tally.breaks}`;
  }
}

/** The service of an agent whose career is this one day. */
function serviceOfDay({ tally: { breaks }, rank, awards }: Snapshot): Service {
  return { breaks, daysAway: 0, rank, earned: [], held: awards, obtainable: AWARDS };
}
