// What the SDK gets wrong about a request or its answer. Each function says when it can go.

import { quote } from "../quote.ts";
import { ClientRequestSchema, ErrorCode } from "../mcp/sdk.ts";
import { at, type JsonObject, objectOf } from "./json.ts";
import type { Answer, Relay, RpcRequest } from "./relay.ts";

const BLANK = { protocolVersion: "", capabilities: {}, clientInfo: { name: "", version: "" } };
const NOT_FOUND = /^MCP error -32602: (\w+) .* (not found|disabled)$/s;

/** Asks the server. Can go when the SDK ignores what it has no use for, such as a null cursor. */
export async function askRepaired(relay: Relay, request: RpcRequest): Promise<Answer | undefined> {
  const ask = (): Promise<Answer | undefined> => {
    if (request.method === "initialize") request.params = { ...BLANK, ...request.params };
    return relay.ask(request);
  };
  delete request.params.task;
  delete objectOf(request.params._meta)["io.modelcontextprotocol/related-task"];
  let answer = await ask();
  // What the SDK's schema refused has not acted. Ask without the bad parts, then the bad params.
  for (const depth of [Infinity, 1]) {
    const faults = answer?.error ? faultsIn(request) : [];
    for (const path of faults) remove(request.params, path.slice(0, depth));
    if (faults.length > 0) answer = await ask();
  }
  if (answer?.error || answer?.result?.isError) return await explain(relay, request, answer);
  tidyLists(answer?.result ?? {});
  return answer;
}

export function refusal(code: number, message: string, data?: unknown): Answer {
  return { error: { code, message, data } };
}

/** The path to each fault that the SDK's schema finds in the params. The relay mends `_meta`. */
function faultsIn({ method, params }: RpcRequest): PropertyKey[][] {
  const schema = ClientRequestSchema.options.find(({ shape }) => shape.method.value === method);
  const parsed = schema?.safeParse({ method, params: { ...params, _meta: undefined } });
  return parsed?.error?.issues.map(({ path }) => path.slice(1)) ?? [];
}

function remove(root: JsonObject, path: PropertyKey[]): void {
  delete objectOf(at(root, ...path.slice(0, -1)))[String(path.at(-1))];
}

/** Can go when the SDK lists no `$schema`, which some clients refuse, and can hide a resource. */
function tidyLists(result: JsonObject): void {
  const { tools, resourceTemplates } = result;
  for (const tool of Array.isArray(tools) ? tools : []) {
    delete tool.inputSchema?.$schema;
    delete tool.outputSchema?.$schema;
  }
  if (!Array.isArray(resourceTemplates)) return;
  result.resourceTemplates = resourceTemplates.filter((one) => one.uriTemplate.includes("{"));
}

/** Can go when the SDK stops answering with a dump from zod, and calling an unknown tool a result. */
async function explain(relay: Relay, request: RpcRequest, answer: Answer): Promise<Answer> {
  const { id, method, params } = request;
  if (answer.error?.code === ErrorCode.MethodNotFound) {
    const message = `Method not found: ${brief(method)}; start with tools/list and tools/call`;
    return refusal(ErrorCode.MethodNotFound, message);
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
  let message = given ? `Unknown ${noun} ${brief(given)}` : `${method} needs params.${key}`;
  const known = at(await relay.ask({ id, method: `${plural}/list`, params: {} }), "result", plural);
  if (Array.isArray(known)) message += `; use one of: ${known.map((one) => one[key]).join(", ")}`;
  return refusal(ErrorCode.InvalidParams, message);
}

function brief(value: unknown): string {
  const text = String(value);
  return quote(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}
