import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { dirname } from "node:path";
import { total } from "../../src/career/figures.ts";
import { parseExport } from "../../src/career/format.ts";
import { daysOf } from "../../src/career/history.ts";
import { deal } from "../../src/shift/deal.ts";
import { freshHome } from "../career/home.ts";
import { callLine, line, messagesIn } from "../support/server.ts";

// On Windows Deno ignores TZ.
const NEEDS_TZ = { ignore: Deno.build.os === "windows" };
const REMEMBER = "--remember --boss_alertness=0";
const STATUS = line("status", "resources/read", { uri: "chill://status" });
const EXPORT = Deno.readTextFileSync("tests/career/format_1/export.json");

const breaksIn = (exported: string) => total(parseExport(exported), "breaks");
const statusIn = (stdout: string) => JSON.parse(messagesIn(stdout).at(-1).result.contents[0].text);

/** A home with a store that a release wrote: by default, the first release of format 1. */
async function homeWithFixture(folder = "format_1") {
  const home = freshHome();
  await home.run("career");
  const file = home.file();
  Deno.removeSync(dirname(file), { recursive: true });
  Deno.mkdirSync(dirname(file));
  Deno.copyFileSync(`tests/career/${folder}/local_storage`, file);
  return home;
}

Deno.test("a store and an export of format 1 open whole", async () => {
  using stored = await homeWithFixture();
  using imported = freshHome();
  for (let i = 0; i < 2; i++) {
    const { stdout } = await imported.run("career import", EXPORT);
    assert.match(stdout, /36 breaks and 6 shifts/);
  }
  for (const home of [stored, imported]) {
    assert.deepEqual(JSON.parse(await home.exported()), JSON.parse(EXPORT));
    const { career } = statusIn((await home.run(REMEMBER, callLine(1) + STATUS)).stdout);
    assert.deepEqual([career.breaks, career.rank, career.combos], [37, "director", [
      "water_cycle",
    ]]);
    assert.deepEqual(career.shifts, { played: 6, won: 5, perfect: 4 });
    assert.deepEqual(JSON.parse(await home.exported()).shifts, JSON.parse(EXPORT).shifts);
  }
});

Deno.test("a store and an export with the history that 1.2.0 added open whole", async () => {
  const exported = Deno.readTextFileSync("tests/career/format_1_history/export.json");
  using stored = await homeWithFixture("format_1_history");
  using imported = freshHome();
  await imported.run("career import", exported);
  for (const home of [stored, imported]) {
    assert.deepEqual(JSON.parse(await home.exported()), JSON.parse(exported));
    assert.equal((await home.run("career story")).stdout.match(/📖/g)!.length, 3);
  }
});

Deno.test("without --remember nothing is read, and no store is made", async () => {
  using home = freshHome();
  for (const flags of ["--mode=classic", "--remember=false", "--mode=shift"]) {
    const { stdout } = await home.run(flags, callLine(1, "clock_in") + callLine(2) + STATUS);
    assert(!("career" in statusIn(stdout)));
  }
  await home.run("play", "coffee\n");
  assert.equal(home.file(), undefined);
});

Deno.test("six processes at once, of 200 breaks each, leave exactly 1,200", async () => {
  using home = freshHome();
  const runs = Array.from({ length: 6 }, () => home.run(REMEMBER, callLine(1).repeat(200)));
  for (const { stdout, stderr } of await Promise.all(runs)) {
    assert.deepEqual([messagesIn(stdout).length, stdout.includes("💾"), stderr], [200, false, ""]);
  }
  assert.equal(breaksIn(await home.exported()), 1200);
  assert.deepEqual(home.sql("select key from data where key like '%/sheet/%'"), []);
});

Deno.test("a kill keeps every break that was reported", async () => {
  using home = freshHome();
  let kept = 0;
  for (const killAt of [1, 7, 60, 150]) {
    const child = home.spawn(REMEMBER.split(" "));
    await new Blob([callLine(1).repeat(400)]).stream().pipeTo(child.stdin);
    let reported = 0;
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      const wasAlive = reported < killAt;
      reported += text.split("\n").length - 1;
      if (wasAlive && reported >= killAt) child.kill("SIGKILL");
    }
    await Promise.all([child.status, child.stderr.cancel()]);
    const added = breaksIn(await home.exported()) - kept;
    assert(added >= reported && added <= 400, `${reported} reported, ${added} kept`);
    kept += added;
  }
});

Deno.test("a store that cannot be used is left alone, and that is said once", async () => {
  type Home = ReturnType<typeof freshHome>;
  const faults: [RegExp, (home: Home) => unknown][] = [
    [
      /later|format 2/,
      ({ sql }) => sql(`update data set value = '{"format":2}' where key = 'chillmcp'`),
    ],
    [/full/, ({ sql }) => sql("insert into data values ('other', ?)", "x".repeat(10 * 2 ** 20))],
    [/cannot be/, ({ file }) => Deno.writeTextFileSync(file(), "not a database".repeat(99))],
  ];
  for (const [cause, spoil] of faults) {
    using home = await homeWithFixture();
    await home.exported();
    spoil(home);
    const before = Deno.readFileSync(home.file());
    const { code, stdout, stderr } = await home.run(REMEMBER, callLine(1).repeat(3) + STATUS);
    const texts = messagesIn(stdout).slice(0, 3).map(({ result }) => result.content[0].text);
    assert.deepEqual(texts.map((text) => text.includes("💾")), [true, false, false]);
    assert.match(texts[0], cause);
    assert.deepEqual([code, stderr, statusIn(stdout).breaks], [0, "", 3]);
    const refusal = await home.run("career import", EXPORT);
    assert(refusal.code === 1 && cause.test(refusal.stderr), refusal.stderr);
    assert(Buffer.from(before).equals(Deno.readFileSync(home.file())), `${cause}`);
  }
});

