import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate } from "node:timers/promises";
import { Connection } from "../../plugin/companion/connection.ts";
import { createDetach } from "../../plugin/companion/detach.ts";
import { fakeChild } from "./support.ts";

function connect() {
  const child = fakeChild();
  const troubles: string[] = [];
  const connection = new Connection(Promise.resolve(child), ({ cause }) => troubles.push(cause));
  const tick = (times: number) => Array.from({ length: times }, () => connection.tick());
  return { child, troubles, connection, tick };
}

Deno.test("answers find their requests in any order, however the pipe cuts them", async () => {
  const { child, connection } = connect();
  const answers = Promise.allSettled(["a", "b", "c"].map((name) => connection.request(name, {})));
  await child.say('{"id":3,"result":"셋"}\r\n{"id":9,"result":0}\n{"id":1,"res');
  await child.say("a warning\n", "stderr");
  await child.say('ult":"하나"}\n{"id":2,"error":{"message":"no"}}\n');
  assert.deepEqual(await answers, [
    { status: "fulfilled", value: "하나" },
    { status: "rejected", reason: new Error("no") },
    { status: "fulfilled", value: "셋" },
  ]);
});

Deno.test("other text on stdout is skipped, with or without a line break after it", async () => {
  const { child, connection, troubles } = connect();
  const answer = connection.request("a", {});
  await child.say('Welcome!\n\nnull\n1\n{"not JSON\n{"id":1,"method":"an echo"}\n');
  await child.say('\x1b]0;a title\x07{"id":1,"result":"하나"}\n');
  assert.deepEqual([await answer, troubles], ["하나", []]);
});

Deno.test("only a request's own silence of over ten seconds is a hang, which ends the process", async () => {
  const { child, troubles, connection, tick } = connect();
  tick(100);
  const failure = assert.rejects(connection.request("wait", {}, { onProgress() {} }));
  tick(5);
  await child.say('{"method":"notifications/progress","params":{"progressToken":1}}\n');
  await setImmediate();
  tick(5);
  assert.deepEqual(troubles, []);
  tick(1);
  await failure;
  await assert.rejects(connection.request("more", {}));
  assert.deepEqual([troubles, child.closed, child.sent.length], [["neverAnswered"], true, 1]);
});

Deno.test("a request that was cancelled cannot hang", async () => {
  const { troubles, connection, tick } = connect();
  const escape = new AbortController();
  const failure = assert.rejects(connection.request("wait", {}, { signal: escape.signal }));
  escape.abort();
  await failure;
  tick(100);
  assert.deepEqual(troubles, []);
});

Deno.test("detached jobs run in order, outside the hook that asked for them", async () => {
  const hook = new AsyncLocalStorage();
  const detach = hook.run("start", createDetach);
  const runs: unknown[] = [];
  const job = (n: number) => detach(() => Promise.resolve(runs.push([n, hook.getStore()])));
  await hook.run("interrupted", () => Promise.all([job(1), job(2)]));
  await hook.run("interrupted", () => job(3));
  assert.deepEqual(runs, [[1, "start"], [2, "start"], [3, "start"]]);
  await assert.rejects(detach(() => Promise.reject(new Error("no"))), /no/);
});
