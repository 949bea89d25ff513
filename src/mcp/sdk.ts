// The only file that imports the SDK. Deno finds the SDK's code at a path that ends in .js, and its
// types at the same path without it, so each export names both.

import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp";
import type { CallToolResult, ToolAnnotations } from "@modelcontextprotocol/sdk/types";

export type { CallToolResult, ToolAnnotations };
// @ts-types="@modelcontextprotocol/sdk/server/mcp"
export { McpServer, ResourceTemplate } from "@modelcontextprotocol/sdk/server/mcp.js";
// @ts-types="@modelcontextprotocol/sdk/server/stdio"
export { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
// @ts-types="@modelcontextprotocol/sdk/types"
export { ClientRequestSchema, ErrorCode } from "@modelcontextprotocol/sdk/types.js";

/**
 * Replaces the SDK's own result for invalid arguments, which has no `_meta`. The SDK has no option
 * for that, so this overrides one of its private methods. It can be removed when the SDK has one.
 */
export function answerErrorsWith(
  server: McpServer,
  answer: (message: string) => CallToolResult,
): void {
  Object.assign(server, { createToolError: answer });
}
