// Revision 2026-07-28 has no handshake: each request names its revision and the client's
// capabilities in `_meta`. The SDK stops at 2025-11-25, so this file translates between the two.
// It can be removed when an SDK serves both kinds of request from one process.

import { ErrorCode, type McpServer } from "../mcp/sdk.ts";
import { at, type JsonObject, objectOf } from "./json.ts";
import { type Answer, Relay, type RpcRequest } from "./relay.ts";
import { askRepaired, errorAnswer } from "./repair.ts";

const REVISION = "2026-07-28";
const HANDSHAKE_REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];
const UNSUPPORTED_REVISION = -32022;

const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
const CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";
const SERVER_INFO_KEY = "io.modelcontextprotocol/serverInfo";
const SUBSCRIPTION_KEY = "io.modelcontextprotocol/subscriptionId";

const REMOVED = ["ping", "logging/setLevel", "resources/subscribe", "resources/unsubscribe"];
/** The methods whose results must say how long they may be cached. */
const CACHEABLE = /\/(discover|list|read)$/;
/** The status changes every minute and the lists depend on the flags, so nothing is cached. */
const NO_CACHING = { ttlMs: 0, cacheScope: "private" };
/** With these the SDK passes a tool's request on, and it gets our error, which names the cause. */
const ALL_CAPABILITIES = { elicitation: { form: {}, url: {} }, sampling: { tools: {} }, roots: {} };

/** Serves this revision from a second `McpServer`, which no client's handshake can change. */
export class StatelessRevision {
  readonly #toClient: (message: JsonObject) => void;
  readonly #relay: Relay;
  /** The server's answer to a handshake of our own: its name, capabilities and instructions. */
  #handshake?: JsonObject;

  constructor(server: McpServer, toClient: (message: JsonObject) => void) {
    this.#toClient = toClient;
    this.#relay = new Relay(server, (message) => this.#fromServer(message));
    // A log message gets no response that could carry an error, so the call itself has to fail.
    server.server.sendLoggingMessage = () => Promise.reject(new Error(unsupported("logging")));
  }

  /** Resolves to the answer, or to nothing if the request is cancelled. */
  async ask(request: RpcRequest): Promise<Answer | undefined> {
    const error = requiredError(request);
    if (error) return error;

    this.#handshake ??= await this.#initialize(request);
    const answer = await this.#answer(request, this.#handshake);
    if (!answer?.result) return answer;

    const caching = CACHEABLE.test(request.method) ? NO_CACHING : {};
    const { serverInfo } = this.#handshake;
    const _meta = { ...objectOf(answer.result._meta), [SERVER_INFO_KEY]: serverInfo };
    return { result: { resultType: "complete", ...caching, ...answer.result, _meta } };
  }

  cancel(id: string): void {
    this.#relay.cancel(id);
  }

  async #initialize({ id }: RpcRequest): Promise<JsonObject> {
    const params = { capabilities: ALL_CAPABILITIES };
    const answer = await askRepaired(this.#relay, { id, method: "initialize", params });
    return answer?.result ?? {};
  }

  async #answer(request: RpcRequest, handshake: JsonObject): Promise<Answer | undefined> {
    if (request.method === "server/discover") {
      const { capabilities, instructions } = handshake;
      return { result: { supportedVersions: [REVISION], capabilities, instructions } };
    }
    if (request.method === "subscriptions/listen") {
      // No list changes, so we agree to send nothing, and the result ends the subscription.
      const _meta = { [SUBSCRIPTION_KEY]: JSON.rawJSON(request.id) };
      const method = "notifications/subscriptions/acknowledged";
      this.#toClient({ method, params: { _meta, notifications: {} } });
      return { result: { _meta } };
    }
    return await askRepaired(this.#relay, request);
  }

  /** In this revision a server sends no request, and no notification that was not asked for. */
  #fromServer(message: JsonObject): void {
    const { id, method } = message;
    if (id !== undefined) {
      this.#relay.send({ id, ...errorAnswer(ErrorCode.MethodNotFound, unsupported(`${method}`)) });
    } else if (method === "notifications/progress") {
      this.#toClient(message);
    }
  }
}

/** Whether a request is of this revision, or of an unknown one, which gets this revision's error. */
export function isStateless({ method, params }: RpcRequest): boolean {
  if (method === "server/discover") return true;
  const version = at(params, "_meta", VERSION_KEY);
  if (method === "initialize" || typeof version !== "string" || version === "") return false;
  return !HANDSHAKE_REVISIONS.includes(version);
}

function unsupported(feature: string): string {
  return `This server does not support ${feature} under ${REVISION}; connect with initialize`;
}

/** The error that the specification requires for a request, if any. */
function requiredError({ method, params }: RpcRequest): Answer | undefined {
  const { [VERSION_KEY]: requested, [CAPABILITIES_KEY]: capabilities } = objectOf(params._meta);
  const needs = (key: string, example: string): Answer =>
    errorAnswer(ErrorCode.InvalidParams, `params._meta needs "${key}", such as ${example}`);

  if (typeof requested !== "string") return needs(VERSION_KEY, `"${REVISION}"`);
  if (requested !== REVISION) {
    const message = `Unsupported protocol version; use ${REVISION}, or begin with initialize`;
    return errorAnswer(UNSUPPORTED_REVISION, message, { supported: [REVISION], requested });
  }
  if (capabilities === undefined) return needs(CAPABILITIES_KEY, "{}");
  if (REMOVED.includes(method)) {
    return errorAnswer(ErrorCode.MethodNotFound, `Method not found: ${REVISION} has no ${method}`);
  }
  return undefined;
}
