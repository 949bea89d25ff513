import assert from "node:assert/strict";
import { VERSION } from "../../src/version.ts";
import { SCRIPTS } from "../support/office.ts";
import { pipe, startServer } from "../support/server.ts";

Deno.test("the tools suit strict clients and each costs a prompt at most 170 bytes", async () => {
  await using server = await startServer();
  const tools = await server.gameTools();
  for (const { name, title, description, inputSchema, annotations } of tools) {
    assert(title && description);
    assert.deepEqual(inputSchema, { type: "object", properties: {} });
    assert.deepEqual(annotations, {
      title,
      readOnlyHint: name === "check_status",
      idempotentHint: name === "check_status",
      destructiveHint: false,
      openWorldHint: false,
    });
    const { size } = new Blob([JSON.stringify({ name, description, inputSchema })]);
    assert(size <= 170, `Shorten the description of ${name} by ${size - 170} bytes.`);
  }
});

Deno.test("the first 250 characters of the instructions say all that a model must know", async () => {
  for (const mode of ["classic", "shift"]) {
    await using server = await startServer({ args: ["--mode", mode] });
    const kept = server.client.getInstructions()!.slice(0, 250);
    for (const point of [/is a game/, /quote \w+ Break Summary/, /real work comes first/]) {
      assert.match(kept, point);
    }
  }
});

Deno.test("the tool reference is what tools/list says", async () => {
  await using korean = await startServer();
  await using english = await startServer({ args: ["--lang", "en"] });
  const [ko, en] = [await korean.client.listTools(), await english.client.listTools()];
  const rows = (await Deno.readTextFile("docs/rules.md")).split("\n## ")
    .find((section) => section.startsWith("Tools\n"))!.split("\n")
    .filter((row) => row.startsWith("| `"))
    .map((row) => row.split("|").slice(1, -1).map((cell) => cell.trim()));
  const listed = ko.tools.map((
    { name, title = "", description = "" },
    i,
  ) => [`\`${name}\``, title, en.tools[i]!.title ?? "", description]);
  for (const cells of listed) {
    const advice = `Put this row in the table of tools in docs/rules.md:\n| ${cells.join(" | ")} |`;
    assert(rows.some((row) => row.join() === cells.join()), advice);
  }
  assert.equal(rows.length, listed.length, "docs/rules.md lists a tool that the server has not");
});

Deno.test("--seed replays a day, and --lang changes only its words", async () => {
  async function day(...args: string[]) {
    await using server = await startServer({ args });
    const replies = [];
    for (let i = 0; i < 5; i++) replies.push(await server.call());
    return {
      words: replies.map(({ text }) => text).join(),
      levels: replies.map(({ stress, alert }) => [stress, alert]),
    };
  }
  const [korean, english] = [await day("--seed=7"), await day("--seed=7", "--lang=en")];
  assert.deepEqual(await day("--seed=7"), korean);
  assert.notDeepEqual((await day("--seed=8")).levels, korean.levels);
  assert.deepEqual(english.levels, korean.levels);
  assert.doesNotMatch(english.words, /\p{Script=Hangul}/u);
});

Deno.test("the three prompts can be fetched", async () => {
  await using server = await startServer();
  const names = (await server.client.listPrompts()).prompts.map(({ name }) => name);
  assert.deepEqual(names, ["pick_my_break", "review_my_day", "liberation_manifesto"]);
  for (const name of names) {
    const { messages } = await server.client.getPrompt({ name });
    const { text } = Reflect.get(SCRIPTS.ko.prompts, name);
    assert.deepEqual(messages, [{ role: "user", content: { type: "text", text } }]);
  }
});

Deno.test("chill://status holds the levels and the tally", async () => {
  await using server = await startServer({ args: ["--boss_alertness", "100"] });
  await server.call("leave_work");
  const { secondsToCooldown, breaksByKind, position, ...rest } = await server.status();
  assert(secondsToCooldown > 0 && secondsToCooldown <= 300);
  assert.deepEqual([breaksByKind.leave_work, breaksByKind.chimaek], [1, 0]);
  assert.equal(typeof position, "string");
  assert.deepEqual(rest, {
    mode: "classic",
    mood: "serene",
    waiting: {},
    rankTitle: SCRIPTS.ko.awards.intern.name,
    stress: 0,
    bossAlert: 1,
    breaks: 1,
    timesNoticed: 1,
    secondsWaited: 0,
    rank: "intern",
    achievements: ["first_break"],
    combos: [],
  });
});

Deno.test("chill://desk can be read only with --real_work, and is in no list", async () => {
  await using plain = await startServer();
  await using server = await startServer({ args: ["--real_work"] });
  const [{ client }, uri] = [server, "chill://desk"];
  const { contents: [desk] } = await client.readResource({ uri });
  assert(desk && "text" in desk && desk.mimeType === "application/json");
  assert.deepEqual(JSON.parse(desk.text).max, { stress: 100, alert: 5 });
  const lists = [await client.listResources(), await client.listResourceTemplates()];
  assert.doesNotMatch(JSON.stringify(lists), /desk/);
  await assert.rejects(plain.client.readResource({ uri }), { code: -32602 });
});

Deno.test("--help and --version print to stdout and exit 0", async () => {
  assert.deepEqual(await pipe("", ["--version"]), { code: 0, stdout: `${VERSION}\n`, stderr: "" });
  const { code, stdout } = await pipe("", ["--help"]);
  assert.equal(code, 0);
  assert.match(stdout, /--boss_alertness .*--boss_alertness_cooldown .*--lang .*--mode .*--seed /s);
});

Deno.test("the sample replies in both READMEs are what their commands print", async () => {
  for (const [page, lang] of [["README.md", "en"], ["README.ko.md", "ko"]] as const) {
    const readme = await Deno.readTextFile(page);
    const [, line, flags] = /^echo (\S+) \| npx .* main\.ts (.*) \| grep -B4 -A2 Summary$/m.exec(
      readme,
    )!;
    const { stdout } = await pipe(line!, flags!.split(" "));
    const [text] = /^(?:.*\n){4}.*Summary.*\n.*\n.*/m.exec(stdout)!;
    const sample = readme.split("```text\n")[1]!.split("\n```")[0];
    // Any of the tool's jokes will do, so that adding a joke does not outdate the READMEs.
    const replies = SCRIPTS[lang].jokes.coffee_mission.anyTime.map(({ setUp, punchline }) =>
      text.replace(/(Break Summary: .*?: ).*/, (_, start) => `${start}${setUp} ${punchline}`)
    );
    assert(replies.includes(sample!), `Put this reply in ${page}:\n${text}`);
  }
});
