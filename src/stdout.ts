// The output of the server and the game. `process.stdout` is not used because it blocks on a full pipe,
// so a client that writes before it reads would hang, and it crashes on a non-blocking one.

import { Buffer } from "node:buffer";

const MAX_UNREAD_BYTES = 64 * 1024 * 1024;
/** On Linux, a write of up to this many bytes to a pipe is atomic. */
const PIPE_BUF = 4096;
const NEWLINE = 0x0a;
const RETRY_MS = 10;

let queued = "";
let unreadBytes = 0;
let sending: Promise<void> | undefined;

/** Queues text and returns at once. If it cannot be delivered, the process exits. */
export function write(text: string): void {
  if (text === "") return;
  queued += text;
  unreadBytes += Buffer.byteLength(text);
  sending ??= sendQueued().catch(exit);
}

/** Resolves when all that was written has left the process. Await it before `Deno.exit`. */
export async function drain(): Promise<void> {
  await sending;
}

/** Waits for the reader to catch up if over 64 MiB is unread. Otherwise it resolves at once. */
export async function waitForRoom(): Promise<void> {
  if (unreadBytes > MAX_UNREAD_BYTES) await sending;
}

async function sendQueued(): Promise<void> {
  while (queued !== "") {
    let rest = Buffer.from(queued);
    queued = "";
    while (rest.length > 0) {
      const sent = await sendSome(rest.subarray(0, PIPE_BUF));
      rest = rest.subarray(sent);
      unreadBytes -= sent;
    }
  }
  sending = undefined;
}

/**
 * When a non-blocking stdout is full, Deno throws without saying how many bytes it wrote, so a retry
 * could repeat text. A retry is safe only after an atomic write, which Deno has not buffered. On
 * Linux a write is atomic here if it ends in a newline or is exactly PIPE_BUF bytes long.
 * This can be removed when Deno itself waits for room.
 */
async function sendSome(bytes: Uint8Array): Promise<number> {
  const piece = bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1 || bytes.length);
  try {
    return await Deno.stdout.write(piece);
  } catch (error) {
    const wasAtomic = Deno.build.os === "linux" && !Deno.stdout.isTerminal() &&
      (piece.at(-1) === NEWLINE || piece.length === PIPE_BUF);
    if (!(error instanceof Deno.errors.WouldBlock && wasAtomic)) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return 0;
  }
}

function exit(error: Error): never {
  // The reader has gone, which is an ordinary way to end.
  if (error instanceof Deno.errors.BrokenPipe) Deno.exit(0);
  console.error(`chillmcp: cannot write to stdout: ${error.message}`);
  Deno.exit(1);
}
