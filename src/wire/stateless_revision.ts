// Revision 2026-07-28, which has no handshake: each request names its revision and the client's
// capabilities in `_meta`. The SDK stops at 2025-11-25, so this file translates. On a move to the
// SDK's successor, delete it and the lines of stdio/serve.ts that name it.

import { ErrorCode, type McpServer } from "../mcp/sdk.ts";
import { at, type JsonObject, objectOf } from "./json.ts";
import { type Answer, Relay, type RpcRequest } from "./relay.ts";
import { askRepaired, refusal } from "./repair.ts";

const REVISION = "2026-07-28";
const HANDSHAKE_REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];
const UNSUPPORTED_REVISION = -32022;

const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
const CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";
const LOG_KEY = "io.modelcontextprotocol/logLevel";
const SERVER_INFO_KEY = "io.modelcontextprotocol/serverInfo";
const SUBSCRIPTION_KEY = "io.modelcontextprotocol/subscriptionId";

const LOG_LEVELS: unknown[] = "debug info notice warning error critical alert emergency".split(" ");
const REMOVED = ["ping", "logging/setLevel", "resources/subscribe", "resources/unsubscribe"];
/** The methods that may be answered with a question. */
const MAY_ASK = ["tools/call", "prompts/get", "resources/read"];
/** The methods whose results must say how long they keep. */
const CACHEABLE = /\/(discover|list|read)$/;
/** The status changes by the minute, the lists with the flags, and asking again costs nothing. */
const NO_CACHING = { ttlMs: 0, cacheScope: "private" };

/** A request that the server is working on. */
interface Job {
  request: RpcRequest;
  answer: Promise<Answer | undefined>;
}

/** Serves the requests of this revision, from a server of its own that no handshake can change. */
export class StatelessRevision {
  readonly #newServer: () => McpServer;
  readonly #toClient: (message: JsonObject) => void;
  #relay?: Relay;
  /** The capabilities that the server was last told of, as text, and what it said of itself. */
  #greeting?: { capabilities: string; about?: JsonObject };
  /** Each job that the client waits for, with the way to put a question of the server's to it. */
  readonly #running = new Map<Job, (question: JsonObject) => void>();
  /** Each job that waits for the client to answer a question, by its `requestState`. */
  readonly #paused = new Map<unknown, { job: Job; question: JsonObject }>();

  constructor(newServer: () => McpServer, toClient: (message: JsonObject) => void) {
    this.#newServer = newServer;
    this.#toClient = toClient;
  }

  /** Whether a request is of this revision, or of one that we have never heard of. */
  serves({ method, params }: RpcRequest): boolean {
    if (method === "server/discover") return true;
    const version = at(params, "_meta", VERSION_KEY);
    if (method === "initialize" || typeof version !== "string" || version === "") return false;
    return !HANDSHAKE_REVISIONS.includes(version);
  }

  /** Resolves to the answer, or to nothing if the request is cancelled. */
  async ask(request: RpcRequest): Promise<Answer | undefined> {
    const refused = refusalOf(request);
    if (refused) return refused;

    this.#relay ??= new Relay(this.#newServer(), (message) => this.#fromServer(message));
    const about = await this.#greet(this.#relay, request);
    const answer = await this.#answer(this.#relay, request, about);
    if (!answer?.result) return answer;

    const { resultType = "complete" } = answer.result;
    const caching = resultType === "complete" && CACHEABLE.test(request.method) ? NO_CACHING : {};
    const _meta = { ...objectOf(answer.result._meta), [SERVER_INFO_KEY]: about.serverInfo };
    return { result: { resultType, ...caching, ...answer.result, _meta } };
  }

  cancel(id: string): void {
    this.#relay?.cancel(id);
  }

