import { setTimeout } from "node:timers/promises";
import type { User } from "./user.ts";

/** Opens a chat, trusts the hooks if Codex asks, and has a first turn with no work in it. */
export async function openCodex(user: User) {
  const window = await user.open("codex", { rows: 100 });
  await window.sees(/Trust all and continue|default · /);
  await setTimeout(1000); // The dialog ignores keys at first.
  if ((await window.screen()).includes("Trust all")) await window.press("2", "Enter");
  await window.sees(/default · /);
  await window.enter("Hello");
  await window.sees(/Worked for[^]+Rested\.|Rested\.[^]+Worked for/);
  await setTimeout(1000); // The hook at the end of the turn has a second.
  return window;
}
