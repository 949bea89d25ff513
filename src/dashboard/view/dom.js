// @ts-check
/// <reference lib="dom" />
// Helpers for the DOM. They insert strings as text nodes, so no string is ever parsed as HTML.

/** @type {import("./types.ts").Config} */
export const config = JSON.parse(element("config").textContent ?? "");
export const { labels } = config;

/** @type {(id: string) => HTMLElement} */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
export function make(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * Replaces an element's children, but only if they differ. Otherwise each redraw would clear the
 * user's selection and make a screen reader repeat the text.
 * @type {(parent: Element, ...children: (Node | string)[]) => boolean} Whether they differed.
 */
export function fill(parent, ...children) {
  const next = make("div", "", ...children);
  if (next.innerHTML === parent.innerHTML) return false;
  parent.replaceChildren(...next.childNodes);
  parent.scrollTop = 0;
  return true;
}

/** @type {(name?: string) => { emoji: string, title: string }} */
export function toolNamed(name) {
  return config.tools.find((tool) => tool.name === name) ?? { emoji: "", title: "" };
}
