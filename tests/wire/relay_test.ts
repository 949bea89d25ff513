import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { McpServer } from "../../src/mcp/sdk.ts";
import { Relay } from "../../src/wire/relay.ts";
import { addTutorial, text } from "./tutorial.ts";
import { cancel, idIn, openWire, request } from "./support.ts";

const IDS = [
  ...["0", "-0", "1", "-1", "1.5", "2.0", "1E3", "1e400", "-1e-400"],
  ...["9007199254740993", "1801234567890123456", "1801234567890123457", "9".repeat(400)],
  ...["", "0", "1", "1.0", "\0zero", "\ud800", "둘", '"id":1', "__proto__"].map((id) =>
    JSON.stringify(id)
  ),
];

function call(id: string, token = "null") {
  return request(id, "tools/call", `{"name":"show_meme","_meta":{"progressToken":${token}}}`);
}

async function watched() {
  const wire = openWire({ alertness: 100 });
  await wire.provoke();
  return wire;
}

Deno.test("any string or number comes back as it was written, served or refused", async () => {
  const { send } = openWire();
  for (const id of IDS) {
    const lines = [
      call(id),
      request(id, "ping"),
      request(id, "tools/call"),
      request(id, "nap"),
      `{"id":${id}}`,
    ];
    assert.deepEqual((await send(...lines)).map(idIn), lines.map(() => id));
  }
});

Deno.test("an id keeps its digits wherever and however its key is written", async () => {
  const { send } = openWire();
  const id = "1801234567890123457";
  const deep = `${'{"id":['.repeat(50_000)}${"]}".repeat(50_000)}`;
  const lines = [
    `{ "method" : "ping" , "id"\t: ${id} }`,
    `{"\\u0069\\u0064":${id},"method":"ping"}`,
    `{"params":{"id":1,"a":":2","b":"\\"id\\":3"},"id":${id},"method":"ping","x":{"id":4}}`,
    request(id, "tools/call", `{"name":"show_meme","arguments":${deep}}`),
    request(id, "tools/call", `{"name":"show_meme","arguments":${deep.replaceAll("id", "0")}}`),
    request(id, "initialize", `{"capabilities":{"extensions":{"a":${deep}}}}`),
  ];
  const replies = await send(...lines);
  assert.deepEqual(
    replies.map((line) => [idIn(line), "result" in JSON.parse(line)]),
    lines.map(() => [id, true]),
  );
});

Deno.test("a cancellation ends the wait with that id and no other", async () => {
  for (const id of IDS) {
    const { send, listen, game } = await watched();
    assert.deepEqual(await send(...IDS.map((id) => call(id)), cancel(id)), []);
    assert.deepEqual((await listen(20_000)).map(idIn), IDS.filter((other) => other !== id));
    assert.equal(game.status().breaks, 5 + IDS.length - 1);
  }
});

Deno.test("a cancellation of 1 finds 1.0, and one of no known id does nothing", async () => {
  const { send, listen } = await watched();
  const strays = ["3", "null", "[2]", "{}", '"2"', "2.05", "20"].map(cancel);
  await send(call("1.0"), call("2"), cancel("1"), ...strays);
  assert.deepEqual((await listen(20_000)).map(idIn), ["2"]);
});

Deno.test("requests that share an id are all answered, or all cancelled", async () => {
  const { send, listen, game } = await watched();
  const calls = ["1", "1", "2", "2"].map((id) => call(id));
  assert.deepEqual((await send(...calls, request("1", "ping"), cancel("1"))).map(idIn), ["1"]);
  assert.deepEqual((await listen(20_000)).map(idIn), ["2", "2"]);
  assert.equal(game.status().breaks, 7);
});

Deno.test("a progress token comes back as it was written, until the cancellation", async () => {
  for (const token of IDS.filter((id) => id !== '""')) {
    const { send, listen } = await watched();
    const lines = [...await send(call("7", token)), ...await listen(2_000)];
    assert.deepEqual(lines.map((line) => line.includes(`"progressToken":${token},`)), [
      true,
      true,
      true,
    ]);
    assert.deepEqual([...await send(cancel("7")), ...await listen(20_000)], []);
  }
});

