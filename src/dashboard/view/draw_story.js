// @ts-check
// The words: of a call under way, a remark or a reply, and only one of them at a time.

/** @import { Shown, PartialReply } from "./types.ts" */
import { config, element, fill, labels, make, toolNamed } from "./dom.js";

/** @type {(shown: Shown) => void} */
export function drawStory(shown) {
  const { pending, state, plan, notice = "" } = shown;
  const goal = state?.board?.turn === 0 ? plan?.rules?.[0] : undefined;
  const above = [make("p", "notice", notice), make("p", "goal", goal ? `🎯 ${goal}` : "")];
  fill(element("words"), ...above, ...wordsIn(shown));
  // Not back to the break's button, where an Enter meant for this one would take another.
  if (!pending && document.activeElement === element("cancel")) element("story").focus();
  element("wait").hidden = !pending;
  element("cancel").hidden = !pending?.own;
  element("wait-bar").hidden = !pending?.waiting;
  element("wait-bar").setAttribute("value", String((pending?.goneMs ?? 0) / config.waitMs));
  fill(element("wait-message"), pending?.message ?? "");
}

/** @type {(shown: Shown) => HTMLElement[]} */
function wordsIn({ pending, remark, reply, earlier }) {
  if (pending?.waiting) return [make("p", "headline", labels.waiting)];
  if (pending) return [make("p", "headline", pending.own ? labels.noAnswer : labels.noResultYet)];
  if (remark) {
    const { emoji, title } = toolNamed(remark.tool);
    const subject = title ? [make("b", "", `${emoji} ${title}`)] : [];
    return [make("p", "remark", ...subject, make("span", "", labels.remarks[remark.kind]))];
  }
  if (!reply) return [make("p", "headline", labels.idle)];
  // The report that goes with a board is its card, which has a place of its own.
  return linesOf(reply.board ? { ...reply, report: [] } : reply, earlier);
}

/** @type {(reply: PartialReply, earlier: boolean) => HTMLElement[]} */
function linesOf({ summary, scene = [], awards = [], report = [] }, earlier) {
  const mark = earlier ? [make("small", "earlier", labels.earlier)] : [];
  const lines = scene.map((line) => make("p", "scene", line));
  return [
    ...lines.slice(0, 1), // It sets up the summary.
    make("p", "headline", ...mark, make("span", "summary", summary)),
    ...lines.slice(1),
    ...awards.map((line) => make("p", "award", line)),
    make("p", "report", report.join("\n")),
  ];
}
