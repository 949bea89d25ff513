// @ts-check
// The board of a shift: the score, the calendar, the open moves and the ending.

/** @import { Offer, Preview, Shown, Slot, Standing } from "./types.ts" */
import { element, fill, labels, make, toolNamed } from "./dom.js";
import { onlyReads, standingIn } from "./model.js";

/** @type {(shown: Shown) => void} */
export function drawShift(shown) {
  const { known, reply, earlier, aboutBoard, dayRules = [] } = shown;
  const board = standingIn(known);
  element("panel").dataset.ending = board?.ending ?? "";
  fill(element("tickets"), board ? `${board.tickets}/${board.ticketsDue}` : "?");
  fill(element("points"), board ? `${board.points}/${board.best}` : "?");
  fill(element("spare"), String(board?.breaksLeft ?? "?"));
  fill(element("rule-list"), ...dayRules.map((rule) => make("li", "", rule)));

  // The best route spoils the next try, so it shows only when it is asked for.
  const route = onlyReads((earlier ? aboutBoard : reply)?.tool) ? board?.bestMoves : undefined;
  const slots = known && "calendar" in known ? known.calendar : [];
  const columns = slots.map((slot, turn) => column(slot, turn, board, route));
  fill(element("calendar"), ...columns[0] ? columns : [make("li", "", labels.noCalendar)]);
  fill(element("look-label"), board?.ending ? labels.bestRoute : toolNamed("check_status").title);
  fill(element("restart-label"), board?.tries ? labels.restart : toolNamed("clock_in").title);
  drawMoves(shown, board);
  drawEnding(shown, board);
}

/** @type {(slot: Slot, turn: number, board?: Standing, route?: Standing["bestMoves"]) => Node} */
function column({ time, offers, played }, turn, board, route) {
  const chosen = route ? route[turn] : played;
  const past = Boolean(chosen || board?.ending);
  const made = make(
    "li",
    `${past ? "past" : ""} ${route ? "route" : ""}`,
    make("time", "", time),
    ...offers.map((offer) => cell(offer, offer.tool === chosen)),
    ...chosen === "work"
      ? [described(make("span", "worked", toolNamed(chosen).emoji), chosen)]
      : [],
  );
  if (turn === board?.turn && !past) made.ariaCurrent = "step";
  return made;
}

/** @type {(offer: Offer, chosen: boolean) => Node} */
function cell(offer, chosen) {
  const { tool, points, alert } = offer;
  const made = make(
    "span",
    chosen ? "offer chosen" : "offer",
    make("i", "", toolNamed(tool).emoji),
    make("b", "", String(points)),
    make("small", "eyes", eyesOf(offer)),
    make("small", "dots", alert < 0 ? `−${-alert}` : "●".repeat(alert)),
  );
  made.dataset.risk = String(alert);
  return described(made, tool, ` +${points} ${eyesOf(offer)}`);
}

/** @type {(made: HTMLElement, tool: string, rest?: string) => HTMLElement} */
function described(made, tool, rest = "") {
  const title = `${toolNamed(tool).title}${rest}`.trim();
  return Object.assign(made, { role: "img", title });
}

/** @type {(offer: Offer) => string} */
function eyesOf({ alert }) {
  return alert < 0 ? `🚨−${-alert}` : "👀".repeat(alert);
}

/**
 * The buttons stay where they are and keep the focus; only what they stand for changes.
 * @type {(shown: Shown, board?: Standing) => void}
 */
function drawMoves({ aboutBoard }, board) {
  const opener = !board ? "check_status" : board.tries === 0 ? "clock_in" : "";
  element("moves").querySelectorAll("button").forEach((button, index) => {
    const move = board?.moves[index];
    button.value = move?.tool ?? (index === 0 ? opener : "");
    button.dataset.risk = String(move?.alert ?? "");
    if (move) {
      fill(button, ...nameOf(move.tool), ...effectOf(move, aboutBoard?.reasons?.[move.tool]));
    } else if (button.value) fill(button, ...nameOf(button.value));
    else fill(button, make("span", "why", board?.bossAtDesk ? labels.watched : labels.noMove));
  });
}

/** @type {(tool: string) => Node[]} */
function nameOf(tool) {
  const { emoji, title } = toolNamed(tool);
  return [make("i", "", emoji), make("b", "", title)];
}

/** @type {(move: Preview, reason?: string) => Node[]} */
function effectOf(move, reason = "") {
  const { tool, points, stress, bossAlert, loses } = move;
  const after = make("span", "after", `→ 🧠 ${stress} 🚨 ${bossAlert}`);
  const ariaLabel = `${labels.stress} ${stress}, ${labels.alert} ${bossAlert}`;
  const why = tool === "leave_work" ? `${labels.endsTheDay} ${reason}` : reason;
  return [
    make("span", "gain", tool === "work" ? labels.ticket : `+${points} ${eyesOf(move)}`),
    Object.assign(after, { role: "img", ariaLabel }),
    loses ? make("span", "why loses", `⛔ ${labels.loses[loses]}`) : make("span", "why", why),
  ];
}

/** @type {(shown: Shown, board?: Standing) => void} */
function drawEnding({ aboutBoard }, board) {
  const card = aboutBoard?.report?.join("\n");
  const wasPlaying = element("moves").contains(document.activeElement);
  element("moves").hidden = Boolean(board?.ending);
  element("ending").hidden = !board?.ending;
  element("copy").hidden = !card;
  if (!board?.ending) return fill(element("copy"), labels.copy);
  fill(element("card"), card || `${labels.endings[board.ending]}\n${labels.noCard}`);
  if (wasPlaying) element("card").focus();
}

/** Not `navigator.clipboard`, which sandboxes deny. If this fails too, the card stays selected. */
export function copyCard() {
  getSelection()?.selectAllChildren(element("card"));
  fill(element("copy"), document.execCommand("copy") ? labels.copied : labels.selected);
}
