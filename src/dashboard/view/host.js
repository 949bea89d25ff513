// @ts-check
// The view's requests to its host. Hosts differ in what they pass on, so any of these may fail.

/** @import * as Apps from "@modelcontextprotocol/ext-apps" */
/** @import { Progress, Status } from "./types.ts" */
/** @import { Result } from "./result.js" */
import { config } from "./dom.js";

const READ_TIMEOUT_MS = 10_000;
/** A host may hold a call until the user approves it, and the SDK would give up in a minute. */
const CALL_TIMEOUT_MS = 24 * 3_600_000;

/** @type {typeof Apps.App} */
const App = Reflect.get(globalThis, "McpApp");
export const app = new App(
  { name: "ChillMCP", version: config.version },
  { availableDisplayModes: ["inline", "fullscreen"] },
);

/**
 * The status, if the host lets a view read it and the server answers. If the host blocks reads, the
 * panel goes by replies and progress alone, and cannot confirm a result that the host has sent.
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

/** If the host takes no calls from a view, the panel has no buttons that call tools. */
export function hostTakesCalls() {
  return Boolean(app.getHostCapabilities()?.serverTools);
}

/**
 * Calls a tool with the position that the user saw. A shift refuses the move if that is outdated.
 * @param {string} name
 * @param {string | undefined} position
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onprogress
 * @returns {Promise<Result | undefined>} `undefined` if the call failed or was cancelled.
 */
export function callTool(name, position, signal, onprogress) {
  const args = position ? { position } : {};
  const options = { signal, onprogress, timeout: CALL_TIMEOUT_MS };
  return app.callServerTool({ name, arguments: args }, options).catch(() => undefined);
}

/**
 * Sends the model the reply to a press, if the host allows it. The model does not see these calls.
 * @type {(tool: string, replyText: string) => void}
 */
export function tellModel(tool, replyText) {
  if (!app.getHostCapabilities()?.updateModelContext) return;
  const text = `The user chose ${tool} in the ChillMCP panel. Earlier levels are out of date.`;
  app.updateModelContext({ content: [{ type: "text", text: `${text}\n${replyText}` }] })
    .catch(() => {}); // The press has worked even if the host declines this.
}

/** Applies the host's theme, style variables, height limit and safe area. */
export function applyHostContext() {
  const { theme = "", styles, safeAreaInsets, containerDimensions } = app.getHostContext() ?? {};
  const { style } = document.documentElement;
  style.colorScheme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) {
    style.setProperty(name, value ?? "");
  }
  const { top = 0, right = 0, bottom = 0, left = 0 } = safeAreaInsets ?? {};
  style.setProperty("--safe-area", `${top}px ${right}px ${bottom}px ${left}px`);
  const size = containerDimensions ?? {};
  const limit = "height" in size ? size.height : size.maxHeight;
  style.setProperty("--limit", limit ? `${limit}px` : "");
}
