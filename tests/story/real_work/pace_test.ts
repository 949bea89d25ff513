import assert from "node:assert/strict";
import { emptyCareer } from "../../../src/career/career.ts";
import { localDate } from "../../../src/career/dates.ts";
import { EMPTY_DAY_LOG } from "../../../src/career/day_log.ts";
import { BREAKS } from "../../../src/catalog.ts";
import { hash } from "../../../src/hash.ts";
import { type Chatter, CHATTERS } from "../../../src/story/chatter.ts";
import { paceAllows } from "../../../src/story/real_work/pace.ts";
import { namedSetUp } from "../../../src/story/named_set_up.ts";
import { pastOf } from "../../../src/story/real_work/past.ts";
import { workJokeKey } from "../../../src/story/real_work/topics.ts";
import { Machine } from "../../career/support.ts";
import { type Options, simulateWork, TUESDAY, WORDS, workDay } from "../../real_work/support.ts";
import { liveWeeks } from "../../real_work/weeks.ts";
import { SCRIPTS } from "../../support/office.ts";

/** The message at the end of a first turn in a new window, after these events. */
async function turnIn(
  machine: Machine,
  options: Options = {},
  ...events: ("failure" | "interruption")[]
) {
  const { log } = simulateWork({ machine, chatter: "normal", ...options });
  for (const event of events) await log(event);
  return (await log("turn_end")).message;
}

const episodeIn = (message?: readonly string[]) => / (\d+)\/30: /.exec(message?.[0] ?? "")?.[1];

function allows(worth: "moment" | "work" | "filler", chatter: Chatter, minutes: number[]) {
  const joke = { topic: "", key: "", date: 0, turnsAgo: 1, workingDaysAgo: 0 };
  const jokes = minutes.map((minutesAgo) => ({ ...joke, minutesAgo }));
  return paceAllows(worth, chatter, { jokes, turns: 1 }, false);
}

Deno.test("a joke about work may come sooner than a filler, and a moment at once", () => {
  for (const [chatter, work, filler] of [["normal", 65, 80], ["quiet", 200, 240]] as const) {
    assert(allows("moment", chatter, [0]));
    for (const [worth, minutes] of [["work", work], ["filler", filler]] as const) {
      assert.deepEqual([minutes - 0.1, minutes].map((ago) => allows(worth, chatter, [ago])), [
        false,
        true,
      ]);
    }
  }
});

Deno.test("sixteen hours hold at most 10 jokes, or 3, and the last places are for moments", () => {
  for (const [chatter, ordinary, most] of [["normal", 9, 10], ["quiet", 2, 3]] as const) {
    for (
      const [worth, limit] of [["work", ordinary], ["filler", ordinary], ["moment", most]] as const
    ) {
      const after = (count: number, minutes: number) =>
        allows(worth, chatter, Array(count).fill(minutes));
      assert.deepEqual([after(limit - 1, 959), after(limit, 959), after(limit, 960)], [
        true,
        false,
        true,
      ]);
    }
  }
});

Deno.test("when chatty, an ordinary turn with no break gets a joke at every eighth", async () => {
  const { log } = simulateWork();
  const turns = [];
  for (let turn = 1; turn <= 20; turn++) if ((await log("turn_end")).message) turns.push(turn);
  assert.deepEqual(turns, [8, 16]);
});

Deno.test("a quiet day has 1 to 3 jokes", async () => {
  const { days } = await liveWeeks({ chatter: "quiet", turns: 200, days: 10 });
  for (const ends of days) assert([2, 3].includes(ends.filter(({ message }) => message).length));
});

Deno.test("midnight does not reset the pace", async () => {
  const machine = new Machine();
  const numbers = [];
  for (const [day, hour, minute] of [[4, 23, 58], [5, 0, 1], [5, 9, 0]]) {
    machine.now = new Date(2027, 0, day!, hour, minute);
    numbers.push(await turnIn(machine, { chatter: "quiet" }));
  }
  assert.deepEqual([numbers.map(episodeIn), numbers[1]], [["1", undefined, "2"], undefined]);
});

Deno.test("a run of failures and an interruption get their own jokes, right after another", async () => {
  const machine = new Machine();
  const isAbout = (occasion: "losingRun" | "interruption", message?: readonly string[]) =>
    WORDS.en.jokes[occasion].some(({ punchline }) =>
      punchline.replace("{run}", "14") === message?.[1]
    );
  assert(isAbout("interruption", await turnIn(machine, {}, "interruption")));
  assert.equal(await turnIn(machine, {}, "interruption"), undefined);
  machine.pass(2);
  assert.equal(await turnIn(machine, {}, "interruption"), undefined, "not even the episode");
  assert.equal(episodeIn(await turnIn(machine)), "1");
  assert(isAbout("losingRun", await turnIn(machine, {}, ...Array(14).fill("failure"))));
});

