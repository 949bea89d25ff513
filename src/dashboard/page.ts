import library from "@modelcontextprotocol/ext-apps/app-with-deps" with { type: "text" };
import { type Game, MAX_ALERT, type ShiftStatus } from "../game/game.ts";
import { REPLY_KEY } from "../story/format.ts";
import { VERSION } from "../version.ts";
import { markup } from "./markup.ts";
import activity from "./view/activity.js" with { type: "text" };
import dom from "./view/dom.js" with { type: "text" };
import drawOffice from "./view/draw_office.js" with { type: "text" };
import drawRoute from "./view/draw_route.js" with { type: "text" };
import drawShift from "./view/draw_shift.js" with { type: "text" };
import drawStory from "./view/draw_story.js" with { type: "text" };
import host from "./view/host.js" with { type: "text" };
import main from "./view/main.js" with { type: "text" };
import model from "./view/model.js" with { type: "text" };
import officeStyle from "./view/office.css" with { type: "text" };
import panelStyle from "./view/panel.css" with { type: "text" };
import presses from "./view/presses.js" with { type: "text" };
import preview from "./view/preview.js" with { type: "text" };
import result from "./view/result.js" with { type: "text" };
import shiftStyle from "./view/shift.css" with { type: "text" };
import shown from "./view/shown.js" with { type: "text" };
import type { Config, DayPlan } from "./view/types.ts";

// A host's content policy allows inline scripts only, and those cannot import each other. So the
// modules are joined into one, each after those that it imports. No two may declare the same name.
const MODULES = [model, shown, result, preview, dom, host, presses, activity]
  .concat(drawOffice, drawStory, drawShift, drawRoute, main);

/** The whole dashboard as one page that loads nothing. */
export function renderPage(game: Game): string {
  const status = game.status();
  const config: Config = {
    version: VERSION,
    replyKey: REPLY_KEY,
    mode: status.mode,
    maxAlert: MAX_ALERT,
    labels: game.script.view,
    tools: game.tools.map(({ name, emoji, title }) => ({ name, emoji, title })),
    plan: status.mode === "shift" ? planOf(status) : undefined,
  };
  return `<!DOCTYPE html>
<html lang="${game.script.lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>ChillMCP</title>
<style>${panelStyle}${officeStyle}${shiftStyle}</style>
${markup(config)}
<script type="application/json" id="config">${JSON.stringify(config)}</script>
<script type="module">${library};globalThis.McpApp = ${localNameOfApp()};</script>
<script type="module">${MODULES.join("").replaceAll(/^import [^;]*;/gm, "")}</script>
</html>`;
}

/** Leaves out the moves made so far, because a host may cache the page. */
function planOf({ seed, rules, calendar }: ShiftStatus): DayPlan {
  return { seed, rules, calendar: calendar.map(({ time, offers }) => ({ time, offers })) };
}

/** The name of the `App` class inside the minified library, which the view cannot import. */
function localNameOfApp(): string {
  const name = /([\w$]+) as App[,}]/.exec(library.slice(library.lastIndexOf("export{")))?.[1];
  if (!name) throw new Error("@modelcontextprotocol/ext-apps no longer exports App as expected");
  return name;
}
