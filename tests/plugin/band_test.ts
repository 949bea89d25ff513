import assert from "node:assert/strict";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { type Band, bandOf, type Room, type View } from "../../plugin/companion/band.ts";
import { commandIn } from "../../plugin/companion/chill_arguments.ts";
import type { PluginData, Status } from "../../plugin/companion/protocol.ts";
import { WORDS } from "../../plugin/companion/words.ts";
import { BREAK_AWARDS } from "../../src/office/awards.ts";
import { FACES } from "../../src/story/face.ts";
import { gauge } from "../../src/story/gauge.ts";
import { episodesOf } from "../../src/story/real_work/serial.ts";
import { LANGUAGES } from "../../src/words/languages.ts";

/** The room that Claude Code gives the band in a terminal with a status line. */
const AT_60X20 = { columns: 55, rows: 4 };
const AT_80X24 = { columns: 75, rows: 6 };
const PLENTY = { columns: 200, rows: 50 };

const DATA: PluginData = {
  labels: { stress: "S", boss: "B" },
  max: { stress: 100, alert: 5 },
  faces: FACES,
  breaks: [],
  report: [],
  career: null,
};
const JOKE = { setUp: "Set-up.", punchline: "Punchline.", news: ["News."] };

function bandAt(status: Partial<Status>, view: View = {}, room: Room = PLENTY) {
  const usual = { stress: 100, bossAlert: 5, mood: "burnt", rankTitle: "R" } as const;
  return bandOf({ pluginData: DATA, status: { ...usual, ...status }, ...view }, room);
}

/** The rows of the screen, wrapped as a terminal program does it. */
function draw({ speaker, rows, hasMargin }: Band, { columns }: Room = PLENTY) {
  const left = speaker?.text ?? "";
  const lines = rows.flatMap(({ spans, wrap }) => {
    const text = spans.map(({ text }) => text).join("");
    if (wrap === "truncate") return [text];
    return wrapAnsi(text, columns - left.length, { hard: true, trim: false }).split("\n");
  });
  const indented = lines.map((line, i) => (i === 0 ? left : " ".repeat(left.length)) + line);
  return hasMargin ? ["", ...indented] : indented;
}

/** Checks that the band fits, and that it shows the whole of each text. */
function assertShows(view: View, room: Room, texts: string[]) {
  const screen = draw(bandAt({}, view, room), room);
  assert(screen.length <= room.rows, screen.join("\n"));
  const squeeze = (text: string) => text.replace(/\s/g, "");
  for (const text of texts) {
    assert(squeeze(screen.join("")).includes(squeeze(text)), `${text}\n${screen.join("\n")}`);
  }
}

Deno.test("the face and the gauges fit 60 columns, with every rank while the boss is away", async () => {
  for (const { load } of Object.values(LANGUAGES)) {
    const { script } = await load();
    const view = { pluginData: { ...DATA, labels: script.labels.gauges } };
    const ranks = BREAK_AWARDS.filter(({ type }) => type === "rank")
      .map(({ id }) => ({ rankTitle: script.awards[id].name, bossAlert: 0 }));
    assert(ranks.length > 0);
    for (const status of [...ranks, { rankTitle: "", bossAlert: 5 }]) {
      const [line = ""] = draw(bandAt(status, view));
      assert(stringWidth(line) <= AT_60X20.columns, line);
    }
  }
});

Deno.test("the bars are the server's, and the boss shows only above 0, with his number", () => {
  for (let stress = 0; stress <= 100; stress++) {
    const bossAlert = stress % 6;
    const boss = bossAlert === 0 ? "" : `B ${gauge(bossAlert, 5, 5)} ${bossAlert}  `;
    assert.deepEqual(draw(bandAt({ stress, bossAlert })), [
      `[x_x] S ${gauge(stress, 100, 5)} ${`${stress}`.padEnd(3)} ${boss}R`,
    ]);
  }
});

Deno.test("the bars turn red when the agent is burnt and when the boss is at the desk", () => {
  const colors = (status: Partial<Status>) =>
    bandAt(status).rows[0]?.spans.filter(({ text }) => text.includes("▰"))
      .map(({ color }) => color);
  assert.deepEqual(colors({ mood: "fresh", bossAlert: 4 }), ["success", "warning"]);
  assert.deepEqual(colors({ mood: "tired", bossAlert: 5 }), ["warning", "error"]);
  assert.deepEqual(colors({ mood: "burnt", bossAlert: 1 }), ["error", "warning"]);
});

