import assert from "node:assert/strict";
import { readKeys } from "../../src/play/keys.ts";

function keysIn(...reads: (string | number[])[]) {
  const bytes = reads.map((read) =>
    typeof read === "string" ? new TextEncoder().encode(read) : new Uint8Array(read)
  );
  return Array.fromAsync(readKeys(ReadableStream.from(bytes)));
}

Deno.test("several keys in one read arrive one by one", async () => {
  assert.deepEqual(
    await keysIn("1\x1b[A\x1bOB\r?Q -=\x03"),
    ["1", "up", "down", "return", "?", "q", "space", "-", "=", "ctrl-c"],
  );
});

Deno.test("a Korean layout gives the keys that were pressed, composed or not", async () => {
  const typed = await keysIn("ㅂㅃㄱㅠ", "규", "ㅄ", "１？", [0xe3, 0x85], [0x82]);
  assert.equal(typed.join(" "), "q q r b r b q t 1 ? q");
});

Deno.test("Esc is a key, alone or in one read with the next", async () => {
  assert.deepEqual(await keysIn("\x1b2\x1bㅂ"), ["escape", "2", "escape", "q"]);
  const input = new TransformStream<Uint8Array, Uint8Array>();
  const [writer, keys] = [input.writable.getWriter(), readKeys(input.readable)];
  writer.write(new Uint8Array([0x1b]));
  assert.equal((await keys.next()).value, "escape");
  await writer.close();
  assert((await keys.next()).done);
});
