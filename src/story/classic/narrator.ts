import type { BreakName } from "../../catalog.ts";
import { MAX_ALERT } from "../../office/levels.ts";
import { moodAt } from "../../office/mood.ts";
import type { OfficeState, Outcome } from "../../office/office.ts";
import type { Random } from "../../office/random.ts";
import { WAIT_SECONDS } from "../../office/wait.ts";
import { type BreakCounts, reportLines, statusReply } from "./reports.ts";
import { dinnerRounds } from "./dinner.ts";
import { fillIn } from "../fill_in.ts";
import { namedSetUp } from "../named_set_up.ts";
import { announce, type ScoreFacts } from "../awards.ts";
import { JokePicker } from "./joke_picker.ts";
import { type Heard, HeardLines, type Say } from "../heard_lines.ts";
import { nth } from "../nth.ts";
import type { ClassicNarration } from "../reply.ts";
import type { Script } from "../script.ts";

const DAYS_AWAY_TO_MENTION = 2;

/** What a narrator may know from outside this process. */
interface Memory {
  readonly heard: Heard;
  /** The breaks of today's date in all ChillMCP processes, if a career is kept. */
  breaksToday(): BreakCounts | undefined;
}

/** Writes the replies of the classic office in one language. */
export class ClassicNarrator {
  readonly #script: Script;
  readonly #memory: Memory;
  readonly #heardLines: HeardLines;
  readonly #jokes: JokePicker;
  #lastAlert = 0;

  constructor(script: Script, random: Random, memory: Memory) {
    this.#script = script;
    this.#memory = memory;
    this.#heardLines = new HeardLines(random(0, 1_000_000), memory.heard);
    this.#jokes = new JokePicker(script, this.#heardLines, random);
  }

  /** The reply to a break. */
  narrate(outcome: Outcome, facts: ScoreFacts): ClassicNarration {
    const { kind, before, after, noticed, waited, events, state } = outcome;
    const script = this.#script;
    const say: Say = (lines) => this.#heardLines.say(lines, facts.breaks);
    const { setUp, punchline } = this.#jokes.next(outcome, facts.breaks);
    const opening = [this.#opener(outcome, facts, say), this.#stressRemark(outcome, facts.breaks)]
      .filter(Boolean).join(" ");
    const rounds = events.length > 0 ? dinnerRounds(events, script) : undefined;
    const scene = namedSetUp(kind, setUp, script);
    return {
      tool: kind.name,
      before,
      after,
      noticed,
      waited,
      opening,
      rounds,
      scene: [scene],
      aside: this.#alertNews(outcome).join(" · "),
      awards: announce(facts.earned, script),
      report: kind.name === "leave_work" ? this.#closingReport(state, facts, say) : [],
      summary: punchline,
      heading: [`${kind.emoji} ${opening}`, ...rounds ?? []],
      breakSummary: `${scene} ${punchline}`,
    };
  }

  status(state: OfficeState, facts: ScoreFacts): ClassicNarration {
    return statusReply(state, facts, this.#script);
  }

  /** The report so far. Its verdict is not recorded as heard. */
  report(state: OfficeState, facts: ScoreFacts): string[] {
    const today = this.#memory.breaksToday();
    const { dailyReportHeading, reportHeading } = this.#script.labels;
    const say: Say = (lines) => this.#heardLines.leastRecent(lines)[0];
    const heading = today ? dailyReportHeading : reportHeading;
    return reportLines(heading, today ?? state.tally, facts, this.#script, say);
  }

  /** A progress message. It uses no random number, so a cancelled wait changes no later reply. */
  whileWaiting(name: BreakName, { tally }: OfficeState, second: number): string {
    const { atDesk, atDoor } = this.#script.waits;
    const isLeaving = name === "leave_work" || name === "company_dinner";
    return nth(isLeaving ? atDoor : nth(atDesk, tally.secondsWaited / WAIT_SECONDS), second);
  }

  #closingReport(state: OfficeState, facts: ScoreFacts, say: Say): string[] {
    const counts = this.#memory.breaksToday() ?? state.tally;
    return reportLines(this.#script.labels.closingReportHeading, counts, facts, this.#script, say);
  }

  /** The least recent remark about what this break did to the stress. */
  #stressRemark(
    { before: { stress: before }, after: { stress: after } }: Outcome,
    breaks: number,
  ): string {
    const { alreadyZero, emptied, eased } = this.#script.headings;
    let lines = eased;
    if (after === 0) lines = before === 0 ? alreadyZero : emptied;
    const [line = lines[0]] = this.#heardLines.leastRecent(lines);
    this.#heardLines.markHeard(line, breaks);
    return fillIn(line, { before, after, drop: before - after });
  }

  /** The news that opens this reply. Usually there is none. */
  #opener(
    { before, state: { tally } }: Outcome,
    { isFirstBreak, daysAway }: ScoreFacts,
    say: Say,
  ): string | undefined {
    const { introduction, away, returns, burntOut } = this.#script.openers;
    if (isFirstBreak) return introduction;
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
