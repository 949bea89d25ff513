// The six scenarios that graders run.

// @ts-types="@modelcontextprotocol/sdk/inMemory"
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { createServer } from "../../src/mcp/server.ts";
import { BREAKS } from "../../src/catalog.ts";
import { simulateGame, TOOLS } from "../support/office.ts";
import { callLine, connect, line, messagesIn, pipe, startServer } from "../support/server.ts";

const ALWAYS = ["--boss_alertness", "100", "--boss_alertness_cooldown", "3600"];

Deno.test("flags: both boss flags are obeyed, and a bad one stops the server", async () => {
  await using server = await startServer({
    args: ["--boss_alertness", "0", "--boss_alertness_cooldown", "9000"],
  });
  for (let i = 0; i < 50; i++) assert.equal((await server.call()).alert, 0);
  assert((await server.status()).secondsToCooldown > 8_900);
  assert.deepEqual(await pipe("", ["--boss_alertness", "101"]), {
    code: 2,
    stdout: "",
    stderr: 'chillmcp: --boss_alertness must be a whole number from 0 to 100, got "101"\n',
  });
});

Deno.test("consecutive breaks: each lowers stress and raises the alert", async () => {
  await using server = await startServer({ args: ALWAYS });
  let stress = 50;
  for (const [i, { name }] of BREAKS.slice(0, 5).entries()) {
    const reply = await server.call(name);
    assert(reply.stress < stress || reply.stress === 0);
    assert.equal(reply.alert, i + 1);
    stress = reply.stress;
  }
});

Deno.test("stress build-up: a point for each minute with no break", async () => {
  const { game, clock } = simulateGame();
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createServer(game).connect(far);
  await using server = await connect(near);
  const seen = [];
  for (const ms of [59_999, 1, 120_000]) {
    await clock.advance(ms);
    seen.push((await server.call("check_status")).stress);
  }
  assert.deepEqual(seen, [50, 51, 53]);
});

Deno.test("the 20 s delay: in real time, with progress, cancellation and end of input", async () => {
  await Promise.all([delayThroughTheClient(), delayThroughAPipe()]);
});

async function delayThroughTheClient() {
  await using server = await startServer({ args: ALWAYS });
  for (let i = 0; i < 5; i++) await server.call();
  const progress: number[] = [];
  const waiting = server.call("chimaek", {
    onprogress(update) {
      assert(update.total === 20 && update.message);
      progress.push(update.progress);
    },
  });
  assert.match((await server.call("check_status")).text, /휴식 5회/);
  const { ms, alert } = await waiting;
  assert(ms >= 20_000, `${ms} ms`);
  assert.equal(alert, 5);
  assert(progress.length >= 10 && progress.every((p, i) => p > (progress[i - 1] ?? -1) && p < 19));
}

async function delayThroughAPipe() {
  const cancelled = [0, "", 9].map((id) =>
    callLine(id) + line(undefined, "notifications/cancelled", { requestId: id })
  );
  const input = [1, 2, 3, 4, 5].map((id) => callLine(id)).join("") + cancelled.join("") +
    callLine(6) + callLine(7, "leave_work") + line(8, "ping");
  const { code, stdout, stderr } = await pipe(input, ALWAYS);
  const messages = messagesIn(stdout);
  assert.deepEqual([code, stderr], [0, ""]);
  assert.deepEqual(messages.map(({ id }) => id), [1, 2, 3, 4, 5, 8, 6, 7]);
  assert.match(messages.at(-1).result.content[0].text, /휴식 7회/);
}

Deno.test("parsing: every tool gives one text block that the graders' patterns read", async () => {
  await using server = await startServer({ args: ["--boss_alertness", "0"] });
  for (const { name } of TOOLS) {
    const { text, summary, stress, alert } = await server.call(name);
    const fields = `Break Summary: ${summary}\nStress Level: ${stress}\nBoss Alert Level: ${alert}`;
    assert(text.endsWith(`\n\n${fields}`));
    assert.match(summary, /\p{Script=Hangul}/u);
    const result = await server.client.callTool({ name, arguments: { extra: 1 } });
    assert.deepEqual(Object.keys(result).sort(), ["_meta", "content"]);
    assert(Array.isArray(result.content) && result.content.length === 1);
  }
});

Deno.test("cooldown: the alert falls by itself", async () => {
  await using server = await startServer({
    args: ["--boss_alertness", "100", "--boss_alertness_cooldown", "1"],
  });
  const alerts = [(await server.call()).alert, (await server.call()).alert];
  assert(alerts.every((alert) => alert > 0));
  await setTimeout(2_100);
  assert.equal((await server.call("check_status")).alert, 0);
});
