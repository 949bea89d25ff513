import type { McpServer } from "../../src/mcp/sdk.ts";
import { createServer } from "../../src/mcp/server.ts";
import { Wire } from "../../src/wire/serve.ts";
import { simulateGame } from "../support/office.ts";

/** The real server behind the real wire, on a simulated clock. Lines stay text, to keep digits. */
export function openWire(options = {}, addTo = (_server: McpServer): unknown => null) {
  const simulation = simulateGame(options);
  const { game, clock } = simulation;
  const heard: string[] = [];
  const wire = new Wire(() => {
    const server = createServer(game);
    addTo(server);
    return server;
  }, (line) => heard.push(line));
  async function send(...lines: string[]) {
    for (const line of lines) await wire.handleLine(line);
    return heard.splice(0);
  }
  return {
    ...simulation,
    send,
    /** The one reply to a request with the id 7. */
    async ask(method: string, params?: string) {
      const lines = await send(request("7", method, params));
      if (lines.length !== 1 || idIn(lines[0]!) !== "7") throw new Error(`${params}: ${lines}`);
      return JSON.parse(lines[0]!);
    },
    /** What is said in the next `ms`. */
    async listen(ms: number) {
      await clock.advance(ms);
      return heard.splice(0);
    },
  };
}

/** A request from pieces of JSON text. */
export function request(id: string, method: string, params?: string) {
  return `{"jsonrpc":"2.0","id":${id},"method":"${method}"${params ? `,"params":${params}` : ""}}`;
}

export function cancel(id: string) {
  return `{"method":"notifications/cancelled","params":{"requestId":${id},"reason":null}}`;
}

/** The id of a reply, as it is written. */
export function idIn(line: string) {
  return JSON.parse(line, (key, value, context?: { source: string }) => {
    return key === "id" ? context?.source : value;
  }).id;
}
