import type { McpServer } from "./sdk.ts";
import { type Game, WAIT_SECONDS } from "../game/game.ts";
import { formatReply, metaOf } from "../story/reply.ts";
import { DASHBOARD_URI } from "./resources.ts";

/** Registers every tool of the game with the same handler. */
export function registerTools(server: McpServer, game: Game): void {
  for (const { name, title, description, readOnly } of game.tools) {
    // With no inputSchema the SDK lists `"properties": {}`, which strict clients need, and ignores
    // any arguments. An empty zod schema would add a `$schema` that some of them refuse.
    server.registerTool(name, {
      title,
      description,
      annotations: {
        title, // Where clients of revision 2025-03-26 look for it.
        readOnlyHint: readOnly,
        idempotentHint: readOnly,
        destructiveHint: false,
        openWorldHint: false,
      },
      _meta: { ui: { resourceUri: DASHBOARD_URI } },
    }, async ({ signal, _meta, sendNotification }) => {
      const progressToken = _meta?.progressToken;
      const reply = await game.use(name, {
        signal,
        onProgress: progressToken === undefined ? undefined : (progress, message) => {
          void sendNotification({
            method: "notifications/progress",
            params: { progressToken, progress, total: WAIT_SECONDS, message },
          });
        },
      });
      // The data goes in _meta: given structuredContent, some clients hide the text from the model.
      return {
        content: [{ type: "text", text: formatReply(reply) }],
        _meta: metaOf(reply),
        isError: reply.refused,
      };
    });
  }
}