Deno.test("with no progress token a wait is silent and sleeps once", async () => {
  for (const token of ["null", '""', "{}", "[]", "false"]) {
    const { send, listen, clock } = await watched();
    assert.deepEqual(await send(call("7", token)), []);
    assert.deepEqual([...clock.timers].map(({ dueMs }) => dueMs - clock.nowMs()), [20_000]);
    assert.deepEqual((await listen(20_000)).map(idIn), ["7"]);
  }
});

Deno.test("replies keep the order of their requests, a page that must be loaded too", async () => {
  const { send } = openWire();
  const page = request("1", "resources/read", '{"uri":"ui://chillmcp/office.html"}');
  const lines = await send(page, call("2"), request("3", "nap"), request("4", "ping"));
  assert.deepEqual(lines.map(idIn), ["1", "2", "3", "4"]);
});

Deno.test("a slow read is answered before the next line is taken", async () => {
  const { send } = openWire({}, (server) => {
    server.registerResource("slow", "slow:page", {}, () => setTimeout(20, { contents: [] }));
  });
  const lines = await send(request("1", "resources/read", '{"uri":"slow:page"}'), call("2"));
  assert.deepEqual(lines.map(idIn), ["1", "2"]);
});

Deno.test("a request that has been answered is forgotten, so it cannot be cancelled", async () => {
  const server = new McpServer({ name: "tests", version: "1" });
  const relay = new Relay(server, () => {});
  await relay.ask({ id: "1", method: "ping", params: {} });
  const told: unknown[] = [];
  relay.send = (message) => void told.push(message);
  relay.cancel("1");
  assert.deepEqual(told, []);
});

Deno.test("a cancellation has acted before the next line is taken", async () => {
  let tidy = false;
  const { send } = openWire({}, (server) => {
    server.registerTool("mess", {}, async ({ signal }) => {
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
      for (let step = 0; step < 100; step++) await null;
      tidy = true;
      return text("");
    });
    server.registerTool("look", {}, () => text(tidy));
  });
  const use = (id: string, name: string) => request(id, "tools/call", `{"name":"${name}"}`);
  const [reply] = await send(use("1", "mess"), cancel("1"), use("2", "look"));
  assert.deepEqual(JSON.parse(reply!).result, text(true));
});

Deno.test("the server's request and the client's may have the same id", async () => {
  const { send } = openWire({}, addTutorial);
  for (const id of ["0", "1", "2"]) {
    const [ping] = await send(request(id, "tools/call", '{"name":"knock"}'));
    assert.deepEqual(JSON.parse(ping!), { jsonrpc: "2.0", id: Number(id), method: "ping" });
    const [reply] = await send(`{"id":${id},"result":null,"error":null,"extra":1}`);
    assert.deepEqual([idIn(reply!), JSON.parse(reply!).result], [id, text("{}")]);
  }
});

Deno.test("a client's error reaches the tool that asked", async () => {
  const { send } = openWire({}, addTutorial);
  await send(request("7", "tools/call", '{"name":"knock"}'));
  const [reply] = await send('{"id":0,"result":null,"error":{"code":-1,"message":"go away"}}');
  assert.match(JSON.parse(reply!).result.content[0].text, /go away/);
});

Deno.test("a read that asks the client something does not hold up the response", async () => {
  const { send } = openWire({}, (server) => {
    server.registerResource("nosy", "nosy:page", {}, async () => {
      await server.server.ping();
      return { contents: [] };
    });
  });
  const read = request("7", "resources/read", '{"uri":"nosy:page"}');
  assert.deepEqual((await send(read, '{"id":0,"result":{}}')).map(idIn), ["0", "7"]);
});

Deno.test("notifications cross in both directions", async () => {
  let initialized = false;
  const { send } = openWire({}, (server) => {
    addTutorial(server);
    server.server.oninitialized = () => initialized = true;
  });
  await send('{"method":"notifications/initialized","params":null}');
  assert(initialized);
  const [log] = await send(request("1", "tools/call", '{"name":"diary"}'));
  assert.deepEqual(JSON.parse(log!).params, { level: "info", data: "dear diary" });
});

