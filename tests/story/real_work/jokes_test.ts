import assert from "node:assert/strict";
import stringWidth from "string-width";
import { ALL_AWARDS, type Award } from "../../../src/career/awards.ts";
import { EMPTY_DAY_LOG } from "../../../src/career/day_log.ts";
import { BREAKS } from "../../../src/catalog.ts";
import { WORK_AWARDS } from "../../../src/real_work/awards.ts";
import type { Occasion } from "../../../src/real_work/occasions.ts";
import { OWN_BREAKS } from "../../../src/real_work/rules.ts";
import { EMPTY_TIMESHEET } from "../../../src/real_work/timesheet.ts";
import type { Lang } from "../../../src/words/languages.ts";
import { HeardLines } from "../../../src/story/heard_lines.ts";
import type { WorkReply } from "../../../src/story/reply.ts";
import { keyOf, WorkJokePicker } from "../../../src/story/real_work/joke_picker.ts";
import { narrateTurnEnd } from "../../../src/story/real_work/message.ts";
import { Pace } from "../../../src/story/real_work/pace.ts";
import { LANGS, rolls, SCRIPTS } from "../../support/office.ts";
import {
  BOSSES,
  figuresOf,
  simulateWork,
  TUESDAY,
  WORDS,
  workDay,
} from "../../real_work/support.ts";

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
    const joke = jokes.map(keyOf).find((joke) => blank(joke) === told);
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

/** A picker that may always speak, takes the first choice, and has told nothing lately. */
function picker() {
  const jokes = new WorkJokePicker({
    script: SCRIPTS.en,
    workScript: WORDS.en,
    heardLines: new HeardLines(0, new Map()),
    pace: new Pace("normal"),
    random: () => 0,
  });
  function pick(turn: typeof EMPTY_TIMESHEET.turn, taken?: typeof TAKEN) {
    const end = { turn, timesheet: EMPTY_TIMESHEET, levels: LEVELS, breaks: 0, date: TUESDAY };
    return jokes.pick({ end, taken, breaks: 1, today: { ...EMPTY_DAY_LOG, hadEpisode: true } });
  }
  return { pick };
}

/** The message of a noticed break that leaves this alert. */
function messageAt(alert: number, earned: Award[], script: typeof SCRIPTS.en) {
  const taken = { ...TAKEN, noticed: true, after: { stress: 1, alert } };
  const joke = { setUp: "a", punchline: "b" };
  return narrateTurnEnd({ levels: LEVELS, taken, earned, joke }, script).message!;
}

