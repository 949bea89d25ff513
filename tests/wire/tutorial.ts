import { z } from "zod";
import { type McpServer, ResourceTemplate } from "../../src/mcp/sdk.ts";

export const text = (value: unknown) => ({
  content: [{ type: "text" as const, text: String(value) }],
});

/** One of each thing that the SDK's tutorial teaches, written as it writes them. */
export function addTutorial(server: McpServer) {
  server.registerTool("sum", {
    inputSchema: { a: z.number(), b: z.number() },
    outputSchema: { sum: z.number() },
  }, ({ a, b }) => ({ ...text(a + b), structuredContent: { sum: a + b } }));

  server.registerTool("order", {}, async () => {
    const { content } = await server.server.elicitInput({
      message: "How many chickens?",
      requestedSchema: { type: "object", properties: { count: { type: "number" } } },
    });
    return text(content?.count);
  });

  server.registerTool("muse", {}, async () => {
    const { roots } = await server.server.listRoots();
    const { content } = await server.server.createMessage({
      messages: [{ role: "user", content: { type: "text", text: roots[0]!.uri } }],
      maxTokens: 9,
    });
    return { content: [content] };
  });

  server.registerTool("knock", {}, async () => text(JSON.stringify(await server.server.ping())));

  server.server.registerCapabilities({ logging: {} });
  server.registerTool("diary", {}, async () => {
    await server.sendLoggingMessage({ level: "info", data: "dear diary" });
    return text("written");
  });

  server.registerPrompt("excuse", { argsSchema: { topic: z.string() } }, ({ topic }) => ({
    messages: [{ role: "user", content: { type: "text", text: `Excuse ${topic}` } }],
  }));

  server.registerResource("menu", "cafe://menu", {}, ({ href }) => ({
    contents: [{ uri: href, text: "americano" }],
  }));
  const desks = new ResourceTemplate("desks://{owner}", {
    list: undefined,
    complete: { owner: (start) => [`${start}im`] },
  });
  server.registerResource("desks", desks, {}, ({ href }, { owner }) => ({
    contents: [{ uri: href, text: `${owner} is away` }],
  }));
}
