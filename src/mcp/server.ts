import { McpServer } from "./sdk.ts";
import type { Game } from "../game/game.ts";
import { VERSION } from "../version.ts";
import { registerLogWork } from "./log_work.ts";
import { registerPrompts } from "./prompts.ts";
import { APPS_EXTENSION, registerResources } from "./resources.ts";
import { registerTools } from "./tools.ts";

/** An MCP server for one game, ready for any transport. Whatever is registered here is served. */
export function createServer(game: Game): McpServer {
  // The extension tells a client that our tools come with a page to show: the dashboard.
  const server = new McpServer(
    { name: "chillmcp", title: "ChillMCP", version: VERSION },
    { instructions: game.instructions, capabilities: { extensions: { [APPS_EXTENSION]: {} } } },
  );
  registerTools(server, game);
  // Only a game with --real_work has hooks.
  if (game.hooks) registerLogWork(server, game.script.titles.log_work, game.hooks);
  registerPrompts(server, game);
  registerResources(server, game);

  // Registering makes the SDK declare that each list may change. Ours never do, so say that.
  // `server.server` is the low-level server inside an McpServer.
  const fixed = { listChanged: false };
  server.server.registerCapabilities({ tools: fixed, prompts: fixed, resources: fixed });
  return server;
}
