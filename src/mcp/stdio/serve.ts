import type { McpServer } from "../sdk.ts";
import { Buffer } from "node:buffer";
import { PassThrough, Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { readLines } from "../../read_lines.ts";
import { Transport } from "./transport.ts";

/** Serves until the input ends. A wait still running keeps the process alive until its reply. */
export async function serveStdio(server: McpServer): Promise<void> {
  const input = new PassThrough();
  // readLines holds the size limit, because the SDK's own closes the transport without a word.
  await server.connect(new Transport(input, openStdout(), { maxBufferSize: Infinity }));
  for await (const line of readLines(Deno.stdin)) {
    if (line === "") continue;
    input.write(`${line}\n`);
    // Let this request act before the next. The SDK takes more steps to reach a tool than a
    // resource, so a read could otherwise overtake the break sent before it.
    await setImmediate();
  }
}

/** Unlike `process.stdout` this never blocks, so a client may write any amount before it reads. */
function openStdout(): Writable {
  return new Writable({
    highWaterMark: Number.MAX_SAFE_INTEGER,
    writev(writes, done) {
      // A failed write means that the client has gone, which is an ordinary way to end.
      writeAll(Buffer.concat(writes.map(({ chunk }) => chunk))).then(
        () => done(),
        () => Deno.exit(0),
      );
    },
  });
}

async function writeAll(bytes: Uint8Array): Promise<void> {
  for (let sent = 0; sent < bytes.length;) sent += await Deno.stdout.write(bytes.subarray(sent));
}
