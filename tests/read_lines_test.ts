import assert from "node:assert/strict";
import { LineTooLongError, readLines } from "../src/read_lines.ts";

function read(text: string, chunkBytes = Infinity) {
  let rest = new TextEncoder().encode(text);
  return Array.fromAsync(readLines({
    read(buffer) {
      const chunk = rest.subarray(0, Math.min(chunkBytes, buffer.length));
      buffer.set(chunk);
      rest = rest.subarray(chunk.length);
      return Promise.resolve(chunk.length || null);
    },
  }));
}

Deno.test("lines are the same wherever the reads cut them", async () => {
  for (const chunkBytes of [1, 2, 5, Infinity]) {
    assert.deepEqual(await read("\ufeff치맥 🍗\r\n\r\n b\nc", chunkBytes), [
      "치맥 🍗",
      "",
      "b",
      "c",
    ]);
  }
});

Deno.test("the limit is 10 MiB of bytes for each line, its ending aside", async () => {
  const full = "a".repeat(10 * 1024 * 1024);
  assert.equal((await read(`${full}\r\n${full}\n`)).length, 2);
  await assert.rejects(read(`${full}a\n`), LineTooLongError);
  await assert.rejects(read("가".repeat(3_500_000)), LineTooLongError);
});
