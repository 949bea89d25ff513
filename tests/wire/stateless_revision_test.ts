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
  const extensions = { "io.modelcontextprotocol/ui": {} };
  const capabilities = { tools: fixed, prompts: fixed, resources: fixed, extensions };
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

Deno.test("a tool that asks the client something or logs fails at once, and says why", async () => {
  const { ask } = openWire({}, addTutorial);
  const features = {
    order: "elicitation/create",
    muse: "roots/list",
    knock: "ping",
    diary: "logging",
  };
  for (const [name, feature] of Object.entries(features)) {
    for (const meta of [{}, ELICITS, { [`${KEY}logLevel`]: "debug" }]) {
      const { result } = await ask("tools/call", stamped({ name }, meta));
      assert(result.isError, name);
      assert.match(result.content[0].text, new RegExp(`not support ${feature} under 2026-07-28`));
    }
  }
});

Deno.test("after a handshake a tool can still log, beside requests of this revision", async () => {
  const { ask, send } = openWire({}, addTutorial);
  await ask("server/discover", stamped());
  await ask("initialize");
  const [log, reply] = await send(request("1", "tools/call", '{"name":"diary"}'));
  assert.equal(JSON.parse(log!).params.data, "dear diary");
  assert.deepEqual(JSON.parse(reply!).result, text("written"));
});
