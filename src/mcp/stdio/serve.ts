import { type McpServer, StdioServerTransport } from "../sdk.ts";
import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";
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
  const input = new EventEmitter();
  const toServer = (line: string): boolean => input.emit("data", Buffer.from(line));
  const relay = new Relay(offer, { toServer, toClient });
  const output = {
    write(line: string): boolean {
      relay.fromServer(line);
      return true;
    },
  };
  // readLines holds the size limit, until the SDK's own stops closing the transport without a word.
  const options = { maxBufferSize: Infinity };
  // @ts-expect-error: the SDK asks for whole streams, but uses only "data" and `write`. Real ones
  // can come back when loading node:stream no longer slows every start.
  await server.connect(new StdioServerTransport(input, output, options));
  return relay;
}