Deno.test("a joke comes from the face of the mood, in the face's colour", () => {
  for (const mood of ["serene", "fresh", "tired", "burnt"] as const) {
    const band = bandAt({ mood }, { joke: JOKE });
    assert.equal(draw(band)[1], `${FACES[mood]}: Set-up.`);
    const colors = [band.speaker, band.rows[0]?.spans[0], band.rows[1]?.spans[0]];
    assert.deepEqual(colors.map((span) => span?.color), ["merged", "merged", "merged"]);
  }
});

Deno.test("a screen reader gets a name in place of the face", () => {
  assert.equal(draw(bandAt({}, { joke: JOKE, isScreenReader: true }))[1], "ChillMCP: Set-up.");
});

Deno.test("with less room, the band gives up all else before the punchline", () => {
  const drawIn = (rows: number, columns = 30) =>
    draw(bandAt({ bossAlert: 0 }, { joke: JOKE }, { rows, columns }), { rows, columns });
  const full = ["", "[x_x]: Set-up.", "       Punchline.", "       News.", "       S ▰▰▰▰▰ 100 R"];
  assert.deepEqual(drawIn(5), full);
  assert.deepEqual(drawIn(4), full.slice(1));
  assert.deepEqual(drawIn(3), full.slice(1, 4));
  assert.deepEqual(drawIn(2), full.slice(1, 3));
  assert.deepEqual(drawIn(1), ["[x_x]: Set-up. Punchline."]);
  assert.deepEqual(drawIn(1, 20), ["[x_x]: … Punchline."]);
});

Deno.test("an answer with too many lines is run together, if it then fits", () => {
  const drawIn = (columns: number) =>
    draw(bandAt({}, { info: ["One", "Two"] }, { rows: 1, columns }));
  assert.deepEqual(drawIn(20), ["One · Two"]);
  assert.deepEqual(drawIn(5), ["One", "Two"]);
});

Deno.test("every episode of the serial is whole at 60x20", async () => {
  for (const { load, loadWork } of Object.values(LANGUAGES)) {
    const scripts = { ...await load(), ...await loadWork() };
    for (const { setUp, punchline } of episodesOf(scripts)) {
      assertShows({ joke: { ...JOKE, setUp, punchline } }, AT_60X20, [setUp, punchline]);
    }
  }
});

Deno.test("every punchline is in sight at 60x20, even after a long opener", async () => {
  for (const { load, loadWork } of Object.values(LANGUAGES)) {
    const { script } = await load();
    const jokes = [
      ...Object.values(script.jokes).flatMap(({ anyTime, noticed }) => [...anyTime, ...noticed]),
      ...Object.values((await loadWork()).workScript.jokes).flat(),
    ];
    for (const { setUp, punchline } of jokes) {
      for (const opener of ["☕", `☕ ${script.openers.introduction} ${script.openers.away(10)}`]) {
        const joke = { ...JOKE, setUp: `${opener} ${setUp}`, punchline };
        assertShows({ joke }, AT_60X20, [punchline]);
      }
    }
  }
});

Deno.test("the report of a long day is whole at 80x24", async () => {
  for (const { load, loadWork } of Object.values(LANGUAGES)) {
    const { script: { labels, awards, titles } } = await load();
    const { workScript } = await loadWork();
    for (const { id } of BREAK_AWARDS.filter(({ type }) => type === "rank")) {
      for (const verdict of Object.values(labels.verdict).flat()) {
        const collections =
          `${labels.collections.achievement} 25/25 · ${labels.collections.combo} 5/5`;
        const info = [
          `📋 ${labels.dailyReportHeading(awards[id].name)} · ${collections}`,
          `${labels.counts(100, 100, 10)} · ${
            labels.favourite(`☕ ${titles.coffee_mission}`, 100)
          }`,
          verdict,
          `💻 ${workScript.totals(200, 3000, 250, 100)}`,
        ];
        assertShows({ info }, AT_80X24, info);
      }
    }
  }
});

Deno.test("each word that the hint offers is a command", () => {
  for (const { hint } of Object.values(WORDS)) {
    const [, ...offered] = hint.slice(1, -1).split("|");
    assert.deepEqual(offered.map(commandIn), [
      "last",
      "career",
      "report",
      "week",
      "story",
      "off",
      "on",
      "help",
    ]);
  }
});
