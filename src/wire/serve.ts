// Reads the client's lines and writes the responses. A request takes this path:
//
//   stdin → serve.ts → (stateless_revision.ts) → repair.ts → relay.ts → the SDK → src/mcp/
//
// On its own the SDK leaves a bad line unanswered, drops a request with `params: null` or an extra
// member, accepts no batch, and lets a read overtake the call that was sent before it. This file
// can be removed when the SDK does none of that.

import { Buffer } from "node:buffer";
import { setImmediate } from "node:timers/promises";
import { readLines } from "../read_lines.ts";
import { waitForRoom, write } from "../stdout.ts";
import { ErrorCode, type McpServer } from "../mcp/sdk.ts";
import { isStateless, StatelessRevision } from "./stateless_revision.ts";
import { at, idAt, type JsonObject, objectOf, parse, type Parsed } from "./json.ts";
import { type Answer, Relay, type RpcRequest } from "./relay.ts";
import { askRepaired, errorAnswer } from "./repair.ts";

const ONE_PER_LINE = "send one JSON-RPC message a line";
const NO_BATCH = `batches need revision 2025-03-26, and a request in them; ${ONE_PER_LINE}`;
/** Two bytes with no id, such as `1,`, cost a whole error reply. */
const MAX_WITHOUT_ID = 1000;
const TOO_MANY_WITHOUT_ID = `a batch may hold at most ${MAX_WITHOUT_ID} elements that have no id`;
const MAX_BATCH_MIB = 16;
const BATCH_FULL = `the batch's replies are over ${MAX_BATCH_MIB} MiB; send this request again`;

/** Serves until the input ends. A wait still running keeps the process alive until its response. */
export async function serveStdio(newServer: () => McpServer): Promise<void> {
  const wire = new Wire(newServer, write);
  for await (const line of readLines(Deno.stdin)) {
    await wire.handleLine(line);
    await waitForRoom();
  }
}

/** Handles the client's lines, whatever they hold, and writes the server's lines. */
export class Wire {
  readonly #write: (line: string) => void;
  readonly #relay: Relay;
  /** Made at the first request that needs it, so other clients do not wait for a second server. */
  #stateless?: StatelessRevision;
  readonly #newStateless: () => StatelessRevision;
  #acceptsBatches = false;
  #allowNextLine = (): void => {};

  constructor(newServer: () => McpServer, write: (line: string) => void) {
    this.#write = write;
    const toClient = (message: JsonObject): void => {
      this.#send({ jsonrpc: "2.0", ...message });
      // The server has sent a request. The response is in a later line, so reading must go on.
      if (message.id !== undefined) this.#allowNextLine();
    };
    this.#relay = new Relay(newServer(), toClient);
    this.#newStateless = () => new StatelessRevision(newServer(), toClient);
  }

