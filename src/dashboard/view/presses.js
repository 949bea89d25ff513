// @ts-check
// Tells a press that is meant from one that is not.

import { element, fill } from "./dom.js";

/** Nobody reads a button this quickly, so a press this soon was meant for what was there before. */
const PAUSE_MS = 500;

let changedMs = -Infinity;

/** To be called when the buttons have just changed, appeared or been pressed. */
export function pausePresses() {
  changedMs = performance.now();
}

export function pressesArePaused() {
  return performance.now() - changedMs < PAUSE_MS;
}

/** Makes a held key one press, and a double click one click. */
export function ignoreRepeats() {
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  addEventListener("click", (event) => {
    if (event.detail > 1) event.stopPropagation();
  }, { capture: true });
}

/**
 * Opens a box over the panel, which takes no click or focus until the box is shut. Any of its
 * buttons shuts it, and so does Escape or a click outside.
 * @type {(id: string) => Promise<Element | undefined>} The button that shut it.
 */
export function openDialog(id) {
  const box = element(id);
  if (!(box instanceof HTMLDialogElement)) throw new Error(`#${id} is no dialog`);
  box.showModal();
  pausePresses();
  return new Promise((resolve) => {
    /** @param {Element} [button] */
    const close = (button) => {
      box.close();
      pausePresses();
      resolve(button);
    };
    box.oncancel = () => close();
    box.onclick = ({ target }) => {
      // The box is filled by its content, so only a click on the backdrop has it as its target.
      if (target === box) close();
      else if (target instanceof HTMLButtonElement && target.ariaDisabled !== "true") close(target);
    };
  });
}

/**
 * Asks a question, with the focus on the harmless answer.
 * @type {(question: string, yes: string) => Promise<boolean>}
 */
export async function askToConfirm(question, yes) {
  fill(element("question"), question);
  fill(element("yes"), yes);
  element("yes").ariaDisabled = "true";
  return await openDialog("confirm") === element("yes");
}
