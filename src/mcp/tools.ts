import * as z from "zod";
import type { McpServer } from "./sdk.ts";
import { type Game, type Parameter, WAIT_SECONDS } from "../game/game.ts";
import { formatReply, metaOf } from "../story/format.ts";
import { DASHBOARD_URI } from "./resources.ts";

/** Registers every tool of the game with the same handler. */
export function registerTools(server: McpServer, game: Game): void {
  for (const { name, title, description, readOnly, parameters = {}, forHooks } of game.tools) {
    server.registerTool(name, {
      title,
      description,
      inputSchema: schemaOf(parameters),
      annotations: {
        title, // Where clients of revision 2025-03-26 look for it.
        readOnlyHint: readOnly,
        idempotentHint: readOnly,
        destructiveHint: false,
        openWorldHint: false,
      },
      _meta: { ui: forHooks ? { visibility: ["app"] } : { resourceUri: DASHBOARD_URI } },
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
      // The data goes in _meta: given structuredContent, some clients hide the text from the model.
      return {
        content: [{ type: "text", text: formatReply(reply) }],
        _meta: metaOf(reply),
        isError: reply.refused,
      };
    });
  }
}

/** Lists each parameter with its type, but accepts any value, since the game validates it. */
function schemaOf(parameters: Record<string, Parameter>): Record<string, z.ZodType> {
  const shape: Record<string, z.ZodType> = {};
  for (const [name, { type, description, values }] of Object.entries(parameters)) {
    shape[name] = z.unknown().optional().meta({ type, description, enum: values });
  }
  return shape;
}
