// @ts-check
// All that the view says to its host, and how it fits into it.

/** @import * as Apps from "@modelcontextprotocol/ext-apps" */
/** @import { Known } from "./types.ts" */
import { config } from "./dom.js";
import { knownAfter } from "./model.js";
import { replyIn } from "./result.js";

const READ_TIMEOUT_MS = 3_000;

/** @type {typeof Apps.App} */
const App = Reflect.get(globalThis, "McpApp");
export const app = new App(
  { name: "ChillMCP", version: config.version },
  { availableDisplayModes: ["inline", "fullscreen"] },
);

/** False from when a read fails on a server that is well, until a read succeeds. */
let readsWork = true;

/**
 * The status, if the host lets a view read it and the server answers.
 * @type {() => Promise<Known | undefined>}
 */
export async function readStatus() {
  if (!app.getHostCapabilities()?.serverResources) return undefined;
  const [content] = await app
    .readServerResource({ uri: "chill://status" }, { timeout: READ_TIMEOUT_MS })
    .then(({ contents }) => contents, () => []);
  if (!content || !("text" in content)) return undefined;
  readsWork = true;
  return JSON.parse(content.text);
}

/**
 * The status by any means. Only for a click, since a host may ask the person to allow each call.
 * @type {(signal: AbortSignal) => Promise<Known>}
 */
export async function demandStatus(signal) {
  const status = readsWork && await readStatus();
  if (status) return status;
  const result = await app.callServerTool({ name: "check_status", arguments: {} }, { signal });
  const reply = replyIn(result, config.replyKey);
  if (!reply) throw new Error("check_status gave no levels");
  readsWork = false;
  return knownAfter(reply);
}

/**
 * The model does not see a panel's calls, so it is told of them where the host offers that.
 * @type {(tool: string | undefined, outcome: string) => void}
 */
export function tellModel(tool, outcome) {
  if (!app.getHostCapabilities()?.updateModelContext) return;
  const text = `The user chose ${tool} in the ChillMCP panel. Earlier levels are out of date.`;
  app.updateModelContext({ content: [{ type: "text", text: `${text}\n${outcome}` }] })
    .catch(() => {}); // A host that declines has not spoiled the click.
}

/** Takes on the host's theme, style variables, height limit and safe area. */
export function fitHost() {
  const { theme = "", styles, safeAreaInsets, containerDimensions } = app.getHostContext() ?? {};
  const { style } = document.documentElement;
  style.colorScheme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) {
    style.setProperty(name, value ?? "");
  }
  const { top = 0, right = 0, bottom = 0, left = 0 } = safeAreaInsets ?? {};
  style.setProperty("--safe-area", `${top}px ${right}px ${bottom}px ${left}px`);
  const room = containerDimensions ?? {};
  const limit = "height" in room ? room.height : room.maxHeight;
  style.setProperty("--limit", limit ? `${limit}px` : "");
}
