import assert from "node:assert/strict";
import stringWidth from "string-width";
import { gaugesRow } from "../../plugin/companion/band.ts";
import type { PluginData, Status } from "../../plugin/companion/protocol.ts";
import { commandIn } from "../../plugin/companion/chill_arguments.ts";
import { WORDS } from "../../plugin/companion/words.ts";
import { BREAK_AWARDS } from "../../src/office/awards.ts";
import { LANGUAGES } from "../../src/words/languages.ts";
import { gauge } from "../../src/story/gauge.ts";

/** Of 60 columns, Claude Code keeps five at the right, and the band is indented by two. */
const ROOM = 53;
const DATA: PluginData = {
  labels: { stress: "S", boss: "B" },
  max: { stress: 100, alert: 5 },
  breaks: [],
  report: [],
  career: null,
};

function spansAt(status: Partial<Status>, pluginData = DATA) {
  return gaugesRow(pluginData, {
    stress: 100,
    bossAlert: 5,
    mood: "burnt",
    rankTitle: "R",
    ...status,
  })
    .spans;
}

function lineAt(status: Partial<Status>, pluginData = DATA) {
  return spansAt(status, pluginData).map(({ text }) => text).join("");
}

Deno.test("the gauges fit 60 columns with every rank, in every language", async () => {
  for (const { load } of Object.values(LANGUAGES)) {
    const { script } = await load();
    const ranks = BREAK_AWARDS.filter(({ type }) => type === "rank");
    assert(ranks.length > 0);
    for (const { id } of ranks) {
      const pluginData = { ...DATA, labels: script.labels.gauges };
      const line = lineAt({ rankTitle: script.awards[id].name }, pluginData);
      assert(stringWidth(line) <= ROOM, line);
    }
  }
});

Deno.test("the bars are the server's, and the line stands still as stress grows", () => {
  for (let stress = 0; stress <= 100; stress++) {
    const bossAlert = stress % 6;
    assert.equal(
      lineAt({ stress, bossAlert }),
      `S ${gauge(stress, 100, 5)} ${`${stress}`.padEnd(3)} B ${gauge(bossAlert, 5, 5)}  R`,
    );
  }
});

Deno.test("the bars turn red when the agent is burnt and when the boss is at the desk", () => {
  const colors = (status: Partial<Status>) =>
    spansAt(status).filter(({ text }) => text.includes("▰")).map(({ color }) => color);
  assert.deepEqual(colors({ mood: "fresh", bossAlert: 4 }), ["success", "warning"]);
  assert.deepEqual(colors({ mood: "tired", bossAlert: 5 }), ["warning", "error"]);
  assert.deepEqual(colors({ mood: "burnt", bossAlert: 1 }), ["error", "warning"]);
});

Deno.test("each word that the hint offers is a command", () => {
  for (const { hint } of Object.values(WORDS)) {
    const [, ...offered] = hint.slice(1, -1).split("|");
    assert.deepEqual(offered.map(commandIn), ["career", "report", "off", "on", "help"]);
  }
});
