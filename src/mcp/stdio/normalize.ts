// The one step between a line and the SDK. It keeps only the members that the server reads, so no
// other can fail a request. The SDK alone refuses `params: null` or an extra member before it knows
// the id, answers bad params with a dump from zod, leaves a bad line unanswered, and calls an
// unknown tool a result. This file can go when the SDK does none of that.

import { quote } from "../../quote.ts";
import { ErrorCode } from "../sdk.ts";
import { isObject, Json } from "./json.ts";

/** All that a request may name. */
export interface Offer {
  tools: readonly string[];
  prompts: readonly string[];
  resources: readonly string[];
}

/** What a line means. An id or a token is JSON text, since a number may not fit in a double. */
export type Meaning =
  | { kind: "request"; id: string; method: string; params: object }
  | { kind: "cancellation"; id: string }
  | { kind: "refusal"; id?: string; error: { code: ErrorCode; message: string } }
  | { kind: "nothing" };

const ONE_A_LINE = "send one JSON-RPC message a line";
const LISTS = ["tools/list", "prompts/list", "resources/list", "resources/templates/list"];
const METHODS = ["initialize", "ping", "tools/call", "prompts/get", "resources/read", ...LISTS];

/** Reads one line of input, whatever it holds. */
export function normalize(line: string, offer: Offer): Meaning {
  if (line === "") return { kind: "nothing" };
  let json: Json;
  try {
    json = new Json(line);
  } catch {
    const message = /content-(length|type):/i.test(line)
      ? `Parse error: MCP has no Content-Length or other headers; ${ONE_A_LINE}`
      : `Parse error: the line is not JSON in UTF-8; ${ONE_A_LINE}`;
    return refusal(undefined, ErrorCode.ParseError, message);
  }

  const id = json.id("id");
  const method = json.string("method");
  if (method === "") {
    const isResponse = json.at("result") !== undefined || json.at("error") !== undefined;
    if (isResponse) return { kind: "nothing" };
    return invalid(
      id,
      Array.isArray(json.at())
        ? `batches are not supported; ${ONE_A_LINE}`
        : 'send an object whose "method" is a string, such as "tools/list"',
    );
  }
  if (id !== undefined) return request(id, method, json, offer);
  if (json.at("id") !== undefined && METHODS.includes(method)) {
    return invalid(undefined, `${method} needs an "id" that is a string or a number`);
  }
  const cancelled = method === "notifications/cancelled" && json.id("params", "requestId");
  return cancelled ? { kind: "cancellation", id: cancelled } : { kind: "nothing" };
}

function request(id: string, method: string, json: Json, offer: Offer): Meaning {
  const serve = (params: object): Meaning => ({ kind: "request", id, method, params });

  function serveOneOf(known: readonly string[], noun: string, key: string, rest = {}): Meaning {
    const given = json.string("params", key);
    const name = key === "uri" && URL.canParse(given) ? new URL(given).href : given;
    if (known.includes(name)) return serve({ [key]: name, ...rest });
    const cause = given ? `Unknown ${noun} ${brief(given)}` : `${method} needs params.${key}`;
    return refusal(id, ErrorCode.InvalidParams, `${cause}; use one of: ${known.join(", ")}`);
  }

  switch (method) {
    case "initialize":
      return serve({
        protocolVersion: json.string("params", "protocolVersion"),
        capabilities: { extensions: declared(json.at("params", "capabilities", "extensions")) },
        clientInfo: { name: "", version: "" },
      });
    case "tools/call": {
      const token = json.id("params", "_meta", "progressToken");
      const _meta = { progressToken: token === '""' ? undefined : token };
      return serveOneOf(offer.tools, "tool", "name", { _meta });
    }
    case "prompts/get":
      return serveOneOf(offer.prompts, "prompt", "name");
    case "resources/read":
      return serveOneOf(offer.resources, "resource", "uri");
    default: {
      if (METHODS.includes(method)) return serve({});
      const message = `Method not found: ${brief(method)}; use one of: ${METHODS.join(", ")}`;
      return refusal(id, ErrorCode.MethodNotFound, message);
    }
  }
}

/** The extensions that a client declares, without their settings. */
function declared(extensions: unknown): object {
  const entries = isObject(extensions) ? Object.entries(extensions) : [];
  return Object.fromEntries(
    entries.flatMap(([name, value]) => isObject(value) ? [[name, {}]] : []),
  );
}

function invalid(id: string | undefined, wayOut: string): Meaning {
  return refusal(id, ErrorCode.InvalidRequest, `Invalid request: ${wayOut}`);
}

function refusal(id: string | undefined, code: ErrorCode, message: string): Meaning {
  return { kind: "refusal", id, error: { code, message } };
}

function brief(text: string): string {
  return quote(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}
