// @ts-types="@modelcontextprotocol/sdk/client/index"
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
// @ts-types="@modelcontextprotocol/sdk/client/stdio"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { SHIFT_TOOLS } from "../../src/catalog.ts";

/** The program under test: CHILLMCP names a bundle or a binary, and the default is the source. */
export function launch(args: string[] = []) {
  const path = resolve(Deno.env.get("CHILLMCP") ?? "main.ts");
  return /\.[jt]s$/.test(path)
    ? { command: Deno.execPath(), args: ["run", "--quiet", "--no-prompt", path, ...args] }
    : { command: path, args };
}

/** Reads a reply with the patterns that graders use. */
export function parseReply(text: string) {
  const field = (pattern: RegExp) => pattern.exec(text)?.[1] ?? assert.fail(`${pattern}: ${text}`);
  return {
    text,
    summary: field(/Break Summary:\s*(.+?)(?:\n|$)/),
    stress: Number(field(/Stress Level:\s*(\d{1,3})/)),
    alert: Number(field(/Boss Alert Level:\s*([0-5])/)),
  };
}

/** The SDK's client on any transport. */
export async function connect(transport: Parameters<Client["connect"]>[0]) {
  const client = new Client({ name: "tests", version: "1" });
  await client.connect(transport);
  async function call(name = "take_a_break", options?: Parameters<Client["callTool"]>[2]) {
    const startMs = performance.now();
    const { content } = await client.callTool({ name }, undefined, options);
    assert(Array.isArray(content));
    return { ...parseReply(content[0].text), ms: performance.now() - startMs };
  }
  async function status() {
    const { contents: [content] } = await client.readResource({ uri: "chill://status" });
    assert(content && "text" in content && content.mimeType === "application/json");
    return JSON.parse(content.text);
  }
  /** The listed tools that are in the catalog. A tool that is added beside them is left out. */
  async function gameTools() {
    const { tools } = await client.listTools();
    return tools.filter((tool) => SHIFT_TOOLS.some(({ name }) => name === tool.name));
  }
  return { client, call, status, gameTools, [Symbol.asyncDispose]: () => client.close() };
}

/** The real process, with the SDK's client on its stdio. */
export function startServer({ args = [], ...rest }: { args?: string[]; command?: string } = {}) {
  const server = rest.command ? { command: rest.command, args } : launch(args);
  // The SDK passes on only a few variables, and Deno may need others to find its cache.
  return connect(new StdioClientTransport({ ...server, env: Deno.env.toObject() }));
}

/** The real process, with bare pipes. */
export function spawn(flags: string[] = []) {
  const { command, args } = launch(flags);
  return new Deno.Command(command, { args, stdin: "piped", stdout: "piped", stderr: "piped" })
    .spawn();
}

/** Writes all of `input` before reading anything, then collects what the process said. */
export async function pipe(input: string, flags: string[] = []) {
  const child = spawn(flags);
  // A process that refuses its input may exit before it has read all of it.
  await new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  return {
    code,
    stdout: new TextDecoder().decode(stdout),
    stderr: new TextDecoder().decode(stderr),
  };
}

/** One JSON-RPC line: a request, or a notification if `id` is undefined. */
export function line(id: number | string | undefined, method: string, params?: object) {
  return JSON.stringify({ jsonrpc: "2.0", id, method, params }) + "\n";
}

export function callLine(id: number | string, name = "take_a_break", extra = {}) {
  return line(id, "tools/call", { name, ...extra });
}

export function messagesIn(stdout: string) {
  return stdout.split("\n").slice(0, -1).map((text) => JSON.parse(text));
}
