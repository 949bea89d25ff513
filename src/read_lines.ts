import { Buffer } from "node:buffer";

const MAX_LINE_MIB = 10;
const MAX_LINE_BYTES = MAX_LINE_MIB * 1024 * 1024;

/** The input cannot be read any further. */
export class ReadError extends Error {}

/** Thrown as soon as a line passes the limit, whether or not it ever ends. */
export class LineTooLongError extends ReadError {
  override message = `a line of input is over the limit of ${MAX_LINE_MIB} MiB`;
}

/** The trimmed lines of UTF-8 input, the last one with or without its newline. */
export async function* readLines(input: Pick<Deno.FsFile, "read">): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(64 * 1024);
  const read = (): Promise<number | null> =>
    input.read(buffer).catch((cause: Error) => {
      throw new ReadError(`cannot read the input: ${cause.message}`, { cause });
    });
  let line = "";
  let bytes = 0;
  for (let size = await read(); size !== null; size = await read()) {
    const text = decoder.decode(buffer.subarray(0, size), { stream: true });
    for (const [index, piece] of text.split("\n").entries()) {
      if (index > 0) {
        yield line.trim();
        line = "";
        bytes = 0;
      }
      line += piece;
      bytes += Buffer.byteLength(piece) - (piece.endsWith("\r") ? 1 : 0);
      if (bytes > MAX_LINE_BYTES) throw new LineTooLongError();
    }
  }
  line += decoder.decode();
  if (line) yield line.trim();
}
