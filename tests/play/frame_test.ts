import assert from "node:assert/strict";
import stringWidth from "string-width";
import { Display } from "../../src/play/display.ts";
import { frame } from "../../src/play/frame.ts";
import { picture } from "../../src/play/picture.ts";
import { choicesOf, type State } from "../../src/play/state.ts";
import type { Reply } from "../../src/story/reply.ts";
import { LANGS, SCRIPTS } from "../support/office.ts";
import { LABELS, plain, shows, sit, SIZES } from "./support.ts";

/** The sizes on both sides of each change of layout. */
const EDGES = [[61, 23], [77, 20], [78, 20], [109, 36], [110, 36], [200, 60]]
  .map(([columns, rows]) => ({ columns: columns!, rows: rows! }));

function withReply(state: State, change: Partial<Reply>): State {
  return { ...state, day: { ...state.day!, reply: { ...state.day!.reply!, ...change } } };
}

for (const lang of LANGS) {
  const { play: labels, titles } = SCRIPTS[lang];

  Deno.test(`every ${lang} screen fills its terminal, with its menu and summary whole`, async () => {
    const [lobby, classic, shift] = await Promise.all(
      [sit({ lang }), sit({ lang, mode: "classic" }), sit({ lang, mode: "shift" })],
    );
    const told = [
      await classic.press("="),
      await classic.press("-"),
      await classic.press("0"),
      await shift.press(),
      await shift.courtDisaster(),
      await shift.finish(),
    ];
    const others = [
      await lobby.press(),
      await classic.press("1", "2", "3", "4"),
      await classic.press("escape"),
      await shift.press("b"),
      await shift.press("?"),
    ];
    for (const size of [...SIZES, ...EDGES]) {
      for (const state of [...told, ...others]) {
        const screen = plain(state, size);
        const widths = screen.split("\n").map((row) => stringWidth(row));
        assert.deepEqual(widths, Array(size.rows).fill(size.columns), screen);
        assert(screen.includes(labels.keys.leave), screen);
        assert.doesNotMatch(screen, /Break Summary|Level:|[a-z]_[a-z]|undefined|NaN/);
        for (const { key, emoji, title } of state.rules ? [] : choicesOf(state)) {
          assert(screen.includes(`${key} ${emoji} ${title}`), screen);
        }
        if (!told.includes(state)) continue;
        const { summary, scene } = state.day!.reply!;
        assert(shows(screen, summary), screen);
        const setUpAt = screen.indexOf(scene[0]!.slice(0, 20));
        if (size.rows >= 36) {
          assert(setUpAt >= 0 && setUpAt < screen.indexOf(summary.slice(0, 20)), screen);
        }
      }
    }
  });

  Deno.test(`each ${lang} level stands once, beside its own label`, async () => {
    const { press, classic } = await sit({ lang, mode: "classic" });
    const state = await press("1", "2");
    for (const size of SIZES) {
      const screen = plain(state, size);
      assert.match(screen, new RegExp(`${labels.stress} +\\S+ ${classic.status().stress}/100`));
      assert.match(screen, new RegExp(`${labels.alert} +\\S+ 2/5`));
      assert.equal(screen.match(/\/100|2\/5 /g)?.length, 2, screen);
    }
  });

  Deno.test(`a long ${lang} reply keeps its summary whole, and Space pages the rest`, async () => {
    const word = lang === "ko" ? "부장님 " : "Gordon ";
    const summary = `${word.repeat(24)}end.`;
    const scene = [1, 2, 3, 4, 5, 6].map((n) => `👍 ${word.repeat(23)}scene${n}`);
    const extra = { summary, scene, awards: ["🏆 award1"], aside: "aside1" };
    for (const mode of ["classic", "shift"] as const) {
      const state = withReply(await (await sit({ lang, mode })).press("1"), extra);
      for (const size of SIZES) {
        const pages = Array.from(Array(25), (_, page) => plain({ ...state, page }, size));
        assert(pages.every((screen) => shows(screen, summary)));
        assert.equal(new Set(pages.join().match(/scene\d|award1/g)).size, 7);
        assert.equal(pages[0]!.includes(labels.keys.more), pages[0] !== pages[1]);
        assert.equal(pages[0]!.includes("aside1"), mode === "classic");
      }
    }
  });

  Deno.test(`a ${lang} shift shows the day, the breaks left and what a move would do`, async () => {
    const { press, board } = await sit({ lang, mode: "shift" });
    const state = await press("up");
    const { calendar, breaksLeft, moves, stress, bossAlert, ticketsDue, best } = board();
    const move = moves.at(-1)!;
    const ahead = (now: number, next: number) => now === next ? " " : `→${next}`;
    for (const size of SIZES) {
      const screen = `${plain(state, size)} `.replaceAll("\n", " \n");
      for (
        const text of [
          labels.breaksLeft(breaksLeft),
          ` ${stress}/100${ahead(stress, move.stress)}`,
          ` ${bossAlert}/5${ahead(bossAlert, move.bossAlert)}`,
          ` 0/${ticketsDue} `,
          ` 0/${best}→${move.points}`,
          state.day!.reply!.reasons![move.tool]!,
        ]
      ) assert(screen.includes(text), `${text}\n${screen}`);
      for (const { tool, points } of calendar.flatMap(({ offers }) => offers)) {
        const { emoji } = state.day!.tools.find(({ name }) => name === tool)!;
        const name = size.columns < 120 ? "" : ` ${titles[tool]} +`;
        assert.match(screen, new RegExp(`${emoji}${name}${points}(?!\\d)`));
      }
    }
  });

  Deno.test(`in ${lang}, only a move that loses the day carries the warning`, async () => {
    const { courtDisaster, board } = await sit({ lang, mode: "shift" });
    const state = await courtDisaster();
    for (const size of SIZES) {
      board().moves.forEach(({ loses }, selected) => {
        const screen = plain({ ...state, selected }, size);
        const warnings = Object.values(labels.loses).filter((text) => screen.includes(text));
        assert.deepEqual(warnings, loses ? [labels.loses[loses]] : []);
      });
    }
  });

  Deno.test(`a ${lang} shift ends on its card, and on the best route only if asked`, async () => {
    const { finish, press, board, report } = await sit({ lang, mode: "shift" });
    const [end, route] = [await finish(), await press("b")];
    const { bestMoves, calendar, best } = board();
    for (const size of SIZES) {
      assert(report().every((line) => shows(plain(end, size), line)));
      assert(!shows(plain(end, size), labels.routeWorth(best)));
      const screen = plain(route, size);
      bestMoves!.forEach((tool, turn) =>
        assert.match(screen, new RegExp(`${calendar[turn]!.time} (\\S+ )?${titles[tool]}`))
      );
    }
  });

  Deno.test(`a terminal a column or a row too small says so in ${lang}`, async () => {
    const state = await (await sit({ lang })).press();
    for (const [columns, rows] of [[59, 20], [60, 19], [20, 8]] as const) {
      const screen = plain(state, { columns, rows });
      assert(shows(screen, labels.tooSmall("60x20", `${columns}x${rows}`)), screen);
    }
    assert.deepEqual(frame(state, { columns: 1, rows: 1 }).map((row) => stringWidth(row)), [1]);
  });
}

