import type { CallToolResult, McpServer, ToolAnnotations } from "./sdk.ts";
import { type Game, WAIT_SECONDS } from "../game/game.ts";
import { formatReply, metaOf } from "../story/format.ts";
import type { Reply } from "../story/reply.ts";
import { DASHBOARD_URI } from "./resources.ts";

/** Registers every tool of the game with the same handler. The tools are listed in catalog.ts. */
export function registerTools(server: McpServer, game: Game): void {
  for (const { name, title, description, readOnly, inputSchema = {} } of game.tools) {
    server.registerTool(name, {
      title,
      description,
      inputSchema,
      annotations: annotationsOf(title, readOnly),
      _meta: { ui: { resourceUri: DASHBOARD_URI } },
    }, async (args, { signal, _meta, sendNotification }) => {
      const progressToken = _meta?.progressToken;
      const reply = await game.use(name, {
        args,
        signal,
        onProgress: progressToken === undefined ? undefined : (progress, message) => {
          void sendNotification({
            method: "notifications/progress",
            params: { progressToken, progress, total: WAIT_SECONDS, message },
          });
        },
      });
      return toolResultOf(reply);
    });
  }
}

/** The data goes in `_meta`: given `structuredContent`, some clients hide the text from the model. */
export function toolResultOf(reply: Reply): CallToolResult {
  return {
    content: [{ type: "text", text: formatReply(reply) }],
    _meta: metaOf(reply),
    isError: reply.refused,
  };
}

/** Hints that help a client decide whether to ask the user before a call. */
export function annotationsOf(title: string, readOnly: boolean): ToolAnnotations {
  return {
    title, // Where clients of revision 2025-03-26 look for it.
    readOnlyHint: readOnly,
    idempotentHint: readOnly,
    destructiveHint: false,
    openWorldHint: false,
  };
}
