import { type McpServer, StdioServerTransport } from "../sdk.ts";
import { PassThrough, Writable } from "node:stream";
import { readLines } from "../../read_lines.ts";
import { room, write } from "../../stdout.ts";
import type { Offer } from "./normalize.ts";
import { Relay, type Sides } from "./relay.ts";

/** Serves until the input ends. A wait still running keeps the process alive until its reply. */
export async function serveStdio(server: McpServer, offer: Offer): Promise<void> {
  const relay = await connectRelay(server, offer, write);
  for await (const line of readLines(Deno.stdin)) {
    await relay.fromClient(line);
    await room();
  }
}

/** Connects the SDK's own transport to a relay, in place of stdin and stdout. */
export async function connectRelay(
  server: McpServer,
  offer: Offer,
  toClient: Sides["toClient"],
): Promise<Relay> {
  const input = new PassThrough();
  const relay = new Relay(offer, { toServer: (line) => input.write(line), toClient });
  const output = new Writable({
    objectMode: true,
    highWaterMark: Number.MAX_SAFE_INTEGER,
    write(line, _encoding, done) {
      relay.fromServer(line);
      done();
    },
  });
  // readLines holds the size limit, until the SDK's own stops closing the transport without a word.
  await server.connect(new StdioServerTransport(input, output, { maxBufferSize: Infinity }));
  return relay;
}
