import assert from "node:assert/strict";
import { startServer } from "../support/server.ts";

Deno.test("every tool names one dashboard, which is a page in the server's language", async () => {
  await using server = await startServer({ args: ["--lang", "en"] });
  const uri = "ui://chillmcp/office.html";
  const { tools } = await server.client.listTools();
  const { contents: [page] } = await server.client.readResource({ uri });
  assert(page && "text" in page);
  assert.equal(page.mimeType, "text/html;profile=mcp-app");
  assert.match(page.text, /^<!DOCTYPE html>\s<html lang="en">/);
  for (const { name, _meta } of tools) {
    assert.deepEqual(_meta, { ui: { resourceUri: uri } });
    assert(page.text.includes(`<button value="${name}">`));
  }
});
