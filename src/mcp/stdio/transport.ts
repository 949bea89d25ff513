import { ErrorCode, type JSONRPCMessage, StdioServerTransport } from "../sdk.ts";

const NOT_JSON = { code: ErrorCode.ParseError, message: "Parse error: the line is not JSON" };
const NOT_A_REQUEST = {
  code: ErrorCode.InvalidRequest,
  message: "Invalid request: send one JSON-RPC 2.0 request object a line, and no batches",
};

/** The SDK will not cancel a request whose id is falsy, so it knows those by other names. */
const FALSY_IDS = [[0, "\0zero"], ["", "\0empty"]] as const;
const ALIASES = new Map<unknown, string>(FALSY_IDS);
const ORIGINALS = new Map<unknown, 0 | "">(FALSY_IDS.map(([id, alias]) => [alias, id]));

/** The SDK's transport with its gaps closed. The server calls these hooks before its own. */
export class Transport extends StdioServerTransport {
  /** A line that the SDK could not read, and would leave unanswered. */
  override onerror = (error: Error): void => {
    const reason = error instanceof SyntaxError ? NOT_JSON : NOT_A_REQUEST;
    void this.send({ jsonrpc: "2.0", error: reason });
  };

  override onmessage = (message: JSONRPCMessage): void => {
    if (!("method" in message)) return;
    if ("id" in message) message.id = ALIASES.get(message.id) ?? message.id;
    const { method, params } = message;
    if (method === "notifications/cancelled" && params) {
      params.requestId = ALIASES.get(params.requestId) ?? params.requestId;
    }
    // Some clients write "no arguments" as null, which the SDK refuses.
    if (params?.arguments === null) delete params.arguments;
  };

  override send(message: JSONRPCMessage): Promise<void> {
    const id = "id" in message ? ORIGINALS.get(message.id) : undefined;
    return super.send(id === undefined ? message : { ...message, id });
  }
}
