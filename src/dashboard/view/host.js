// @ts-check
// All that the view says to its host, and how it fits into it.

/** @import * as Apps from "@modelcontextprotocol/ext-apps" */
/** @import { Status } from "./types.ts" */
/** @import { Result } from "./result.js" */
import { config } from "./dom.js";

const READ_TIMEOUT_MS = 10_000;
/** A host may hold a call until the person approves it, and the SDK would give up in a minute. */
const CALL_TIMEOUT_MS = 24 * 3_600_000;

/** @type {typeof Apps.App} */
const App = Reflect.get(globalThis, "McpApp");
export const app = new App(
  { name: "ChillMCP", version: config.version },
  { availableDisplayModes: ["inline", "fullscreen"] },
);

/**
 * The status, if the host lets a view read it and the server answers.
 * @type {() => Promise<Status | undefined>}
 */
export async function readStatus() {
  if (!app.getHostCapabilities()?.serverResources) return undefined;
  const [content] = await app.readServerResource({ uri: "chill://status" }, {
    timeout: READ_TIMEOUT_MS,
  })
    .then(({ contents }) => contents, () => []);
  return content && "text" in content ? JSON.parse(content.text) : undefined;
}

export function hostTakesCalls() {
  return Boolean(app.getHostCapabilities()?.serverTools);
}

/**
 * Calls a tool on the position that the person saw. A shift refuses the move if it has gone on.
 * @param {string} name
 * @param {string | undefined} position
 * @param {AbortSignal} signal
 * @param {(progress: { message?: string }) => void} onprogress
 * @returns {Promise<Result | undefined>} Nothing, if the call failed or was cancelled.
 */
export function callTool(name, position, signal, onprogress) {
  const args = position ? { position } : {};
  const options = { signal, onprogress, timeout: CALL_TIMEOUT_MS };
  return app.callServerTool({ name, arguments: args }, options).catch(() => undefined);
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
export function applyHostContext() {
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
