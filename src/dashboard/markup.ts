// The view's HTML before any data has arrived. Nothing is escaped, so only our own labels go in.

import { MAX_ALERT, MAX_STRESS } from "../game/game.ts";
import picture from "./view/office.svg" with { type: "text" };
import type { Config, Labels } from "./view/types.ts";

/** The panel of one mode. A button with a value calls the tool of that name. */
export function markup({ mode, labels, tools }: Config): string {
  // A narrow panel has four breaks in a row, and grows with the number of rows.
  const rows = mode === "classic" ? ` style="--button-rows: ${Math.ceil(tools.length / 4)}"` : "";
  return `<main id="panel" class="${mode}"${rows}>
  <div id="stage">
    <div role="img" aria-label="${labels.picture}">${picture}</div>
    <header><p id="badge"></p><p id="time"></p></header>
    <footer><p id="aside"></p><p id="date"></p><p id="stale">${labels.stale}</p></footer>
  </div>
  <div id="gauges">
    ${gauge("stress", `🧠 ${labels.stress}`, MAX_STRESS)}
    ${gauge("alert", `🚨 ${labels.alert}`, MAX_ALERT)}
  </div>
  <div id="story" tabindex="-1">
    <div id="words" aria-live="polite"></div>
    <div id="wait" hidden>
      <progress id="wait-bar" aria-labelledby="words"></progress>
      <p id="wait-message"></p>
      <button id="cancel" aria-keyshortcuts="Escape">${labels.cancel}<kbd aria-hidden="true">Esc</kbd></button>
    </div>
  </div>
  ${mode === "shift" ? shift(labels) : breaks(tools, labels)}
</main>`;
}

function gauge(id: string, label: string, max: number): string {
  return `<div class="gauge">
    <span id="${id}-label">${label}</span><b id="${id}-text" aria-hidden="true"></b>
    <div id="${id}" role="meter" aria-labelledby="${id}-label" aria-valuemin="0"
      aria-valuemax="${max}" style="--max: ${max}"></div>
  </div>`;
}

function breaks(tools: Config["tools"], labels: Labels): string {
  const buttons = tools.map(({ name, emoji, title }) =>
    `<button value="${name}">${icon(emoji)}${title}</button>`
  );
  return `<div id="breaks" role="group" aria-label="${labels.breaks}">${buttons.join("")}</div>`;
}

function shift(labels: Labels): string {
  return `<div id="toolbar">
    <dl>
      <div><dt>${labels.tickets}</dt><dd id="tickets"></dd></div>
      <div><dt>${labels.points}</dt><dd id="points"></dd></div>
      <div><dt>${labels.spare}</dt><dd id="spare"></dd></div>
    </dl>
    <button id="open-rules">${icon("📖")}${labels.rules}</button>
    <button id="best-route" value="check_status">${icon("🧭")}${labels.bestRoute}</button>
    <button id="restart" value="clock_in">${icon("⏰")}<span id="restart-label"></span></button>
  </div>
  <ol id="calendar" aria-label="${labels.calendar}"></ol>
  <div id="actions">
    <div id="choice" role="group" aria-labelledby="choice-text" tabindex="-1" hidden>
      <p id="choice-text">
        ${labels.choice.unconfirmed}<span id="advice">${labels.choice.notRemembered}</span>
      </p>
      <footer>
        <button id="go-on">${labels.choice.goOn}</button>
        <button id="start-today" value="clock_in"></button>
      </footer>
    </div>
    <div id="moves" role="group" aria-label="${labels.moves}" tabindex="-1"></div>
    <div id="ending" hidden><p id="card" tabindex="0"></p><button id="copy"></button></div>
  </div>
  ${dialogs(labels)}`;
}

/** When a dialog opens, its first focusable element gets the focus. */
function dialogs(labels: Labels): string {
  const { time, yours, cost, best } = labels.route;
  const headings = [time, yours, cost, best].map((it) => `<th scope="col">${it}</th>`).join("");
  return `<dialog id="rules" aria-label="${labels.rules}">
    <section tabindex="0"><ul id="rule-list"></ul><p>${labels.legend}</p></section>
    <footer><button>${labels.close}</button></footer>
  </dialog>
  <dialog id="route" aria-label="${labels.bestRoute}">
    <section tabindex="0">
      <table><thead><tr>${headings}</tr></thead><tbody id="route-rows"></tbody></table>
      <p>${labels.route.legend}</p>
    </section>
    <footer><button>${labels.close}</button></footer>
  </dialog>
  <dialog id="confirm" role="alertdialog" aria-labelledby="question">
    <section id="question"></section>
    <footer><button id="no">${labels.no}</button><button id="yes"></button></footer>
  </dialog>`;
}

function icon(emoji: string): string {
  return `<i aria-hidden="true">${emoji}</i>`;
}
