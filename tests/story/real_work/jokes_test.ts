import assert from "node:assert/strict";
import stringWidth from "string-width";
import { ALL_AWARDS } from "../../../src/career/awards.ts";
import { BREAKS } from "../../../src/catalog.ts";
import { WORK_AWARDS } from "../../../src/real_work/awards.ts";
import type { Occasion } from "../../../src/real_work/occasions.ts";
import { EMPTY_TIMESHEET } from "../../../src/real_work/timesheet.ts";
import type { Lang } from "../../../src/words/languages.ts";
import { Memory } from "../../../src/story/memory.ts";
import type { WorkReply } from "../../../src/story/reply.ts";
import { keyOf, WorkJokePicker } from "../../../src/story/real_work/joke_picker.ts";
import { breakMessage } from "../../../src/story/real_work/message.ts";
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

for (const lang of LANGS) {
  const { jokes, time } = WORDS[lang];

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
    const taken = { before: { stress: 100, alert: 3 }, after: { stress: 99, alert: 4 } };
    for (const award of ALL_AWARDS) {
      const told = { setUp: "", punchline: "" };
      const seen = { ...taken, noticed: true } as Parameters<typeof breakMessage>[1];
      const line = breakMessage(told, seen, [award, award], script).message![2]!;
      assert(stringWidth(line) <= COLUMNS && line.endsWith(script.awards[award.id].name), line);
    }
    for (const { id } of WORK_AWARDS) assert(stringWidth(script.awards[id].note) <= COLUMNS);
  });

  Deno.test(`over long ${lang} days no joke comes twice in 40, and every figure is in`, async () => {
    for (const pace of ["quick", "slow"] as const) {
      const ends = await workDay(pace, { lang, alertness: 50 }, 600);
      const shown = ends.filter(({ message }) => message);
      const told = shown.map((reply) => sourceOf(reply, lang)?.joke ?? reply.message![0]);
      assert(new Set(told).size > 80);
      told.forEach((joke, i) => assert(!told.slice(i + 1, i + 40).includes(joke), joke));
      for (const { message, noticed, awards, after } of shown) {
        const hasNews = noticed !== undefined && (awards!.length > 0 || after.alert === 4);
        assert.equal(message!.length, hasNews ? 3 : 2);
        assert(message!.every((line) => stringWidth(line) <= COLUMNS && !line.includes("{")));
        if (noticed !== undefined) assert(!message![0]!.startsWith("💬"));
      }
    }
  });
}

Deno.test("a day of identical turns runs out of jokes and still repeats no message", async () => {
  const { log, pass } = simulateWork({ start: new Date(2026, 5, 2, 5), random: rolls() });
  const told: unknown[] = [];
  pass(50 * 60);
  for (let i = 0; i < 90; i++) {
    await log("step");
    pass(60);
    const reply = await log("turn_end");
    told.push(sourceOf(reply)?.joke ?? reply.message![0]);
  }
  const firstPlain = told.findIndex((line) => String(line).startsWith("🌿 Taking break"));
  assert.equal(told[firstPlain], `🌿 Taking break number ${firstPlain + 1}.`);
  assert.equal(new Set(told.slice(0, 40)).size, 40);
  assert.equal(told.indexOf(told[0], 1), 41);
});

