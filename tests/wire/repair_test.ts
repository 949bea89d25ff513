import assert from "node:assert/strict";
import * as fc from "fast-check";
import { addTutorial, text } from "./tutorial.ts";
import { idIn, openWire, request } from "./support.ts";

const ODD = ["null", '""', "[]", "{}", "0", "false", '"x"', "[1]", '{"a":null}', "1e400"];
const LISTS = ["tools/list", "prompts/list", "resources/list", "resources/templates/list"];

Deno.test("a request that needs no params is served whatever they hold", async () => {
  const { ask } = openWire();
  for (const method of ["ping", "initialize", ...LISTS]) {
    const clean = await ask(method);
    assert("result" in clean);
    for (const odd of ODD) {
      const members = ["cursor", "_meta", "task", "protocolVersion", "capabilities", "clientInfo"];
      assert.deepEqual(await ask(method, odd), clean);
      assert.deepEqual(await ask(method, `{${members.map((key) => `"${key}":${odd}`)}}`), clean);
    }
  }
});

Deno.test("a member that is never read changes no reply", async () => {
  const [clean, wire] = [openWire(), openWire()];
  const [prompt] = Object.keys(wire.game.prompts);
  for (const odd of ODD) {
    const meta = `{"progressToken":${odd},"io.modelcontextprotocol/related-task":${odd}}`;
    const extra = `"arguments":${odd},"task":${odd},"_meta":${meta}`;
    for (
      const [method, needed] of [
        ["tools/call", '"name":"chimaek"'],
        ["prompts/get", `"name":"${prompt}"`],
        ["resources/read", '"uri":"chill://status"'],
        ["initialize", '"protocolVersion":"2024-11-05"'],
      ] as const
    ) {
      const expected = await clean.ask(method, `{${needed}}`);
      assert("result" in expected && !expected.result.isError);
      assert.deepEqual(await wire.ask(method, `{${needed},${extra}}`), expected);
    }
    for (const member of ["jsonrpc", "result", "error", "trace"]) {
      const [reply] = await wire.send(`{"id":1,"method":"ping","${member}":${odd}}`);
      assert.deepEqual(JSON.parse(reply!), { jsonrpc: "2.0", id: 1, result: {} });
    }
  }
});

Deno.test("a missing or unknown name gets -32602 and the names that would do", async () => {
  const { ask, game } = openWire();
  for (
    const [method, key, example] of [
      ["tools/call", "name", "take_a_break"],
      ["prompts/get", "name", Object.keys(game.prompts)[0]],
      ["resources/read", "uri", "chill://status"],
    ] as const
  ) {
    for (const params of [undefined, ...ODD, `{"${key}":null}`, `{"${key}":7}`, `{"${key}":""}`]) {
      const { error } = await ask(method, params);
      assert.equal(error.code, -32602);
      assert(error.message.startsWith(`${method} needs params.${key}; use one of: ${example}`));
    }
    for (const name of ["nap", "constructor", "__proto__", "chill://nap", "낮잠"]) {
      const { error } = await ask(method, `{"${key}":"${name}"}`);
      assert.equal(error.code, -32602);
      assert.match(error.message, new RegExp(`^Unknown \\w+ "${name}"; use one of: ${example}`));
    }
    const { error } = await ask(method, `{"${key}":"\\u001b${"a".repeat(9_999)}"}`);
    assert(error.message.length < 400 && !error.message.includes("\x1b"));
  }
  assert.equal(game.status().breaks, 0);
});

Deno.test("an unknown method gets -32601, whatever its params", async () => {
  const { ask } = openWire();
  for (const method of ["nap", "resources/subscribe", "toString", "notifications/initialized"]) {
    const { error } = await ask(method, "null");
    assert.equal(error.code, -32601);
    assert.match(error.message, new RegExp(`"${method}".*tools/call`));
  }
});

Deno.test("a line with no readable id is refused with none, and told why", async () => {
  const { send } = openWire();
  for (
    const [line, code, cause] of [
      ['{"id":1,', -32700, /not JSON.*one JSON-RPC message a line/],
      ['{"id":01,"method":"ping"}', -32700, /not JSON/],
      ["Content-Length: 40", -32700, /Content-Length.*one JSON-RPC message a line/],
      ['{"id":1,"method":"ping"}content-length:2', -32700, /Content-Length/],
      ['[{"id":1,"method":"ping"}]', -32600, /batches/],
      ["[]", -32600, /batches/],
      ...["null", "7", '"ping"', "{}", '{"method":1}'].map((line) =>
        [line, -32600, /"method"/] as const
      ),
      ...["null", "true", "{}", "[1]"].map((id) =>
        [`{"id":${id},"method":"ping"}`, -32600, /"id"/] as const
      ),
      ['{"id":null,"method":"nap"}', -32600, /"id"/],
    ] as const
  ) {
    const [{ error, ...rest }, ...more] = (await send(line)).map((text) => JSON.parse(text));
    assert.deepEqual([error.code, rest, more], [code, { jsonrpc: "2.0" }, []], line);
    assert.match(error.message, cause);
  }
});

