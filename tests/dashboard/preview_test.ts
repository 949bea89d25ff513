import assert from "node:assert/strict";
import { start, update } from "../../src/dashboard/view/model.js";
import {
  consequenceOf,
  dayName,
  eyesOf,
  gainOf,
  questionBefore,
} from "../../src/dashboard/view/preview.js";
import { show } from "../../src/dashboard/view/shown.js";
import type { Preview, ShiftStatus } from "../../src/game/game.ts";
import { DEFAULT_BOSS, openGame } from "../../src/game/open_game.ts";
import { randomStreams } from "../../src/office/random.ts";
import { SCRIPTS } from "../support/office.ts";

const labels = SCRIPTS.en.view;

/** Each move of some days of careless play, with the boards before and after it. */
const steps: { before: ShiftStatus; move: Preview; after: ShiftStatus }[] = [];
for (let seed = 0n; seed < 5n; seed++) {
  const game = await openGame({ ...DEFAULT_BOSS, lang: "en", mode: "shift", seed });
  const status = () => game.status() as ShiftStatus;
  const random = randomStreams(seed).rules;
  for (let tries = 0; tries < 12; tries++) {
    await game.use("clock_in");
    for (let before = status(); !before.ending; before = status()) {
      const sound = before.moves.filter(({ loses }) => !loses);
      const choice = sound.length > 0 && random(0, 5) > 0 ? sound : before.moves;
      const move = choice[random(0, choice.length - 1)]!;
      await game.use(move.tool);
      steps.push({ before, move, after: status() });
    }
  }
}

function showing(status: ShiftStatus) {
  return show(update(start(status), { type: "status", status, requestedMs: 0 }, 0), 0);
}

function stepsWhere(test: (step: typeof steps[number]) => unknown) {
  const found = steps.filter(test);
  assert(found.length > 0, `No step has ${test}`);
  return found;
}

Deno.test("a losing move previews no gain, and says whether the loss is now or later", () => {
  for (const { move } of stepsWhere(({ move }) => move.loses)) {
    assert.equal(gainOf(move, labels), "");
  }
  for (const { move, after } of stepsWhere(({ move, after }) => move.loses && after.ending)) {
    assert.equal(consequenceOf(move, labels), `⛔ ${Reflect.get(labels.loses, after.ending!)}`);
  }
  for (const { move } of stepsWhere(({ move, after }) => move.loses && !after.ending)) {
    assert.equal(consequenceOf(move, labels), `⛔ ${labels.losesLater}`);
  }
});

Deno.test("any other move previews what it then earns: points, a ticket or nothing", () => {
  stepsWhere(({ move, after }) => move.tool === "work" && after.tickets > after.ticketsDue);
  for (const { before, move, after } of stepsWhere(({ move }) => !move.loses)) {
    const work = before.tickets < before.ticketsDue ? labels.ticket : labels.forShow;
    const earned = move.tool === "work" ? work : `+${after.score - before.score}`;
    assert.equal(gainOf(move, labels), earned);
  }
});

Deno.test("a move says beforehand that it forces work or ends the day", () => {
  stepsWhere(({ move }) => move.tool === "leave_work" && !move.loses);
  for (const { move, after } of stepsWhere(({ move }) => !move.loses)) {
    const goingOn = after.bossAtDesk ? labels.thenWork : "";
    assert.equal(consequenceOf(move, labels), after.ending ? labels.endsTheDay : goingOn);
  }
});

Deno.test("an offer shows a pair of eyes for each step of alert, or what it takes off", () => {
  const eyes = [-2, 0, 1, 3].map((alert) => eyesOf({ ...steps[0]!.move, alert }));
  assert.deepEqual(eyes, ["🚨−2", "", "👀", "👀👀👀"]);
});

Deno.test("only a press that throws away a day, a card or the last hope is questioned", () => {
  const { startOver, tryAgain, lose } = labels.questions;
  stepsWhere(({ before }) => before.moves.every(({ loses }) => loses));
  for (const { before, move, after } of steps) {
    const needless = move.loses && before.moves.some(({ loses }) => !loses);
    const question = needless ? `${consequenceOf(move, labels)}\n${lose}` : undefined;
    assert.equal(questionBefore(move.tool, showing(before), labels), question);
    assert.equal(
      questionBefore("clock_in", showing(after), labels),
      after.ending ? tryAgain : startOver,
    );
  }
  assert.equal(questionBefore("clock_in", showing(steps[0]!.before), labels), undefined);
});

Deno.test("a day is named by its date, or by its seed if that is no date", () => {
  const names = ["20261225", "20260231", "20261301", "5", "2026", "120261225"];
  assert.deepEqual(
    names.map((seed) => dayName(seed, labels)),
    ["2026-12-25", ...names.slice(1).map((seed) => `seed ${seed}`)],
  );
});