Deno.test("a joke holds the turn's real figures", async () => {
  const { log, repeat, pass } = simulateWork();
  await repeat(30, "step", "Read");
  await log("step", "Bash", "479.5");
  pass(20 * 60);
  const reply = await log("turn_end");
  assert.equal(sourceOf(reply)?.occasion, "slowCommand");
  assert.match(reply.message![0]!, /\b8 minutes/);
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

Deno.test("the word to the person does not wait ten minutes", () => {
  const picker = new WorkJokePicker(WORDS.en, new Memory(0, new Map()), () => 0);
  const timesheet = {
    ...EMPTY_TIMESHEET,
    stretch: { fromMs: 0, toMs: 7_200_000, breaksBefore: 0 },
  };
  const levels = { stress: 0, alert: 0 };
  const end = { turn: timesheet.turn, timesheet, levels, breaks: 3, date: TUESDAY };
  picker.noteMessage(end);
  assert.equal(picker.remark(end, 3), undefined);
  assert.equal(sourceOf({ message: [keyOf(picker.remark(end, 3)!)] })?.occasion, "noPause");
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

Deno.test("news comes first, even when its jokes have been heard and others have not", () => {
  const heard = new Map(WORDS.en.jokes.compaction.map((joke) => [keyOf(joke), 5]));
  const picker = new WorkJokePicker(WORDS.en, new Memory(0, heard), () => 0);
  const turn = { ...EMPTY_TIMESHEET.turn, steps: 30, compacted: true };
  const levels = { stress: 70, alert: 0 };
  const told = picker.aboutBreak({
    turn,
    timesheet: EMPTY_TIMESHEET,
    levels,
    breaks: 5,
    date: TUESDAY,
  }, 6);
  assert(
    heard.has(keyOf(told)) &&
      heard.size === WORDS.en.jokes.compaction.length,
  );
});

Deno.test("a message tells the break that was taken", async () => {
  const { game, log, repeat, pass } = simulateWork({ alertness: 50 });
  for (let turn = 0; turn < 40; turn++) {
    await repeat(turn, "step");
    pass(70 * 60);
    const { breaksByKind } = game.status();
    const { message } = await log("turn_end");
    const { name } = BREAKS.find(({ emoji }) => message![0]!.startsWith(emoji))!;
    assert.equal(game.status().breaksByKind[name], breaksByKind[name]! + 1);
  }
});

Deno.test("a third line warns of the boss only once he is too close for another break", async () => {
  const { log, pass } = simulateWork({ alertness: 100, cooldownS: 99_999 });
  const replies = [];
  for (let turn = 0; turn < 4; turn++) {
    pass(100 * 60);
    replies.push(await log("turn_end"));
  }
  const thirdLines = replies.map((reply) => {
    const taken = { ...reply, noticed: true } as unknown as Parameters<typeof breakMessage>[1];
    return breakMessage({ setUp: "", punchline: "" }, taken, [], SCRIPTS.en).message![2];
  });
  assert.deepEqual(thirdLines, [undefined, undefined, undefined, "👀 boss closing in · 🚨 4/5"]);
});

Deno.test("jokes about failure, of whatever kind, have eight others between them", async () => {
  const ends = await workDay("slow", {}, 600);
  const told = ends.flatMap((end) => sourceOf(end)?.occasion ?? []);
  const places = told.flatMap((name, i) => /Failure|comeback|losingRun/.test(name) ? [i] : []);
  assert.equal(Math.min(...places.slice(1).map((place, i) => place - places[i]!)), 9);
});

Deno.test("the strongest unheard joke that fits comes first, and a general one last", () => {
  const picker = new WorkJokePicker(WORDS.en, new Memory(0, new Map()), () => 0);
  const { turn: blank } = EMPTY_TIMESHEET;
  const turn = { ...blank, steps: 30, done: { ...blank.done, edit: 5, command: 5, web: 2 } };
  const levels = { stress: 70, alert: 0 };
  const end = { turn, timesheet: EMPTY_TIMESHEET, levels, breaks: 0, date: TUESDAY };
  const told = Array.from({ length: 7 }, (_, i) => {
    return sourceOf({ message: [keyOf(picker.aboutBreak(end, i + 1))] })?.joke;
  });
  const fitting = ["hugeTurn", "browsing", "manyEdits", "manyCommands", "fullTurn"] as const;
  const lists = fitting.map((name) =>
    WORDS.en.jokes[name].map(keyOf).filter((joke) => !/^💬/u.test(joke))
  );
  assert.deepEqual(told, [0, 1].flatMap((rank) => lists.map((list) => list[rank])).slice(0, 7));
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
