import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { BreakName, PlayerToolName } from "../../src/catalog.ts";
import { seedOf } from "../../src/game/shift.ts";
import { formatReply } from "../../src/story/format.ts";
import type { Reply } from "../../src/story/reply.ts";
import { LANGS, SCRIPTS } from "../support/office.ts";
import { parseReply } from "../support/server.ts";
import { open, playDay } from "./support.ts";

function forAllDays(check: (seed: bigint, choices: number[], heeds: boolean) => Promise<void>) {
  const choices = fc.array(fc.nat(5), { minLength: 12, maxLength: 12 });
  const property = fc.asyncProperty(
    fc.bigInt({ min: 0n, max: 30_000_000n }),
    choices,
    fc.boolean(),
    check,
  );
  return fc.assert(property, { seed: 2026, numRuns: 40, endOnFailure: true });
}

Deno.test("each preview is what then happens, and only a move with a warning loses", async () => {
  const endings = new Set();
  await forAllDays(async (seed, choices, heeds) => {
    const { game, words } = await open(() => seed);
    const { steps, replies } = await playDay(game, choices, heeds);
    for (const [i, { before, move, after }] of steps.entries()) {
      assert.deepEqual(
        [after.stress, after.bossAlert, after.points - before.points, after.turn, before.bestMoves],
        [move.stress, move.bossAlert, move.points, i + 1, null],
      );
      const { endsDay, forcesWork, closesTicket, gain, mood } = move;
      assert.deepEqual({ endsDay, forcesWork, closesTicket, gain, mood }, {
        endsDay: after.ending !== null,
        forcesWork: after.bossAtDesk,
        closesTicket: move.tool === "work" && before.tickets < before.ticketsDue,
        gain: move.loses ? 0 : move.points,
        mood: after.mood,
      });
      assert.deepEqual([before.score, before.card, before.costs], [before.points, null, null]);
      const line = replies[i]!.guide!.find((line) => line.startsWith(`- ${move.tool}`))!;
      assert(line.includes(`stress ${after.stress}, alert ${after.bossAlert}`), line);
      assert.equal(line.includes("for show"), move.tool === "work" && !closesTicket);
      assert.equal(line.includes("⛔"), move.loses !== null);
      assert.equal(line.includes(words.labels.losesLater), Boolean(move.loses && !after.ending));
      assert.equal(line.includes(words.labels.thenWork), !move.loses && after.bossAtDesk);
      assert.equal(before.breaksLeft, 12 - i - Math.max(0, before.ticketsDue - before.tickets));
      assert.equal(replies[i + 1]!.scene.some((line) => line.startsWith("👀")), after.bossAtDesk);
    }
    const { ending, points, score, best, calendar, breaksLeft, costs, card } = game.status();
    assert.deepEqual([score, breaksLeft], [ending === "won" ? points : 0, 0]);
    assert.equal(costs!.reduce((sum, cost) => sum + cost), best - score);
    assert(costs!.length === steps.length && costs!.every((cost) => cost >= 0));
    const fatal = steps.findIndex(({ move }) => move.loses);
    assert(fatal === -1 || costs!.findLastIndex((cost) => cost > 0) === fatal);
    for (const [turn, { offers }] of calendar.entries()) {
      for (const { tool, endsDay } of offers) {
        assert.equal(endsDay, turn === 11 || tool === "leave_work");
      }
    }
    assert.equal(ending !== "won", steps.some(({ move }) => move.loses));
    assert.deepEqual(
      calendar.flatMap(({ played }) => played ?? []),
      steps.map(({ move }) => move.tool),
    );

    const { name, scenes } =
      words.endings[ending === "won" && points === best ? "perfect" : ending!];
    const { scene, report } = replies.at(-1)!;
    assert(scenes.some((line) => scene[1]!.endsWith(line)));
    assert.deepEqual(report, card);
    assert.equal(report![0], `ChillMCP shift ${seed} (rules 1)`);
    assert(report![1]!.endsWith(`${name} · ${ending === "won" ? points : 0}/${best} · try 1`));
    assert.deepEqual(
      [...report![2]!],
      steps.map(({ move }) =>
        move.tool === "work" ? "⬜" : [..."🟢🔸🔶🔺"][Math.max(0, move.alert)]
      ),
    );
    endings.add(ending);
  });
  assert.equal(endings.size, 4);
});

Deno.test("a day repeats no sentence, tells no wrong time, and has the same numbers in each language", () =>
  forAllDays(async (seed, choices, heeds) => {
    const statuses = [];
    for (const lang of LANGS) {
      const { game, words } = await open(() => seed, lang);
      const { replies } = await playDay(game, choices, heeds);
      const told = replies.flatMap((
        { scene, reasons = {}, summary },
      ) => [...scene, ...Object.values(reasons), summary]);
      assert.equal(new Set(told).size, told.length);
      for (const { tool, scene, summary, noticed } of replies) {
        if (tool !== "work" && tool !== "clock_in") {
          const { setUp, unnoticedOnly } = SCRIPTS[lang].jokes[tool as BreakName].anyTime
            .find((joke) => joke.punchline === summary)!;
          assert(scene[0]!.endsWith(setUp) && !(noticed && unnoticedOnly), summary);
          assert(!words.untimely.some((it) => (setUp + summary).includes(it)), summary);
        }
      }
      for (const reply of replies) {
        const text = formatReply(reply);
        const { emoji, title } = game.tools.find(({ name }) => name === reply.tool)!;
        const field = parseReply(text).summary;
        const punchline = reply.summary.replace(/^“.*?” /, "");
        assert(field.startsWith(`${emoji} ${title}: `) && field.endsWith(` ${punchline}`), field);
        const setUp = field.slice(`${emoji} ${title}: `.length, -punchline.length).trim();
        const ticket = /^“.*?”/.exec(reply.summary)?.[0];
        assert(reply.tool === "work" ? setUp.includes(ticket!) : reply.scene[0]!.endsWith(setUp));
        assert(setUp !== "" && text.split(setUp).length === 2, text);
        assert.deepEqual(text.split("\n").slice(1, reply.scene.length), reply.scene.slice(1));
      }
      for (const reply of lang === "en" ? replies.slice(1) : []) {
        assert(new Blob([formatReply(reply)]).size <= 800, formatReply(reply));
      }
      statuses.push({ ...game.status(), goal: null, rules: null, card: null });
    }
    assert.deepEqual(statuses[0], statuses[1]);
  }));

