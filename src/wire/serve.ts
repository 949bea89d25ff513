// The client's side of the wire. By itself the SDK leaves a bad line unanswered, refuses a request
// with `params: null` or an extra member before it knows the id, takes no batch, and lets a read
// overtake the call sent before it. This file can go when it does none of that.

import { setImmediate } from "node:timers/promises";
import { readLines } from "../read_lines.ts";
import { room, write } from "../stdout.ts";
import { ErrorCode, type McpServer } from "../mcp/sdk.ts";
import { StatelessRevision } from "./stateless_revision.ts";
import { at, idAt, type JsonObject, objectOf, parse, type Parsed } from "./json.ts";
import { type Answer, Relay, type RpcRequest } from "./relay.ts";
import { askRepaired, refusal } from "./repair.ts";

const ONE_A_LINE = "send one JSON-RPC message a line";
const NO_BATCH = `batches need revision 2025-03-26, and a request in them; ${ONE_A_LINE}`;

/** Serves until the input ends. A wait still running keeps the process alive until its reply. */
export async function serveStdio(newServer: () => McpServer): Promise<void> {
  const wire = new Wire(newServer, write);
  for await (const line of readLines(Deno.stdin)) {
    await wire.take(line);
    await room();
  }
}

/** Takes the client's lines, whatever they hold, and writes the server's. */
export class Wire {
  readonly #send: (message: unknown) => void;
  readonly #relay: Relay;
  readonly #stateless: StatelessRevision;
  #takesBatches = false;
  #endTurn = (): void => {};

  constructor(newServer: () => McpServer, write: (line: string) => void) {
    this.#send = (message) => message && write(`${JSON.stringify(message)}\n`);
    const toClient = (message: JsonObject): void => {
      this.#send({ jsonrpc: "2.0", ...message });
      // If the server has asked something, the answer is in a line that we have yet to take.
      if (message.id !== undefined) this.#endTurn();
    };
    this.#relay = new Relay(newServer(), toClient);
    this.#stateless = new StatelessRevision(newServer, toClient);
  }

  /** Resolves when the line has acted, so that the next one cannot overtake it. */
  async take(line: string): Promise<void> {
    if (line === "") return;
    const json = parse(line);
    if (!json) return this.#send(notJson(line));
    if (!this.#takesBatches || !Array.isArray(json.value) || json.value.length === 0) {
      return await this.#turn(json, this.#replyTo(json).then(this.#send));
    }
    const replies = [];
    for (const [index, value] of json.value.entries()) {
      const message = { value, spelled: at(json.spelled, index) };
      replies.push(this.#replyTo(message));
      await this.#turn(message, replies[index]);
    }
    void Promise.all(replies).then((all) => all.some(Boolean) && this.#send(all.filter(Boolean)));
    await setImmediate();
  }

  /** Lasts until a message is dealt with. A tool may wait, but by the next tick it has begun. */
  async #turn({ value }: Parsed, done: unknown): Promise<void> {
    const { promise: asked, resolve } = Promise.withResolvers<void>();
    this.#endTurn = resolve;
    await Promise.race([done, at(value, "method") === "tools/call" ? setImmediate() : asked]);
  }

  async #replyTo(json: Parsed): Promise<JsonObject | undefined> {
    const message = objectOf(json.value);
    const { method, result, error } = message;
    const params = objectOf(message.params);
    const id = idAt(json, "id");

    if (typeof method !== "string" || method === "") {
      if (Array.isArray(json.value)) return invalid(id, NO_BATCH);
      if (result === undefined && error === undefined) {
        return invalid(id, 'send an object whose "method" is a string, such as "tools/list"');
      }
      this.#relay.tell({ id: message.id, ...(error ? { error } : { result: objectOf(result) }) });
    } else if (id !== undefined) {
      const token = idAt(json, "params", "_meta", "progressToken");
      return await this.#serve({ id, token: token === '""' ? undefined : token, method, params });
    } else if ("id" in message && !method.startsWith("notifications/")) {
      return invalid(undefined, 'a request needs an "id" that is a string or a number');
    } else if (method === "notifications/cancelled") {
      const cancelled = idAt(json, "params", "requestId") ?? "";
      this.#relay.cancel(cancelled);
      this.#stateless.cancel(cancelled);
    } else {
      this.#relay.tell({ method, params });
    }
    // Nothing tells when the server has acted on a message that has no reply, so give it a tick.
    await setImmediate();
    return undefined;
  }

  async #serve(request: RpcRequest): Promise<JsonObject | undefined> {
    const answer = this.#stateless.serves(request)
      ? await this.#stateless.ask(request)
      : await askRepaired(this.#relay, request);
    const agreed = answer?.result?.protocolVersion;
    if (request.method === "initialize") this.#takesBatches = agreed === "2025-03-26";
    return answer && reply(request.id, answer);
  }
}

function reply(id: string | undefined, answer: Answer): JsonObject {
  return { jsonrpc: "2.0", id: id && JSON.rawJSON(id), ...answer };
}

function invalid(id: string | undefined, wayOut: string): JsonObject {
  return reply(id, refusal(ErrorCode.InvalidRequest, `Invalid request: ${wayOut}`));
}

function notJson(line: string): JsonObject {
  const cause = /content-(length|type):/i.test(line)
    ? "MCP has no Content-Length or other headers"
    : "the line is not JSON in UTF-8";
  return reply(undefined, refusal(ErrorCode.ParseError, `Parse error: ${cause}; ${ONE_A_LINE}`));
}
