// @ts-check
/// <reference lib="dom" />
// The only ways that words enter the page. Each makes text nodes, so none is read as markup.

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
 * Sets what an element holds. If that is as it was, a selection or a screen reader is left alone.
 * @type {(parent: Element, ...children: (Node | string)[]) => void}
 */
export function fill(parent, ...children) {
  const next = make("div", "", ...children);
  if (next.innerHTML === parent.innerHTML) return;
  parent.replaceChildren(...next.childNodes);
  parent.scrollTop = 0;
}

/** @type {(name?: string) => { emoji: string, title: string }} */
export function toolNamed(name) {
  return config.tools.find((tool) => tool.name === name) ?? { emoji: "", title: "" };
}
