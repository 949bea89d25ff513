import library from "@modelcontextprotocol/ext-apps/app-with-deps" with { type: "text" };
import { type Game, MAX_ALERT, MAX_STRESS, WAIT_SECONDS } from "../game/game.ts";
import { moodAt } from "../story/mood.ts";
import { AWARD_EMOJI } from "../story/narrator.ts";
import type { Script } from "../story/script.ts";
import { VERSION } from "../version.ts";
import picture from "./office.svg" with { type: "text" };
import style from "./view.css" with { type: "text" };
import view from "./view.js" with { type: "text" };

/** What the view needs to know of the server, so that neither repeats the other. */
export interface ViewConfig {
  version: string;
  ui: Script["view"];
  tools: readonly { name: string; emoji: string }[];
  awardEmoji: string[];
  moodByStress: string[];
  maxAlert: number;
  waitSeconds: number;
}

/** The whole dashboard as one page that loads nothing. */
export function renderPage({ script: { lang, view: ui }, tools }: Game): string {
  const config: ViewConfig = {
    version: VERSION,
    ui,
    tools: tools.map(({ name, emoji }) => ({ name, emoji })),
    awardEmoji: Object.values(AWARD_EMOJI),
    moodByStress: Array.from({ length: MAX_STRESS + 1 }, (_, stress) => moodAt(stress)),
    maxAlert: MAX_ALERT,
    waitSeconds: WAIT_SECONDS,
  };
  const buttons = tools.map(({ name, emoji, title }) =>
    `<button value="${name}"><span aria-hidden="true">${emoji}</span> ${title}</button>`
  );
  return `<!DOCTYPE html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>ChillMCP</title>
<style>${style}</style>
<main id="card" data-alert="0" data-mood="fresh">
  <div id="stage">
    <div role="img" aria-label="${ui.picture}">${picture}</div>
    ${gauge("stress", ui.stress, MAX_STRESS)}
    ${gauge("alert", ui.alert, MAX_ALERT)}
  </div>
  <div id="story" aria-live="polite">
    <p id="summary">${ui.idle}</p>
    <p id="scene"></p>
    <p id="earned"></p>
    <div id="wait" hidden>
      <p>${ui.waiting}</p>
      <progress id="waited" max="${WAIT_SECONDS}" aria-label="${ui.waiting}"></progress>
      <p id="beat" aria-live="off"></p>
      <button id="cancel">${ui.cancel}</button>
    </div>
    <p id="notice"></p>
  </div>
  <div id="breaks" role="group" aria-label="${ui.breaks}">${buttons.join("")}</div>
</main>
<script type="application/json" id="config">${JSON.stringify(config)}</script>
<script type="module">${library};globalThis.McpApp = ${localNameOfApp()};</script>
<script type="module">${view}</script>
</html>`;
}

function gauge(id: string, label: string, max: number): string {
  return `<div class="gauge">
    <span id="${id}-label">${label}</span><b id="${id}-text" aria-hidden="true">–</b>
    <div id="${id}" role="meter" aria-labelledby="${id}-label" aria-valuemin="0"
      aria-valuemax="${max}" style="--max: ${max}"></div>
  </div>`;
}

/** A host's content policy allows inline scripts only, and one of those cannot import another. */
function localNameOfApp(): string {
  const name = /([\w$]+) as App[,}]/.exec(library.slice(library.lastIndexOf("export{")))?.[1];
  if (!name) throw new Error("@modelcontextprotocol/ext-apps no longer exports App as expected");
  return name;
}
