// deno task compile [--target TRIPLE]: the bundle as one binary that has no permission and asks for
// none. A script, because a task would hand the extra flags to the server instead of the compiler.

import { runDeno, RUNTIME_FLAGS } from "./run_deno.ts";

await runDeno([
  "compile",
  ...RUNTIME_FLAGS,
  ...Deno.args,
  "--no-check",
  "--output=dist/chillmcp",
  "dist/chillmcp.js",
]);