  /** Resolves when the next line may be handled, so that it cannot overtake this one. */
  async handleLine(line: string): Promise<void> {
    if (line === "") return;
    const json = parse(line);
    if (!json) return this.#send(notJson(line));
    if (!this.#acceptsBatches || !Array.isArray(json.value) || json.value.length === 0) {
      return await this.#waitForNextLine(
        json,
        this.#respondTo(json).then((response) => this.#send(response)),
      );
    }
    await this.#handleBatch(json.value, json.exact);
  }

  /** The responses are sent as one array, so they are all held in memory until the last is ready. */
  async #handleBatch(values: unknown[], exact: unknown): Promise<void> {
    const idOf = (index: number): string | undefined =>
      idAt({ value: values[index], exact: at(exact, index) }, "id");
    const withId = [...values.keys().filter((index) => idOf(index) !== undefined)];
    if (values.length - withId.length > MAX_WITHOUT_ID) {
      // Nothing in it is carried out, but each request still gets an answer under its id.
      const requests = withId.filter((index) => at(values[index], "method") !== undefined);
      const refusals = requests.map((index) => invalid(idOf(index), TOO_MANY_WITHOUT_ID));
      return this.#send(refusals.length > 0 ? refusals : invalid(undefined, TOO_MANY_WITHOUT_ID));
    }

    const responses: Promise<string | undefined>[] = [];
    let heldBytes = 0;
    const hold = (response?: JsonObject): string | undefined => {
      const text = response && JSON.stringify(response);
      heldBytes += Buffer.byteLength(text ?? "");
      return text;
    };
    for (const [index, value] of values.entries()) {
      const message = { value, exact: at(exact, index) };
      const id = idOf(index);
      const isRefused = heldBytes > MAX_BATCH_MIB * 1024 * 1024 && id && at(value, "method");
      const response = isRefused
        ? Promise.resolve(invalid(id, BATCH_FULL))
        : this.#respondTo(message);
      responses.push(response.then(hold));
      await this.#waitForNextLine(message, responses[index]);
    }
    void Promise.all(responses).then((texts) => {
      if (texts.some(Boolean)) this.#write(`[${texts.filter(Boolean).join(",")}]\n`);
    });
    await setImmediate();
  }

  /**
   * Waits until the next line may be handled: when this one has its response, or when the server
   * sends a request of its own. A tool call may take 20 seconds, so it gets only one tick to start.
   */
  async #waitForNextLine({ value }: Parsed, done: unknown): Promise<void> {
    const { promise: serverSentRequest, resolve } = Promise.withResolvers<void>();
    this.#allowNextLine = resolve;
    await Promise.race([
      done,
      at(value, "method") === "tools/call" ? setImmediate() : serverSentRequest,
    ]);
  }

  async #respondTo(json: Parsed): Promise<JsonObject | undefined> {
    const message = objectOf(json.value);
    const { method, result, error } = message;
    const params = objectOf(message.params);
    const id = idAt(json, "id");

    if (typeof method !== "string" || method === "") {
      if (Array.isArray(json.value)) return invalid(id, NO_BATCH);
      if (result === undefined && error === undefined) {
        return invalid(id, 'send an object whose "method" is a string, such as "tools/list"');
      }
      this.#relay.send({ id: message.id, ...(error ? { error } : { result: objectOf(result) }) });
    } else if (id !== undefined) {
      const token = idAt(json, "params", "_meta", "progressToken");
      return await this.#serve({ id, token: token === '""' ? undefined : token, method, params });
    } else if ("id" in message && !method.startsWith("notifications/")) {
      return invalid(undefined, 'a request needs an "id" that is a string or a number');
    } else if (method === "notifications/cancelled") {
      const cancelled = idAt(json, "params", "requestId") ?? "";
      this.#relay.cancel(cancelled);
      this.#stateless?.cancel(cancelled);
    } else {
      this.#relay.send({ method, params });
    }
    // This message has no response to wait for, so give the server one tick to act on it.
    await setImmediate();
    return undefined;
  }

  #send(message: JsonObject | JsonObject[] | undefined): void {
    if (message) this.#write(`${JSON.stringify(message)}\n`);
  }

  async #serve(request: RpcRequest): Promise<JsonObject | undefined> {
    if (isStateless(request)) {
      this.#stateless ??= this.#newStateless();
      const answer = await this.#stateless.ask(request);
      return answer && responseOf(request.id, answer);
    }
    const answer = await askRepaired(this.#relay, request);
    const agreed = answer?.result?.protocolVersion;
    if (request.method === "initialize") this.#acceptsBatches = agreed === "2025-03-26";
    return answer && responseOf(request.id, answer);
  }
}

function responseOf(id: string | undefined, answer: Answer): JsonObject {
  return { jsonrpc: "2.0", id: id && JSON.rawJSON(id), ...answer };
}

function invalid(id: string | undefined, advice: string): JsonObject {
  return responseOf(id, errorAnswer(ErrorCode.InvalidRequest, `Invalid request: ${advice}`));
}

function notJson(line: string): JsonObject {
  const cause = /content-(length|type):/i.test(line)
    ? "MCP has no Content-Length or other headers"
    : "the line is not JSON in UTF-8";
  return responseOf(
    undefined,
    errorAnswer(ErrorCode.ParseError, `Parse error: ${cause}; ${ONE_PER_LINE}`),
  );
}
