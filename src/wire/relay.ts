// Passes messages to and from the SDK. It replaces each request's id and progress token with a
// serial number, because the SDK refuses an id that is a fraction or above 2^53, cannot cancel the
// ids 0 and "", and loses a request whose id is used again. The numbering can be removed when the
// SDK accepts any string or number.

import { PassThrough, Writable } from "node:stream";
import { type McpServer, StdioServerTransport } from "../mcp/sdk.ts";
import { type JsonObject, objectOf } from "./json.ts";

/** A client's request. Its id and progress token are JSON text, since a double may not hold them. */
export type RpcRequest = { id: string; token?: string; method: string; params: JsonObject };
/** The content of a JSON-RPC response, without its id. */
export type Answer = { result?: JsonObject; error?: JsonObject };

/** Talks to one server through the SDK's own transport, on streams in place of stdin and stdout. */
export class Relay {
  readonly #input = new PassThrough();
  readonly #pending = new Map<unknown, { request: RpcRequest; resolve(answer?: Answer): void }>();
  #lastNumber = 0;

  /** `toClient` is given the server's own requests and notifications. */
  constructor(server: McpServer, toClient: (message: JsonObject) => void) {
    const write = (line: string, _encoding: string, done: () => void): void => {
      const { id, method, params, result, error } = JSON.parse(line);
      if (method === undefined) this.#settle(id, { result, error });
      else if (method !== "notifications/progress") toClient({ id, method, params });
      else {
        const token = this.#pending.get(params.progressToken)?.request.token;
        if (token) toClient({ method, params: { ...params, progressToken: JSON.rawJSON(token) } });
      }
      done();
    };
    const output = new Writable({ write, decodeStrings: false });
    // readLines enforces the size limit, because the SDK's own limit closes the transport silently.
    void server.connect(new StdioServerTransport(this.#input, output, { maxBufferSize: Infinity }));
  }

  /** Resolves to the server's answer, or to nothing if the request is cancelled. */
  ask(request: RpcRequest): Promise<Answer | undefined> {
    const { method, params, token } = request;
    const id = ++this.#lastNumber;
    const _meta = { ...objectOf(params._meta), progressToken: token && id };
    return new Promise((resolve) => {
      this.#pending.set(id, { request, resolve });
      this.send({ id, method, params: "_meta" in params ? { ...params, _meta } : params });
    });
  }

  /** Passes a message to the server as it is. */
  send(message: JsonObject): void {
    this.#input.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  }

  /** Cancels every request with this id. Some serializers write 1 here and 1.0 there. */
  cancel(id: string): void {
    const plain = (text: string): string => text.includes(".") ? text.replace(/\.0+$/, "") : text;
    const wanted = plain(id);
    for (const [requestId, { request }] of this.#pending) {
      if (plain(request.id) !== wanted) continue;
      this.send({ method: "notifications/cancelled", params: { requestId } });
      this.#settle(requestId);
    }
  }

  #settle(id: unknown, answer?: Answer): void {
    this.#pending.get(id)?.resolve(answer);
    this.#pending.delete(id);
  }
}
