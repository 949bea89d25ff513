// deno task compile [--target TRIPLE]: the bundle as one binary that has no permission and asks for
// none. A script, because a task would hand the extra flags to the server instead of the compiler.

import { runtimeFlags } from "./runtime_flags.ts";

const flags = [...runtimeFlags(), ...Deno.args, "--no-check", "--output=dist/chillmcp"];
const args = ["compile", ...flags, "dist/chillmcp.js"];
const { code } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
Deno.exit(code);
