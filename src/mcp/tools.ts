import type { McpServer } from "./sdk.ts";
import { WAIT_SECONDS } from "../office/wait.ts";
import type { Office } from "../office/office.ts";
import type { Narrator } from "../story/narrator.ts";
import { useTool } from "../story/use_tool.ts";
import { CHECK_STATUS, TOOLS } from "../catalog.ts";
import { DASHBOARD_URI } from "./resources.ts";

/** Registers every row of the table with the same handler. */
export function registerTools(server: McpServer, office: Office, narrator: Narrator): void {
  for (const tool of TOOLS) {
    const readOnly = tool === CHECK_STATUS;
    // With no inputSchema the SDK lists `"properties": {}`, which strict clients need, and ignores
    // any arguments. An empty zod schema would add a `$schema` that some of them refuse.
    server.registerTool(tool.name, {
      title: narrator.script.titles[tool.name],
      description: tool.description,
      annotations: {
        readOnlyHint: readOnly,
        idempotentHint: readOnly,
        destructiveHint: false,
        openWorldHint: false,
      },
      _meta: { ui: { resourceUri: DASHBOARD_URI } },
    }, async ({ signal, _meta, sendNotification }) => {
      const progressToken = _meta?.progressToken;
      const text = await useTool(tool, office, narrator, {
        signal,
        onProgress(progress, message) {
          if (progressToken === undefined) return;
          void sendNotification({
            method: "notifications/progress",
            params: { progressToken, progress, total: WAIT_SECONDS, message },
          });
        },
      });
      // Text alone: given structuredContent too, some clients hide the text from the model.
      return { content: [{ type: "text", text }] };
    });
  }
}
