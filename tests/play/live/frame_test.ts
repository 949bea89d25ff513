import assert from "node:assert/strict";
import stringWidth from "string-width";
import { frame } from "../../../src/play/live/frame.ts";
import { picture } from "../../../src/play/live/picture.ts";
import { choicesOf, type Model } from "../../../src/play/live/model.ts";
import type { PlayerReply, ShiftReply } from "../../../src/story/reply.ts";
import type { ClassicReply } from "../../../src/story/reply.ts";
import { LANGS, SCRIPTS } from "../../support/office.ts";
import { keyFor, LABELS, plain, shows, sit, SIZES } from "../support.ts";

/** The sizes on both sides of each change of layout. */
const EDGES = [[61, 23], [77, 20], [78, 20], [109, 36], [120, 40], [200, 60]]
  .map(([columns, rows]) => ({ columns: columns!, rows: rows! }));

function withReply(model: Model, change: Partial<PlayerReply>): Model {
  return { ...model, replies: [{ ...model.replies[0]!, ...change } as PlayerReply] };
}

for (const lang of LANGS) {
  const { play: labels, titles } = SCRIPTS[lang];

  Deno.test(`every ${lang} screen fills its terminal, with its menu and summary whole`, async () => {
    const [lobby, classic, shift] = await Promise.all(
      [sit({ lang }), sit({ lang, mode: "classic" }), sit({ lang, mode: "shift" })],
    );
    const told = [
      await classic.press(keyFor("check_status")),
      await classic.press(keyFor("company_dinner")),
      await classic.press(keyFor("leave_work")),
      await shift.courtDisaster(),
      await shift.finish(),
    ];
    const others = [
      await lobby.press(),
      await classic.press("1", "2", "3", "4"),
      await classic.press("escape"),
      await shift.press("b"),
      await shift.press("escape", "?"),
      await shift.press("escape", "r"),
      await shift.meetSlowLoss(),
    ];
    for (const size of [...SIZES, ...EDGES]) {
      for (const model of [...told, ...others]) {
        const screen = plain(model, size);
        const widths = screen.split("\n").map((row) => stringWidth(row));
        assert.deepEqual(widths, Array(size.rows).fill(size.columns), screen);
        assert(screen.includes(labels.keys.leave), screen);
        assert.doesNotMatch(screen, /Break Summary|Level:|[a-z]_[a-z]|undefined|NaN|…( *$|\d)/m);
        for (const { key, emoji, title } of model.reading ? [] : choicesOf(model)) {
          assert(screen.includes(`${key} ${emoji} ${title}`), screen);
        }
        if (!told.includes(model)) continue;
        const { summary, scene } = model.replies[0]!;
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
    const model = await press("1", "2");
    for (const size of SIZES) {
      const screen = plain(model, size);
      assert.match(screen, new RegExp(`${labels.stress} +\\S+ ${classic.status().stress}/100`));
      assert.match(screen, new RegExp(`${labels.alert} +\\S+ 2/5`));
      assert.equal(screen.match(/\/100|2\/5 /g)?.length, 2, screen);
    }
  });

  Deno.test(`a long ${lang} reply keeps its summary whole, and Space pages the rest`, async () => {
    const word = lang === "ko" ? "부장님 " : "Gordon ";
    const summary = `${word.repeat(22)}end.`;
    const scene = [1, 2, 3, 4, 5, 6].map((n) => `👍 ${word.repeat(23)}scene${n}`);
    const extra = { summary, scene, awards: ["🏆 award1"], aside: "aside1" };
    for (const mode of ["classic", "shift"] as const) {
      const model = withReply(await (await sit({ lang, mode })).press("1"), extra);
      for (const size of SIZES) {
        const pages = Array.from(Array(25), (_, page) => plain({ ...model, page }, size));
        assert(pages.every((screen) => shows(screen, summary)));
        assert.equal(new Set(pages.join().match(/scene\d|award1/g)).size, 7);
        assert.equal(pages[0]!.includes(labels.keys.more), pages[0] !== pages[1]);
        assert.equal(pages[0]!.includes("aside1"), mode === "classic");
      }
    }
  });

  Deno.test(`a ${lang} dinner shows its opening, every round and one line of awards`, async () => {
    const { press } = await sit({ lang, mode: "classic" });
    const model = await press(keyFor("company_dinner"));
    const { opening, rounds } = model.replies[0] as ClassicReply;
    const withAwards = { ...model, replies: [{ ...model.replies[0]!, awards: ["🏆 a", "✨ b"] }] };
    for (const size of SIZES) {
      const pages = [0, 1, 2, 3].map((page) => plain({ ...withAwards, page }, size)).join();
      for (const line of [opening!, ...rounds!, "🏆 a · ✨ b"]) assert(shows(pages, line), pages);
    }
  });

  Deno.test(`a ${lang} shift shows the day, the breaks left and what a move would do`, async () => {
    const { press, board } = await sit({ lang, mode: "shift" });
    const model = await press("up");
    const { calendar, breaksLeft, moves, stress, bossAlert, ticketsDue, best } = board();
    const move = moves.at(-1)!;
    const ahead = (now: number, next: number) => now === next ? " " : `➜${next}`;
    for (const size of SIZES) {
      const screen = `${plain(model, size)} `.replaceAll("\n", " \n");
      for (
        const text of [
          labels.spareTurns(breaksLeft),
          ` ${stress}/100${ahead(stress, move.stress)}`,
          ` ${bossAlert}/5${ahead(bossAlert, move.bossAlert)}`,
          ` 0/${ticketsDue} `,
          ` 0/${best}➜${move.points}`,
          size.rows < 24 ? "" : (model.replies[0] as ShiftReply).reasons![move.tool]!,
        ]
      ) assert(screen.includes(text), `${text}\n${screen}`);
      for (const { tool, points } of calendar.flatMap(({ offers }) => offers)) {
        const { emoji } = model.tools.find(({ name }) => name === tool)!;
        const name = size.columns < 110 ? "" : ` ${titles[tool]} +`;
        assert.match(screen, new RegExp(`${emoji}${name}${points}(?!\\d)`));
      }
    }
  });

  Deno.test(`a ${lang} shift states its goal and explains its marks before any move`, async () => {
    const { press, board } = await sit({ lang, mode: "shift", seed: 20261225n });
    const model = await press();
    const { safe, risky, alert, forcesWork, endsDay, calms } = labels.calendar;
    for (const size of SIZES) {
      const screen = plain(model, size);
      assert(shows(screen, board().goal), screen);
      for (const mark of [`👀 ${forcesWork}`, `🍻 ${calms(2)}`, `🏃 ${endsDay}`]) {
        assert(screen.includes(mark), screen);
      }
      assert.equal(screen.split(endsDay).length, 2);
    }
    assert.match(plain(model), new RegExp(`^ ${safe} .*\\n ${risky} .*\\n ${alert} +👀`, "m"));
  });

  Deno.test(`in ${lang}, a losing move says when it loses, and previews no gain`, async () => {
    for (const meet of ["courtDisaster", "meetSlowLoss"] as const) {
      const table = await sit({ lang, mode: "shift" });
      const model = await table[meet]();
      const { moves, score, best, tickets, ticketsDue } = table.board();
      for (const size of SIZES) {
        for (const [cursor, { loses, endsDay }] of moves.entries()) {
          const screen = plain({ ...model, cursor }, size);
          const row = screen.split("\n").find((row) => row.includes("›"))!.slice(0, 40);
          assert.equal(row.includes("⛔"), loses !== null, screen);
          assert.equal(screen.includes(labels.confirm), loses !== null, screen);
          if (!loses) continue;
          assert(row.includes(endsDay ? labels.losesNow : labels.losesLater), screen);
          assert(screen.includes((endsDay ? labels.endsIn : labels.leadsTo)(labels.losses[loses])));
          assert(!row.includes("+"), screen);
          assert.match(screen, new RegExp(` ${score}/${best}(?!➜)`));
          assert.match(screen, new RegExp(`${labels.tickets} +\\S+ ${tickets}/${ticketsDue}(?!➜)`));
        }
      }
    }
  });

  Deno.test(`a ${lang} shift ends on its card, and on the best route only if asked`, async () => {
    const { finish, press, board, report } = await sit({ lang, mode: "shift" });
    const [end, route] = [await finish(), await press("b")];
    const { bestMoves, calendar, score, best, costs } = board();
    const { own, cost, best: heading } = labels.routeColumns;
    const named = (tool?: keyof typeof titles | null) => tool ? `\\S+ ${titles[tool]}` : "";
    for (const size of SIZES) {
      assert(report().every((line) => shows(plain(end, size), line)));
      assert(!plain(end, size).includes(own));
      const screen = plain(route, size);
      assert(shows(screen, labels.routeWorth(score, best)));
      assert.match(screen, new RegExp(`${own} +${cost} +${heading}`));
      bestMoves!.forEach((tool, turn) => {
        const { time, played } = calendar[turn]!;
        const lost = costs![turn] ? `-${costs![turn]}` : "";
        assert.match(screen, new RegExp(`${time} +${named(played)} *${lost} +${named(tool)}`));
      });
    }
  });

  Deno.test(`in ${lang}, a career's streak and rank and a notice are on the screen`, async () => {
    const { press } = await sit({ lang });
    const shifts = { played: 12, won: 12, perfect: 0 };
    const career = { breaks: 0, rank: "intern", achievements: [], combos: [], streak: 12, shifts };
    const notice = `⚠️ ${"The career cannot be kept. ".repeat(3)}`;
    for (const model of [await press(), await press("1"), await press("1")]) {
      const known = { ...model, status: { ...model.status, career } } as Model;
      for (const size of SIZES) assert(plain(known, size).includes(labels.streak(12)));
      assert.doesNotMatch(plain(known, SIZES[0]), /ChillMCP.*…/);
      assert(plain(known).includes(SCRIPTS[lang].awards.intern.name));
      if (model.isInLobby) continue;
      for (const size of SIZES) assert(shows(plain(withReply(model, { notice }), size), notice));
    }
  });

  Deno.test(`a terminal a column or a row too small says so in ${lang}`, async () => {
    const model = await (await sit({ lang })).press();
    for (const [columns, rows] of [[59, 20], [60, 19], [20, 8]] as const) {
      const screen = plain(model, { columns, rows });
      assert(shows(screen, labels.tooSmall("60x20", `${columns}x${rows}`)), screen);
    }
    assert.deepEqual(frame(model, { columns: 1, rows: 1 }).map((row) => stringWidth(row)), [1]);
  });
}

Deno.test("a set-up that fits stands before its punchline, and the rest waits a page", async () => {
  const told = await (await sit({ mode: "shift" })).press("3");
  const scene = [`☕ ${"Set it up. ".repeat(14)}`, "👀 Afterwards."];
  const model = withReply(told, { scene, summary: "Knock it down. ".repeat(6) });
  const [first, second] = [0, 1].map((page) => plain({ ...model, page }, SIZES[0]));
  assert(shows(first!, scene[0] + model.replies[0]!.summary), first);
  assert(shows(second!, model.replies[0]!.summary + scene[1]), second);
});

Deno.test("a narrow screen with rows to spare has the selected break's reason", async () => {
  const { press, board } = await sit({ mode: "shift" });
  const model = await press("up");
  const reason = (model.replies[0] as ShiftReply).reasons![board().moves[2]!.tool]!;
  assert(plain(model, { columns: 60, rows: 24 }).includes(reason));
});

Deno.test("a gauge is empty at zero, and fills with its level", async () => {
  const { press } = await sit({ mode: "classic" });
  for (let alert = 0; alert <= 5; alert++) {
    const screen = plain(await press(...alert > 0 ? ["1"] : []), SIZES[0]);
    assert(screen.includes(`${"▰".repeat(alert).padEnd(5, "∙")} ${alert}/5`), screen);
  }
});

/** The column of the boss, whose suit is the only thing in colour 17. */
function placeOfBoss(model: Model, size = SIZES[0]!) {
  const rows = frame(model, size).filter((row) => row.includes(";5;17m"));
  return Math.min(...rows.map((row) => stringWidth(`${row.split(";5;17m")[0]}m`)));
}

Deno.test("the boss comes nearer at each alert level, and all the way after a 👀", async () => {
  const { press } = await sit({ mode: "classic" });
  const models = [await press()];
  while (models.length <= 5) models.push(await press("1"));
  const watched = await (await sit({ mode: "shift" })).press("3");
  for (const size of SIZES) {
    const places = models.map((model) => placeOfBoss(model, size));
    assert(places.every((x, i) => i === 0 || x > places[i - 1]!), `${places}`);
    assert.equal(placeOfBoss(watched, size), places[5]);
  }
});

Deno.test("the calendar counts each 👀, and keeps of a past turn only what was done", async () => {
  const { press, board } = await sit({ mode: "shift" });
  const model = await press("2");
  const risks = board().calendar.slice(1).map(({ offers }) => offers[1]!.alert);
  assert.deepEqual(plain(model).match(/(?<=👀)\d/g)?.map(Number), risks);
  const rows = plain(model, SIZES[2]).match(/(?<= {3})\d\d:\d\d {2}.*/g)!.slice(-12);
  assert.deepEqual(rows.map((row) => row.split("👀").length - 1), [0, ...risks]);
});

Deno.test("a lost day shows no points", async () => {
  const { press, finish, board } = await sit({ mode: "shift" });
  await press("2");
  const screen = plain(await finish());
  assert(board().points > 0);
  assert.match(screen, new RegExp(`${LABELS.points} +∙+ 0/${board().best}`));
});

Deno.test("the picture is as large as it is asked to be, whatever is on the monitor", () => {
  for (const [width, rows] of [[29, 4], [43, 6], [73, 12]] as const) {
    const drawn = picture({ mood: "serene", nearness: 5, emoji: "☕", lateness: 1 }, width, rows);
    assert.deepEqual(drawn.map((row) => stringWidth(row)), Array(rows).fill(width));
    assert(drawn.join().includes("☕"));
  }
});

Deno.test("a wait shows its seconds, what the boss is doing and the way out", async () => {
  const { press, clock } = await sit({ mode: "classic" });
  await press(..."111111");
  await clock.advance(3_000);
  const model = await press();
  for (const text of [LABELS.waiting(17), model.wait!.message, LABELS.keys.cancel]) {
    assert(shows(plain(model, SIZES[0]), text), text);
  }
});

Deno.test("work is for a ticket up to the quota, and then for show", async () => {
  const { press, board } = await sit({ mode: "shift", seed: 20261232n });
  const seen = new Set();
  for (let model = await press(); !board().ending; model = await press("enter")) {
    const { tickets, ticketsDue, moves: [work] } = board();
    if (work!.loses) continue;
    const screen = plain({ ...model, cursor: 0 });
    const isDue = tickets < ticketsDue;
    assert.match(screen, isDue ? /Work +\+1 ticket/ : /Work +for show/);
    assert.equal(screen.includes(`${tickets}/${ticketsDue}➜${tickets + 1}`), isDue);
    seen.add(isDue);
  }
  assert.equal(seen.size, 2);
});

Deno.test("a selected break says if it forces work, calms the boss or ends the day", async () => {
  const { press, board, game } = await sit({ mode: "shift", seed: 20261225n });
  const { thenWork, endsTheDay, calms, unseen } = LABELS;
  const said = new Set();
  for (let model = await press(); !board().ending; model = await press("enter")) {
    for (const [cursor, { tool, alert, loses }] of board().moves.entries()) {
      if (tool === "work" || loses) continue;
      const isLast = tool === "leave_work" || board().turn === 11;
      const text = isLast ? endsTheDay : alert > 0 ? thenWork : alert < 0 ? calms : unseen;
      assert(plain({ ...model, cursor }).includes(text), `${text} ${game().status().position}`);
      said.add(text);
    }
  }
  assert.equal(said.size, 4);
});

Deno.test("the agent's eyes and the stress gauge take their colours from the mood", async () => {
  const model = await (await sit({ mode: "classic" })).press();
  for (
    const [mood, eyes, bar] of [["fresh", 33, 32], ["tired", 208, 33], ["burnt", 196, 31]] as const
  ) {
    const screen = frame({ ...model, status: { ...model.status, mood } }, SIZES[2]!).join("\n");
    assert(screen.includes(`5;231m  \x1b[38;5;${eyes}m`), mood);
    assert(screen.includes(`\x1b[${bar}m▰`), mood);
  }
});
