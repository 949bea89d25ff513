import assert from "node:assert/strict";
import { VERSION } from "../../src/version.ts";
import { addTutorial, text } from "./tutorial.ts";
import { cancel, idIn, openWire, request } from "./support.ts";

const KEY = "io.modelcontextprotocol/";
const SERVER = { [`${KEY}serverInfo`]: { name: "chillmcp", title: "ChillMCP", version: VERSION } };
const APPS = { extensions: { [`${KEY}ui`]: {} } };
const ELICITS = { [`${KEY}clientCapabilities`]: { elicitation: {} } };

/** The params of a request of this revision, as text. */
function stamped(params = {}, meta = {}) {
  const _meta = {
    [`${KEY}protocolVersion`]: "2026-07-28",
    [`${KEY}clientCapabilities`]: {},
    ...meta,
  };
  return JSON.stringify({ ...params, _meta });
}

Deno.test("discovery tells what a handshake does, and no list is said to change", async () => {
  const { ask, game } = openWire();
  const fixed = { listChanged: false };
  const capabilities = { tools: fixed, prompts: fixed, resources: fixed };
  assert.deepEqual((await ask("server/discover", stamped())).result, {
    resultType: "complete",
    ttlMs: 0,
    cacheScope: "private",
    supportedVersions: ["2026-07-28"],
    capabilities,
    instructions: game.instructions,
    _meta: SERVER,
  });
  const { result } = await ask("initialize", stamped());
  assert.deepEqual([result.protocolVersion, result.capabilities], ["2025-11-25", capabilities]);
});

Deno.test("a result is the handshake's, with its type, the server and how long it keeps", async () => {
  const [older, newer] = [openWire(), openWire()];
  const caching = { ttlMs: 0, cacheScope: "private" };
  for (
    const [method, params, more] of [
      ["tools/list", {}, caching],
      ["prompts/list", { cursor: null }, caching],
      ["resources/list", {}, caching],
      ["resources/templates/list", {}, caching],
      ["resources/read", { uri: "chill://status" }, caching],
      ["prompts/get", { name: "pick_my_break" }, {}],
      ["tools/call", { name: "chimaek", arguments: "" }, {}],
    ] as const
  ) {
    const { result } = await older.ask(method, JSON.stringify(params));
    assert(!("resultType" in result));
    assert.deepEqual((await newer.ask(method, stamped(params))).result, {
      ...result,
      ...more,
      resultType: "complete",
      _meta: { ...result._meta, ...SERVER },
    });
  }
});

Deno.test("a request that the revision rules out gets the error that it names", async () => {
  const { ask, game } = openWire();
  const call = (meta: object) => ask("tools/call", stamped({ name: "chimaek" }, meta));
  for (const requested of ["2027-01-01", "1900-01-01"]) {
    const { code, data } = (await call({ [`${KEY}protocolVersion`]: requested })).error;
    assert.deepEqual([code, data], [-32022, { supported: ["2026-07-28"], requested }]);
  }
  for (
    const [{ error }, code, cause] of [
      [await call({ [`${KEY}clientCapabilities`]: undefined }), -32602, /clientCapabilities/],
      [await ask("server/discover"), -32602, /protocolVersion/],
      [await ask("ping", stamped()), -32601, /2026-07-28 has no ping/],
      [await ask("tools/call", stamped({ name: "nap" })), -32602, /use one of: take_a_break/],
      [await ask("resources/read", stamped({ uri: "chill://nap" })), -32602, /Unknown resource/],
    ] as const
  ) {
    assert.equal(error.code, code);
    assert.match(error.message, cause);
  }
  assert.equal(game.status().breaks, 0);
});

Deno.test("a request that names an older revision, or none, is served as before", async () => {
  const { ask } = openWire();
  for (const version of ["2025-11-25", "", null, {}]) {
    assert.deepEqual(
      (await ask("ping", stamped({}, { [`${KEY}protocolVersion`]: version }))).result,
      {},
    );
  }
});

Deno.test("both eras share one office, in any order, and neither changes the other's list", async () => {
  const { ask, send, game } = openWire();
  const count = async (params?: string) =>
    (await ask("resources/list", params)).result.resources.length;
  const withApps = stamped({}, { [`${KEY}clientCapabilities`]: APPS });
  assert.deepEqual([await count(withApps), await count()], [1, 1]);
  await ask("initialize", JSON.stringify({ capabilities: APPS }));
  await ask("server/discover", stamped({}, ELICITS));
  assert.deepEqual([await count(withApps), await count()], [1, 2]);

  const lines = await send(
    request("1", "tools/call", stamped({ name: "leave_work" })),
    request("2", "tools/call", '{"name":"chimaek"}'),
    request("3", "resources/read", stamped({ uri: "chill://status" })),
  );
  assert.deepEqual([lines.map(idIn), game.status().breaks], [["1", "2", "3"], 2]);
  assert.equal(JSON.parse(JSON.parse(lines[2]!).result.contents[0].text).breaks, 2);
});

