// @ts-check
// The words: a wait, a notice or a reply, and only one of them at a time.

/** @import { Shown, Told } from "./types.ts" */
import { element, fill, labels, make, toolNamed } from "./dom.js";

/** @type {(shown: Shown) => void} */
export function drawStory(shown) {
  const { wait } = shown;
  fill(element("words"), ...wordsIn(shown));
  element("wait").hidden = !wait;
  element("cancel").hidden = !wait?.own;
  element("waited").setAttribute("value", String(wait?.share ?? 0));
  fill(element("beat"), wait?.beat ?? "");
}

/** @type {(shown: Shown) => HTMLElement[]} */
function wordsIn({ wait, notice, reply, earlier, aboutBoard }) {
  if (wait) return [make("p", "headline", wait.own ? labels.waiting : labels.unanswered)];
  if (notice) {
    const { emoji, title } = toolNamed(notice.tool);
    const subject = title ? [make("b", "", `${emoji} ${title}`)] : [];
    return [make("p", "notice", ...subject, make("span", "", labels.notices[notice.kind]))];
  }
  if (!reply) return [make("p", "headline", labels.idle)];
  // The report that goes with a board is its card, which has a place of its own.
  return linesOf(aboutBoard ? { ...reply, report: [] } : reply, earlier);
}

/** @type {(reply: Told, earlier: boolean) => HTMLElement[]} */
function linesOf({ summary, scene = [], awards = [], report = [], rules = [] }, earlier) {
  const mark = earlier ? [make("small", "earlier", labels.earlier)] : [];
  const lines = scene.map((line) => make("p", "scene", line));
  return [
    ...lines.slice(0, 1), // It sets up the summary.
    make("p", "headline", ...mark, make("span", "summary", summary)),
    ...lines.slice(1),
    ...awards.map((line) => make("p", "award", line)),
    make("p", "report", [...report, ...rules].join("\n")),
  ];
}
