// @ts-check
// The picture and the gauges.

/** @import { GameState, Shown } from "./types.ts" */
import { config, element, fill, labels } from "./dom.js";

/** @type {(shown: Shown) => void} */
export function drawOffice(shown) {
  const { state, warning } = shown;
  const panel = element("panel");
  const pose = poseIn(shown);
  const board = state?.board;
  Object.assign(panel.dataset, {
    stale: warning === "stale",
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
  fill(element("warning"), warning ? labels.warnings[warning] : "");
  fill(element("badge"), badgeOf(state));
  fill(element("aside"), asideIn(shown));
  fill(element("time"), board?.time ?? "");
  const [hours = 0, minutes = 0] = board?.time.split(":").map(Number) ?? [];
  panel.style.setProperty("--hour", board ? String(hours + minutes / 60) : "");
}

/** @type {(shown: Shown) => string} */
function poseIn({ pending, reply, state }) {
  if (pending?.waiting) return "wait";
  if (state?.board?.ending === "won") return "leave_work";
  return reply?.refused ? "" : reply?.tool ?? "";
}

/** @type {(shown: Shown) => string} */
function asideIn({ reply, earlier, secondsToCooldown: seconds }) {
  if (seconds !== undefined) return `⏳ ${labels.cooldown.replace("#", String(seconds))}`;
  // The aside of a status is a countdown too, but one that stopped when it was written.
  return reply?.aside && !earlier && reply.tool !== "check_status" ? reply.aside : "";
}

/** @type {(state?: GameState) => string} */
function badgeOf({ rankTitle, streak } = {}) {
  if (rankTitle) return `🪪 ${rankTitle}`;
  return streak === undefined ? "" : `📅 ${labels.streak.replace("#", String(streak))}`;
}

/** @type {(id: string, value?: number) => void} */
function drawGauge(id, value) {
  const meter = element(id);
  meter.ariaValueNow = value?.toString() ?? null;
  meter.style.setProperty("--value", String(value ?? 0));
  fill(element(`${id}-text`), `${value ?? "?"}/${meter.ariaValueMax}`);
}