for (const lang of LANGS) {
  const { jokes, time, serial } = WORDS[lang];

  Deno.test(`each ${lang} joke is two short lines, with only the figures of its occasion`, () => {
    for (const [occasion, lines] of Object.entries(jokes)) {
      for (const joke of lines.map(keyOf)) {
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
    const all = Object.values(jokes).flat().map(keyOf);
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

  Deno.test(`the ${lang} serial has 30 different episodes that fit the band`, () => {
    assert.equal(new Set(serial.episodes.map(({ punchline }) => punchline)).size, 30);
    assert(serial.episodes.length === 30 && stringWidth(serial.title) <= 18);
    for (const { setUp, punchline } of serial.episodes) {
      assert(stringWidth(setUp) <= 100 && stringWidth(punchline) <= 70, setUp);
      assert.equal(/\p{Script=Hangul}/u.test(setUp), lang === "ko", setUp);
    }
  });

  Deno.test(`over long ${lang} days no joke comes twice, and every figure is in`, async () => {
    for (const pace of ["quick", "slow"] as const) {
      const ends = await workDay(pace, { lang, alertness: 50 }, 600);
      const shown = ends.filter(({ message }) => message);
      const told = shown.map((reply) => sourceOf(reply, lang)?.joke ?? reply.summary);
      assert(told.length > 80 && new Set(told).size === told.length);
      for (const { message, noticed, awards, after } of shown) {
        const hasNews = noticed !== undefined && (awards!.length > 0 || after.alert === 4);
        assert.equal(message!.length, hasNews ? 3 : 2);
        assert.doesNotMatch(message!.join(), /\{\w+\}/);
      }
    }
  });
}

Deno.test("when a turn's jokes run out a break gets a classic one, then silence, then a rerun", async () => {
  const { log, pass } = simulateWork({ start: new Date(2026, 5, 2, 9), random: rolls() });
  const classic = OWN_BREAKS.flatMap(({ name }) => SCRIPTS.en.jokes[name].anyTime);
  const unheard = new Set(classic.filter((joke) => !joke.unnoticedOnly).map((j) => j.punchline));
  const told = new Set<string>();
  const counts = { silent: 0, reruns: 0 };
  for (let i = 0; i < 700; i++) {
    await log("step");
    pass(7 * 24 * 3600); // Always the same hour of the same weekday, and always a break.
    const reply = await log("turn_end");
    const joke = sourceOf(reply)?.joke ?? reply.summary;
    if (!reply.message) counts.silent++;
    else if (told.has(joke)) counts.reruns++;
    if (counts.reruns > 0) assert(unheard.size === 0 && reply.message, joke);
    if (reply.message) told.add(joke);
    unheard.delete(reply.summary);
  }
  assert(counts.silent > 0 && counts.reruns > 200, JSON.stringify(counts));
});

Deno.test("a joke holds the turn's real figures", async () => {
  const { log, repeat, pass } = simulateWork();
  await repeat(30, "step", "Read");
  await log("step", "Bash", "479.5");
  pass(20 * 60);
  const reply = await log("turn_end");
  assert.equal(sourceOf(reply)?.occasion, "slowCommand");
  assert.equal(
    reply.message!.slice(0, 2).join(" | "),
    sourceOf(reply)!.joke.replace("{minutes}", "8"),
  );
  assert.match(reply.message!.join(), /\b8\b/);
});

Deno.test("an ordinary remark waits for seven silent turns, and news for one", async () => {
  const { log, pass } = simulateWork();
  const occasions = [];
  for (let turn = 0; turn < 10; turn++) {
    if (turn === 8) pass(10 * 60);
    if (turn >= 8) await log("compaction");
    occasions.push(sourceOf(await log("turn_end"))?.occasion);
  }
  assert.deepEqual(occasions, [...Array(7).fill(undefined), "noSteps", undefined, "compaction"]);
});

Deno.test("news waits ten minutes after a break or an award, or else seven turns", async () => {
  for (const message of ["break", "award"]) {
    for (const [seconds, silentTurns] of [[0, 7], [599, 7], [600, 1]] as const) {
      const { log, repeat, pass } = simulateWork();
      await log("turn_end");
      if (message === "break") await repeat(2, "interruption");
      else await log("step", "Bash", 300);
      assert((await log("turn_end")).message);
      pass(seconds);
      let turns = 0;
      do await log("compaction"); while (!(await log("turn_end")).message && ++turns < 20);
      assert.equal(turns, silentTurns, `${seconds} s after the ${message}`);
    }
  }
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

Deno.test("the weekend is mentioned now and then, and not at every break", async () => {
  const ends = await workDay("quick", { start: new Date(2026, 5, 6, 9) });
  const occasions = ends.filter(({ message }) => message).map((end) => sourceOf(end)?.occasion);
  const places = occasions.flatMap((occasion, i) => occasion === "weekend" ? [i] : []);
  assert(places.length >= 3 && places.slice(1).every((place, i) => place - places[i]! > 6));
});

Deno.test("a person who never pauses is told so once", async () => {
  const { log, repeat, pass } = simulateWork();
  const minutes = [];
  for (let turn = 0; turn < 150; turn++) {
    await repeat(6, "step");
    if (sourceOf(await log("turn_end"))?.occasion === "noPause") minutes.push(turn * 5);
    pass(300);
  }
  assert(minutes.length === 1 && minutes[0]! >= 120 && minutes[0]! < 150, String(minutes));
});

Deno.test("the time is told as people say it", () => {
  const times = LANGS.map((lang) => [WORDS[lang].time(0, 5), WORDS[lang].time(21, 30)]);
  assert.deepEqual(times, [["새벽 12시 5분", "밤 9시 30분"], ["12:05 am", "9:30 pm"]]);
});

Deno.test("news comes first while it has an unheard joke, and is never a rerun", () => {
  const { pick } = picker();
  const turn = { ...EMPTY_TIMESHEET.turn, steps: 30, compacted: true };
  const remarks = WORDS.en.jokes.compaction.filter(({ during }) => !during);
  const topics = Array.from({ length: remarks.length + 1 }, () => pick(turn)?.topic);
  assert.deepEqual(topics, [...remarks.map(() => "compaction"), "hugeTurn"]);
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

Deno.test("jokes about failure, of whatever kind, have eight others between them", async () => {
  const ends = await workDay("slow", {}, 600);
  const told = ends.flatMap((end) => sourceOf(end)?.occasion ?? (end.message ? "other" : []));
  const places = told.flatMap((name, i) => /Failure|comeback|losingRun/.test(name) ? [i] : []);
  assert.equal(Math.min(...places.slice(1).map((place, i) => place - places[i]!)), 9);
});

Deno.test("the strongest unheard joke about the turn comes first, then a general one, then a classic", () => {
  const { pick } = picker();
  const { turn: blank } = EMPTY_TIMESHEET;
  const turn = { ...blank, steps: 30, done: { ...blank.done, edit: 5, command: 5, web: 2 } };
  const fitting = (occasion: Occasion) =>
    WORDS.en.jokes[occasion].filter(({ during }) => !during || during === "take_a_break");
  const lists = (["hugeTurn", "browsing", "manyEdits", "manyCommands", "fullTurn"] as const)
    .map(fitting);
  const aboutTurn = lists.flatMap((list) => list.map((joke, place) => ({ joke, place })))
    .sort((a, b) => a.place - b.place).map(({ joke }) => joke);
  const expected = [...aboutTurn, ...fitting("anyTurn")].map(keyOf)
    .concat(SCRIPTS.en.jokes.take_a_break.anyTime.map(({ punchline }) => punchline));
  assert.deepEqual(expected.map(() => pick(turn, TAKEN)?.key), expected);
});

Deno.test("a joke that fits any turn is told only after a break", () => {
  const { pick } = picker();
  const topics = Array.from({ length: 100 }, () => pick(EMPTY_TIMESHEET.turn)?.topic);
  assert(!topics.includes("anyTurn") && topics.includes(undefined));
});

Deno.test("reruns begin even if the boss sees every break, so that some jokes never fit", () => {
  const { pick } = picker();
  const pickFor = (kind: typeof OWN_BREAKS[number]) =>
    pick(EMPTY_TIMESHEET.turn, { ...TAKEN, kind, noticed: true } as typeof TAKEN);
  for (let round = 0; round < 100; round++) OWN_BREAKS.forEach(pickFor);
  assert(OWN_BREAKS.every(pickFor));
});

Deno.test("the seed chooses between an occasion's two strongest jokes", async () => {
  const firstJoke = async (seed: number) => {
    const { log } = simulateWork({ seed });
    await log("turn_end");
    await log("compaction");
    return sourceOf(await log("turn_end"))?.joke;
  };
  const seeds = Array.from({ length: 20 }, (_, i) => i);
  const told = await Promise.all(seeds.map(firstJoke));
  const leading = WORDS.en.jokes.compaction.map(keyOf).filter((joke) => joke.startsWith("💬"))
    .slice(0, 2);
  assert.deepEqual(new Set(told), new Set(leading));
  assert.deepEqual(await Promise.all(seeds.map(firstJoke)), told);
});

Deno.test("a joke's key has the form whose hash careers have stored", () => {
  const joke = { setUp: "{run} failures.", punchline: "Oh." };
  assert.equal(keyOf(joke), "💬 {run} failures. | Oh.");
  assert.equal(keyOf({ ...joke, during: "coffee_mission" }), "☕ {run} failures. | Oh.");
});
