import type { Key } from "node:readline";
import { convertHangulToQwerty } from "es-hangul";

/** How long a lone Esc may still turn out to be the start of an arrow key. */
const ESCAPE_MS = 50;

/** The keys in a stream of bytes: a character in lower case, or a name such as `up` or `ctrl-c`. */
export async function* readKeys(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  // The bundle would hoist static imports of these, and the server would load them too.
  const { EventEmitter } = await import("node:events");
  const { emitKeypressEvents } = await import("node:readline");
  const { Readable } = await import("node:stream");
  const input = Readable.from(bytes);
  // @ts-expect-error It asks for a whole Interface, but needs only the timeout.
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_MS });
  for await (const [, key] of EventEmitter.on(input, "keypress", { close: ["end"] })) {
    yield* namesOf(key);
  }
}

function namesOf({ name, sequence = "", ctrl, meta }: Key): string[] {
  // Esc and a key in one read look like Alt and that key.
  const escape = meta && name !== "escape" ? ["escape"] : [];
  if (name) return [...escape, ctrl ? `ctrl-${name}` : name];
  // A Korean layout sends jamo, or a syllable for several keys.
  const typed = convertHangulToQwerty(sequence.replaceAll("\x1b", "").normalize("NFC"));
  return [...escape, ...typed.normalize("NFKC").toLowerCase()];
}
