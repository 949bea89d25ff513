import assert from "node:assert/strict";
import stringWidth from "string-width";
import { ALL_AWARDS, type Award } from "../../../src/career/awards.ts";
import { BREAKS } from "../../../src/catalog.ts";
import { WORK_AWARDS } from "../../../src/real_work/awards.ts";
import type { Occasion } from "../../../src/real_work/occasions.ts";
import { OWN_BREAKS } from "../../../src/real_work/rules.ts";
import type { Lang } from "../../../src/words/languages.ts";
import type { WorkReply } from "../../../src/story/reply.ts";
import { workJokeKey } from "../../../src/story/real_work/topics.ts";
import { narrateTurnEnd } from "../../../src/story/real_work/message.ts";
import { LANGS, SCRIPTS } from "../../support/office.ts";
import { BOSSES, figuresOf, simulateWork, WORDS, workDay } from "../../real_work/support.ts";

const COLUMNS = 60;

/** The figures that an occasion keeps above 1, so that its plurals hold, or that need no plural. */
const FIGURES: Partial<Record<Occasion, string>> = {
  noPause: "breaks",
  comeback: "run",
  losingRun: "run",
  slowCommand: "minutes",
  smallHours: "time",
  fridayEvening: "time",
  cornered: "stress",
  hugeTurn: "steps",
  onlyReading: "reads",
  nothingRun: "edits",
  manyFailures: "failures steps",
  oneFailure: "steps passed",
  flawless: "steps",
  browsing: "lookups",
  planning: "plans",
  manyEdits: "edits",
  manyCommands: "commands",
  shortTurn: "steps",
  fullTurn: "steps",
  anyTurn: "turns stress",
};

/** The joke behind a reply, without its figures, and the occasion that it is for. */
function sourceOf({ message }: Pick<WorkReply, "message">, lang: Lang = "en") {
  const blank = (text: string) => text.replace(/\{\w+\}|\d+:\d+ [ap]m|\S+ \d+시 \d+분|\d+/g, "#");
  const told = blank(message?.slice(0, 2).join(" | ") ?? "");
  for (const [occasion, jokes] of Object.entries(WORDS[lang].jokes)) {
    const joke = jokes.map(workJokeKey).find((joke) => blank(joke) === told);
    if (joke) return { occasion, joke };
  }
  return undefined;
}

const LEVELS = { stress: 70, alert: 0 };
const TAKEN = {
  kind: BREAKS[0],
  before: LEVELS,
  after: LEVELS,
  relief: 1,
  events: [],
  noticed: false,
  waited: false,
};

/** The message of a noticed break that leaves this alert. */
function messageAt(alert: number, earned: Award[], script: typeof SCRIPTS.en) {
  const taken = { ...TAKEN, noticed: true, after: { stress: 1, alert } };
  const joke = { setUp: "a", punchline: "b" };
  return narrateTurnEnd({ levels: LEVELS, taken, earned, joke, award: earned[0] }, script).message!;
}

for (const lang of LANGS) {
  const { jokes, time, serials, records, week } = WORDS[lang];

  Deno.test(`each ${lang} joke is two short lines, with only the figures of its occasion`, () => {
    for (const [occasion, lines] of Object.entries(jokes)) {
      for (const joke of lines.map(workJokeKey)) {
        const allowed = FIGURES[occasion as Occasion]?.split(" ") ?? [];
        for (const [, name] of joke.matchAll(/\{(.*?)\}/g)) assert(allowed.includes(name!), joke);
        assert.equal(/\p{Script=Hangul}/u.test(joke), lang === "ko", joke);
        const halves = joke.replace("{time}", time(0, 59))
          .replace(/\{(steps|passed|turns|stress)\}/g, "100").replace(/\{\w+\}/g, "10").split(
            " | ",
          );
        assert(halves.length === 2 && halves.every((half) => stringWidth(half) <= COLUMNS), joke);
      }
    }
    const all = Object.values(jokes).flat().map(workJokeKey);
    assert.equal(new Set(all).size, all.length);
  });

  Deno.test(`each ${lang} award fits a message`, () => {
    const script = SCRIPTS[lang];
    for (const award of ALL_AWARDS) {
      const line = messageAt(4, [award, award], script)[2]!;
      assert(stringWidth(line) <= COLUMNS && line.endsWith(script.awards[award.id].name), line);
    }
    for (const { id } of WORK_AWARDS) assert(stringWidth(script.awards[id].note) <= COLUMNS);
  });

  Deno.test(`each ${lang} serial has 30 different episodes that fit the band`, () => {
    assert.equal(serials.length, 2);
    for (const { title, episodes } of serials) {
      assert.equal(new Set(episodes.map(({ punchline }) => punchline)).size, 30);
      assert(episodes.length === 30 && stringWidth(title) <= 18);
      for (const { setUp, punchline } of episodes) {
        assert(stringWidth(setUp) <= 100 && stringWidth(punchline) <= 70, setUp);
        assert.equal(/\p{Script=Hangul}/u.test(setUp), lang === "ko", setUp);
      }
    }
  });

  Deno.test(`the ${lang} moments have 20 jokes each, and the history's jokes fit the band`, () => {
    for (const name of ["interruption", "losingRun", "comeback", "compaction"] as const) {
      assert(jokes[name].length >= 20, name);
    }
    for (const { setUp, punchline } of Object.values(records).flat()) {
      assert(setUp.includes("{record}"), setUp);
      for (const half of [`📈 ${setUp}`, punchline]) {
        const text = half.replace(/\{(record|previous)\}/g, "100");
        assert(stringWidth(text) <= COLUMNS && !text.includes("{"), text);
      }
    }
    for (const line of Object.values(week.comments).flat()) assert(stringWidth(line) <= 100, line);
  });

  Deno.test(`over long ${lang} days no joke comes twice, and every figure is in`, async () => {
    for (const pace of ["quick", "slow"] as const) {
      const ends = await workDay(pace, { lang, alertness: 50 }, 600);
      const shown = ends.filter(({ message }) => message);
      const told = shown.map((reply) => sourceOf(reply, lang)?.joke ?? reply.summary);
      assert(told.length >= 60 && new Set(told).size === told.length);
      for (const { message } of shown) {
        assert(message!.length >= 2 && message!.length <= 3);
        assert.doesNotMatch(message!.join(), /\{\w+\}/);
      }
    }
  });
}

