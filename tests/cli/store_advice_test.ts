import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { storeFolder } from "../../src/cli/store_advice.ts";

Deno.test("the installed command's store is named by its full path", () => {
  const own = resolve("홈 folder", "bin", ".chillmcp");
  const main = pathToFileURL(join(own, "chillmcp.js")).href;
  assert.equal(storeFolder(main), join(own, "data", "location_data"));
});
