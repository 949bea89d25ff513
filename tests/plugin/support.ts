import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout } from "node:timers/promises";
import { type Child, TICK_SECONDS } from "../../plugin/companion/connection.ts";
import { messagesIn, spawn } from "../support/server.ts";

// A computed specifier keeps the type checker out: this file's types exist only in Claude Code.
const { register } = await import(new URL("../../plugin/claude/register.ts", import.meta.url).href);

type Start = (argv: string[]) => Child;
type Hook = (api: object, event: object, next: object) => unknown;

/** What `next` returns: a hook that returns it has left the event to Claude Code. */
export const PASSED_ON = Symbol("passed on");

export async function until(condition: () => unknown, explain = () => `${condition}`) {
  for (const end = Date.now() + 60_000; !condition(); await setTimeout(5)) {
    assert(Date.now() < end, explain());
  }
}

/** The real server, with extra flags. */
export function realServer(...flags: string[]): Start {
  return (argv) => childOf(spawn([...argv.slice(1), ...flags]));
}

export function childOf(process: Deno.ChildProcess): Child {
  const input = process.stdin.getWriter();
  const output = process.stdout.pipeThrough(new TextDecoderStream()).getReader();
  return {
    send: (text) => input.write(new TextEncoder().encode(text)),
    async read() {
      const { value } = await output.read();
      return value ? { stream: "stdout", text: value } : { exit: await process.status };
    },
    async close() {
      await input.close();
      await Promise.all([output.cancel(), process.stderr.cancel(), process.status]);
    },
  };
}

/** A process that writes only what the test tells it to. */
export function fakeChild() {
  type Piece = Awaited<ReturnType<Child["read"]>>;
  const { readable, writable } = new TransformStream<Piece, Piece>();
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const child = {
    sent: new Array<string>(),
    closed: false,
    say: (text: string, stream = "stdout") => writer.write({ stream, text }),
    exit: (code: number | null) => writer.write({ exit: { code } }),
    send: (text: string) => Promise.resolve(void child.sent.push(text)),
    read: async () => (await reader.read()).value ?? assert.fail("the pipe has no end"),
    close: () => Promise.resolve(void (child.closed = true)),
  };
  return child;
}

export const GAUGES_ALONE = /^\[._.\] Stress [▰▱]{5} \d+ .*$/;
export const A_JOKE = /^\[._.\]: \p{Extended_Pictographic}.+\n[^]+\nStress .*$/u;

export type ClaudeCode = Awaited<ReturnType<typeof claudeCode>>;

export async function useTool(claude: ClaudeCode, name: string, signal?: AbortSignal) {
  return Object(await claude.raise("tool.call", { tool: `mcp__chillmcp__${name}` }, signal));
}

/** Ends a turn with so many failures that the agent takes a break. */
export function endABadTurn(claude: ClaudeCode, reason?: string) {
  for (let i = 0; i < 15; i++) claude.raise("classic.PostToolUseFailure", { tool_name: "Bash" });
  claude.endTurn(reason);
}

/** A fake of the parts of Claude Code that the plugin uses, with a session already started. */
export async function claudeCode(
  {
    start = realServer(),
    options = {},
    store = new Map(),
    surfaces = ["terminal"],
    hasPlainServer = false,
    isScreenReader = false,
    settings = new Map(),
  } = {},
) {
  const hooks = new Map<string, Hook>();
  const timers: (() => void)[] = [];
  const children: Child[] = [];
  const started: string[][] = [];
  const commands: string[] = [];
  const sent: string[] = [];
  const printed: string[] = [];
  const tools: { name: string; isDeferred: boolean }[] = [];
  const hookSignal = new AsyncLocalStorage<AbortSignal>();
  let drawn = "";
  let redraws = 0;

  const api = {
    env: { get: (name: string) => name === "HOME" ? "/home/me" : undefined },
    store: {
      get: (key: string) => store.get(key),
      set: (key: string, value: unknown) => Promise.resolve(store.set(key, value)),
    },
    clock: { every: (_: number, tick: () => void) => timers.push(tick) },
    session: { surfaces: () => surfaces, info: () => ({ isScreenReader }) },
    settings: { read: ({ key }: { key: string }) => settings.get(key) },
    command: { register: ({ name }: { name: string }) => commands.push(name) },
    tool: {
      register(tool: typeof tools[number]) {
        assert(!hasPlainServer, "there is already a server named chillmcp");
        tools.push(tool);
        return { tool: `mcp__chillmcp__${tool.name}` };
      },
    },
    process: {
      async open({ argv, cwd }: { argv: string[]; cwd?: string }) {
        assert.equal(cwd, "/", "the session's folder may be gone");
        started.push(argv);
        const token = await start(argv);
        children.push(token);
        return { token };
      },
      send({ token, text }: { token: Child; text: string }) {
        hookSignal.getStore()?.throwIfAborted();
        sent.push(text);
        return token.send(text);
      },
      read: ({ token }: { token: Child }) => token.read(),
      close: ({ token }: { token: Child }) => token.close(),
    },
    ui: {
      log: (line: string) => printed.push(line),
      invalidate() {
        redraws++;
        const tree = raise("ui.render", {
          props: { hasSurvey: false, maxRows: 30, bodyColumns: 200 },
        });
        drawn = typeof tree === "string" ? tree : "";
      },
      resolve: () => ({
        Box: ({ children, flexDirection }: { children: string[]; flexDirection?: string }) =>
          children.join(flexDirection === "column" ? "\n" : ""),
        Text: ({ children }: { children: string | string[] }) => [children].flat().join(""),
      }),
    },
  };

  function raise(name: string, event = {}, signal = new AbortController().signal) {
    const next = Object.assign((passed: object) => passed === event && PASSED_ON, { signal });
    return hookSignal.run(signal, () => hooks.get(name)?.(api, event, next));
  }

  function on(name: string, first: Hook, second?: Hook) {
    hooks.set(name, second ?? first);
  }

  const usual = { command: "~/chillmcp", lang: "en", chatter: "chatty", remember: false };
  register(on, { ...usual, ...options });
  assert.equal(await raise("session.start"), PASSED_ON);
  return {
    hooks,
    started,
    commands,
    printed,
    tools,
    raise,
    hasTools: () => until(() => tools.length > 0), // They are registered all at once.
    band: () => drawn,
    costs: () => ({ writes: sent.length, redraws }),
    shows: (pattern: RegExp) => until(() => pattern.test(drawn), () => `${pattern}\n${drawn}`),
    requests: () => messagesIn(sent.join("")),
    prompt: (kind = "composer") => raise("prompt.submit", { origin: { kind } }),
    endTurn: (reason = "answer") => raise("turn.complete", { reason, durationMs: 1000 }),
    /** The calls of the server's tools so far. */
    calls: () =>
      messagesIn(sent.join("")).filter(({ method }) => method === "tools/call")
        .map(({ params }) => params),
    chill: (args: string) => raise("command.run", { args }),
    pass(seconds: number) {
      for (let i = 0; i < seconds / TICK_SECONDS; i++) timers.forEach((tick) => tick());
    },
    async [Symbol.asyncDispose]() {
      await Promise.allSettled(children.map((child) => child.close()));
    },
  };
}
