import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { BREAKS } from "../../src/catalog.ts";
import { seedOf } from "../../src/game/shift.ts";
import { freshHome } from "../career/home.ts";
import { callLine, startServer } from "../support/server.ts";

Deno.test("a client plays a whole shift from the text alone, and then a perfect one", async () => {
  await using server = await startServer({ args: ["--mode", "shift", "--seed", "7", "--lang=en"] });
  assert.equal((await server.client.callTool({ name: "work" })).isError, true);
  let reply = await server.call("clock_in");
  for (let turn = 0; turn < 12 && !reply.text.includes("try 1"); turn++) {
    const [, tool, stress, alert] = /^- (\w+).*stress (\d+), alert (\d)(?!.*⛔)/m.exec(reply.text)!;
    reply = await server.call(tool);
    assert.deepEqual([reply.stress, reply.alert], [Number(stress), Number(alert)]);
  }
  const { ending, points, best, bestMoves, seed } = await server.status();
  assert.deepEqual([ending, seed], ["won", "7"]);
  assert(reply.text.includes(`${points}/${best} · try 1`));

  await server.call("clock_in");
  for (const tool of bestMoves) reply = await server.call(tool);
  assert(reply.text.includes(`Perfect day · ${best}/${best} · try 2`));
});

Deno.test("a shift lists its own tools and prompt, and takes the date for its seed", async () => {
  const started = String(seedOf(new Date()));
  await using server = await startServer({ args: ["--mode", "shift"] });
  const tools = await server.gameTools();
  const names = ["clock_in", "work", ...BREAKS.map(({ name }) => name), "check_status"];
  assert.deepEqual(tools.map(({ name }) => name), names);
  assert.doesNotMatch(tools.map(({ description }) => description).join(), /random|0 stress|tally/);
  assert.match(server.client.getInstructions()!, /work is pretend/);
  const { prompts } = await server.client.listPrompts();
  assert.deepEqual(prompts.map(({ name }) => name), ["play_the_shift"]);
  await server.call("clock_in");
  const { seed } = await server.status();
  assert([started, String(seedOf(new Date()))].includes(seed));
});

Deno.test("a try that was played with the store locked is saved when the process ends", async () => {
  using home = freshHome();
  await home.run("career");
  const database = new DatabaseSync(home.file());
  database.exec("pragma locking_mode = exclusive; begin exclusive");
  const child = home.spawn(["--remember", "--mode=shift"]);
  const input = child.stdin.getWriter();
  await input.write(new TextEncoder().encode(callLine(1, "clock_in") + callLine(2, "work")));
  let replies = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    replies += text;
    if (replies.split("\n").length <= 2) continue;
    database.close();
    await input.close();
  }
  await Promise.all([child.status, child.stderr.cancel()]);
  assert.match(replies, /💾/);
  assert.match(await home.exported(), /"moves": "w"/);
});
