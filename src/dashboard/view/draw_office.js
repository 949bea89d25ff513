// @ts-check
// The picture and the gauges.

/** @import { Shown } from "./types.ts" */
import { config, element, fill, labels } from "./dom.js";
import { onlyReads, standingIn } from "./model.js";

/** @type {(shown: Shown) => void} */
export function drawOffice(shown) {
  const { known, stale } = shown;
  const panel = element("panel");
  const pose = poseIn(shown);
  const board = standingIn(known);
  Object.assign(panel.dataset, {
    stale: Boolean(known && stale),
    alert: known?.bossAlert ?? "",
    boss: board?.bossAtDesk ? config.rules.maxAlert : known?.bossAlert ?? "",
    mood: known ? config.moodByStress[known.stress] : "fresh",
    pose,
  });
  for (const prop of panel.querySelectorAll("[data-prop]")) {
    prop.classList.toggle("on", prop.getAttribute("data-prop") === pose);
  }
  drawGauge("stress", known?.stress);
  drawGauge("alert", known?.bossAlert);
  fill(element("age"), known && stale ? labels.stale : "");
  fill(element("aside"), asideIn(shown));
  fill(element("time"), board?.time ?? "");
  const [hours = 0, minutes = 0] = board?.time.split(":").map(Number) ?? [];
  panel.style.setProperty("--hour", board ? String(hours + minutes / 60) : "");
}

/** @type {(shown: Shown) => string} */
function poseIn({ wait, reply, known }) {
  // The model's call is only known to be slow, which is no cause to sweat with the boss far off.
  if (wait) return wait.own || (known?.bossAlert ?? 0) >= config.rules.maxAlert - 1 ? "wait" : "";
  if (standingIn(known)?.ending === "won") return "leave_work";
  return reply?.refused ? "" : reply?.tool ?? "";
}

/** @type {(shown: Shown) => string} */
function asideIn({ reply, earlier, secondsToCooldown: seconds }) {
  if (seconds !== undefined) return `⏳ ${labels.cooldown.replace("#", String(seconds))}`;
  // The aside of a status is a countdown too, but one that stopped when it was written.
  return reply?.aside && !earlier && !onlyReads(reply.tool) ? reply.aside : "";
}

/** @type {(id: string, value?: number) => void} */
function drawGauge(id, value) {
  const meter = element(id);
  meter.ariaValueNow = value?.toString() ?? null;
  meter.style.setProperty("--value", String(value ?? 0));
  fill(element(`${id}-text`), `${value ?? "?"}/${meter.ariaValueMax}`);
}
