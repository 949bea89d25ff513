// @ts-check
// Tracks whether the panel is in use. A chat keeps a panel for every call, and those that are not
// in use must send no requests to the server.

import { element } from "./dom.js";
import { app } from "./host.js";

const TICK_MS = 200;
/** A panel is no longer in use this long after it came into view or was last touched. */
const IDLE_MS = 120_000;
/** A call may wait long for approval. But a replayed call that has no result stays open for ever. */
const IDLE_DURING_CALL_MS = 30 * 60_000;

let onScreen = false;
let lastUsedMs = -Infinity;

/** @type {(isCallOpen: boolean) => boolean} */
export function isInUse(isCallOpen) {
  return onScreen && performance.now() - lastUsedMs < (isCallOpen ? IDLE_DURING_CALL_MS : IDLE_MS);
}

export function markUsed() {
  lastUsedMs = performance.now();
}

/**
 * Starts the tracking, and calls `tick` several times a second while the panel is on screen.
 * @type {(tick: () => void) => void}
 */
export function trackUse(tick) {
  let inViewport = false;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let ticker;
  function onVisibilityChange() {
    onScreen = inViewport && !document.hidden;
    markUsed();
    clearInterval(ticker);
    if (onScreen) ticker = setInterval(tick, TICK_MS);
    tick();
  }

  const observer = new IntersectionObserver((entries) => {
    inViewport = entries.at(-1)?.isIntersecting ?? false;
    onVisibilityChange();
  });
  observer.observe(element("panel"));
  document.addEventListener("visibilitychange", onVisibilityChange);
  for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, markUsed);
  app.onteardown = () => {
    observer.disconnect();
    inViewport = false;
    onVisibilityChange();
    return {};
  };
}