Deno.test("a gauge is empty at zero, and fills with its level", async () => {
  const { press } = await sit({ mode: "classic" });
  for (let alert = 0; alert <= 5; alert++) {
    const screen = plain(await press(...alert > 0 ? ["1"] : []), SIZES[0]);
    assert(screen.includes(`${"■".repeat(alert).padEnd(5, "·")} ${alert}/5`), screen);
  }
});

/** The column of the boss, whose suit is the only thing in colour 17. */
function placeOfBoss(state: State, size = SIZES[0]!) {
  const rows = frame(state, size).filter((row) => row.includes(";5;17m"));
  return Math.min(...rows.map((row) => stringWidth(`${row.split(";5;17m")[0]}m`)));
}

Deno.test("the boss comes nearer at each alert level, and all the way after a 👀", async () => {
  const { press } = await sit({ mode: "classic" });
  const states = [await press()];
  while (states.length <= 5) states.push(await press("1"));
  const watched = await (await sit({ mode: "shift" })).press("3");
  for (const size of SIZES) {
    const places = states.map((state) => placeOfBoss(state, size));
    assert(places.every((x, i) => i === 0 || x > places[i - 1]!), `${places}`);
    assert.equal(placeOfBoss(watched, size), places[5]);
  }
});

Deno.test("the calendar counts each 👀, and keeps of a past turn only what was done", async () => {
  const { press, board } = await sit({ mode: "shift" });
  const state = await press("2");
  const risks = board().calendar.slice(1).map(({ offers }) => offers[1]!.alert);
  assert.deepEqual(plain(state).match(/(?<=👀)\d/g)?.map(Number), risks);
  const rows = plain(state, SIZES[2]).match(/(?<= {3})\d\d:\d\d {2}.*/g)!.slice(-12);
  assert.deepEqual(rows.map((row) => row.split("👀").length - 1), [0, ...risks]);
});

Deno.test("a lost day shows no points", async () => {
  const { press, finish, board } = await sit({ mode: "shift" });
  await press("2");
  const screen = plain(await finish());
  assert(board().points > 0);
  assert.match(screen, new RegExp(`${LABELS.points} +·+ 0/${board().best}`));
});

Deno.test("the picture is as large as it is asked to be, whatever is on the monitor", () => {
  for (const [width, rows] of [[29, 4], [43, 6], [73, 12]] as const) {
    const drawn = picture({ stress: 0, nearness: 5, emoji: "☕", lateness: 1 }, width, rows);
    assert.deepEqual(drawn.map((row) => stringWidth(row)), Array(rows).fill(width));
    assert(drawn.join().includes("☕"));
  }
});

Deno.test("a wait shows its seconds, what the boss is doing and the way out", async () => {
  const { press, clock } = await sit({ mode: "classic" });
  await press(..."111111");
  await clock.advance(3_000);
  const state = await press();
  for (const text of [LABELS.waiting(17), state.day!.wait!.message, LABELS.keys.cancel]) {
    assert(shows(plain(state, SIZES[0]), text), text);
  }
});

Deno.test("only rows that changed are written, and all of them after a resize", async () => {
  const { press } = await sit({ mode: "classic" });
  let output = "";
  const display = new Display((text) => output += text);
  function rowsWritten(state: State, size = SIZES[0]!) {
    output = "";
    display.show(state, size);
    return output === "" ? undefined : output.match(/\[\d+H/g)?.length ?? 0;
  }
  assert.equal(rowsWritten(await press()), 20);
  assert.equal(rowsWritten(await press()), undefined);
  assert.equal(rowsWritten(await press("space")), undefined);
  assert.equal(rowsWritten(await press("down")), 2);
  assert.equal(rowsWritten(await press(), SIZES[1]), 24);
  display.forget();
  assert.equal(rowsWritten(await press(), SIZES[1]), 24);
  display.close();
  assert.equal(rowsWritten(await press("down")), undefined);
});