Deno.test("a damaged record costs only itself, and an export without it exits 1", async () => {
  using home = await homeWithFixture();
  home.sql("update data set value = substr(value, 1, 99) where key like '%/filed/2025/%'");
  const { code, stdout, stderr } = await home.run("career export");
  assert.deepEqual([code, breaksIn(stdout), parseExport(stdout).shifts.size], [1, 36, 3]);
  assert.match(stderr, /1 damaged record.*\nIts folder is/);
});

Deno.test("an export saved on Windows imports as a clean one does", async () => {
  const crlf = `\ufeff${EXPORT.replaceAll("\n", "\r\n")}`;
  for (const bytes of [Buffer.from(crlf), Buffer.from(crlf, "utf16le")]) {
    using home = freshHome();
    await home.run("career import", new Uint8Array(bytes));
    assert.deepEqual(JSON.parse(await home.exported()), JSON.parse(EXPORT));
  }
});

Deno.test("a bad import names its fault and changes nothing", async () => {
  using home = freshHome();
  const faults = [
    ["", /empty/],
    [EXPORT.slice(0, -9), /cut short/],
    ['{"name":"left-pad"}', /not an export/],
    [EXPORT.replace('"format": 1', '"format": 2'), /format 2; upgrade/],
    [EXPORT.replace('"result": null', '"result": "\\u001b"'), /damaged at "shifts.2026-01-03/],
    [EXPORT.replace('"2026-01-03": {', '"\\u001b[2J": {'), /damaged at "shifts.\\u001b/],
  ] as const;
  for (const [text, cause] of faults) {
    const { code, stdout, stderr } = await home.run("career import", text);
    assert.deepEqual([code, stdout], [1, ""]);
    assert.match(stderr, cause);
  }
  assert.deepEqual(home.sql("select key from data"), []);
});

Deno.test("forget needs a yes", async () => {
  using home = await homeWithFixture();
  for (const answer of ["", "n\n", "yesterday\n"]) {
    assert.equal((await home.run("career forget", answer)).code, 1);
  }
  assert.equal(breaksIn(await home.exported()), 36);
  for (const [flags, answer] of [["career forget", "Y\r\n"], ["career forget --yes", ""]]) {
    assert.equal((await home.run(flags!, answer)).code, 0);
    assert.match((await home.run("career")).stdout, /no file on you/);
    await home.run("career import", EXPORT);
  }
});

Deno.test("the streak holds over a change of time zone, either way", NEEDS_TZ, async () => {
  using home = freshHome();
  const inZone = async (TZ: string, input = "") =>
    statusIn((await home.run("--remember --mode=shift", input + STATUS, { TZ })).stdout);
  // These are exactly a day apart.
  const [west, east] = ["Pacific/Honolulu", "Pacific/Kiritimati"];
  for (const [zone, streak] of [[west, 1], [east, 2]] as const) {
    const { moves } = deal(BigInt((await inZone(zone)).seed)).best;
    const calls = ["clock_in", ...moves.map(({ tool }) => tool)].map((name) => callLine(1, name));
    assert.equal((await inZone(zone, calls.join(""))).career.streak, streak);
  }
  assert.equal((await inZone(west)).career.streak, 2);
});

Deno.test("the history and the serial go with an export, and forget erases them", async () => {
  using home = freshHome();
  using other = freshHome();
  const turn = callLine(1, "log_work", { arguments: { event: "turn_end" } });
  const runs = Array.from(
    { length: 4 },
    () => home.run("--remember --real_work --chatter=normal", turn + turn),
  );
  const told = (await Promise.all(runs)).flatMap(({ stdout }) =>
    stdout.match(/ChillMCP: \S+/g) ?? []
  );
  told.push(
    ...(await home.run("--remember --real_work --chatter=normal", turn)).stdout.match(
      /ChillMCP: \S+/g,
    ) ?? [],
  );
  assert.deepEqual(told, ["ChillMCP: 📖"]);

  await other.run("career import", await home.exported());
  assert.equal(await other.exported(), await home.exported());
  const days = daysOf(parseExport(await other.exported()).history!);
  assert.equal([...days.values()].reduce((sum, { turns }) => sum + turns, 0), 9);
  assert.match((await other.run("career story")).stdout, /^📖 .* 1\/30: .*\n$/);
  await other.run("career forget --yes");
  assert.doesNotMatch(await other.exported(), /history/);
  assert.match((await other.run("career story")).stdout, /No episode/);
});
