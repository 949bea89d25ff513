import type { McpServer } from "./sdk.ts";
import type { Award } from "../office/awards.ts";
import type { Office, Status } from "../office/office.ts";
import type { Script } from "../story/script.ts";
import { BREAKS } from "../catalog.ts";

/** Where a host that draws MCP Apps finds the view. */
export const DASHBOARD_URI = "ui://chillmcp/office.html";

/** Registers the resources. Reading one changes nothing. */
export function registerResources(server: McpServer, office: Office, script: Script): void {
  registerStatus(server, office);
  registerDashboard(server, script);
}

function registerDashboard(server: McpServer, script: Script): void {
  const mimeType = "text/html;profile=mcp-app";
  server.registerResource(
    "dashboard",
    DASHBOARD_URI,
    { title: "Office dashboard", description: "A drawn view of the office, for hosts.", mimeType },
    async ({ href }) => {
      const { renderPage } = await import("../dashboard/page.ts");
      const _meta = { ui: { prefersBorder: false } };
      return { contents: [{ uri: href, mimeType, text: renderPage(script), _meta }] };
    },
  );
}

function registerStatus(server: McpServer, office: Office): void {
  const mimeType = "application/json";
  server.registerResource(
    "status",
    "chill://status",
    { title: "Office status", description: "The levels and the day's tally.", mimeType },
    ({ href }) => ({ contents: [{ uri: href, mimeType, text: statusJson(office.status()) }] }),
  );
}

/** Programs depend on these keys, so they are spelled out here and not taken from the office. */
function statusJson({ stress, alert, secondsToCooldown, tally, awards, rank }: Status): string {
  const ids = (type: Award["type"]): string[] =>
    awards.filter((award) => award.type === type).map(({ id }) => id);
  return JSON.stringify({
    stress,
    bossAlert: alert,
    secondsToCooldown,
    breaks: tally.breaks,
    breaksByKind: Object.fromEntries(BREAKS.map(({ name }) => [name, tally.byKind[name] ?? 0])),
    timesNoticed: tally.noticed,
    secondsWaited: tally.secondsWaited,
    rank,
    achievements: ids("achievement"),
    combos: ids("combo"),
  });
}
