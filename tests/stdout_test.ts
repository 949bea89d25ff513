import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { drain, waitForRoom, write } from "../src/stdout.ts";

/** Stands in for stdout until it is disposed of. */
function replaceStdout(take: (bytes: Uint8Array) => Promise<number>) {
  Deno.stdout.write = take;
  return { [Symbol.dispose]: () => void Reflect.deleteProperty(Deno.stdout, "write") };
}

Deno.test("text arrives whole and in order, however little each write takes", async () => {
  const taken: number[] = [];
  using _ = replaceStdout((bytes) =>
    Promise.resolve(taken.push(...bytes.slice(0, 7)) && Math.min(7, bytes.length))
  );
  const texts = ["", "치맥\n", "🍗".repeat(3_000), "\n\n> "];
  texts.forEach(write);
  await drain();
  assert.equal(new TextDecoder().decode(new Uint8Array(taken)), texts.join(""));
});

Deno.test("there is room up to 64 MiB unread, and then none until the reader catches up", async () => {
  const reader = Promise.withResolvers<void>();
  using _ = replaceStdout((bytes) => reader.promise.then(() => bytes.length));
  const hasRoom = () => Promise.race([waitForRoom().then(() => true), setTimeout(0, false)]);
  write("é".repeat(32 * 2 ** 20));
  assert(await hasRoom());
  write("\n");
  assert(!await hasRoom());
  reader.resolve();
  await waitForRoom();
  write("\n");
  assert(await hasRoom());
  await drain();
  await setTimeout(1);
});

Deno.test("each write is whole lines or a full piece of one, so that it can be retried", async () => {
  const sizes: number[] = [];
  using _ = replaceStdout((bytes) => {
    sizes.push(bytes.length);
    return Promise.resolve(bytes.length);
  });
  write([3_000, 1_000, 5_000].map((size) => `${"a".repeat(size - 1)}\n`).join(""));
  await drain();
  assert.deepEqual(sizes, [4_000, 4_096, 904]);
});