  /** The SDK learns of capabilities only by a handshake, so it gets one whenever they change. */
  async #greet(relay: Relay, { id, params }: RpcRequest): Promise<JsonObject> {
    // Extensions are kept from it, since a list may not vary with the client.
    const { extensions: _, ...capabilities } = objectOf(at(params, "_meta", CAPABILITIES_KEY));
    const text = JSON.stringify(capabilities);
    if (this.#greeting?.capabilities !== text) {
      const answer = await askRepaired(relay, {
        id,
        method: "initialize",
        params: { capabilities },
      });
      this.#greeting = { capabilities: text, about: answer?.result };
    }
    return this.#greeting.about ?? {};
  }

  async #answer(relay: Relay, request: RpcRequest, about: JsonObject): Promise<Answer | undefined> {
    const { id, token, method, params } = request;
    if (method === "server/discover") {
      const { capabilities, instructions } = about;
      return { result: { supportedVersions: [REVISION], capabilities, instructions } };
    }
    if (method === "subscriptions/listen") {
      // No list changes, so we agree to send nothing, and the result ends the subscription.
      const _meta = { [SUBSCRIPTION_KEY]: JSON.rawJSON(id) };
      const acknowledged = "notifications/subscriptions/acknowledged";
      this.#toClient({ method: acknowledged, params: { _meta, notifications: {} } });
      return { result: { _meta } };
    }

    const paused = this.#paused.get(params.requestState);
    if (!paused) return await this.#run({ request, answer: askRepaired(relay, request) });

    const { job, question } = paused;
    const response = at(params, "inputResponses", "question");
    this.#paused.delete(params.requestState);
    if (!response) return this.#pause(job, question);
    // From now on, a cancellation and progress go by the repeated request.
    Object.assign(job.request, { id, token });
    relay.tell({ id: question.id, result: objectOf(response) });
    return await this.#run(job);
  }

  /** Waits until a job has its answer, or has a question for the client. */
  async #run(job: Job): Promise<Answer | undefined> {
    const asked = Promise.withResolvers<Answer>();
    this.#running.set(job, (question) => asked.resolve(this.#pause(job, question)));
    const answer = await Promise.race([job.answer, asked.promise]);
    this.#running.delete(job);
    return answer;
  }

  /** A question goes out as a result, and the client repeats its request with the response. */
  #pause(job: Job, question: JsonObject): Answer {
    const requestState = crypto.randomUUID();
    this.#running.delete(job);
    this.#paused.set(requestState, { job, question });
    const inputRequests = { question: { method: question.method, params: question.params } };
    return { result: { resultType: "input_required", inputRequests, requestState } };
  }

  /** In this revision a server sends no request, and no notification that was not asked for. */
  #fromServer(message: JsonObject): void {
    const { id, method, params } = message;
    if (id !== undefined) this.#putQuestion(message);
    else if (method === "notifications/progress") this.#toClient(message);
    else if (method === "notifications/message" && this.#wantsLog(at(params, "level"))) {
      this.#toClient(message);
    }
  }

  /** The SDK does not say which job asks. If it is not the newest, the response still reaches it. */
  #putQuestion(question: JsonObject): void {
    const { id, method } = question;
    const [capability = ""] = String(method).split("/");
    const newest = [...this.#running].findLast(([{ request }]) =>
      MAY_ASK.includes(request.method) && at(request.params, "_meta", CAPABILITIES_KEY, capability)
    );
    const [, put] = newest ?? [];
    if (put) return put(question);
    const cause = `No open request of the client's takes ${method}`;
    this.#relay?.tell({ id, ...refusal(ErrorCode.MethodNotFound, cause) });
  }

  #wantsLog(level: unknown): boolean {
    const thisOrLower = LOG_LEVELS.slice(0, LOG_LEVELS.indexOf(level) + 1);
    const jobs = [...this.#running.keys()];
    return jobs.some(({ request }) => thisOrLower.includes(at(request.params, "_meta", LOG_KEY)));
  }
}

/** The error that the specification requires for a request, if any. */
function refusalOf({ method, params }: RpcRequest): Answer | undefined {
  const { [VERSION_KEY]: requested, [CAPABILITIES_KEY]: capabilities } = objectOf(params._meta);
  const needs = (key: string, example: string): Answer =>
    refusal(ErrorCode.InvalidParams, `params._meta needs "${key}", such as ${example}`);

  if (typeof requested !== "string") return needs(VERSION_KEY, `"${REVISION}"`);
  if (requested !== REVISION) {
    const message = `Unsupported protocol version; use ${REVISION}, or begin with initialize`;
    return refusal(UNSUPPORTED_REVISION, message, { supported: [REVISION], requested });
  }
  if (capabilities === undefined) return needs(CAPABILITIES_KEY, "{}");
  if (REMOVED.includes(method)) {
    return refusal(ErrorCode.MethodNotFound, `Method not found: ${REVISION} has no ${method}`);
  }
  return undefined;
}
