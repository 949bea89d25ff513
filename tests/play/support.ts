import { stripVTControlCharacters } from "node:util";
import type { PlayerToolName } from "../../src/catalog.ts";
import type { Game, ShiftStatus } from "../../src/game/game.ts";
import { openGame, type Settings } from "../../src/game/open_game.ts";
import { frame } from "../../src/play/live/frame.ts";
import { MENU_KEYS } from "../../src/play/live/keyboard.ts";
import { Session } from "../../src/play/live/session.ts";
import type { Model } from "../../src/play/live/model.ts";
import { SCRIPTS, simulateGame, TOOLS } from "../support/office.ts";

export const SETTINGS: Settings = {
  boss_alertness: 100,
  boss_alertness_cooldown: 300,
  lang: "en",
  seed: 1n,
};
// Whatever the shift's numbers are, the tests get a day that no first move loses.
while (
  ((await openGame({ ...SETTINGS, mode: "shift" }).then(clockIn)).some(({ loses }) => loses))
) {
  SETTINGS.seed!++;
}

async function movesAfter(game: Game, tool: PlayerToolName) {
  await game.use(tool);
  return (game.status() as ShiftStatus).moves;
}

function clockIn(game: Game) {
  return movesAfter(game, "clock_in");
}

/** The keys that lead to a move that loses later, and select it. */
async function pathToSlowLoss(settings: Settings) {
  const game = await openGame({ ...settings, mode: "shift" });
  for (const paths: number[][] = [[]];;) {
    const path = paths.shift()!;
    let moves = await clockIn(game);
    for (const index of path) moves = await movesAfter(game, moves[index]!.tool);
    const slow = moves.findIndex(({ loses, endsDay }) => loses && !endsDay);
    if (slow >= 0) return [...path, slow].map((index) => `${index + 1}`);
    moves.forEach(({ loses }, index) => loses || paths.push([...path, index]));
  }
}

export const LABELS = SCRIPTS.en.play;
export const SIZES = [[60, 20], [80, 24], [110, 36]].map(([columns, rows]) => (
  { columns: columns!, rows: rows! }
));

/** A frame without its colours. */
export function plain(model: Model, size = SIZES[1]!) {
  return frame(model, size).map((row) => stripVTControlCharacters(row)).join("\n");
}

/** Whether all of a text is there, however it was wrapped. */
export function shows(screen: string, text: string) {
  return screen.replace(/\s/g, "").includes(text.replace(/\s/g, ""));
}

/** A session on the real games, the classic one on a simulated clock. */
export async function sit(changes: Partial<Settings> = {}) {
  const settings = { ...SETTINGS, ...changes };
  const { game: classic, clock } = simulateGame({
    alertness: settings.boss_alertness,
    cooldownS: settings.boss_alertness_cooldown,
    lang: settings.lang,
  });
  let game: Game = classic;
  const session = await Session.start(
    settings,
    async (settings) => game = settings.mode === "shift" ? await openGame(settings) : classic,
  );
  const board = () => game.status() as ShiftStatus;
  async function press(...keys: string[]) {
    for (const key of keys) await session.press(key);
    return await session.read();
  }
  return {
    session,
    clock,
    classic,
    board,
    press,
    game: () => game,
    report: () => game.report(),
    /** Works until a move would lose the day, and selects that move. */
    async courtDisaster() {
      while (!board().moves.some(({ loses }) => loses)) await press("1");
      return await press(`${board().moves.findIndex(({ loses }) => loses) + 1}`);
    },
    /** Plays on to a move that loses the day without ending it, and selects that move. */
    async meetSlowLoss() {
      return await press(...await pathToSlowLoss(settings));
    },
    /** Works until the day is over. */
    async finish() {
      while (!board().ending) {
        const { turn } = board();
        await press("1");
        if (board().turn === turn) await press("enter");
      }
      return await press();
    },
  };
}

/** The key of a classic tool in the live screen's menu. */
export function keyFor(tool: PlayerToolName) {
  return MENU_KEYS.charAt(TOOLS.findIndex(({ name }) => name === tool));
}
