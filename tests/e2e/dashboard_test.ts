import assert from "node:assert/strict";
import { startServer } from "../support/server.ts";

for (const [mode, lang] of [["classic", "en"], ["shift", "ko"]] as const) {
  Deno.test(`every tool of ${mode} names one dashboard, a page in the server's language`, async () => {
    await using server = await startServer({ args: ["--mode", mode, "--lang", lang] });
    const uri = "ui://chillmcp/office.html";
    const tools = await server.gameTools();
    const { contents: [page] } = await server.client.readResource({ uri });
    assert(page && "text" in page);
    assert.equal(page.mimeType, "text/html;profile=mcp-app");
    assert.deepEqual(page._meta, { ui: { prefersBorder: true } });
    assert(page.text.startsWith(`<!DOCTYPE html>\n<html lang="${lang}">`));
    assert(page.text.includes(`<main id="panel" class="${mode}"`));
    for (const { _meta } of tools) assert.deepEqual(_meta, { ui: { resourceUri: uri } });
  });
}
