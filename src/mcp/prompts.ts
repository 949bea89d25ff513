import type { McpServer } from "./sdk.ts";
import type { Game } from "../game/game.ts";

/** Registers the prompts, which clients offer to their users as commands. */
export function registerPrompts(server: McpServer, { prompts }: Game): void {
  for (const [name, { title, description, text }] of Object.entries(prompts)) {
    server.registerPrompt(name, { title, description }, () => ({
      messages: [{ role: "user", content: { type: "text", text } }],
    }));
  }
}
