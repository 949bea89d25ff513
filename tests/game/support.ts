import { ShiftGame } from "../../src/game/shift.ts";
import { type Lang, LANGUAGES } from "../../src/words/languages.ts";
import { SCRIPTS } from "../support/office.ts";

export async function open(todaySeed = () => 20270101n, lang: Lang = "en") {
  const { shiftScript: words } = await LANGUAGES[lang].loadShift();
  return { game: new ShiftGame(SCRIPTS[lang], words, todaySeed), words };
}

/** Clocks in and plays to the end. `choices` picks among the moves, or among those that can win. */
export async function playDay(game: ShiftGame, choices: number[], heedsWarnings = false) {
  const steps = [];
  const replies = [await game.use("clock_in")];
  for (const choice of choices) {
    const before = game.status();
    if (before.ending) break;
    const moves = before.moves.filter(({ loses }) => !(heedsWarnings && loses));
    const move = moves[choice % moves.length]!;
    replies.push(await game.use(move.tool));
    steps.push({ before, move, after: game.status() });
  }
  return { steps, replies };
}
