// @ts-check
// Whether anybody is looking. A chat keeps every panel, and the others must leave the server alone.

import { element } from "./dom.js";
import { app } from "./host.js";

const TICK_MS = 200;
/** A panel on screen that nobody has touched for this long is taken to be unwatched. */
const IDLE_MS = 120_000;

let onScreen = false;
let lastUsedMs = -Infinity;

export function isInUse() {
  return onScreen && performance.now() - lastUsedMs < IDLE_MS;
}

/**
 * Starts to follow the person's attention, and calls `tick` often while the panel is on screen.
 * @type {(tick: () => void) => void}
 */
export function watchScreen(tick) {
  let inViewport = false;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let ticker;
  function follow() {
    onScreen = inViewport && !document.hidden;
    lastUsedMs = performance.now();
    clearInterval(ticker);
    if (onScreen) ticker = setInterval(tick, TICK_MS);
    tick();
  }

  const observer = new IntersectionObserver((entries) => {
    inViewport = entries.at(-1)?.isIntersecting ?? false;
    follow();
  });
  observer.observe(element("panel"));
  document.addEventListener("visibilitychange", follow);
  for (const type of ["pointermove", "pointerdown", "keydown"]) {
    addEventListener(type, () => lastUsedMs = performance.now());
  }
  app.onteardown = () => {
    observer.disconnect();
    inViewport = false;
    follow();
    return {};
  };
}
