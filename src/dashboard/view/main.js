// @ts-check
// Joins the parts: events from the user and the host update the model, which is then drawn.

/** @import { PanelEvent, Shown } from "./types.ts" */
import { isInUse, markUsed, trackUse } from "./activity.js";
import { config, element, labels, toolNamed } from "./dom.js";
import { drawOffice } from "./draw_office.js";
import { drawRoute } from "./draw_route.js";
import { copyCard, drawShift } from "./draw_shift.js";
import { drawStory } from "./draw_story.js";
import { app, applyHostContext, callTool, hostTakesCalls, readStatus, tellModel } from "./host.js";
import { start, update } from "./model.js";
import {
  askToConfirm,
  ignoreRepeats,
  openDialog,
  pausePresses,
  pressesArePaused,
} from "./presses.js";
import { questionBefore } from "./preview.js";
import { replyIn, textOf } from "./result.js";
import { show } from "./shown.js";

const POLL_MS = 5_000;
const QUICK_POLL_MS = 1_000;

let panel = start(config);
/** Only one request for the status is open at a time, so they do not pile up in a slow host. */
let isPolling = false;
/**
 * Cancels the user's call. It is set only while that call is open.
 * @type {AbortController | undefined}
 */
let abortController;

/** @param {PanelEvent} event */
function dispatch(event) {
  panel = update(panel, event, performance.now());
  refresh();
}

/** Draws the panel, and requests the status if that is due. */
function refresh() {
  const shown = show(panel, performance.now());
  drawOffice(shown);
  drawStory(shown);
  if (config.mode === "shift") drawShift(shown);
  drawButtons(shown);
  const intervalMs = shown.isCallOpen || shown.secondsToCooldown === 0 ? QUICK_POLL_MS : POLL_MS;
  const isDue = performance.now() - panel.polledMs >= intervalMs;
  if (isDue && isInUse(shown.isCallOpen) && !isPolling) void poll();
}

/** @param {Shown} shown */
function drawButtons({ isBusy, needsChoice, state }) {
  element("panel").dataset.calls = String(hostTakesCalls());
  for (const button of document.querySelectorAll("button[value], #go-on, #yes")) {
    const isTooEarly = (button.id === "best-route" && (needsChoice || !state?.board?.ending)) ||
      (button.id === "restart" && !state?.board?.tries);
    // Not `disabled`, which would throw a keyboard user's focus out of the page.
    button.ariaDisabled = String(isBusy || isTooEarly || pressesArePaused());
  }
}

async function poll() {
  const requestedMs = performance.now();
  isPolling = true;
  dispatch({ type: "polled" });
  const status = await readStatus();
  isPolling = false;
  if (status) dispatch({ type: "status", status, requestedMs });
}

/** @param {HTMLButtonElement} button */
async function press(button) {
  const tool = button.value;
  // The press is for the board as it is now, even if that changes while a question is open.
  const shown = show(panel, performance.now());
  const question = questionBefore(tool, shown, labels);
  if (question && !await askToConfirm(question, toolNamed(tool).title)) return;

  pausePresses();
  abortController = new AbortController();
  const { signal } = abortController;
  const answer = callTool(tool, shown.state?.position, signal, (progress) => {
    dispatch({ type: "progress", progress });
  });
  dispatch({ type: "pressed", tool });
  const result = await answer;
  abortController = undefined;
  const reply = result && replyIn(result, config.replyKey, tool);
  if (!reply) return dispatch({ type: signal.aborted ? "cancelRequested" : "failed" });
  dispatch({ type: "reply", reply });
  if (reply.refused) return;
  tellModel(tool, textOf(result));
  if (button.id === "best-route") showRoute();
}

function showRoute() {
  const { state, plan } = show(panel, performance.now());
  if (!state?.board?.ending || !plan) return;
  drawRoute(state.board, plan);
  void openDialog("route");
}

/**
 * A host may drop the cancellation, or drop a call that it still holds, and it reports neither. So
 * the panel only says that it has asked, reads the levels again, and tells the model nothing.
 */
function cancelCall() {
  if (!abortController) return;
  abortController.abort();
  pausePresses();
}

function toolOfModelCall() {
  return app.getHostContext()?.toolInfo?.tool.name;
}

ignoreRepeats();
element("panel").addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button?.id === "cancel") cancelCall();
  else if (button?.id === "copy") copyCard();
  else if (button?.id === "open-rules") void openDialog("rules");
  else if (button?.ariaDisabled === "true" || pressesArePaused()) return;
  else if (button?.id === "go-on") dispatch({ type: "boardAccepted" });
  else if (button?.value) void press(button);
});
addEventListener("keydown", ({ key, repeat }) => {
  if (key === "Escape" && !repeat && !document.querySelector("dialog[open]")) cancelCall();
});

app.addEventListener("toolinput", () => dispatch({ type: "hostInput", tool: toolOfModelCall() }));
app.addEventListener("toolresult", (result) => {
  markUsed();
  const reply = replyIn(result, config.replyKey, toolOfModelCall());
  dispatch(reply ? { type: "hostReply", reply } : { type: "noResult" });
});
app.addEventListener("toolcancelled", () => dispatch({ type: "hostCancelled" }));
app.addEventListener("hostcontextchanged", applyHostContext);

refresh();
await app.connect();
applyHostContext();
trackUse(refresh);
