import type { BreakName } from "../../catalog.ts";
import { moodAt } from "../../office/mood.ts";
import type { Outcome, Snapshot } from "../../office/office.ts";
import type { Random } from "../../office/random.ts";
import { WAIT_SECONDS } from "../../office/wait.ts";
import { reportLines, statusReply } from "./day.ts";
import { dinnerNews } from "./dinner.ts";
import { announce, type Service } from "../awards.ts";
import { Jokes } from "./joke_picker.ts";
import { type Heard, Memory, type Say } from "../memory.ts";
import { nth } from "../nth.ts";
import type { Telling } from "../reply.ts";
import type { Script } from "../script.ts";

const DAYS_AWAY_TO_MENTION = 2;

/** Tells the classic day in one language. All that outlasts a day is in `heard`. */
export class Narrator {
  readonly #script: Script;
  readonly #memory: Memory;
  readonly #jokes: Jokes;
  #lastAlert = 0;

  constructor(script: Script, random: Random, heard: Heard = new Map()) {
    this.#script = script;
    this.#memory = new Memory(random(0, 1_000_000), heard);
    this.#jokes = new Jokes(script, this.#memory, random);
  }

  /** The reply to a break. */
  tell(outcome: Outcome, service: Service): Telling {
    const { kind, before, after, noticed, waited, status } = outcome;
    const say: Say = (lines) => this.#memory.say(lines, service.breaks);
    const [setUp, summary] = this.#jokes.next(outcome, service.breaks);
    return {
      tool: kind.name,
      before,
      after,
      noticed,
      waited,
      scene: [[kind.emoji, this.#news(outcome, service, say), setUp].filter(Boolean).join(" ")],
      aside: [...dinnerNews(outcome.events, this.#script), ...this.#alertNews(outcome)].join(" · "),
      awards: service.earned.map((honour) => announce(honour, this.#script)),
      report: kind.name === "leave_work" ? this.report(status, service, say) : [],
      summary,
    };
  }

  status(status: Snapshot, service: Service): Telling {
    return statusReply(status, service, this.#script);
  }

  /** The report of the day. Unless it is given a way to say lines, it leaves no trace. */
  report(
    status: Snapshot,
    service: Service,
    say: Say = (lines) => this.#memory.stalest(lines)[0],
  ): string[] {
    return reportLines(status, service, this.#script, say);
  }

  /** Chosen by count, not dealt, so that a cancelled wait leaves no trace in the words either. */
  whileWaiting(name: BreakName, { tally }: Snapshot, second: number): string {
    const { atDesk, atDoor } = this.#script.waits;
    const isLeaving = name === "leave_work" || name === "company_dinner";
    return nth(isLeaving ? atDoor : nth(atDesk, tally.secondsWaited / WAIT_SECONDS), second);
  }

  /** What has to be said before the scene can begin, which is usually nothing. */
  #news(
    { before, status: { tally } }: Outcome,
    { breaks, daysAway }: Service,
    say: Say,
  ): string | undefined {
    const { introduction, away, returns, burntOut } = this.#script.openers;
    if (breaks === 1) return introduction;
    if (daysAway >= DAYS_AWAY_TO_MENTION) return away(daysAway);
    if (tally.recent.at(-2) === "leave_work") return say(returns);
    return moodAt(before.stress) === "burnt" ? say(burntOut) : undefined;
  }

  /** Why the alert is where it is, in the order that things happened. */
  #alertNews({ before, after, noticed, waited }: Outcome): string[] {
    const { cooled, suspicion, unnoticed, held } = this.#script.day;
    const news = [];
    if (waited) news.push(`⏳ ${held(WAIT_SECONDS)}`);
    if (before.alert < this.#lastAlert) news.push(`🧊 ${cooled(this.#lastAlert - before.alert)}`);
    if (noticed) news.push(`👀 ${nth(suspicion, after.alert - 1)}`);
    if (!noticed && !waited) news.push(`🤫 ${unnoticed}`);
    this.#lastAlert = after.alert;
    return news;
  }
}