Deno.test("of two windows that end a turn together, at most one speaks, and no episode is lost", async () => {
  for (let nth = 0, uses = Infinity; nth < uses; nth++) {
    const machine = new Machine();
    const [a, b] = [1, 2].map((seed) => simulateWork({ machine, chatter: "normal", seed }));
    const replies: ReturnType<NonNullable<typeof a>["log"]>[] = [];
    uses = 0;
    let hasCutIn = false;
    machine.before = () => {
      if (hasCutIn || uses++ !== nth) return;
      hasCutIn = true;
      replies.push(b!.log("turn_end")); // With no break, it runs to its end at once.
      uses = Infinity;
    };
    replies.push(a!.log("turn_end"));
    machine.before = () => {};
    const messages = (await Promise.all(replies)).map(({ message }) => message);
    messages.push(await turnIn(machine));
    assert.deepEqual(messages.filter(Boolean).map(episodeIn), ["1"], `step ${nth}`);
    assert.equal(machine.today().turns, messages.length);
    machine.pass(24);
    assert.equal(episodeIn(await turnIn(machine)), "2");
  }
});

Deno.test("the chatter changes no level, no break and no award", async () => {
  const [first, ...others] = await Promise.all(CHATTERS.map(async (chatter) => {
    const { days, machine } = await liveWeeks({ chatter, days: 5 });
    const replies = days.flat().map(({ after, noticed, awards }) => [after, noticed, awards]);
    return [replies, machine.classic().careerReport()];
  }));
  for (const other of others) assert.deepEqual(other, first);
});

Deno.test("when chatty, 10 to 35% of the turns have a message, day after day", async () => {
  for (const turns of [40, 200]) {
    const { days } = await liveWeeks({ chatter: "chatty", turns, days: 4000 / turns });
    const ends = days.flat();
    for (let from = 0; from < ends.length; from += 200) {
      const told = ends.slice(from, from + 200).filter(({ message }) => message).length;
      assert(told >= 20 && told <= 70, `${told} of 200, at ${turns} a day`);
    }
  }
});

Deno.test("without a career the pace is this process's, and there is no serial", async () => {
  const ends = await workDay("slow", { chatter: "normal" }, 96);
  const jokes = ends.filter(({ message }) => message);
  assert(jokes.length >= 5 && jokes.length <= 10, `${jokes.length}`);
  assert(ends.indexOf(jokes[0]!) < 10 && !jokes.some(({ scene }) => scene[0]!.includes("📖")));
});

Deno.test("a silent turn takes its break, and uses up no joke and no episode", async () => {
  const machine = new Machine();
  const { game, log } = simulateWork({ machine });
  machine.pass(1);
  const reply = await game.logWork({ event: "turn_end", silent: true });
  assert.deepEqual([reply.message, reply.awards!.length > 0], [undefined, true]);
  assert.deepEqual([game.status().breaks, machine.store().read().heard.size], [1, 0]);
  assert.equal(episodeIn((await log("turn_end")).message), "1");
});

Deno.test("each language's serial has its own place, and a date has one episode in all", async () => {
  const machine = new Machine();
  const numbers = [];
  for (const [lang, hours] of [["en", 0], ["ko", 5], ["ko", 72], ["en", 72]] as const) {
    machine.pass(hours);
    const { log } = simulateWork({ lang, machine });
    numbers.push(episodeIn((await log("turn_end")).message));
  }
  assert.deepEqual(numbers, ["1", undefined, "1", "2"]);
});

Deno.test("a joke that an earlier release told rests for 44 working days after the upgrade", async () => {
  const machine = new Machine();
  const heard = new Map(WORDS.en.jokes.interruption.map((joke) => [hash(workJokeKey(joke)), 0]));
  machine.store().import({ ...emptyCareer(), heard });
  let days = 0;
  while (await turnIn(machine), !await turnIn(machine, {}, "interruption") && days < 99) {
    days++;
    machine.pass(48);
  }
  assert.equal(days, 45);
});

Deno.test("only dates with real work count as working days", () => {
  const today = localDate(TUESDAY);
  const joke = { topic: "", key: "", atMs: 0, turn: 1 };
  const days = new Map([
    [today - 9, { ...EMPTY_DAY_LOG, turns: 2, jokes: [joke] }],
    [today - 5, { ...EMPTY_DAY_LOG, breaks: 1 }],
    [today - 1, { ...EMPTY_DAY_LOG, turns: 3 }],
  ]);
  const [{ workingDaysAgo, turnsAgo } = assert.fail()] = pastOf(days, today, TUESDAY).jokes;
  assert.deepEqual([workingDaysAgo, turnsAgo], [2, 5]);
});

Deno.test("a turn with three failures gets no classic joke", async () => {
  const { log, pass } = simulateWork({ chatter: "normal" });
  const names = BREAKS.map((kind) => namedSetUp(kind, "", SCRIPTS.en));
  for (let turn = 0; turn < 20; turn++) {
    for (const event of ["failure", "step", "failure", "step", "failure"] as const) {
      await log(event);
    }
    pass(2 * 3600);
    const { scene: [setUp = ""] } = await log("turn_end");
    assert(!names.some((name) => setUp.startsWith(name)), setUp);
  }
});
