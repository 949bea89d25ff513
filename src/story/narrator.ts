import type { Award } from "../office/awards.ts";
import type { Outcome, Status } from "../office/office.ts";
import type { Random } from "../office/random.ts";
import { WAIT_SECONDS } from "../office/wait.ts";
import { reportLines, statusReply } from "./day.ts";
import { Decks, nth } from "./deck.ts";
import { moodAt } from "./mood.ts";
import type { Reply } from "./reply.ts";
import type { Lines, Script } from "./script.ts";

export const AWARD_EMOJI: Record<Award["type"], string> = {
  achievement: "🏆",
  combo: "✨",
  rank: "🎉",
};

/** A relief between these two passes without comment. */
const SMALL_RELIEF = 15;
const HUGE_RELIEF = 85;

/** Tells breaks in one language, and remembers which lines it has used. */
export class Narrator {
  readonly script: Script;
  readonly #decks: Decks;

  constructor(script: Script, random: Random) {
    this.script = script;
    this.#decks = new Decks(random);
  }

  /** The reply to a break. */
  tell(outcome: Outcome): Reply {
    const { kind, before, after, noticed, waited, earned } = outcome;
    const { dinner, summaries } = this.script;
    const scene = [`${kind.emoji} ${this.#opening(outcome)}`];
    for (const { id, effect } of outcome.events) {
      scene.push(`${effect > 0 ? "👍" : "👎"} ${dinner.events[id]}`);
    }
    scene.push(this.#boss(outcome));
    return {
      tool: kind.name,
      before,
      after,
      noticed,
      waited,
      scene,
      awards: earned.map((award) => this.#announce(award)),
      report: kind.name === "leave_work" ? this.report(outcome.status) : [],
      summary: this.#decks.deal(summaries[kind.name]),
    };
  }

  status(status: Status): Reply {
    return statusReply(status, this.script);
  }

  report(status: Status): string[] {
    return reportLines(status, this.script);
  }

  /** Chosen by count, not dealt, so that a cancelled wait leaves no trace in the words either. */
  whileWaiting({ tally }: Status, second: number): string {
    return nth(nth(this.script.boss.watching, tally.secondsWaited / WAIT_SECONDS), second);
  }

  #opening({ kind, before, relief, waited }: Outcome): string {
    const { agent, dinner } = this.script;
    const parts: Lines[] = waited ? [agent.afterWait] : [];
    if (kind.relief === "dinner") parts.push(dinner.venues);
    else if (!waited) parts.push(agent.mood[moodAt(before.stress)]);
    if (kind.relief === "random" && relief <= SMALL_RELIEF) parts.push(agent.smallRelief);
    if (kind.relief === "random" && relief >= HUGE_RELIEF) parts.push(agent.hugeRelief);
    return parts.map((lines) => this.#decks.deal(lines)).join(" ");
  }

  #boss({ kind, noticed, after }: Outcome): string {
    const { boss, dinner } = this.script;
    const atDinner = kind.relief === "dinner";
    return noticed
      ? `👀 ${this.#decks.deal(atDinner ? dinner.noticed : nth(boss.noticed, after.alert - 1))}`
      : `🤫 ${this.#decks.deal(atDinner ? dinner.unnoticed : nth(boss.unnoticed, after.alert))}`;
  }

  #announce({ type, id }: Award): string {
    const { name, note } = this.script.awards[id];
    return `${AWARD_EMOJI[type]} ${this.script.day.earned[type]} [${name}] ${note}`;
  }
}