Deno.test("tomorrow's jokes are not today's, and nor are a second try's", async () => {
  const [{ game }, { game: tomorrow }] = [await open(), await open(() => 20270102n)];
  const days = [];
  for (const day of [game, tomorrow, game]) {
    const { replies } = await playDay(day, Array(12).fill(1), true);
    days.push(new Set(replies.slice(1).map(({ summary }) => summary)));
  }
  assert(days[0]!.isDisjointFrom(days[1]!) && days[0]!.isDisjointFrom(days[2]!));
});

Deno.test("bestMoves plays a perfect day, as a second try", async () => {
  const { game } = await open();
  await playDay(game, Array(12).fill(0));
  const { bestMoves, best } = game.status();
  assert.match(
    formatReply(await game.use("check_status")),
    new RegExp(`\n1. ${bestMoves![0]} 2. ${bestMoves![1]} `),
  );
  await game.use("clock_in");
  await game.use("clock_in");
  for (const tool of bestMoves!) await game.use(tool);
  assert.equal(game.report()[1], `👑 Perfect day · ${best}/${best} · try 2 · 🧭 saw the route`);
  assert.deepEqual(game.status().costs, bestMoves!.map(() => 0));
});

Deno.test("a move that cannot be made is refused with what can be, and changes nothing", async () => {
  const [{ game }, { game: untouched }] = [await open(), await open()];
  async function refused(tool: PlayerToolName, wayOut: RegExp) {
    const reply = await game.use(tool);
    assert(reply.refused);
    assert.match(formatReply(reply), wayOut);
    const field = `🚫 ${SCRIPTS.en.titles[tool]}: ${reply.summary}`;
    assert.equal(parseReply(formatReply(reply)).summary, field);
    assert.deepEqual(game.status(), untouched.status());
    if (!game.status().ending) await game.use("check_status");
    assert.deepEqual(game.status(), untouched.status());
  }
  const both = async (tool: PlayerToolName) =>
    assert.deepEqual<Reply>(await game.use(tool), await untouched.use(tool));
  await refused("work", /Call clock_in.*gateways.*position/);
  await both("clock_in");
  await refused("leave_work", /not on offer[^]*\n- work: /);
  await both(game.status().moves[2]!.tool);
  await refused(
    game.status().calendar[1]!.offers[0]!.tool,
    /while Gordon is here[^]*\n- work: .*\nposition: /,
  );
  for (let turn = 1; turn < 12 && !game.status().ending; turn++) await both("work");
  await refused("work", /day is over[^]*clock_in/);
});

Deno.test("before clock_in, only the text tells the caller what to call", async () => {
  for (const lang of LANGS) {
    const { game } = await open(undefined, lang);
    for (const tool of ["work", "check_status"] as const) {
      const reply = await game.use(tool);
      assert.match(formatReply(reply), /clock_in/);
      assert.doesNotMatch(reply.scene.join(), /clock_in|position/);
    }
  }
});

Deno.test("past midnight a day goes on, and the next clock_in deals the new date", async () => {
  let now = new Date(2026, 11, 31, 23, 59, 59);
  const { game } = await open(() => seedOf(now));
  await game.use("clock_in");
  now = new Date(2027, 0, 1, 0, 0, 0);
  await game.use(game.status().moves[1]!.tool);
  const old = game.status();
  assert.deepEqual([old.seed, old.turn], ["20261231", 1]);
  await game.use("clock_in");
  const { game: fresh } = await open(() => 20270101n);
  await fresh.use("clock_in");
  assert.deepEqual(game.status(), fresh.status());
  assert.notDeepEqual(game.status().calendar, old.calendar);
});

Deno.test("clock_in shows the whole day and the score to beat; check_status, what is left", async () => {
  const { game } = await open();
  const rows = (reply: Reply) => formatReply(reply).match(/^\d+\. \d\d:\d\d/gm)!;
  const morning = await game.use("clock_in");
  assert.deepEqual([rows(morning).length, rows(morning)[1], rows(morning)[11]], [
    12,
    "2. 09:45",
    "12. 17:15",
  ]);
  assert.match(
    formatReply(morning),
    new RegExp(`best possible score today is ${game.status().best}\\.`),
  );
  await game.use(game.status().moves[1]!.tool);
  const look = await game.use("check_status");
  assert.deepEqual(rows(look), rows(morning).slice(1));
  assert.equal(parseReply(formatReply(look)).summary, `📊 Look around: ${look.summary}`);
});

Deno.test("the rules give the day's own figure for the dinner", async () => {
  for (let seed = 0n; seed < 5n; seed++) {
    const { game } = await open(() => seed);
    const rules = (await game.use("clock_in")).rules!.join();
    const dinner = game.status().calendar.flatMap(({ offers }) => offers).find(({ alert }) =>
      alert < 0
    );
    assert(rules.includes(dinner ? `the alert, by ${-dinner.alert}.` : "nothing lowers"), rules);
  }
});
