// @ts-check
// Draws a shift: the score, the calendar, and then the moves, the ending or the choice of a board.

/** @import { Offer, Preview, DayPlan, Shown, Standing } from "./types.ts" */
import { element, fill, labels, make, toolNamed } from "./dom.js";
import { hostTakesCalls } from "./host.js";
import { pausePresses } from "./presses.js";
import { consequenceOf, eyesOf, gainOf } from "./preview.js";

/** The data that the moves were last drawn from, as JSON. */
let movesDrawnFrom = "";

/** @type {(shown: Shown) => void} */
export function drawShift(shown) {
  const { state, plan, isToday } = shown;
  const board = state?.board;
  element("panel").dataset.ending = board?.ending ?? "";
  fill(element("tickets"), board ? `${board.tickets}/${board.ticketsDue}` : "?");
  fill(element("points"), board ? `${board.score}/${board.best}` : "?");
  fill(element("spare"), String(board?.breaksLeft ?? "?"));
  fill(element("restart-label"), isToday ? labels.restart : labels.todaysShift);
  const rules = plan?.rules ?? [labels.noPlan];
  fill(element("rule-list"), ...rules.map((rule) => make("li", "", rule)));
  const columns = plan?.calendar.map((slot, turn) => column(slot, turn, board));
  fill(element("calendar"), ...columns ?? [make("li", "", labels.noPlan)]);

  const hadFocus = document.hasFocus() && document.activeElement?.closest("#actions");
  const section = sectionOf(shown);
  for (const id of ["choice", "moves", "ending"]) element(id).hidden = id !== section;
  const changed = drawMoves(shown, section);
  drawChoice(shown);
  drawEnding(shown);
  // The focus goes to no button, so that a second Enter cannot play a move that was never chosen.
  if (changed && hadFocus) {
    element(section === "ending" ? "card" : section).focus({ preventScroll: true });
  }
}

/** @type {(shown: Shown) => "choice" | "moves" | "ending"} */
function sectionOf({ state, needsChoice }) {
  if (needsChoice && hostTakesCalls()) return "choice";
  return state?.board?.ending ? "ending" : "moves";
}

/** @type {(shown: Shown) => void} */
function drawChoice({ state, isToday, isBoardUnknown, streak }) {
  // Only a server that keeps a career reports a streak.
  element("advice").hidden = !isBoardUnknown || streak !== undefined;
  // Going on from today's opening board is the same as starting today, so there is nothing to ask.
  // Behind a gateway that starts a new server for each request, a new `clock_in` looks the same.
  const isOpening = isToday && state?.board?.turn === 0;
  element("go-on").hidden = isOpening;
  fill(element("start-today"), isOpening ? toolNamed("clock_in").title : labels.choice.startToday);
}

/** @type {(slot: DayPlan["calendar"][number], turn: number, board?: Standing) => Node} */
function column({ time, offers, played }, turn, board) {
  const isPlayed = turn < (board?.turn ?? 0);
  const chosen = isPlayed ? played : undefined;
  const past = isPlayed || board?.ending;
  const made = make(
    "li",
    past ? "past" : "",
    make("time", "", time),
    ...offers.map((offer) => cell(offer, offer.tool === chosen)),
    ...chosen === "work"
      ? [withTitle(make("span", "worked", toolNamed(chosen).emoji), chosen)]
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
  const consequence = offer.endsDay ? labels.endsTheDay : "";
  return withTitle(made, tool, ` +${points} ${eyesOf(offer)} ${consequence}`);
}

/** @type {(made: HTMLElement, tool: string, rest?: string) => HTMLElement} */
function withTitle(made, tool, rest = "") {
  const title = `${toolNamed(tool).title}${rest}`.trim();
  return Object.assign(made, { role: "img", title });
}

/**
 * Makes new buttons for each position, so a press that began on the previous board clicks nothing.
 * @type {(shown: Shown, section: string) => boolean} Whether they have changed.
 */
function drawMoves({ state, reasons }, section) {
  const from = JSON.stringify([state?.position, reasons, section, hostTakesCalls()]);
  if (from === movesDrawnFrom) return false;
  movesDrawnFrom = from;
  element("moves").replaceChildren(...section === "moves" ? movesOn(state?.board, reasons) : []);
  pausePresses();
  return true;
}

/** @type {(board?: Standing, reasons?: Shown["reasons"]) => Node[]} */
function movesOn(board, reasons = {}) {
  // A host that both strips `_meta` and blocks resource reads never passes on a board.
  if (!board) return [make("p", "placeholder", labels.noBoard)];
  if (board.tries === 0) return [moveButton("clock_in")];
  const moves = board.moves.map((move) => {
    const button = moveButton(move.tool, ...effectOf(move, reasons[move.tool]));
    button.dataset.risk = String(move.alert);
    return button;
  });
  return board.bossAtDesk ? [...moves, make("p", "placeholder", labels.bossAtDesk)] : moves;
}

/**
 * If the host takes no calls, a move is plain text, and the user can ask for it in the chat.
 * @type {(tool: string, ...effect: Node[]) => HTMLElement}
 */
function moveButton(tool, ...effect) {
  const { emoji, title } = toolNamed(tool);
  const parts = [make("i", "", emoji), make("b", "", title), ...effect];
  if (!hostTakesCalls()) return make("div", "move", ...parts);
  return Object.assign(make("button", "move", ...parts), { value: tool });
}

/** @type {(move: Preview, reason?: string) => Node[]} */
function effectOf(move, reason = "") {
  const { stress, bossAlert, loses } = move;
  const after = make("span", "after", `→ 🧠 ${stress} 🚨 ${bossAlert}`);
  const ariaLabel = `${labels.stress} ${stress}, ${labels.alert} ${bossAlert}`;
  const consequence = make(
    "span",
    loses ? "consequence loses" : "consequence",
    consequenceOf(move, labels),
  );
  return [
    make("span", "gain", `${gainOf(move, labels)} ${eyesOf(move)}`.trim()),
    Object.assign(after, { role: "img", ariaLabel }),
    make("span", "why", consequence, " ", loses ? "" : reason),
  ];
}

/** @type {(shown: Shown) => void} */
function drawEnding({ state }) {
  const card = state?.card?.join("\n");
  element("copy").hidden = !card;
  const isNewCard = fill(element("card"), card || labels.noCard);
  if (isNewCard) fill(element("copy"), labels.copy);
}

/** Uses `execCommand`, since sandboxes deny `navigator.clipboard`. The card stays selected. */
export function copyCard() {
  getSelection()?.selectAllChildren(element("card"));
  fill(element("copy"), document.execCommand("copy") ? labels.copied : labels.selected);
}
