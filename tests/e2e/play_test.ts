import assert from "node:assert/strict";
import { SCRIPTS } from "../support/office.ts";
import { launch, parseReply, pipe, spawn } from "../support/server.ts";

const ON_WINDOWS = Deno.build.os === "windows";
const FLAGS = ["play", "--lang=en", "--boss_alertness=0"];

/** Writes `1` until the process has gone. */
function feedForever({ stdin }: Deno.ChildProcess) {
  const ones = new TextEncoder().encode("1\n".repeat(30_000));
  return new ReadableStream({ pull: (lines) => lines.enqueue(ones) }).pipeTo(stdin).catch(() => {});
}

Deno.test("piped play is classic, prints no escape code and ends with the report", async () => {
  const flags = ["play", "--lang=en", "--boss_alertness=100"];
  const { code, stdout, stderr } = await pipe("\ufeff1\r\nCHIMAEK", flags);
  assert.deepEqual([code, stderr, stdout.includes("\x1b")], [0, "", false]);
  assert.deepEqual(stdout.split("\n> ").slice(1, -1).map((text) => parseReply(text).alert), [1, 2]);
  assert(stdout.split("\n> ").at(-1)!.includes(SCRIPTS.en.labels.counts(2, 2, 0)));
});

Deno.test("piped play takes a shift to its card", async () => {
  const { code, stdout } = await pipe("work\n".repeat(12), ["play", "--mode=shift", "--seed=4242"]);
  assert.equal(code, 0);
  assert.match(stdout.split("\n> ").at(-1)!, /4242.*\n.* 0\/\d+.*\n⬜+\n$/);
});

Deno.test("Ctrl-C leaves play with the report", { ignore: ON_WINDOWS }, async () => {
  await using child = spawn(FLAGS);
  let stdout = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    stdout += text;
    if (stdout.endsWith("> ")) child.kill("SIGINT");
  }
  assert(stdout.includes(SCRIPTS.en.labels.counts(0, 0, 0)));
  assert.equal((await child.status).code, 0);
  await Promise.all([child.stdin.close(), child.stderr.cancel()]);
});

Deno.test("endless input ends when the reader leaves", async () => {
  await using child = spawn(FLAGS);
  const feeding = feedForever(child);
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    if (text.includes("Break Summary")) break;
  }
  assert.deepEqual([(await child.status).code, await new Response(child.stderr).text()], [0, ""]);
  await feeding;
});

Deno.test("Ctrl-C cuts endless input short", { ignore: ON_WINDOWS }, async () => {
  await using child = spawn(FLAGS);
  const feeding = feedForever(child);
  let stdout = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    const hadBegun = stdout.includes("Break Summary");
    stdout += text;
    if (!hadBegun && stdout.includes("Break Summary")) child.kill("SIGINT");
  }
  // The pipe holds far fewer replies than this, and one read of the input far more choices.
  assert(stdout.split("Break Summary").length < 2_000);
  await Promise.all([feeding, child.stderr.cancel()]);
});

Deno.test("play says why it cannot write", { ignore: Deno.build.os !== "linux" }, async () => {
  const { command, args } = launch(FLAGS);
  const { code, stderr } = await new Deno.Command("sh", {
    args: ["-c", '"$@" >/dev/full', "sh", command, ...args],
  }).output();
  assert.equal(code, 1);
  assert.match(new TextDecoder().decode(stderr), /^chillmcp: cannot write to stdout: .+\n$/);
});
