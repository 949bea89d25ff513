import assert from "node:assert/strict";
import { CHATTERS } from "../../../src/story/chatter.ts";
import { Pace } from "../../../src/story/real_work/pace.ts";
import { Machine } from "../../career/support.ts";
import { simulateWork, TUESDAY, WORDS, workDay } from "../../real_work/support.ts";
import { liveWeeks } from "../../real_work/weeks.ts";
import { LANGS } from "../../support/office.ts";

const MINUTE_MS = 60_000;

for (const [seed, lang] of LANGS.entries()) {
  for (const turns of [40, 200]) {
    Deno.test(`44 ${lang} days of ${turns} turns have 5 to 10 jokes each, and none twice`, async () => {
      const { days } = await liveWeeks({ lang, turns, seed });
      const told = days.map((ends) => ends.filter(({ isJoke }) => isJoke));
      for (const [day, jokes] of told.entries()) {
        assert(jokes.length >= 5 && jokes.length <= 10, `day ${day}: ${jokes.length}`);
        const mornings = jokes.filter(({ hour }) => hour < 4).length;
        assert(mornings >= 2 && jokes.length - mornings >= 2, `day ${day}: ${mornings}`);
        const episodes = jokes.filter(({ isEpisode }) => isEpisode);
        const { title, episodes: all } = WORDS[lang].serial;
        assert.deepEqual(
          episodes.map(({ message }) => message!.slice(0, 2)),
          all.slice(day, day + 1).map((
            e,
          ) => [`📖 ${title} ${day + 1}/30: ${e.setUp}`, e.punchline]),
        );
      }
      // A joke that comes again with other figures is still the same joke.
      const texts = told.flat().map(({ scene, summary }) => (scene + summary).replace(/\d+/g, ""));
      assert.equal(new Set(texts).size, texts.length);
    });
  }
}

Deno.test("a quiet day has 1 to 3 jokes", async () => {
  const { days } = await liveWeeks({ chatter: "quiet", turns: 200, days: 5 });
  for (const ends of days) assert([2, 3].includes(ends.filter(({ isJoke }) => isJoke).length));
});

Deno.test("the chatter changes no level, no break and no award", async () => {
  const [first, ...others] = await Promise.all(CHATTERS.map(async (chatter) => {
    const { days, machine } = await liveWeeks({ chatter, days: 5 });
    const replies = days.flat().map(({ after, noticed, awards }) => [after, noticed, awards]);
    return [replies, machine.classic().careerReport()];
  }));
  for (const other of others) assert.deepEqual(other, first);
});

Deno.test("without a career the pace is this process's, and there is no serial", async () => {
  const ends = await workDay("slow", { chatter: "normal" }, 96);
  const jokes = ends.filter(({ scene: [line] }) => line && !/^[🏆✨🎉]/u.test(line));
  assert(jokes.length >= 5 && jokes.length <= 10, `${jokes.length}`);
  assert(ends.indexOf(jokes[0]!) < 10 && !jokes.some(({ scene }) => scene[0]!.includes("📖")));
});

Deno.test("news may come soonest after a joke, and a general joke latest", () => {
  const gaps = { normal: [45, 60, 65], quiet: [160, 200, 220] };
  for (const [chatter, minutes] of Object.entries(gaps)) {
    const pace = new Pace(chatter as keyof typeof gaps);
    for (const [index, worth] of (["news", "turn", "general"] as const).entries()) {
      const allowsAfter = (ms: number) => {
        const jokes = [{ topic: "classic", atMs: TUESDAY.getTime() - ms }];
        return pace.allows(worth, { date: TUESDAY, tookBreak: true, jokes });
      };
      const gapMs = minutes[index]! * MINUTE_MS;
      assert.deepEqual([gapMs - 1, gapMs, -gapMs].map(allowsAfter), [false, true, true]);
    }
  }
});

Deno.test("however long a date is, it has at most 10 jokes, or 3", () => {
  const date = new Date(2026, 5, 2, 23, 59);
  for (const [chatter, most] of [["normal", 10], ["quiet", 3]] as const) {
    const allowsAfter = (length: number, day: number) => {
      const told = { topic: "classic", atMs: new Date(2026, 5, day, 0, 1).getTime() };
      const jokes = Array(length).fill(told);
      return new Pace(chatter).allows("news", { date, tookBreak: true, jokes });
    };
    const allowed = [allowsAfter(most - 1, 2), allowsAfter(most, 2), allowsAfter(most, 1)];
    assert.deepEqual(allowed, [true, false, true]);
  }
});

Deno.test("many short runs repeat no joke", async () => {
  const machine = new Machine();
  const told = [];
  for (let seed = 0; seed < 60; seed++) {
    const { log, repeat } = simulateWork({
      seed,
      career: machine.career(),
      now: () => machine.now,
    });
    await repeat(3, "interruption");
    told.push((await log("turn_end")).summary);
    machine.pass(0.1);
  }
  assert.equal(new Set(told).size, 60);
});

Deno.test("a silent turn takes its break, and uses up no joke and no episode", async () => {
  for (const silent of [true, " True "]) {
    const machine = new Machine();
    const { game, log } = simulateWork({ career: machine.career(), now: () => machine.now });
    machine.pass(1);
    const reply = await game.logWork({ event: "turn_end", silent });
    assert.deepEqual([reply.message, reply.awards!.length > 0], [undefined, true]);
    assert.deepEqual([game.status().breaks, machine.store().read().heard.size], [1, 0]);
    assert.match((await log("turn_end")).message![0]!, / 1\/30: /);
  }
});

Deno.test("silent may be false or unfilled, and nothing else", async () => {
  const { game } = simulateWork();
  for (const silent of [false, "false", "", null, "${silent}", "maybe", 1]) {
    const { refused = false, summary } = await game.logWork({ event: "step", silent });
    assert.equal(refused, silent === "maybe" || silent === 1);
    assert.equal(summary, refused ? '"silent" must be true or false.' : "");
  }
});

Deno.test("each language's serial has its own place, and a date has one episode in all", async () => {
  const machine = new Machine();
  const firstLineIn = async (lang: "en" | "ko") => {
    const { log } = simulateWork({ lang, career: machine.career(), now: () => machine.now });
    return / (\d+)\/30: /.exec((await log("turn_end")).scene.join())?.[1];
  };
  const numbers = [await firstLineIn("en"), await firstLineIn("ko")];
  for (const lang of ["ko", "en"] as const) {
    machine.pass(72);
    numbers.push(await firstLineIn(lang));
  }
  assert.deepEqual(numbers, ["1", undefined, "1", "2"]);
});