Deno.test("a batch is served once 2025-03-26 is agreed, and under no other revision", async () => {
  const { send, ask, listen } = await watched();
  await ask("initialize", '{"protocolVersion":"2025-03-26"}');
  const big = "1801234567890123457";
  const notice = '{"method":"notifications/initialized"}';

  const [served, after] = await send(`[${request(big, "ping")},${notice},7,[]]`, "?");
  assert(served!.startsWith(`[{"jsonrpc":"2.0","id":${big},"result":{}},`));
  const codes = JSON.parse(served!).map(({ error }: { error?: { code: number } }) => error?.code);
  assert.deepEqual([codes, JSON.parse(after!).error.code], [[undefined, -32600, -32600], -32700]);
  assert.deepEqual(await send(`[${notice}]`), []);
  assert.equal(JSON.parse((await send("[]"))[0]!).error.code, -32600);

  // A wait holds up its own batch alone, and a cancelled one leaves it.
  const waits = `[${call("1")},${call("2")},${request("3", "ping")}]`;
  assert.deepEqual((await send(waits, cancel("2"), request("4", "ping"))).map(idIn), ["4"]);
  const [late] = await listen(20_000);
  assert.deepEqual(JSON.parse(late!).map(({ id }: { id: number }) => id), [1, 3]);

  for (const version of ["2024-11-05", "2025-06-18"]) {
    await ask("initialize", `{"protocolVersion":"${version}"}`);
    assert.match((await send(`[${request("1", "ping")}]`))[0]!, /-32600.*2025-03-26/);
  }
});

Deno.test("the requests of a batch act in their order", async () => {
  const { send, ask } = openWire();
  await ask("initialize", '{"protocolVersion":"2025-03-26"}');
  const read = request("2", "resources/read", '{"uri":"chill://status"}');
  const [, status] = JSON.parse((await send(`[${call("1")},${read}]`))[0]!);
  assert.equal(JSON.parse(status.result.contents[0].text).breaks, 1);
});

Deno.test("progress that no open request asked for is dropped", async () => {
  const { send } = openWire({}, (server) => {
    server.registerTool("brag", {}, async ({ sendNotification }) => {
      const params = { progressToken: "made up", progress: 1 };
      await sendNotification({ method: "notifications/progress", params });
      return text("done");
    });
  });
  const lines = await send(request("1", "tools/call", '{"name":"brag"}'));
  assert.deepEqual(lines.map((line) => JSON.parse(line).result), [text("done")]);
});

Deno.test("once a batch's replies pass 16 MiB, its other requests are refused and do not act", async () => {
  const { ask, send, game } = openWire();
  await ask("initialize", '{"protocolVersion":"2025-03-26"}');
  const page = '{"uri":"ui://chillmcp/office.html"}';
  const reads = Array.from({ length: 100 }, (_, id) => request(`${id}`, "resources/read", page));
  const response = '{"id":"late","result":{}}';
  const rest = [request('"last"', "tools/call", '{"name":"chimaek"}'), cancel("0"), response];
  const [line] = await send(`[${[...reads, ...rest]}]`);
  const replies: { id: unknown; result?: object; error?: { message: string } }[] = JSON.parse(
    line!,
  );
  assert.deepEqual(replies.map(({ id }) => id), [...reads.keys(), "last"]);
  const served = replies.filter(({ result }) => result);
  const mibOf = (some: object[]) => new Blob(some.map((one) => JSON.stringify(one))).size / 2 ** 20;
  assert(mibOf(served.slice(0, -1)) <= 16 && mibOf(served) > 16);
  assert.match(replies.at(-1)!.error!.message, /over 16 MiB; send this request again/);
  assert.equal(game.status().breaks, 0);
});

Deno.test("a batch with over 1,000 elements that have no id is refused whole", async () => {
  const { ask, send, game } = openWire();
  await ask("initialize", '{"protocolVersion":"2025-03-26"}');
  const answerTo = async (ones: number, ...rest: string[]) =>
    JSON.parse((await send(`[${[...Array(ones).fill(1), ...rest]}]`)).join());
  assert.equal((await answerTo(1000)).length, 1000);
  for (const ones of [1001, 400_000]) {
    const { error, ...rest } = await answerTo(ones);
    assert.deepEqual([error.code, rest], [-32600, { jsonrpc: "2.0" }]);
    assert.match(error.message, /at most 1000 elements/);
  }
  const [refusal, ...more] = await answerTo(1001, call("7"), '{"id":8,"result":{}}');
  assert.deepEqual([refusal.id, refusal.error.code, more, game.status().breaks], [
    7,
    -32600,
    [],
    0,
  ]);
});
