// Corrects requests that the SDK would refuse, and answers that clients cannot use. Each function
// says when it can be removed.

import { quote } from "../quote.ts";
import { ClientRequestSchema, ErrorCode } from "../mcp/sdk.ts";
import { at, type JsonObject, objectOf } from "./json.ts";
import type { Answer, Relay, RpcRequest } from "./relay.ts";

const EMPTY_HANDSHAKE = {
  protocolVersion: "",
  capabilities: {},
  clientInfo: { name: "", version: "" },
};
const NOT_FOUND = /^MCP error -32602: (\w+) .* (not found|disabled)$/s;

/**
 * Sends a request, and sends it again without any params that the SDK refuses.
 * This can be removed when the SDK ignores params that it does not need, such as a null cursor.
 */
export async function askRepaired(relay: Relay, request: RpcRequest): Promise<Answer | undefined> {
  const ask = (): Promise<Answer | undefined> => {
    if (request.method === "initialize") request.params = { ...EMPTY_HANDSHAKE, ...request.params };
    return relay.ask(request);
  };
  // This server runs no background tasks, so a request for one is served as a plain call.
  delete request.params.task;
  delete objectOf(request.params._meta)["io.modelcontextprotocol/related-task"];
  let answer = await ask();
  // A request that failed the SDK's schema had no effect, so it is safe to send again. The first
  // retry drops only the invalid values. The second drops each whole param that is still invalid.
  for (const depth of [Infinity, 1]) {
    const faults = answer?.error ? faultsIn(request) : [];
    for (const path of faults) remove(request.params, path.slice(0, depth));
    if (faults.length > 0) answer = await ask();
  }
  if (answer?.error || answer?.result?.isError) return await explain(relay, request, answer);
  tidyLists(answer?.result ?? {});
  return answer;
}

export function errorAnswer(code: number, message: string, data?: unknown): Answer {
  return { error: { code, message, data } };
}

/** The path of each invalid value in the params. `_meta` is skipped, since the relay rebuilds it. */
function faultsIn({ method, params }: RpcRequest): PropertyKey[][] {
  const schema = ClientRequestSchema.options.find(({ shape }) => shape.method.value === method);
  const parsed = schema?.safeParse({ method, params: { ...params, _meta: undefined } });
  return parsed?.error?.issues.map(({ path }) => path.slice(1)) ?? [];
}

function remove(root: JsonObject, path: PropertyKey[]): void {
  delete objectOf(at(root, ...path.slice(0, -1)))[String(path.at(-1))];
}

/**
 * Removes `$schema` from tools, since some clients refuse it, and hides templates with no variables.
 * This can be removed when the SDK omits `$schema` and lets a resource be unlisted.
 */
function tidyLists(result: JsonObject): void {
  const { tools, resourceTemplates } = result;
  for (const tool of Array.isArray(tools) ? tools : []) {
    delete tool.inputSchema?.$schema;
    delete tool.outputSchema?.$schema;
  }
  if (!Array.isArray(resourceTemplates)) return;
  result.resourceTemplates = resourceTemplates.filter((one) => one.uriTemplate.includes("{"));
}

/**
 * Rewrites an error so that it names the cause and the valid choices. This can be removed when the
 * SDK's errors are readable, and an unknown tool is an error and not a result.
 */
async function explain(relay: Relay, request: RpcRequest, answer: Answer): Promise<Answer> {
  const { id, method, params } = request;
  if (answer.error?.code === ErrorCode.MethodNotFound) {
    const message = `Method not found: ${shortQuote(method)}; start with tools/list and tools/call`;
    return errorAnswer(ErrorCode.MethodNotFound, message);
  }
  // A method such as prompts/get is about a prompt, and prompts/list tells which there are.
  const [plural = ""] = method.split("/");
  const noun = plural.slice(0, -1);
  const missing = answer.error && faultsIn(request)[0]?.join(".");
  const key = missing ?? (noun === "resource" ? "uri" : "name");
  const said = String(answer.error?.message ?? at(answer.result, "content", 0, "text"));
  const isUnknown = NOT_FOUND.exec(said)?.[1]?.toLowerCase() === noun;
  const isBadUri = key === "uri" && typeof params.uri === "string" && !URL.canParse(params.uri);
  if (!missing && !isUnknown && !isBadUri) return answer;

  const given = params[key];
  let message = given ? `Unknown ${noun} ${shortQuote(given)}` : `${method} needs params.${key}`;
  const known = at(await relay.ask({ id, method: `${plural}/list`, params: {} }), "result", plural);
  if (Array.isArray(known)) message += `; use one of: ${known.map((one) => one[key]).join(", ")}`;
  return errorAnswer(ErrorCode.InvalidParams, message);
}

function shortQuote(value: unknown): string {
  const text = String(value);
  return quote(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}
