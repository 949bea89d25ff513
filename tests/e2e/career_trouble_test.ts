import assert from "node:assert/strict";
import { basename, dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { total } from "../../src/career/figures.ts";
import { parseExport } from "../../src/career/format.ts";
import { freshHome } from "../career/home.ts";
import { callLine, launch } from "../support/server.ts";

const EXPORT = Deno.readTextFileSync("tests/career/format_1/export.json");
const breaksIn = (exported: string) => total(parseExport(exported), "breaks");

Deno.test("a break taken while the store is locked is saved at the exit", async () => {
  using home = freshHome();
  const child = home.spawn(["--remember", "--boss_alertness=0"]);
  const input = child.stdin.getWriter();
  const output = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  async function takeBreak() {
    await input.write(new TextEncoder().encode(callLine(1)));
    let line = "";
    while (!line.endsWith("\n")) line += (await output.read()).value ?? assert.fail("it ended");
    return line.includes("💾");
  }

  const notices = [await takeBreak()];
  {
    using database = new DatabaseSync(home.file());
    database.exec("begin immediate");
    notices.push(await takeBreak());
  }
  for (let i = 0; i < 3; i++) notices.push(await takeBreak());
  await input.close();
  await Promise.all([child.status, child.stderr.cancel(), output.cancel()]);
  assert.deepEqual(notices, [false, true, false, false, false]);
  assert.equal(breaksIn(await home.exported()), 5);
});

Deno.test("with a store cut in half, each command names its folder and a way out that works", async () => {
  using home = freshHome();
  await home.run("career import", EXPORT);
  home.sql("pragma wal_checkpoint(truncate)");
  const folder = dirname(home.file());
  Deno.truncateSync(home.file(), Deno.statSync(home.file()).size / 2);
  for (const command of ["career", "career export", "career import", "career forget --yes"]) {
    const { code, stderr } = await home.run(command, EXPORT);
    assert.equal(code, 1);
    assert.match(
      stderr,
      /malformed\nIts folder is .*move that folder.*cat FILE \| chillmcp career import/s,
    );
    const name = /\.[jt]s$/.test(launch().args.join()) ? basename(folder) : "chillmcp";
    assert(stderr.split("\n")[1]!.includes(name), stderr);
  }
  Deno.renameSync(folder, `${folder}-old`);
  assert.match((await home.run("career import", EXPORT)).stdout, /36 breaks/);
});

Deno.test("a full store is explained by the career command, and can still be exported", async () => {
  using home = freshHome();
  await home.run("career import", EXPORT);
  home.sql("insert into data values ('chillmcp/junk', ?)", "x".repeat(10 * 2 ** 20));
  const { code, stdout, stderr } = await home.run("career");
  assert.deepEqual([code, /Breaks 36/.test(stdout)], [1, true]);
  assert.match(stderr, /is full\nIts folder is .*career export > FILE/s);
  assert.equal(breaksIn(await home.exported()), 36);
  assert.equal((await home.run("career forget --yes")).code, 0);
  assert.equal((await home.run("career import", EXPORT)).code, 0);
});

Deno.test("an import that is too large or has absurd counts changes nothing", async () => {
  using home = freshHome();
  await home.run("career import", EXPORT);
  const before = await home.exported();
  const changed = (change: object) => JSON.stringify({ ...JSON.parse(EXPORT), ...change });
  const heard = Object.fromEntries(Array.from({ length: 600_000 }, (_, i) => [`l${i}`, 1]));
  const cases = [
    [changed({ heard }), /career would be over the limit of 2 MiB/],
    [changed({ desks: { other: { breaks: 1e9 + 1 } } }), /count over the limit of 1000000000/],
    [EXPORT.padEnd(16 * 2 ** 20 + 1), /it is over the limit of 16 MiB/],
  ] as const;
  for (const [text, cause] of cases) {
    const { code, stderr } = await home.run("career import", text);
    assert.equal(code, 1);
    assert.match(stderr, new RegExp(`^chillmcp: nothing was imported: .*${cause.source}\n$`));
  }
  assert.equal(await home.exported(), before);
});

Deno.test("a file name gets a hint about | and >", async () => {
  using home = freshHome();
  for (const command of ["career import saved.json", "career export saved.json"]) {
    const { code, stderr } = await home.run(command);
    assert.equal(code, 2);
    assert.match(stderr, /cat FILE \| chillmcp career import.*career export > FILE/);
  }
});

Deno.test(
  "a folder on stdin is refused in one line",
  { ignore: Deno.build.os === "windows" },
  () => {
    using home = freshHome();
    const { command, args } = launch(["career", "import"]);
    const inShell = { args: ["-c", '"$@" </', "sh", command, ...args], env: home.env };
    const { code, stderr } = new Deno.Command("sh", inShell).outputSync();
    assert.equal(code, 1);
    assert.match(
      new TextDecoder().decode(stderr),
      /^chillmcp: nothing was imported: .*directory.*\n$/,
    );
  },
);
