// @ts-check
// Keeps an accidental press from making a move.
//
// When                                           The panel
// a key is held, or a click is double or triple  counts one press
// the last press was less than 0.5 s ago         ignores the press
// the board or a dialog changed within 0.5 s     ignores the press
// the board changes while a button is down       plays nothing (draw_shift.js)
// the board changes while a move has the focus   moves the focus off the buttons (draw_shift.js)
// a dialog is open                               takes no click or focus behind it
// a press would throw away moves or a win        asks first (preview.js)
// the server has not confirmed the board         offers no move until the user chooses (shown.js)

import { element, fill } from "./dom.js";

/** Nobody reads a button this quickly, so a press this soon was meant for what was there before. */
const PAUSE_MS = 500;

let changedMs = -Infinity;

/** Call this when the buttons have just changed, appeared or been pressed. */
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
 * Opens a modal dialog. Any of its buttons closes it, and so does Escape or a click outside.
 * @type {(id: string) => Promise<Element | undefined>} The button that closed it.
 */
export function openDialog(id) {
  const dialog = element(id);
  if (!(dialog instanceof HTMLDialogElement)) throw new Error(`#${id} is not a dialog`);
  dialog.showModal();
  pausePresses();
  return new Promise((resolve) => {
    /** @param {Element} [button] */
    const close = (button) => {
      dialog.close();
      pausePresses();
      resolve(button);
    };
    dialog.oncancel = () => close();
    dialog.onclick = ({ target }) => {
      // The content fills the dialog, so only a click on the backdrop has it as its target.
      if (target === dialog) close();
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
