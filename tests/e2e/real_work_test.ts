import assert from "node:assert/strict";
import type { Mood } from "../../src/office/mood.ts";
import { FACES } from "../../src/story/face.ts";
import { callLine, messagesIn, pipe, startServer } from "../support/server.ts";

const logLine = (id: number, event: string) => callLine(id, "log_work", { arguments: { event } });

Deno.test("log_work is listed only with the flag, and for hooks alone", async () => {
  await using plain = await startServer();
  await using working = await startServer({ args: ["--real_work"] });
  const { tools } = await working.client.listTools();
  const others = tools.filter(({ name }) => name !== "log_work");
  assert.deepEqual(others, (await plain.client.listTools()).tools);
  const { name, _meta, inputSchema } = tools.find((tool) => !others.includes(tool))!;
  assert.deepEqual([name, _meta], ["log_work", { ui: { visibility: ["app"] } }]);
  assert.deepEqual(Object.keys(inputSchema.properties!), ["event", "tool", "seconds", "silent"]);
});

Deno.test("events in one write act in their order, and a hard turn ends in a break", async () => {
  const events = ["lunch", "interruption", "interruption", "turn_end", "step"];
  const flags = ["--real_work", "--seed=1", "--boss_alertness=100"];
  const { stdout } = await pipe(events.map((event, id) => logLine(id, event)).join(""), flags);
  const results = messagesIn(stdout).sort((a, b) => a.id - b.id).map(({ result }) => result);
  const [refusal, first, , end] = results;
  const [, , , rested, next] = results.map(({ _meta }) => _meta["chillmcp/reply"]);
  assert(refusal.isError && refusal.content[0].text.endsWith(" at event"));
  assert.deepEqual(first.content, [{ type: "text", text: "{}" }]);
  assert.deepEqual(JSON.parse(end.content[0].text), {
    systemMessage: `${FACES[rested.mood as Mood]} ChillMCP: ${rested.message.join("\n")}`,
  });
  assert.deepEqual([rested.before, rested.after.alert], [{ stress: 70, alert: 2 }, 3]);
  assert.deepEqual(next.before, rested.after);
});
