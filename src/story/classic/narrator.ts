import type { BreakName } from "../../catalog.ts";
import { MAX_ALERT } from "../../office/levels.ts";
import { moodAt } from "../../office/mood.ts";
import type { OfficeState, Outcome } from "../../office/office.ts";
import type { Random } from "../../office/random.ts";
import { WAIT_SECONDS } from "../../office/wait.ts";
import { type BreakCounts, reportLines, statusReply } from "./reports.ts";
import { dinnerNews } from "./dinner.ts";
import { announce, type ScoreFacts } from "../awards.ts";
import { JokePicker } from "./joke_picker.ts";
import { type Heard, HeardLines, type Say } from "../heard_lines.ts";
import { nth } from "../nth.ts";
import type { ClassicNarration } from "../reply.ts";
import type { Script } from "../script.ts";

const DAYS_AWAY_TO_MENTION = 2;

/** What a narrator may know from outside this process. */
interface History {
  readonly heard: Heard;
  /** The breaks of today's date in all ChillMCP processes, if a career is kept. */
  today?(): BreakCounts | undefined;
}

/** Writes the replies of the classic office in one language. */
export class ClassicNarrator {
  readonly #script: Script;
  readonly #history: History;
  readonly #heardLines: HeardLines;
  readonly #jokes: JokePicker;
  #lastAlert = 0;

  constructor(script: Script, random: Random, history: History) {
    this.#script = script;
    this.#history = history;
    this.#heardLines = new HeardLines(random(0, 1_000_000), history.heard);
    this.#jokes = new JokePicker(script, this.#heardLines, random);
  }

  /** The reply to a break. */
  narrate(outcome: Outcome, facts: ScoreFacts): ClassicNarration {
    const { kind, before, after, noticed, waited, state } = outcome;
    const say: Say = (lines) => this.#heardLines.say(lines, facts.breaks);
    const { setUp, punchline } = this.#jokes.next(outcome, facts.breaks);
    const { titles, headings } = this.#script;
    const opening = [kind.emoji, this.#opener(outcome, facts, say)].filter(Boolean).join(" ");
    const titledSetUp = `${titles[kind.name]}: ${setUp}`;
    const earlierBreaks = (state.tally.byKind[kind.name] ?? 1) - 1;
    return {
      tool: kind.name,
      before,
      after,
      noticed,
      waited,
      scene: [`${opening} ${titledSetUp}`],
      aside: [...dinnerNews(outcome.events, this.#script), ...this.#alertNews(outcome)].join(" · "),
      awards: facts.earned.map((award) => announce(award, this.#script)),
      report: kind.name === "leave_work" ? this.report(state, facts, say) : [],
      summary: punchline,
      heading: [`${opening} ${nth(headings[kind.name], earlierBreaks)}`],
      breakSummary: `${kind.emoji} ${titledSetUp} ${punchline}`,
    };
  }

  status(state: OfficeState, facts: ScoreFacts): ClassicNarration {
    return statusReply(state, facts, this.#script);
  }

  /** The report. Without `say`, its verdict is not recorded as heard. */
  report(
    state: OfficeState,
    facts: ScoreFacts,
    say: Say = (lines) => this.#heardLines.leastRecent(lines)[0],
  ): string[] {
    return reportLines(state.tally, this.#history.today?.(), facts, this.#script, say);
  }

  /** A progress message. It uses no random number, so a cancelled wait changes no later reply. */
  whileWaiting(name: BreakName, { tally }: OfficeState, second: number): string {
    const { atDesk, atDoor } = this.#script.waits;
    const isLeaving = name === "leave_work" || name === "company_dinner";
    return nth(isLeaving ? atDoor : nth(atDesk, tally.secondsWaited / WAIT_SECONDS), second);
  }

  /** The news that opens this reply. Usually there is none. */
  #opener(
    { before, state: { tally } }: Outcome,
    { breaks, daysAway }: ScoreFacts,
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
    const { cooled, suspicion, unnoticed, waited: waitedFor } = this.#script.labels;
    const news = [];
    if (waited) news.push(`⏳ ${waitedFor(WAIT_SECONDS, MAX_ALERT)}`);
    if (before.alert < this.#lastAlert) news.push(`🧊 ${cooled(this.#lastAlert - before.alert)}`);
    if (noticed) news.push(`👀 ${nth(suspicion, after.alert - 1)}`);
    if (!noticed && !waited) news.push(`🤫 ${unnoticed}`);
    this.#lastAlert = after.alert;
    return news;
  }
}
