// @ts-check
// Joins the parts: events from the person and the host go into the model, and the model is drawn.

/** @import { Event, Told } from "./types.ts" */
/** @import { Result } from "./result.js" */
import { config, element } from "./dom.js";
import { drawOffice } from "./draw_office.js";
import { copyCard, drawShift } from "./draw_shift.js";
import { drawStory } from "./draw_story.js";
import { app, demandStatus, fitHost, readStatus, tellModel } from "./host.js";
import { start, update, wantsLook } from "./model.js";
import { replyIn, textOf } from "./result.js";
import { show } from "./shown.js";

const TICK_MS = 200;
/** The buttons that call a tool, which is their value. */
const buttons = [...document.querySelectorAll("button")].filter((it) => it.hasAttribute("value"));

let state = start(config.rules);
/** The person's last click: its button, and the means to cancel its call. */
let click = { button: element("panel"), cancel: new AbortController() };
let inViewport = false;
/** @type {ReturnType<typeof setInterval> | undefined} */
let ticker;

/** @param {Event} event */
function dispatch(event) {
  state = update(state, event, performance.now());
  step();
}

function step() {
  const shown = show(state, performance.now());
  if (!shown.wait && document.activeElement === element("cancel")) click.button.focus();
  drawOffice(shown);
  drawStory(shown);
  if (config.rules.shift) drawShift(shown);
  // Not `disabled`, which would throw a keyboard user's focus out of the page.
  for (const button of buttons) button.ariaDisabled = String(shown.busy || !button.value);
  if (wantsLook(state, performance.now())) void look();
}

async function look() {
  const askedMs = performance.now();
  dispatch({ type: "looked" });
  const known = await readStatus();
  if (!known) return;
  const { call } = state;
  dispatch({ type: "status", known, askedMs });
  if (call && state.notice?.kind === "tooLate") tellModel(call.tool, JSON.stringify(known));
}

/** @param {HTMLButtonElement} button */
async function press(button) {
  const name = button.value;
  if (button.ariaDisabled === "true") return;
  click.cancel.abort(); // A call that the panel gave up on must not land after this one.
  click = { button, cancel: new AbortController() };
  const { signal } = click.cancel;
  dispatch({ type: "clicked", tool: name });
  try {
    if (state.call?.stage === "checking") {
      const known = await demandStatus(signal);
      signal.throwIfAborted();
      dispatch({ type: "checked", known });
    }
    if (!state.call) return;
    const result = await app.callServerTool({ name, arguments: {} }, {
      signal,
      /** @param {{ message?: string }} progress */
      onprogress: ({ message }) => dispatch({ type: "progress", beat: message }),
    });
    const reply = replyTo(result, name);
    dispatch({ type: "result", reply });
    if (reply) tellModel(name, textOf(result));
  } catch {
    if (!signal.aborted) dispatch({ type: "failed" });
  }
}

/** @type {(result: Result, name?: string) => Told | undefined} */
function replyTo(result, name) {
  const reply = replyIn(result, config.replyKey);
  return reply && { tool: config.tools.find((tool) => tool.name === name)?.name, ...reply };
}

function callOff() {
  if (state.call?.stage !== "waiting") return;
  click.cancel.abort();
  click.button.focus();
  dispatch({ type: "calledOff" });
}

function followScreen() {
  const onScreen = inViewport && !document.hidden;
  clearInterval(ticker);
  if (onScreen) ticker = setInterval(step, TICK_MS);
  dispatch({ type: "screen", onScreen });
}

function modelsTool() {
  return app.getHostContext()?.toolInfo?.tool.name;
}

for (const button of buttons) {
  // The second click of a double click is not a second break.
  button.addEventListener("click", ({ detail }) => detail === 2 || press(button));
}
element("cancel").addEventListener("click", callOff);
document.getElementById("copy")?.addEventListener("click", copyCard);
addEventListener("keydown", ({ key }) => key === "Escape" && callOff());
for (const type of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(type, () => state = update(state, { type: "attended" }, performance.now()));
}

const observer = new IntersectionObserver((entries) => {
  inViewport = entries.at(-1)?.isIntersecting ?? false;
  followScreen();
});
app.addEventListener("toolinput", () => dispatch({ type: "hostInput", tool: modelsTool() }));
app.addEventListener("toolresult", (result) => {
  dispatch({ type: "hostResult", reply: replyTo(result, modelsTool()) });
});
app.addEventListener("toolcancelled", () => dispatch({ type: "hostCancelled" }));
app.addEventListener("hostcontextchanged", fitHost);
app.onteardown = () => {
  observer.disconnect();
  inViewport = false;
  followScreen();
  return {};
};

step();
await app.connect();
fitHost();
observer.observe(element("panel"));
document.addEventListener("visibilitychange", followScreen);
