// @ts-check
// Joins the parts: events from the person and the host go into the model, and the model is drawn.

/** @import { PanelEvent, Shown, PartialReply } from "./types.ts" */
/** @import { Result } from "./result.js" */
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
import { isInUse, watchScreen } from "./watch.js";

const POLL_MS = 5_000;
const POLL_DURING_CALL_MS = 1_000;

let panel = start(config);
/** One look at a time, so that they do not pile up in a slow host. */
let isPolling = false;
/** Cancels the person's call. */
let abortController = new AbortController();

/** @param {PanelEvent} event */
function dispatch(event) {
  panel = update(panel, event, performance.now());
  refresh();
}

function refresh() {
  const shown = show(panel, performance.now());
  drawOffice(shown);
  drawStory(shown);
  if (config.mode === "shift") drawShift(shown);
  drawButtons(shown);
  const everyMs = panel.call?.own ? POLL_DURING_CALL_MS : POLL_MS;
  const due = performance.now() - panel.polledMs >= everyMs;
  if (due && isInUse() && !isPolling) void poll();
}

/** @param {Shown} shown */
function drawButtons({ busy, state }) {
  element("panel").dataset.calls = String(hostTakesCalls());
  for (const button of document.querySelectorAll("button[value], #yes")) {
    const tooEarly = (button.id === "best-route" && !state?.board?.ending) ||
      (button.id === "restart" && !state?.board?.tries);
    // Not `disabled`, which would throw a keyboard user's focus out of the page.
    button.ariaDisabled = String(busy || tooEarly || pressesArePaused());
  }
}

async function poll() {
  const askedMs = performance.now();
  isPolling = true;
  dispatch({ type: "polled" });
  const status = await readStatus();
  isPolling = false;
  if (!status) return;
  const { call } = panel;
  dispatch({ type: "status", status, askedMs });
  if (call?.calledOff && panel.remark?.kind === "tooLate") {
    tellModel(call.tool, JSON.stringify(status));
  }
}

/** @param {HTMLButtonElement} button */
async function press(button) {
  if (button.ariaDisabled === "true" || pressesArePaused()) return;
  const tool = button.value;
  const { board, position } = panel.state ?? {}; // As they are now, however long the question takes.
  const question = questionBefore(tool, board, labels);
  const yes = tool === "clock_in" ? labels.restart : toolNamed(tool).title;
  if (question && !await askToConfirm(question, yes)) return;

  pausePresses();
  abortController = new AbortController();
  const { signal } = abortController;
  const answer = callTool(tool, position, signal, ({ message }) => {
    dispatch({ type: "progress", message: message });
  });
  dispatch({ type: "pressed", tool });
  const result = await answer;
  if (signal.aborted) return;
  const reply = result && replyTo(result, tool);
  dispatch({ type: "result", reply });
  if (!reply || reply.refused) return;
  tellModel(tool, textOf(result));
  if (button.id === "best-route") showRoute();
}

function showRoute() {
  const { state, plan } = show(panel, performance.now());
  if (!state?.board?.ending || !plan) return;
  drawRoute(state.board, plan);
  void openDialog("route");
}

/** @type {(result: Result, name?: string) => PartialReply | undefined} */
function replyTo(result, name) {
  const reply = replyIn(result, config.replyKey);
  return reply && { tool: config.tools.find((tool) => tool.name === name)?.name, ...reply };
}

function cancelCall() {
  if (!panel.call?.own || panel.call.calledOff) return;
  abortController.abort();
  pausePresses();
  dispatch({ type: "calledOff" });
}

function toolOfModelCall() {
  return app.getHostContext()?.toolInfo?.tool.name;
}

ignoreRepeats();
element("panel").addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button?.value) void press(button);
  else if (button?.id === "cancel") cancelCall();
  else if (button?.id === "copy") copyCard();
  else if (button?.id === "open-rules") void openDialog("rules");
});
addEventListener("keydown", ({ key, repeat }) => {
  if (key === "Escape" && !repeat && !document.querySelector("dialog[open]")) cancelCall();
});

app.addEventListener("toolinput", () => dispatch({ type: "hostInput", tool: toolOfModelCall() }));
app.addEventListener("toolresult", (result) => {
  dispatch({ type: "hostResult", reply: replyTo(result, toolOfModelCall()) });
});
app.addEventListener("toolcancelled", () => dispatch({ type: "hostCancelled" }));
app.addEventListener("hostcontextchanged", applyHostContext);

refresh();
await app.connect();
applyHostContext();
watchScreen(refresh);