Deno.test("notifications, responses and blank lines get no reply, well-formed or not", async () => {
  const { send, game } = openWire();
  const lines = ODD.flatMap((odd) => [
    `{"method":"notifications/initialized","params":${odd}}`,
    `{"method":"notifications/initialized","id":null,"jsonrpc":${odd}}`,
    `{"method":"notifications/cancelled","params":${odd}}`,
    `{"method":"tools/call","params":{"name":"chimaek","arguments":${odd}}}`,
    `{"id":${odd},"result":${odd}}`,
    `{"id":1,"method":null,"error":${odd}}`,
  ]);
  assert.deepEqual(await send("", ...lines), []);
  assert.equal(game.status().breaks, 0);
});

Deno.test("the page is listed only to a client that declares MCP Apps, and read by any", async () => {
  const page = "ui://chillmcp/office.html";
  const apps = '"io.modelcontextprotocol/ui"';
  for (
    const [extensions, listed] of [
      [`{${apps}:{"mimeTypes":["text/html;profile=mcp-app"]},"other":null}`, [page]],
      [`{${apps}:null}`, []],
      ['{"other":{}}', []],
      ["null", []],
    ] as const
  ) {
    const { ask } = openWire();
    await ask("initialize", `{"capabilities":{"roots":true,"extensions":${extensions}}}`);
    const { resources } = (await ask("resources/list")).result;
    assert.deepEqual(resources.map(({ uri }: { uri: string }) => uri), [
      "chill://status",
      ...listed,
    ]);
    assert.deepEqual((await ask("resources/templates/list")).result, { resourceTemplates: [] });
    assert.match(
      (await ask("resources/read", `{"uri":"${page}"}`)).result.contents[0].text,
      /<html/,
    );
  }
});

Deno.test("a task is served as a plain call, its progress too", async () => {
  const { send, listen, provoke } = openWire({ alertness: 100 });
  await provoke();
  const _meta = { progressToken: 1, "io.modelcontextprotocol/related-task": { taskId: "a" } };
  const params = JSON.stringify({ name: "chimaek", task: { ttl: 1 }, _meta });
  assert.match((await send(request("7", "tools/call", params)))[0]!, /notifications\/progress/);
  assert.match((await listen(20_000)).at(-1)!, /Break Summary/);
});

Deno.test("a bad part of a param costs only itself, however many there are", async () => {
  const { ask, send } = openWire({}, addTutorial);
  const junk = Object.fromEntries([...Array(30).keys()].map((key) => [`junk${key}`, null]));
  assert(
    (await ask("prompts/get", JSON.stringify({ name: "pick_my_break", arguments: junk }))).result,
  );
  const { result } = await ask(
    "prompts/get",
    '{"name":"excuse","arguments":{"topic":"x","y":null}}',
  );
  assert.equal(result.messages[0].content.text, "Excuse x");

  await ask(
    "initialize",
    '{"capabilities":{"roots":7,"elicitation":{}},"clientInfo":{"name":"a"}}',
  );
  assert.match((await send(request("1", "tools/call", '{"name":"order"}')))[0]!, /chickens/);
  await send('{"id":0,"result":{"action":"cancel"}}');
});

Deno.test("params that any other method cannot use get a readable -32602", async () => {
  const { error } = await openWire({}, addTutorial).ask("completion/complete", '{"ref":7}');
  assert.deepEqual(error, { code: -32602, message: "completion/complete needs params.ref" });
});

Deno.test("a handler that fails runs once, and its own words come back", async () => {
  let runs = 0;
  const said = "MCP error -32602: Resource x not found";
  const { ask } = openWire({}, (server) => {
    server.registerTool("fail", {}, () => ({ ...text(said), isError: true }));
    server.registerResource("jam", "jam:page", {}, () => {
      throw new Error(`paper jam ${++runs}`);
    });
  });
  const params = '{"uri":"jam:page","_meta":{"progressToken":1.5}}';
  assert.deepEqual((await ask("resources/read", params)).error, {
    code: -32603,
    message: "paper jam 1",
  });
  assert.deepEqual((await ask("tools/call", '{"name":"fail"}')).result.content, text(said).content);
});

Deno.test("any request is answered once under its id, and never with an internal error", async () => {
  const { send } = openWire();
  const methods = ["initialize", "ping", "tools/call", "prompts/get", "resources/read", ...LISTS];
  const key = fc.constantFrom(
    ...["name", "uri", "arguments", "cursor", "task", "_meta", "progressToken", "__proto__"],
    ...["capabilities", "elicitation", "extensions", "clientInfo", "icons", "toString", "0"],
  );
  const names = ["chimaek", "pick_my_break", "chill://status"];
  const values = [fc.constantFrom(null, true, 0, 1.5, "", "x", ...names)];
  const params = fc.dictionary(key, fc.anything({ key, values, maxDepth: 3 }));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...methods), params, async (method, params) => {
      const lines = await send(request("7", method, JSON.stringify(params)));
      assert.deepEqual(lines.map(idIn), ["7"]);
      assert([undefined, -32602].includes(JSON.parse(lines[0]!).error?.code), lines[0]);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
