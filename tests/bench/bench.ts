// deno task bench [--soak] 'NAME=COMMAND'...
//
// It runs on Linux, with any command that accepts --boss_alertness and has a take_a_break tool. The
// results are in docs/testing.md.
//
// Most of the start-up is Deno itself and the SDK's schemas. The rest is kept short by importing
// each optional part only when it is used, and by src/jitless.ts. Two things each cost the one-file
// bundle a few percent. A static `node:` import in an optional part is moved to the top of the
// bundle. A regular expression with a character outside ASCII makes V8 store the whole script in
// two bytes for each character.

import { setTimeout } from "node:timers/promises";
import { median, Subject } from "./subject.ts";

const ROUNDS = 15;

type Figures = Record<string, number>;

async function round(command: string): Promise<Figures> {
  const startMs = performance.now();
  await using server = await Subject.start(command);
  return {
    "start-up ms": performance.now() - startMs,
    "round trip ms": await server.roundTripMs(500),
    "peak MB": server.peakMb(),
  };
}

/** Each command runs once in each round, so that noise hits all alike. Round 0 warms the caches. */
async function compare(commands: [string, string][]) {
  const rounds = new Map(commands.map(([name]) => [name, [] as Figures[]]));
  for (let i = 0; i <= ROUNDS; i++) {
    for (const [name, command] of commands) rounds.get(name)!.push(await round(command));
  }
  print([...rounds].map(([name, [warmUp, ...kept]]) => [
    name,
    Object.fromEntries(Object.keys(warmUp!).map((key) => [key, median(kept.map((r) => r[key]!))])),
  ]));
}

async function soak(command: string) {
  const rows: [string, Figures][] = [];
  await using busy = await Subject.start(command);
  for (let calls = 10_000; calls <= 100_000; calls += 10_000) {
    const figures = { "round trip ms": await busy.roundTripMs(10_000), "peak MB": busy.peakMb() };
    rows.push([`${calls} calls`, figures]);
  }
  print(rows);

  await using watched = await Subject.start(command, 100);
  await watched.roundTripMs(5);
  const waits = await Promise.all(Array.from({ length: 1_000 }, () => watched.call()));
  print([["1000 waits", { "shortest ms": Math.min(...waits), "longest ms": Math.max(...waits) }]]);

  // The first server has been idle through those waits, which lets its garbage collector finish.
  const beforeMs = busy.cpuMs();
  await setTimeout(30_000);
  print([["30 s idle", { "CPU ms": busy.cpuMs() - beforeMs }]]);
}

function print(rows: [string, Figures][]) {
  const rounded = (_: string, x: unknown) => typeof x === "number" ? Number(x.toFixed(2)) : x;
  console.table(JSON.parse(JSON.stringify(Object.fromEntries(rows), rounded)));
}

const given = Deno.args.filter((arg) => arg !== "--soak");
const commands = (given.length > 0 ? given : ["source=deno run main.ts"])
  .map((arg): [string, string] => {
    const [, name = arg, command = arg] = /^([\w-]+)=(.+)$/.exec(arg) ?? [];
    return [name, command];
  });

if (Deno.args.includes("--soak")) {
  for (const [name, command] of commands) {
    console.log(name);
    await soak(command);
  }
} else {
  await compare(commands);
}
