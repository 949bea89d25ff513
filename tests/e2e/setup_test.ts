import assert from "node:assert/strict";
import { launch, pipe, startServer } from "../support/server.ts";

const IS_BINARY = launch().args.length === 0;

Deno.test("the settings that setup prints start this program", async () => {
  const { code, stdout, stderr } = await pipe("", ["setup", "--lang=en"]);
  assert.deepEqual([code, stderr], [0, ""]);
  await using server = await startServer(
    JSON.parse(stdout.slice(stdout.indexOf("\n{"))).mcpServers.chillmcp,
  );
  assert.match((await server.call()).summary, /Take five/);
});

Deno.test(
  "a binary names its repository, and the file to delete",
  { ignore: !IS_BINARY },
  async () => {
    const repository = Deno.env.get("CHILLMCP_REPOSITORY") ?? "";
    assert((await pipe("", ["setup"])).stdout.includes(`--marketplace ${repository}`));
    assert.match(
      (await pipe("", ["setup", "--remove"])).stdout,
      /\n(rm|Remove-Item) .*chillmcp.*\n$/,
    );
  },
);
