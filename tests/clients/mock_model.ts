import type { Client } from "./clients.ts";

/** A model's API on loopback that calls `tools`, one a turn, and keeps what it was sent. */
export function mockModel(client: Client, tools: string[]) {
  const turns = [...client.opening ?? [], ...tools.map((tool, i) => client.call(tool, `call${i}`))];
  const requests: { body: string; atMs: number }[] = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    if (request.method !== "POST") return new Response(null, { status: 404 });
    const body = await request.text();
    // A request that offers no tool is a side job, such as naming the chat.
    const isTurn = /"tools":\[\{/.test(body);
    if (isTurn) requests.push({ body, atMs: performance.now() });
    const events = isTurn && turns.shift() || client.say("Rested.");
    const stream = events.map((event) =>
      `${"type" in event ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`
    );
    return new Response(stream.join(""), { headers: { "content-type": "text/event-stream" } });
  });
  const url = `http://127.0.0.1:${server.addr.port}`;
  return { url, requests, [Symbol.asyncDispose]: () => server.shutdown() };
}
