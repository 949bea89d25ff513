import { Client, type Transport } from "@modelcontextprotocol/client";
import assert from "node:assert/strict";
import { createServer } from "../../src/mcp/server.ts";
import { Wire } from "../../src/wire/serve.ts";
import { simulateGame } from "../support/office.ts";
import { addTutorial, text } from "./tutorial.ts";

const ERAS = { "a handshake": "legacy", "2026-07-28": { pin: "2026-07-28" } } as const;

/** A real client that can answer questions, on the real wire. */
async function connect(mode: typeof ERAS[keyof typeof ERAS]) {
  const { game } = simulateGame();
  const wire = new Wire(() => {
    const server = createServer(game);
    addTutorial(server);
    return server;
  }, (line) => transport.onmessage?.(JSON.parse(line)));
  let taken = Promise.resolve();
  const transport: Transport = {
    start: () => Promise.resolve(),
    close: () => taken,
    send: (message) => taken = taken.then(() => wire.handleLine(JSON.stringify(message))),
  };
  const client = new Client({ name: "tests", version: "2" }, {
    capabilities: { elicitation: {}, sampling: {}, roots: {} },
    versionNegotiation: { mode },
  });
  client.setRequestHandler("elicitation/create", () => ({
    action: "accept",
    content: { count: 3 },
  }));
  client.setRequestHandler("roots/list", () => ({ roots: [{ uri: "file:///desk" }] }));
  client.setRequestHandler("sampling/createMessage", ({ params }) => ({
    model: "echo",
    role: "assistant",
    content: { type: "text", text: JSON.stringify(params.messages[0]?.content) },
  }));
  await client.connect(transport);
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.close() });
}

for (const [era, mode] of Object.entries(ERAS)) {
  Deno.test(`with ${era}, a tutorial's tool is listed with no $schema, and called`, async () => {
    await using client = await connect(mode);
    const sum = (await client.listTools()).tools.find(({ name }) => name === "sum")!;
    assert.deepEqual(sum.inputSchema, {
      type: "object",
      properties: { a: { type: "number" }, b: { type: "number" } },
      required: ["a", "b"],
    });
    assert(sum.outputSchema && !("$schema" in sum.outputSchema));
    const good = await client.callTool({ name: "sum", arguments: { a: 2, b: 0.5 } });
    assert.deepEqual(good.structuredContent, { sum: 2.5 });
    const bad = await client.callTool({ name: "sum", arguments: { a: 2, b: "two" } });
    assert(bad.isError);
    assert.match(JSON.stringify(bad.content), /expected number.* at b/);
    await assert.rejects(client.callTool({ name: "product" }), /check_status, .*sum, order/);
  });

  Deno.test(`with ${era}, a tutorial's prompt and resources are served`, async () => {
    await using client = await connect(mode);
    const { messages } = await client.getPrompt({ name: "excuse", arguments: { topic: "naps" } });
    assert.deepEqual(messages[0]?.content, { type: "text", text: "Excuse naps" });
    await assert.rejects(client.getPrompt({ name: "excuse" }), { code: -32602, message: /topic/ });

    const { resources } = await client.listResources();
    assert.deepEqual(resources.map(({ uri }) => uri), ["chill://status", "cafe://menu"]);
    const { resourceTemplates } = await client.listResourceTemplates();
    assert.deepEqual(resourceTemplates.map(({ uriTemplate }) => uriTemplate), ["desks://{owner}"]);
    const { contents } = await client.readResource({ uri: "desks://kim" });
    assert.deepEqual(contents, [{ uri: "desks://kim", text: "kim is away" }]);
    const { completion } = await client.complete({
      ref: { type: "ref/resource", uri: "desks://{owner}" },
      argument: { name: "owner", value: "k" },
    });
    assert.deepEqual(completion.values, ["kim"]);
  });
}

Deno.test("after a handshake, a tool may ask for input, the roots and a sample", async () => {
  await using client = await connect("legacy");
  assert.deepEqual((await client.callTool({ name: "order" })).content, text(3).content);
  assert.match(JSON.stringify((await client.callTool({ name: "muse" })).content), /\/desk/);
});
