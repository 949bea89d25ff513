import { McpServer } from "./sdk.ts";
import type { Game } from "../game/game.ts";
import { VERSION } from "../version.ts";
import { registerPrompts } from "./prompts.ts";
import { registerResources, RESOURCE_URIS } from "./resources.ts";
import type { Offer } from "./stdio/normalize.ts";
import { registerTools } from "./tools.ts";

/** The SDK would set up Ajv at every start, only to check answers to questions we never ask. */
const NO_ELICITATION = {
  getValidator(): never {
    throw new Error("To use elicitation, leave jsonSchemaValidator at the SDK's default");
  },
};

/** An MCP server for one game, ready for any transport. */
export function createServer(game: Game): McpServer {
  const server = new McpServer(
    { name: "chillmcp", title: "ChillMCP", version: VERSION },
    { instructions: game.instructions, jsonSchemaValidator: NO_ELICITATION },
  );
  registerTools(server, game);
  registerPrompts(server, game);
  registerResources(server, game);
  return server;
}

/** The names that this game's server answers to. */
export function offerOf({ tools, prompts }: Game): Offer {
  return {
    tools: tools.map(({ name }) => name),
    prompts: Object.keys(prompts),
    resources: RESOURCE_URIS,
  };
}
