// deno task compile [--target TRIPLE]: the bundle as one binary. This is a
// script, because a task would hand the extra flags to the server instead of the compiler.

import { runtimeFlags } from "./runtime_flags.ts";

// The name of the career's folder. By default it would follow the output's name.
const STORE = "--app-name=chillmcp";

const flags = [...runtimeFlags(), STORE, ...Deno.args, "--no-check", "--output=dist/chillmcp"];
const args = ["compile", ...flags, "dist/chillmcp.js"];
const { code } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
Deno.exit(code);
