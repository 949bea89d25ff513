import "./src/jitless.ts"; // A setting of zod, which must come first.
import { banner } from "./src/cli/banner.ts";
import { type Invocation, parseCommandLine, UsageError } from "./src/cli/command_line.ts";
import { runCommand } from "./src/cli/commands.ts";
import { thisCopy } from "./src/cli/this_copy.ts";
import { openGame } from "./src/game/open_game.ts";
import { ReadError } from "./src/read_lines.ts";
import { createServer } from "./src/mcp/server.ts";
import { serveStdio } from "./src/wire/serve.ts";
import { drain } from "./src/stdout.ts";

async function run(invocation: Invocation): Promise<void> {
  const { command, settings } = invocation;
  if (command !== "serve") return await runCommand(command, invocation, thisCopy(import.meta));

  const game = await openGame(settings);
  if (Deno.stdin.isTerminal()) {
    const launch = [...thisCopy(import.meta).launch, ...Deno.args];
    console.error(banner({ ...settings, seed: game.seed }, launch));
  }
  // With the bare SDK this line is `await createServer(game).connect(new StdioServerTransport())`.
  // `serveStdio` adds what the SDK lacks, such as a reply to every bad line. See docs/wire.md.
  await serveStdio(() => createServer(game));
}

try {
  await run(parseCommandLine(Deno.args));
} catch (error) {
  if (!(error instanceof UsageError || error instanceof ReadError)) throw error;
  console.error(`chillmcp: ${error.message}`);
  // Replies already made go out whole, unless the client is itself stuck writing to us.
  await Promise.race([drain(), new Promise((resolve) => setTimeout(resolve, 2000))]);
  Deno.exit(error instanceof UsageError ? 2 : 1);
}
