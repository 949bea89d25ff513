import { Client, type ClientOptions } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import assert from "node:assert/strict";
import { TOOLS } from "../support/office.ts";
import { launch, parseReply } from "../support/server.ts";

const PINNED: ClientOptions = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

/** The real process, with the client of the SDK's successor on its stdio. */
async function start(options: ClientOptions, flags: string[] = []) {
  const client = new Client({ name: "tests", version: "2" }, options);
  const errors: Error[] = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(new StdioClientTransport({ ...launch(flags), env: Deno.env.toObject() }));
  async function call(name: string, options?: Parameters<Client["callTool"]>[1]) {
    const { content: [block] } = await client.callTool({ name }, options);
    assert(block?.type === "text");
    return parseReply(block.text);
  }
  async function status() {
    const { contents: [content] } = await client.readResource({ uri: "chill://status" });
    assert(content && "text" in content);
    return JSON.parse(content.text);
  }
  return { client, call, status, errors, [Symbol.asyncDispose]: () => client.close() };
}

Deno.test("a client pinned to 2026-07-28 lists, sits out a wait and cancels another", async () => {
  await using server = await start(PINNED, ["--boss_alertness", "100"]);
  const { client, call, status, errors } = server;
  const { tools } = await client.listTools();
  for (const { name } of TOOLS) assert(tools.some((tool) => tool.name === name), name);
  for (let alert = 1; alert <= 5; alert++) assert.equal((await call("show_meme")).alert, alert);

  const cancel = new AbortController();
  const cancelled = call("chimaek", { signal: cancel.signal, onprogress: () => cancel.abort() });
  await assert.rejects(cancelled);

  const seconds: number[] = [];
  const startMs = performance.now();
  const reply = await call("leave_work", { onprogress: ({ progress }) => seconds.push(progress) });
  assert(performance.now() - startMs >= 20_000);
  assert(seconds.length >= 10 && seconds.every((second, i) => second > (seconds[i - 1] ?? -1)));
  assert.equal(reply.stress, 0);

  const { breaks, breaksByKind, waiting } = await status();
  assert.deepEqual([breaks, breaksByKind.chimaek, waiting, errors], [6, 0, {}, []]);
});

Deno.test("a client that probes stays on 2026-07-28, and can use all that is offered", async () => {
  await using server = await start({ versionNegotiation: { mode: "auto" } });
  const { client, call, status, errors } = server;
  assert.equal(client.getNegotiatedProtocolVersion(), "2026-07-28");
  assert.equal(client.getServerVersion()?.name, "chillmcp");
  assert.match(client.getInstructions()!, /is a game/);

  const { prompts: [prompt] } = await client.listPrompts();
  assert.equal((await client.getPrompt({ name: prompt!.name })).messages.length, 1);
  assert.deepEqual((await client.listResources()).resources.map(({ name }) => name), ["status"]);
  assert.deepEqual((await client.listResourceTemplates()).resourceTemplates, []);
  assert.equal((await status()).stress, 50);
  await call("leave_work");
  assert.equal((await status()).stress, 0, "the client kept an old status");
  await assert.rejects(call("take_a_nap"), { code: -32602 });

  const subscription = await client.listen({ toolsListChanged: true });
  assert.deepEqual(subscription.honoredFilter, {});
  assert.equal(await subscription.closed, "graceful");
  assert.deepEqual(errors, []);
});

Deno.test("the same client may still begin with a handshake", async () => {
  await using server = await start({ versionNegotiation: { mode: "legacy" } });
  assert.equal(server.client.getNegotiatedProtocolVersion(), "2025-11-25");
  assert.equal((await server.call("leave_work")).stress, 0);
});
