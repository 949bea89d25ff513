import { CLAUDE, toolUse } from "./clients.ts";
import type { User, Window } from "./user.ts";

const CHAT = "claude --permission-mode default --allowedTools Bash";
export const BAND = /Stress [▰▱]{5} (?:\d+→)?(\d+) +\S/;
export const JOKE = /^\[._.\]: \p{Extended_Pictographic} .+/mu;

export async function openChat(user: User, size = {}) {
  const window = await user.open(CHAT, size);
  await window.sees(/manual mode on/);
  return window;
}

/** A turn in which the model runs each of `commands`. */
export async function work(user: User, window: Window, prompt: string, commands: string[]) {
  const calls = commands.map((command, i) => toolUse("Bash", { command }, `${prompt}${i}`));
  user.model.script.push(...calls, CLAUDE.say(`Finished ${prompt}.`));
  await window.enter(prompt);
  await window.sees(new RegExp(`Finished ${prompt}\\.\\s+\\S+ \\S+ for \\d`));
}
