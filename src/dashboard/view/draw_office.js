// @ts-check
// Draws the picture and the gauges.

/** @import { Shown } from "./types.ts" */
import { config, element, fill, labels } from "./dom.js";
import { dayName } from "./preview.js";

/** @type {(shown: Shown) => void} */
export function drawOffice(shown) {
  const { state, isStale, needsChoice, isToday } = shown;
  const panel = element("panel");
  const pose = poseOf(shown);
  const board = state?.board;
  Object.assign(panel.dataset, {
    stale: isStale,
    unconfirmed: needsChoice,
    alert: state?.bossAlert ?? "",
    boss: board?.bossAtDesk ? config.maxAlert : state?.bossAlert ?? "",
    mood: state?.mood ?? "fresh",
    pose,
  });
  for (const prop of panel.querySelectorAll("[data-prop]")) {
    prop.classList.toggle("on", prop.getAttribute("data-prop") === pose);
  }
  drawGauge("stress", state?.stress);
  drawGauge("alert", state?.bossAlert);
  const day = board && (needsChoice || !isToday) ? dayName(board.seed, labels) : "";
  fill(element("date"), day && labels.from.replace("#", day));
  fill(element("badge"), badgeOf(shown));
  fill(element("aside"), asideOf(shown));
  fill(element("time"), board?.time ?? "");
  const [hours = 0, minutes = 0] = board?.time.split(":").map(Number) ?? [];
  panel.style.setProperty("--hour", board ? String(hours + minutes / 60) : "");
}

/** @type {(shown: Shown) => string} */
function poseOf({ pending, reply, state }) {
  if (pending?.isBreakWaiting) return "wait";
  if (state?.board?.ending === "won") return "leave_work";
  return reply?.refused ? "" : reply?.tool ?? "";
}

/** @type {(shown: Shown) => string} */
function asideOf({ reply, isEarlier, secondsToCooldown: seconds }) {
  if (seconds !== undefined) return `⏳ ${labels.cooldown.replace("#", String(seconds))}`;
  // The aside of `check_status` is a countdown too, but as fixed text it is soon wrong.
  return reply?.aside && !isEarlier && reply.tool !== "check_status" ? reply.aside : "";
}

/** @type {(shown: Shown) => string} */
function badgeOf({ state, streak }) {
  if (state?.rankTitle) return `🪪 ${state.rankTitle}`;
  return streak === undefined ? "" : `📅 ${labels.streak.replace("#", String(streak))}`;
}

/** @type {(id: string, value?: number) => void} */
function drawGauge(id, value) {
  const meter = element(id);
  meter.ariaValueNow = value?.toString() ?? null;
  meter.style.setProperty("--value", String(value ?? 0));
  fill(element(`${id}-text`), `${value ?? "?"}/${meter.ariaValueMax}`);
}
