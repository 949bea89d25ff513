// The elements of the view, before anything is known. Only the product's own words go in here.

import { type Board, type Game, MAX_ALERT, MAX_STRESS, type Tool } from "../game/game.ts";
import type { Script } from "../story/script.ts";
import picture from "./view/office.svg" with { type: "text" };

type Labels = Script["view"];

/** The panel for this game: with a board, that of a shift. */
export function markup({ script: { view: labels }, tools }: Game, board?: Board): string {
  return `<main id="panel" class="${board ? "shift" : "classic"}">
  <div id="stage">
    <div role="img" aria-label="${labels.picture}">${picture}</div>
    <p id="time"></p><p id="age"></p><p id="aside"></p>
  </div>
  <div id="gauges">
    ${gauge("stress", `🧠 ${labels.stress}`, MAX_STRESS)}
    ${gauge("alert", `🚨 ${labels.alert}`, MAX_ALERT)}
  </div>
  <div id="story">
    <div id="words" aria-live="polite"></div>
    <div id="wait" hidden>
      <progress id="waited" aria-labelledby="words"></progress>
      <p id="beat"></p>
      <button id="cancel" aria-keyshortcuts="Escape">${labels.cancel}</button>
    </div>
  </div>
  ${board ? shift(board, labels) : breaks(tools, labels)}
</main>`;
}

function gauge(id: string, label: string, max: number): string {
  return `<div class="gauge">
    <span id="${id}-label">${label}</span><b id="${id}-text" aria-hidden="true"></b>
    <div id="${id}" role="meter" aria-labelledby="${id}-label" aria-valuemin="0"
      aria-valuemax="${max}" style="--max: ${max}"></div>
  </div>`;
}

function breaks(tools: readonly Tool[], labels: Labels): string {
  const buttons = tools.map(({ name, emoji, title }) =>
    `<button value="${name}">${icon(emoji)}${title}</button>`
  );
  return `<div id="breaks" role="group" aria-label="${labels.breaks}">${buttons.join("")}</div>`;
}

function shift({ calendar }: Board, labels: Labels): string {
  const mostMoves = 1 + Math.max(...calendar.map(({ offers }) => offers.length));
  return `<div id="desk">
    <dl>
      <div><dt>${labels.tickets}</dt><dd id="tickets"></dd></div>
      <div><dt>${labels.points}</dt><dd id="points"></dd></div>
      <div><dt>${labels.spare}</dt><dd id="spare"></dd></div>
    </dl>
    <button popovertarget="rules">${icon("📖")}${labels.rules}</button>
    <button value="check_status">${icon("📊")}<span id="look-label"></span></button>
    <button value="clock_in">${icon("⏰")}<span id="restart-label"></span></button>
  </div>
  <ol id="calendar" aria-label="${labels.calendar}"></ol>
  <div id="moves" role="group" aria-label="${labels.moves}">
    ${`<button value=""></button>`.repeat(mostMoves)}
  </div>
  <div id="ending" hidden><p id="card" tabindex="0"></p><button id="copy"></button></div>
  <div id="rules" popover>
    <ul id="rule-list"></ul>
    <p>${labels.legend}</p>
    <button popovertarget="rules" popovertargetaction="hide">${labels.close}</button>
  </div>`;
}

function icon(emoji: string): string {
  return `<i aria-hidden="true">${emoji}</i>`;
}
