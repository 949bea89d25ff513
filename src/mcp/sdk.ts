// The only file that imports the SDK. Deno finds the SDK's code at a path that ends in .js, and its
// types at the same path without it, so each export names both.

// @ts-types="@modelcontextprotocol/sdk/server/mcp"
export { McpServer, ResourceTemplate } from "@modelcontextprotocol/sdk/server/mcp.js";
// @ts-types="@modelcontextprotocol/sdk/server/stdio"
export { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
// @ts-types="@modelcontextprotocol/sdk/types"
export { ClientRequestSchema, ErrorCode } from "@modelcontextprotocol/sdk/types.js";
