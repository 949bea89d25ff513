import assert from "node:assert/strict";
import { WORK_EVENTS } from "../../src/catalog.ts";
import { createServer } from "../../src/mcp/server.ts";
import { Wire } from "../../src/wire/serve.ts";
import { Machine } from "../career/support.ts";
import { type Options, simulateWork } from "../real_work/support.ts";
import { request } from "../wire/support.ts";

/** A game with real work, behind the SDK. */
function serve(options?: Options) {
  const work = simulateWork(options);
  let heard = "";
  const wire = new Wire(() => createServer(work.game), (line) => heard = line);
  async function ask(method: string, params?: object) {
    await wire.handleLine(request("1", method, JSON.stringify(params)));
    return JSON.parse(heard).result;
  }
  const call = (args: object) => ask("tools/call", { name: "log_work", arguments: args });
  return { ...work, ask, call };
}

Deno.test("log_work is listed with typed and described arguments, and hidden from the model", async () => {
  const { tools } = await serve().ask("tools/list");
  const { inputSchema, _meta } = tools.find(({ name }: { name: string }) => name === "log_work");
  const { event, tool, seconds, silent } = inputSchema.properties;
  assert.deepEqual([event.enum, inputSchema.required], [WORK_EVENTS, ["event"]]);
  assert.deepEqual([tool.type, seconds.type, silent.type], ["string", "number", "boolean"]);
  assert([event, tool, seconds, silent].every(({ description }) => description));
  assert.deepEqual(_meta, { ui: { visibility: ["app"] } });
});

Deno.test("arguments as hooks send them mean the same as clean ones", async () => {
  async function turn(event: unknown, tool?: unknown, seconds?: unknown, silent?: unknown) {
    const { call, pass } = serve();
    pass(20 * 60);
    return [
      await call({ event, tool, seconds, other: 1 }),
      await call({ event: " Turn-End\n", silent }),
    ];
  }
  const slow = await turn("step", "Bash", 150);
  assert.deepEqual(await turn("STEP", " bash ", " 150.0 ", "False"), slow);
  const bare = await turn("step");
  assert.notDeepEqual(bare, slow);
  for (const nothing of ["", " ", null, {}, "null", "${tool_name}"]) {
    assert.deepEqual(await turn("step", nothing, nothing, nothing), bare);
  }
  const silent = await turn("step", "", 0, true);
  assert.deepEqual([await turn("step", 7, "0", " True "), silent[1].content[0].text], [
    silent,
    "{}",
  ]);
});

Deno.test("a bad argument is named in an error result that has the levels, and changes nothing", async () => {
  const { game, call } = serve();
  const before = [game.status(), game.report()];
  const cases = [
    ...["lunch", 7, "", undefined].map((event) =>
      [{ event }, /"step".*"turn_end".* at event/] as const
    ),
    ...[-1, 1e308, 2_592_001, "soon", "1e3", "9".repeat(400), true]
      .map((seconds) => [{ event: "step", seconds }, / at seconds/] as const),
    ...["maybe", 1].map((silent) => [{ event: "step", silent }, /boolean.* at silent/] as const),
  ];
  for (const [args, cause] of cases) {
    const { isError, content, _meta } = await call(args);
    assert.deepEqual([isError, _meta["chillmcp/reply"].after], [true, { stress: 50, alert: 0 }]);
    assert.match(content[0].text, cause);
  }
  assert.deepEqual([game.status(), game.report()], before);
  assert.equal((await call({ event: "step", seconds: 2_592_000 })).isError, undefined);
});

Deno.test("a tool's name, however odd or long, reaches no reply and no store", async () => {
  const machine = new Machine();
  const { game, call, pass } = serve({ machine });
  const said: unknown[] = [];
  for (const name of ["SECRET", "\x1b[2J{steps} | $& SECRET\n", "SECRET".repeat(1e5), ["SECRET"]]) {
    for (const event of ["step", "failure", "interruption", "turn_end", name]) {
      pass(1200);
      said.push(await call({ event, tool: name }), await call({ event: "step", seconds: name }));
    }
  }
  said.push(await game.use("check_status"), game.status(), game.report(), [...machine.records]);
  assert(game.status().career!.breaks > 0);
  assert.doesNotMatch(JSON.stringify(said), /secret/i);
});
