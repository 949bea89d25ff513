// How often the plugin speaks, and about what, over a working year.

import assert from "node:assert/strict";
import { BREAKS } from "../../../src/catalog.ts";
import { namedSetUp } from "../../../src/story/named_set_up.ts";
import { episodesOf } from "../../../src/story/real_work/serial.ts";
import type { Lang } from "../../../src/words/languages.ts";
import { WORDS } from "../../real_work/support.ts";
import { liveWeeks } from "../../real_work/weeks.ts";
import { LANGS, SCRIPTS } from "../../support/office.ts";

type Days = Awaited<ReturnType<typeof liveWeeks>>["days"];

/** A joke that comes again with other figures is still the same joke. */
const withoutFigures = (text: string) => text.replace(/\{\w+\}|\d+/g, "#");
const messagesOf = (days: Days) => days.flat().flatMap(({ message }) => message ? [message] : []);
const opensWith = (emoji: string) => (message: readonly string[]) => message[0]!.startsWith(emoji);

function assertPace(days: Days) {
  for (const [day, ends] of days.entries()) {
    const told = ends.filter(({ message }) => message);
    assert(told.length >= 5 && told.length <= 10, `day ${day}: ${told.length}`);
    const mornings = told.filter(({ hour }) => hour < 4).length;
    assert(mornings >= 2 && mornings < told.length, `day ${day}: ${mornings} of ${told.length}`);
  }
  assert(days[0]!.findIndex(({ message }) => message) < 10);
  for (const message of messagesOf(days)) {
    assert(
      message.length >= 2 && message.length <= 3 && !/^[🏆✨🎉]/u.test(message[0]!),
      message[0],
    );
  }
}

function assertNoRepeat(days: Days) {
  const lastTold = new Map<string, number>();
  for (const [day, ends] of days.entries()) {
    for (const message of messagesOf([ends])) {
      const joke = withoutFigures(message.slice(opensWith("📋")(message) ? 1 : 0, 2).join());
      assert(day - (lastTold.get(joke) ?? -Infinity) > 44, `day ${day}: ${joke}`);
      lastTold.set(joke, day);
    }
  }
  assert(lastTold.size < messagesOf(days).length, "jokes do come back");
}

function assertAboutWork(days: Days, lang: Lang) {
  const names = BREAKS.map((kind) => namedSetUp(kind, "", SCRIPTS[lang]));
  for (let from = 0; from + 20 <= days.length; from++) {
    const told = messagesOf(days.slice(from, from + 20)).filter((one) => !opensWith("📖")(one));
    const classic = told.filter(([setUp]) => names.some((name) => setUp!.startsWith(name)));
    assert(
      classic.length * 2 <= told.length,
      `from day ${from}: ${classic.length} of ${told.length}`,
    );
  }
}

function assertMomentsAreTheirOwn(days: Days, lang: Lang) {
  const { jokes, records } = WORDS[lang];
  const about = {
    interruption: [...jokes.interruption, ...records.interruptions],
    run: [...jokes.comeback, ...jokes.losingRun, ...jokes.manyFailures, ...records.failures],
  };
  const told = days.flat().filter((end) => end.message && (end.isInterrupted || end.hadRun));
  assert(told.length > days.length / 3);
  for (const { message, isInterrupted } of told) {
    const fitting = about[isInterrupted ? "interruption" : "run"];
    const punchline = withoutFigures(message![1]!);
    assert(fitting.some((joke) => withoutFigures(joke.punchline) === punchline), punchline);
  }
}

function assertSerial(days: Days, lang: Lang) {
  const episodes = episodesOf({ script: SCRIPTS[lang], workScript: WORDS[lang] });
  for (const [day, ends] of days.entries()) {
    assert.deepEqual(
      messagesOf([ends]).filter(opensWith("📖")).map((message) => message.slice(0, 2)),
      episodes.slice(day, day + 1).map(({ setUp, punchline }) => [setUp, punchline]),
    );
  }
}

/** Each week but the first has one review, whose last figures are those of the week before. */
function assertReviews(days: Days, daysAWeek = 5) {
  let before: number[] | undefined;
  for (let from = daysAWeek; from < days.length; from += daysAWeek) {
    const ends = days.slice(from - daysAWeek, from).flat();
    const sum = (name: "steps" | "failures") => ends.reduce((sum, end) => sum + end[name], 0);
    const counts = [ends.length, sum("steps"), sum("failures")];
    const figures = counts.flatMap((count, i) => [count, Math.abs(count - (before?.[i] ?? count))]);
    const reviews = messagesOf(days.slice(from, from + daysAWeek)).filter(opensWith("📋"));
    const told = reviews.map(([line]) => line!.split(": ")[1]!.match(/\d+/g)!.map(Number));
    assert.deepEqual(told, [figures.filter((figure) => figure > 0)], `day ${from}`);
    before = counts;
  }
}

function assertRecordsAreTrue(days: Days) {
  const best = { steps: 0, failures: 0, interruptions: 0 };
  let told = 0;
  for (const [day, ends] of days.entries()) {
    const today = { failures: 0, interruptions: 0 };
    for (const { message, steps, failures, isInterrupted } of ends) {
      today.failures += failures;
      today.interruptions += isInterrupted ? 1 : 0;
      if (message && opensWith("📈")(message)) {
        const figures = message[0]!.match(/\d+/g)!.map(Number);
        const isTrue = Object.entries({ steps, ...today }).some(([name, count]) => {
          const previous = best[name as keyof typeof best];
          return count > previous && figures.includes(count) &&
            figures.every((figure) => figure === count || figure === previous);
        });
        assert(day >= 10 && isTrue, message[0]);
        told++;
      }
      best.steps = Math.max(best.steps, steps);
    }
    best.failures = Math.max(best.failures, today.failures);
    best.interruptions = Math.max(best.interruptions, today.interruptions);
  }
  assert(told > 0);
}

for (const [seed, lang] of LANGS.entries()) {
  for (const turns of [40, 200]) {
    Deno.test(`250 ${lang} working days of ${turns} turns keep every rule`, async () => {
      const { days } = await liveWeeks({ lang, turns, seed, days: 250 });
      assertPace(days);
      assertNoRepeat(days);
      assertAboutWork(days, lang);
      assertMomentsAreTheirOwn(days, lang);
      assertSerial(days, lang);
      assertReviews(days);
      assertRecordsAreTrue(days);
    });
  }
}

Deno.test("four days a week in a client that reports no failures keep the rules too", async () => {
  const { days } = await liveWeeks({ isPlain: true, daysAWeek: 4, days: 120 });
  assertPace(days);
  assertNoRepeat(days);
  assertAboutWork(days, "en");
  assertReviews(days, 4);
});
