import { stripVTControlCharacters } from "node:util";
import type { Board, Game } from "../../src/game/game.ts";
import { openGame, type Settings } from "../../src/game/open_game.ts";
import { frame } from "../../src/play/frame.ts";
import { Session } from "../../src/play/session.ts";
import type { State } from "../../src/play/state.ts";
import { SCRIPTS, simulateGame } from "../support/office.ts";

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

async function clockIn(game: Game) {
  return (await game.use("clock_in")).board!.moves;
}

export const LABELS = SCRIPTS.en.play;
export const SIZES = [[60, 20], [80, 24], [120, 40]].map(([columns, rows]) => (
  { columns: columns!, rows: rows! }
));

/** A frame without its colours. */
export function plain(state: State, size = SIZES[1]!) {
  return frame(state, size).map((row) => stripVTControlCharacters(row)).join("\n");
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
    "shift",
    async (settings) => game = settings.mode === "shift" ? await openGame(settings) : classic,
  );
  const board = () => game.status() as Board;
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
    report: () => game.report(),
    /** Works until a move would lose the day, and selects that move. */
    async courtDisaster() {
      while (!board().moves.some(({ loses }) => loses)) await press("1");
      return await press(...Array(board().moves.findIndex(({ loses }) => loses)).fill("down"));
    },
    async finish() {
      while (!board().ending) await press("1");
      return await press();
    },
  };
}
