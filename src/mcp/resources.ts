import { type McpServer, ResourceTemplate } from "./sdk.ts";
import type { Game } from "../game/game.ts";

/** Where a host that draws MCP Apps finds the view. */
export const DASHBOARD_URI = "ui://chillmcp/office.html";

const STATUS = {
  title: "Office status",
  description: "The levels and the day's tally.",
  mimeType: "application/json",
};

const DASHBOARD = {
  title: "Office dashboard",
  description: "A drawn view of the office, for hosts.",
  mimeType: "text/html;profile=mcp-app",
};

/** Registers the resources. Reading one changes nothing. */
export function registerResources(server: McpServer, game: Game): void {
  server.registerResource("status", "chill://status", STATUS, ({ href }) => ({
    contents: [{ uri: href, mimeType: STATUS.mimeType, text: JSON.stringify(game.status()) }],
  }));

  // A client that cannot draw the page would hand all of it to the model, so it is not told of it.
  // Only a template decides for itself when it is listed, so the page is one with no variables.
  const page = new ResourceTemplate(DASHBOARD_URI, {
    list() {
      const { extensions } = server.server.getClientCapabilities() ?? {};
      const drawsApps = extensions?.["io.modelcontextprotocol/ui"];
      return { resources: drawsApps ? [{ uri: DASHBOARD_URI, name: "dashboard" }] : [] };
    },
  });
  server.registerResource("dashboard", page, DASHBOARD, async ({ href }) => {
    const { renderPage } = await import("../dashboard/page.ts");
    const text = renderPage(game);
    const _meta = { ui: { prefersBorder: true } };
    return { contents: [{ uri: href, mimeType: DASHBOARD.mimeType, text, _meta }] };
  });

  // What a client's plugin shows to its user. No list has it, so that the model is told nothing.
  if (game.tools.some((tool) => tool.forHooks)) {
    const desk = new ResourceTemplate("chill://desk", { list: undefined });
    server.registerResource("desk", desk, {}, async ({ href }) => {
      const { deskOf } = await import("../game/plugin_data.ts");
      const text = JSON.stringify(await deskOf(game));
      return { contents: [{ uri: href, mimeType: "application/json", text }] };
    });
  }
}
