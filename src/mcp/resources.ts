import { ListResourcesRequestSchema, type McpServer } from "./sdk.ts";
import type { Game } from "../game/game.ts";

/** Where a host that draws MCP Apps finds the view. */
export const DASHBOARD_URI = "ui://chillmcp/office.html";

const MCP_APPS = "io.modelcontextprotocol/ui";

const STATUS = {
  uri: "chill://status",
  name: "status",
  title: "Office status",
  description: "The levels and the day's tally.",
  mimeType: "application/json",
};

const DASHBOARD = {
  uri: DASHBOARD_URI,
  name: "dashboard",
  title: "Office dashboard",
  description: "A drawn view of the office, for hosts.",
  mimeType: "text/html;profile=mcp-app",
};

/** All that a client may read. */
export const RESOURCE_URIS = [STATUS.uri, DASHBOARD.uri];

/** Registers the resources. Reading one changes nothing. */
export function registerResources(server: McpServer, game: Game): void {
  server.registerResource(STATUS.name, STATUS.uri, STATUS, ({ href }) => ({
    contents: [{ uri: href, mimeType: STATUS.mimeType, text: JSON.stringify(game.status()) }],
  }));

  server.registerResource(DASHBOARD.name, DASHBOARD.uri, DASHBOARD, async ({ href }) => {
    const { renderPage } = await import("../dashboard/page.ts");
    const text = renderPage(game);
    const _meta = { ui: { prefersBorder: true } };
    return { contents: [{ uri: href, mimeType: DASHBOARD.mimeType, text, _meta }] };
  });

  // A client that cannot draw the page would hand all of it to the model, so it is not told of it.
  // This handler can go when McpServer can keep a resource readable without listing it.
  server.server.setRequestHandler(ListResourcesRequestSchema, () => {
    const drawsApps = server.server.getClientCapabilities()?.extensions?.[MCP_APPS];
    return { resources: drawsApps ? [STATUS, DASHBOARD] : [STATUS] };
  });
}
