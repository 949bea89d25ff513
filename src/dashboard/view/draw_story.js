// @ts-check
// Draws the text: an open call, a remark of the panel's, or a reply.

/** @import { Shown } from "./types.ts" */
import { element, fill, labels, make, toolNamed } from "./dom.js";

/** An emoji, with its count if it is in a tally such as `☕×2`. */
const EMOJI = /(\p{RGI_Emoji}(?:×\d+)?)/v;

/** @type {(shown: Shown) => void} */
export function drawStory(shown) {
  const { state, plan, notice = "" } = shown;
  const goal = state?.board?.turn === 0 ? plan?.rules?.[0] : undefined;
  const above = [paragraph("notice", notice), paragraph("goal", goal ? `🎯 ${goal}` : "")];
  fill(element("words"), ...above, ...linesOf(shown));
  drawWait(shown);
}

/** @type {(shown: Shown) => void} */
function drawWait({ pending }) {
  // The focus must not return to the break's button, where a second Enter would take a break.
  if (!pending && document.activeElement === element("cancel")) element("story").focus();
  const { isByUser, isBreakWaiting, progress } = pending ?? {};
  element("wait").hidden = !pending;
  element("cancel").hidden = !isByUser;
  const bar = element("wait-bar");
  bar.hidden = !isBreakWaiting;
  // A bar with no value shows no amount.
  if (progress?.total) bar.setAttribute("value", String(progress.progress / progress.total));
  else bar.removeAttribute("value");
  const hint = isByUser && isBreakWaiting ? labels.mayBeThisBreak : "";
  fill(element("wait-message"), progress ? progress.message ?? "" : hint);
}

/** @type {(shown: Shown) => HTMLElement[]} */
function linesOf(shown) {
  const { pending, remark, reply } = shown;
  if (pending) return [paragraph("headline", headlineOf(pending))];
  if (!remark && !reply) return [paragraph("headline", labels.idle)];
  return [...remarkLines(shown), ...replyLines(shown)];
}

/** @type {(pending: NonNullable<Shown["pending"]>) => string} */
function headlineOf({ isByUser, isBreakWaiting, progress }) {
  if (progress) return labels.thisBreakWaits;
  if (isBreakWaiting) return labels.someBreakWaits;
  // A host may hold a call for any length of time, for example until the user approves it.
  return isByUser ? labels.noAnswer : labels.noResultYet;
}

/** @type {(shown: Shown) => HTMLElement[]} */
function remarkLines({ remark, state, isStale }) {
  if (!remark) return [];
  const { emoji, title } = toolNamed(remark.tool);
  const lines = [make("span", "", labels.remarks[remark.kind])];
  if (title) lines.unshift(make("b", "", ...wrapEmoji(`${emoji} ${title}`)));
  if (remark.breaks !== undefined && !isStale) {
    const count = labels.breaksTaken.replace("#", `${remark.breaks}`);
    lines.push(make("b", "count", count.replace("#", `${state?.breaks}`)));
  }
  return [make("p", "remark", ...lines)];
}

/** @type {(shown: Shown) => HTMLElement[]} */
function replyLines({ reply, isEarlier }) {
  if (!reply) return [];
  const { summary, scene: [setUp, ...rest] = [], awards = [], report = [] } = reply;
  const { opening = "", rounds = [] } = reply;
  const mark = isEarlier ? [make("small", "earlier", labels.earlier)] : [];
  // Without `_meta` there is no scene, and the summary holds the set-up as well as the punchline.
  const className = setUp ? "headline" : "headline whole-joke";
  return [
    paragraph("opening", opening),
    paragraph("scene", setUp ?? ""),
    make("p", className, ...mark, make("span", "summary", ...wrapEmoji(summary))),
    ...rest.map((line) => paragraph("scene", line)),
    paragraph("rounds", rounds.join("\n")),
    paragraph("award", awards.join(" · ")),
    paragraph("report", report.join("\n")),
  ];
}

/** @type {(className: string, text: string) => HTMLElement} */
function paragraph(className, text) {
  return make("p", className, ...wrapEmoji(text));
}

/**
 * Puts each emoji in an element of its own, so that the style sheet can reach it.
 * @type {(text: string) => (Node | string)[]}
 */
function wrapEmoji(text) {
  return text.split(EMOJI).map((part, index) => {
    if (index % 2 === 0) return part; // `split` returns the matches at the odd indexes.
    const [emoji = "", count = ""] = part.split(/(?=×)/);
    return make("span", "unbroken", make("i", "", emoji), count);
  });
}
