import { type McpServer, ResourceTemplate } from "./sdk.ts";
import type { Game } from "../game/game.ts";

/** The name under which a client and a server declare that they support MCP Apps. */
export const APPS_EXTENSION = "io.modelcontextprotocol/ui";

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

  // A client that cannot draw the page would hand all of it to the model, so only clients that
  // support MCP Apps see it listed. The SDK allows a custom `list` only on a template, so the page
  // is registered as a template with no variables.
  const page = new ResourceTemplate(DASHBOARD_URI, {
    list() {
      const { extensions } = server.server.getClientCapabilities() ?? {};
      const drawsApps = extensions?.[APPS_EXTENSION];
      return { resources: drawsApps ? [{ uri: DASHBOARD_URI, name: "dashboard" }] : [] };
    },
  });
  server.registerResource("dashboard", page, DASHBOARD, async ({ href }) => {
    const { renderPage } = await import("../dashboard/page.ts");
    const text = renderPage(game);
    const _meta = { ui: { prefersBorder: true } };
    return { contents: [{ uri: href, mimeType: DASHBOARD.mimeType, text, _meta }] };
  });

  // Data for the plugin. It is in no list, so that the model is not told about it.
  const { hooks } = game;
  if (hooks) {
    const template = new ResourceTemplate("chill://desk", { list: undefined });
    server.registerResource("desk", template, {}, async ({ href }) => {
      const text = JSON.stringify(await hooks.pluginData());
      return { contents: [{ uri: href, mimeType: "application/json", text }] };
    });
  }
}
