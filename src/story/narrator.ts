import type { BreakName } from "../catalog.ts";
import type { Award } from "../office/awards.ts";
import type { Outcome, Status } from "../office/office.ts";
import type { Random } from "../office/random.ts";
import { WAIT_SECONDS } from "../office/wait.ts";
import { reportLines, statusReply } from "./day.ts";
import { nth } from "./nth.ts";
import { dinnerLines } from "./dinner.ts";
import { Memory, type Say } from "./memory.ts";
import { moodAt } from "./mood.ts";
import type { Reply } from "./reply.ts";
import type { Script, SetUp, Situation } from "./script.ts";
import { Serial } from "./serial.ts";

const AWARD_EMOJI: Record<Award["type"], string> = {
  achievement: "🏆",
  combo: "✨",
  rank: "🎉",
};

/** How many scenes of a break's own come between two episodes of a saga. */
const BETWEEN_EPISODES: Record<Situation, number> = { missed: 2, seen: 1, held: 1 };
const LOW_ALERT = 2;

/** Tells the classic day in one language, and remembers what it has said. */
export class Narrator {
  readonly #script: Script;
  readonly #memory: Memory;
  readonly #serials: Record<Situation, Serial>;
  readonly #sinceEpisode = { missed: 0, seen: 0, held: 0 };
  #lastAlert = 0;

  constructor(script: Script, random: Random) {
    const serial = (situation: Situation): Serial =>
      new Serial(script.sagas[situation], random(0, 1));
    this.#script = script;
    this.#memory = new Memory(random(0, 1_000_000));
    this.#serials = { missed: serial("missed"), seen: serial("seen"), held: serial("held") };
  }

  /** The reply to a break. */
  tell(outcome: Outcome): Reply {
    const { kind, before, after, noticed, waited, earned, status } = outcome;
    const say: Say = (lines) => this.#memory.say(lines, status.tally.breaks);
    const [encounter, summary] = this.#encounter(outcome, say);
    return {
      tool: kind.name,
      before,
      after,
      noticed,
      waited,
      scene: [
        [kind.emoji, this.#news(outcome, say), encounter].filter(Boolean).join(" "),
        ...kind.relief === "dinner" ? dinnerLines(outcome, this.#script, say) : [],
      ],
      aside: this.#aside(outcome),
      awards: earned.map((award) => this.#announce(award)),
      report: kind.name === "leave_work" ? this.report(status, say) : [],
      summary: this.#memory.note(summary, status.tally.breaks),
    };
  }

  status(status: Status): Reply {
    return statusReply(status, this.#script);
  }

  /** The report of the day. Unless it is given a way to say lines, it leaves no trace. */
  report(status: Status, say: Say = (lines) => this.#memory.stalest(lines)[0]): string[] {
    const recap = say(Object.values(this.#serials).flatMap((serial) => serial.recap()));
    return [...reportLines(status, this.#script, say), ...recap ? [recap] : []];
  }

  /** Chosen by count, not dealt, so that a cancelled wait leaves no trace in the words either. */
  whileWaiting(name: BreakName, { tally }: Status, second: number): string {
    const { atDesk, atDoor } = this.#script.waits;
    const isLeaving = name === "leave_work" || name === "company_dinner";
    return nth(isLeaving ? atDoor : nth(atDesk, tally.secondsWaited / WAIT_SECONDS), second);
  }

  /** What has to be said before the scene can begin, which is usually nothing. */
  #news({ kind, before, status: { tally } }: Outcome, say: Say): string | undefined {
    const { introductions, returns, returnsAgain, burntOut } = this.#script.openers;
    if (tally.breaks === 1) return say(introductions);
    if (tally.recent.at(-2) === "leave_work") {
      const goodbyes = (tally.byKind.leave_work ?? 0) - (kind.name === "leave_work" ? 1 : 0);
      return say(returns) ?? returnsAgain(goodbyes);
    }
    return moodAt(before.stress) === "burnt" ? say(burntOut) : undefined;
  }

  /** The boss and this break, and then its summary: a set-up and its punchline, or an episode. */
  #encounter({ kind, after, noticed, waited }: Outcome, say: Say): [string, string] {
    const scene = this.#script.scenes[kind.name];
    const summaries = this.#script.summaries[kind.name];
    const situation = waited ? "held" : noticed ? "seen" : "missed";
    const setUps = {
      held: noticed ? scene.heldSeen : scene.heldMissed,
      seen: [nth(scene.seen, after.alert - 1), ...after.alert <= LOW_ALERT ? scene.glimpsed : []],
      missed: scene.missed,
    }[situation];
    // A break uses all of its summaries before it repeats one, so only these may be set up.
    const due = this.#memory.stalest(summaries);
    const punchlines = new Map(
      setUps.flatMap((setUp) =>
        due.filter((summary) => leadsTo(setUp, summary)).map((summary) => [lineOf(setUp), summary])
      ),
    );
    // The sagas are set in the office, so a dinner turns to them only when it has nothing new.
    const isEpisodeDue = this.#sinceEpisode[situation]++ >= BETWEEN_EPISODES[situation] &&
      kind.relief !== "dinner";
    const line = isEpisodeDue ? undefined : say([...punchlines.keys()]);
    const punchline = line && punchlines.get(line);
    if (line && punchline) return [line, punchline];

    this.#sinceEpisode[situation] = 0;
    const all = [scene.missed, scene.glimpsed, scene.seen, scene.heldMissed, scene.heldSeen].flat();
    const spare = due.filter((summary) => !all.some((setUp) => leadsTo(setUp, summary)));
    const [summary = summaries[0]] = [...this.#memory.stalest(spare), ...due];
    return [this.#serials[situation].next(scene), summary];
  }

  /** Why the alert is where it is, in the order that things happened. */
  #aside({ before, after, noticed, waited }: Outcome): string {
    const { cooled, suspicion, unnoticed, held } = this.#script.day;
    const lastAlert = this.#lastAlert;
    this.#lastAlert = after.alert;
    const look = noticed ? `👀 ${nth(suspicion, after.alert - 1)}` : `🤫 ${unnoticed}`;
    const cooling = before.alert < lastAlert ? [`🧊 ${cooled(before.alert)}`] : [];
    const wait = `⏳ ${held(WAIT_SECONDS)}`;
    return (waited ? [wait, ...cooling, ...noticed ? ["👀"] : []] : [...cooling, look]).join(" · ");
  }

  #announce({ type, id }: Award): string {
    const { name, note } = this.#script.awards[id];
    return `${AWARD_EMOJI[type]} ${this.#script.day.earned[type]} [${name}] ${note}`;
  }
}

function lineOf(setUp: SetUp): string {
  return setUp.slice(0, setUp.indexOf(" | "));
}

function leadsTo(setUp: SetUp, summary: string): boolean {
  return summary.includes(setUp.slice(setUp.indexOf(" | ") + 3));
}
