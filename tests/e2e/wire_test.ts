import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { callLine, launch, line, messagesIn, pipe, spawn } from "../support/server.ts";

const CALM = ["--boss_alertness", "0", "--seed", "1"];

Deno.test("each protocol revision is agreed, and nothing is said unasked", async () => {
  const versions = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];
  const clientInfo = { name: "tests", version: "1" };
  for (const protocolVersion of versions) {
    const { stdout, stderr } = await pipe(
      line(0, "initialize", { protocolVersion, capabilities: {}, clientInfo }) +
        line(undefined, "notifications/initialized"),
    );
    const said = messagesIn(stdout).map(({ id, result }) => [id, result.protocolVersion]);
    assert.deepEqual([said, stderr], [[[0, protocolVersion]], ""]);
  }
});

Deno.test("bad lines get an error with no id, and the server carries on", async () => {
  const bad = ["take_a_break", '{"id":1', '{"hello":1}', "7", `[${line(1, "ping").trim()}]`];
  const silent = ["", " \t", line(undefined, "made/up"), '{"jsonrpc":"2.0","id":1,"result":{}}'];
  const { stdout, stderr, code } = await pipe([...bad, ...silent, line(2, "ping")].join("\n"));
  const messages = messagesIn(stdout);
  assert.deepEqual(messages.pop(), { jsonrpc: "2.0", id: 2, result: {} });
  assert.deepEqual(messages.map(({ error }) => error.code), [
    -32700,
    -32700,
    -32600,
    -32600,
    -32600,
  ]);
  assert(messages.every((message) => !("id" in message)));
  assert.deepEqual([code, stderr], [0, ""]);
});

Deno.test("a file as an editor saves it gets the replies of a clean one", async () => {
  const clean = callLine(1) + callLine("둘", "chimaek", { arguments: null });
  const saved = "\ufeff" + clean.trim().replaceAll("\n", "\r\n\r\n");
  const expected = await pipe(clean, CALM);
  assert.deepEqual(
    messagesIn(expected.stdout).map(({ id, result }) => [id, result.content.length]),
    [
      [1, 1],
      ["둘", 1],
    ],
  );
  assert.deepEqual(await pipe(saved, CALM), expected);
});

Deno.test("requests in one write act in their order, reads too", async () => {
  const read = (id: number) => line(id, "resources/read", { uri: "chill://status" });
  const { stdout } = await pipe(read(1) + callLine(2, "leave_work") + read(3), CALM);
  const [before, , after] = messagesIn(stdout);
  const stress = [before, after].map(({ result }) => JSON.parse(result.contents[0].text).stress);
  assert.deepEqual(stress, [50, 0]);
});

Deno.test("a client may write thousands of lines before it reads one", async () => {
  const ids = [...Array(3_000).keys()];
  const { stdout, stderr, code } = await pipe(ids.map((id) => callLine(id) + "?\n").join(""), CALM);
  assert.deepEqual(messagesIn(stdout).map(({ id }) => id), ids.flatMap((id) => [id, undefined]));
  assert.deepEqual([code, stderr], [0, ""]);
});

Deno.test("a line over 10 MiB ends the server with one line of explanation", async () => {
  const padded = (id: number, mib: number) => line(id, "ping", { pad: "a".repeat(mib * 2 ** 20) });
  const { stdout, stderr, code } = await pipe(padded(1, 9.99) + padded(2, 10));
  assert.deepEqual([code, messagesIn(stdout).map(({ id }) => id)], [1, [1]]);
  assert.match(stderr, /^chillmcp: .*10 MiB\n$/);
});

Deno.test("a closed stdout is a quiet exit", async () => {
  await using child = spawn();
  await child.stdout.cancel();
  const stdin = child.stdin.getWriter();
  await stdin.write(new TextEncoder().encode(callLine(1)));
  assert.equal(await new Response(child.stderr).text(), "");
  assert.equal((await child.status).code, 0);
  await stdin.close();
});

/** Runs the server as "$@" of a shell script, for the kinds of stdio that Deno cannot set up. */
async function inShell(script: string, input = "") {
  const { command, args } = launch(CALM);
  const child = new Deno.Command("sh", {
    args: ["-c", script, "sh", command, ...args],
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  await new Blob([input]).stream().pipeTo(child.stdin);
  const { code, stdout, stderr } = await child.output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

const ON_LINUX = { ignore: Deno.build.os !== "linux" };
const PAGES = line(1, "resources/read", { uri: "ui://chillmcp/office.html" }).repeat(5);

Deno.test("a non-blocking stdout that fills up still gets every byte once", ON_LINUX, async () => {
  const input = PAGES + callLine(2).repeat(200);
  // dd leaves the pipe non-blocking, and the shell reads it a byte at a time.
  const slowly = 'while IFS= read -r line; do printf "%s\\n" "$line"; done';
  const script = `{ dd oflag=nonblock count=0 status=none; "$@"; } | ${slowly}`;
  assert.deepEqual(await inShell(script, input), await pipe(input, CALM));
});

Deno.test("replies made before a line that is too long still go out whole", ON_LINUX, async () => {
  const script = `{ cat; head -c 11M /dev/zero; } | "$@" | { sleep 1; wc -l; }`;
  assert.equal((await inShell(script, PAGES)).stdout, "5\n");
});

Deno.test("a failure to write or to read is one line on stderr and exit 1", ON_LINUX, async () => {
  const [full, folder] = [await inShell('"$@" >/dev/full', callLine(1)), await inShell('"$@" </')];
  assert.deepEqual([full.code, folder.code], [1, 1]);
  assert.match(full.stderr, /^chillmcp: cannot write .*No space.*\n$/);
  assert.match(folder.stderr, /^chillmcp: cannot read .*directory.*\n$/);
});

Deno.test("a client that does not read is not read past 64 MiB, and loses nothing", async () => {
  await using child = spawn();
  const stdin = child.stdin.getWriter();
  const ping = new TextEncoder().encode(line("a".repeat(2 ** 20), "ping"));
  let written = 0;
  const full = Promise.withResolvers<void>();
  const writing = (async () => {
    for (; written < 80; written++) {
      if (written === 64) full.resolve();
      await stdin.write(ping);
    }
    await stdin.close();
  })();
  await full.promise;
  await setTimeout(1_000);
  assert(written <= 66, `${written} MiB were read`);
  const [{ code, stdout }] = await Promise.all([child.output(), writing]);
  assert.deepEqual([code, messagesIn(new TextDecoder().decode(stdout)).length], [0, 80]);
});

for (const signal of ["SIGTERM", "SIGINT"] as const) {
  Deno.test(`${signal} ends a wait`, { ignore: Deno.build.os === "windows" }, async () => {
    await using child = spawn(["--boss_alertness", "100"]);
    const stdin = child.stdin.getWriter();
    const calls = [1, 2, 3, 4, 5, 6].map((id) => callLine(id)).join("");
    await stdin.write(new TextEncoder().encode(calls + line("last", "ping")));
    let stdout = "";
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      stdout += text;
      if (text.includes('"last"')) child.kill(signal);
    }
    assert.equal((await child.status).signal, signal);
    assert.deepEqual(messagesIn(stdout).map(({ id }) => id), [1, 2, 3, 4, 5, "last"]);
    await Promise.all([stdin.close(), child.stderr.cancel()]);
  });
}