Deno.test("a wait reports progress and can be cancelled, as the very first request too", async () => {
  const { send, listen, provoke, game } = openWire({ alertness: 100 });
  await provoke();
  const params = stamped({ name: "chimaek" }, { progressToken: 1.5 });
  const [progress, ...more] = await send(request("0", "tools/call", params), cancel("0"));
  assert.deepEqual([JSON.parse(progress!).params.progressToken, more], [1.5, []]);
  assert.deepEqual([await listen(20_000), game.status().breaks], [[], 5]);
});

Deno.test("a subscription is acknowledged with nothing in it, and ended", async () => {
  const id = "1801234567890123457";
  const params = stamped({ notifications: { toolsListChanged: true } });
  const lines = await openWire().send(request(id, "subscriptions/listen", params));
  assert(lines.every((line) => line.includes(`"${KEY}subscriptionId":${id}`)));
  const [first, last] = lines.map((line) => JSON.parse(line));
  assert.equal(first.method, "notifications/subscriptions/acknowledged");
  assert.deepEqual([first.params.notifications, last.result.resultType], [{}, "complete"]);
});

Deno.test("a log message goes only to a request that asks for its level", async () => {
  const { send } = openWire({}, addTutorial);
  for (const [level, count] of [["debug", 2], ["info", 2], ["notice", 1], [undefined, 1]]) {
    const params = stamped({ name: "diary" }, { [`${KEY}logLevel`]: level });
    assert.equal((await send(request("1", "tools/call", params))).length, count, `${level}`);
  }
});

Deno.test("the server sends no request, and asks only what this request can answer", async () => {
  const { ask } = openWire({}, addTutorial);
  await ask("initialize", '{"capabilities":{"elicitation":{},"roots":{}}}');
  await ask("server/discover", stamped({}, ELICITS));
  for (const name of ["order", "muse", "knock"]) {
    assert((await ask("tools/call", stamped({ name }))).result.isError, name);
  }
});

Deno.test("a question goes with its call, not an older wait, until it is answered", async () => {
  const { ask, send, provoke } = openWire({ alertness: 100 }, addTutorial);
  await ask("server/discover", stamped());
  await provoke();
  await send(request("1", "tools/call", stamped({ name: "chimaek" }, ELICITS)));
  const order = async (more = {}) =>
    (await ask("tools/call", stamped({ name: "order", ...more }, ELICITS))).result;
  const [first, other] = [await order(), await order()];
  assert.equal(first.resultType, "input_required");
  assert.equal(first.inputRequests.question.params.message, "How many chickens?");
  const again = await order({ requestState: first.requestState, inputResponses: {} });
  assert.deepEqual(again.inputRequests, first.inputRequests);
  for (const [{ requestState }, count] of [[other, 2], [again, 1]]) {
    const inputResponses = { question: { action: "accept", content: { count } } };
    assert.deepEqual((await order({ requestState, inputResponses })).content, text(count).content);
  }
  const spent = { requestState: other.requestState, inputResponses: { question: {} } };
  assert.equal((await order(spent)).resultType, "input_required");
});

Deno.test("after a question, progress and a cancellation go by the repeated request", async () => {
  let signal: AbortSignal | undefined;
  const { ask, send } = openWire({}, (server) => {
    server.registerResource("slow", "slow:page", {}, async () => {
      await server.server.listRoots();
      return { contents: [] };
    });
    server.registerTool("stall", {}, async (extra) => {
      await server.server.listRoots();
      signal = extra.signal;
      const params = { progressToken: extra._meta!.progressToken!, progress: 1 };
      await extra.sendNotification({ method: "notifications/progress", params });
      return await new Promise<never>(() => {});
    });
  });
  const meta = { [`${KEY}clientCapabilities`]: { roots: {} }, progressToken: "first" };
  const { requestState } = (await ask("tools/call", stamped({ name: "stall" }, meta))).result;
  const again = { name: "stall", requestState, inputResponses: { question: { roots: [] } } };
  const repeated = request("8", "tools/call", stamped(again, { ...meta, progressToken: "next" }));
  const lines = await send(repeated, cancel("8"));
  assert.deepEqual(lines.map((line) => JSON.parse(line).params.progressToken), ["next"]);
  assert(signal?.aborted);

  const read = (more = {}) => ask("resources/read", stamped({ uri: "slow:page", ...more }, meta));
  const { result } = await read();
  assert.deepEqual([result.resultType, result.ttlMs], ["input_required", undefined]);
  assert.equal((await read({ ...again, requestState: result.requestState })).result.ttlMs, 0);
});