Deno.test("a joke holds the turn's real figures", async () => {
  const { log, repeat, pass } = simulateWork();
  await repeat(30, "step", "Read");
  await log("step", "Bash", 479.5);
  pass(20 * 60);
  const reply = await log("turn_end");
  assert.equal(sourceOf(reply)?.occasion, "slowCommand");
  assert.equal(
    reply.message!.slice(0, 2).join(" | "),
    sourceOf(reply)!.joke.replace("{minutes}", "8"),
  );
  assert.match(reply.message!.join(), /\b8\b/);
});

Deno.test("with no time between events, 10 to 35% of turns still end in a message", async () => {
  for (const [alertness, cooldownS] of BOSSES) {
    for (const lang of LANGS) {
      const { messagePercent } = figuresOf(
        await workDay("instant", { alertness, cooldownS, lang }),
      );
      assert(messagePercent >= 10 && messagePercent <= 35, `${messagePercent}% at ${alertness}`);
    }
  }
});

Deno.test("a person who never pauses is told so once a day at most", async () => {
  const { log, repeat, pass } = simulateWork({ chatter: "normal" });
  const minutes = [];
  for (let turn = 0; turn < 150; turn++) {
    await repeat(6, "step");
    if (sourceOf(await log("turn_end"))?.occasion === "noPause") minutes.push(turn * 5);
    pass(300);
  }
  assert(minutes.length === 1 && minutes[0]! >= 120 && minutes[0]! < 200, String(minutes));
});

Deno.test("the time is told as people say it", () => {
  const times = LANGS.map((lang) => [WORDS[lang].time(0, 5), WORDS[lang].time(21, 30)]);
  assert.deepEqual(times, [["새벽 12시 5분", "밤 9시 30분"], ["12:05 am", "9:30 pm"]]);
});

Deno.test("a joke about a break names the break that was taken", async () => {
  const { game, log, repeat, pass } = simulateWork({ alertness: 50 });
  const named = new Set();
  for (let turn = 0; turn < 150; turn++) {
    await repeat(turn % 30, "step");
    pass(70 * 60);
    const { breaksByKind } = game.status();
    const { message } = await log("turn_end");
    const kind = BREAKS.find(({ emoji }) => message?.[0]?.startsWith(emoji));
    if (!kind) continue;
    assert.equal(game.status().breaksByKind[kind.name], breaksByKind[kind.name]! + 1);
    named.add(kind);
  }
  assert.deepEqual(named, new Set(OWN_BREAKS));
});

Deno.test("a classic joke agrees with what the boss did", async () => {
  for (const alertness of [0, 100]) {
    const { log, pass } = simulateWork({ alertness });
    const told: string[] = [];
    for (let turn = 0; turn < 400; turn++) {
      pass(24 * 3600);
      told.push((await log("turn_end")).summary);
    }
    const lists = OWN_BREAKS.map(({ name }) => SCRIPTS.en.jokes[name]);
    const withBoss = lists.flatMap(({ noticed }) => noticed);
    const unseen = lists.flatMap(({ anyTime }) => anyTime.filter((joke) => joke.unnoticedOnly));
    const wasTold = [withBoss, unseen].map((list) => list.some((j) => told.includes(j.punchline)));
    assert.deepEqual(wasTold, [alertness === 100, alertness === 0]);
  }
});

Deno.test("a third line warns of the boss only once he is too close for another break", () => {
  const thirdLines = [1, 2, 3, 4].map((alert) => messageAt(alert, [], SCRIPTS.en)[2]);
  assert.deepEqual(thirdLines, [undefined, undefined, undefined, "👀 boss closing in · 🚨 4/5"]);
});

Deno.test("the seed chooses between an occasion's two strongest jokes", async () => {
  const firstJoke = async (seed: number) => {
    const { log } = simulateWork({ seed });
    await log("compaction");
    return sourceOf(await log("turn_end"))?.joke;
  };
  const seeds = Array.from({ length: 20 }, (_, i) => i);
  const told = await Promise.all(seeds.map(firstJoke));
  const leading = WORDS.en.jokes.compaction.map(workJokeKey).filter((joke) => joke.startsWith("💬"))
    .slice(0, 2);
  assert.deepEqual(new Set(told), new Set(leading));
  assert.deepEqual(await Promise.all(seeds.map(firstJoke)), told);
});

Deno.test("a joke's key has the form whose hash careers have stored", () => {
  const joke = { setUp: "{run} failures.", punchline: "Oh." };
  assert.equal(workJokeKey(joke), "💬 {run} failures. | Oh.");
  assert.equal(workJokeKey({ ...joke, during: "coffee_mission" }), "☕ {run} failures. | Oh.");
});
