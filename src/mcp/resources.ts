import type { McpServer } from "./sdk.ts";
import type { Game } from "../game/game.ts";

/** Where a host that draws MCP Apps finds the view. */
export const DASHBOARD_URI = "ui://chillmcp/office.html";

/** Registers the resources. Reading one changes nothing. */
export function registerResources(server: McpServer, game: Game): void {
  registerStatus(server, game);
  registerDashboard(server, game);
}

function registerDashboard(server: McpServer, game: Game): void {
  const mimeType = "text/html;profile=mcp-app";
  server.registerResource(
    "dashboard",
    DASHBOARD_URI,
    { title: "Office dashboard", description: "A drawn view of the office, for hosts.", mimeType },
    async ({ href }) => {
      const { renderPage } = await import("../dashboard/page.ts");
      const _meta = { ui: { prefersBorder: false } };
      return { contents: [{ uri: href, mimeType, text: renderPage(game), _meta }] };
    },
  );
}

function registerStatus(server: McpServer, game: Game): void {
  const mimeType = "application/json";
  server.registerResource(
    "status",
    "chill://status",
    { title: "Office status", description: "The levels and the day's tally.", mimeType },
    ({ href }) => ({ contents: [{ uri: href, mimeType, text: JSON.stringify(game.status()) }] }),
  );
}
