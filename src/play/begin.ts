import { type Game, MAX_ALERT, WAIT_SECONDS } from "../game/game.ts";
import type { Settings } from "../game/open_game.ts";
import type { Reply } from "../story/reply.ts";

/** Clocks in, if the game is a shift, and gives the rules of either mode. */
export async function begin(
  game: Game,
  settings: Settings,
): Promise<{ reply?: Reply; rules: readonly string[] }> {
  if ("turn" in game.status()) {
    const reply = await game.use("clock_in");
    return { reply, rules: reply.rules ?? [] };
  }
  const { stress, notice, cooldown, wait, goal } = game.script.play.classicRules;
  const boss = [notice(settings.boss_alertness), cooldown(settings.boss_alertness_cooldown)];
  return { rules: [stress, ...boss, wait(MAX_ALERT, WAIT_SECONDS), goal] };
}
