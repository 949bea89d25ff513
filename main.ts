import "./src/jitless.ts";
import { banner, commandFor } from "./src/cli/banner.ts";
import { type Invocation, parseCommandLine, UsageError } from "./src/cli/command_line.ts";
import { help } from "./src/cli/help.ts";
import { openGame } from "./src/game/open_game.ts";
import { ReadError } from "./src/read_lines.ts";
import { createServer } from "./src/mcp/server.ts";
import { serveStdio } from "./src/wire/serve.ts";
import { drain } from "./src/stdout.ts";
import { VERSION } from "./src/version.ts";

async function run({ command, settings, yes }: Invocation): Promise<void> {
  if (command === "help") return console.log(help());
  if (command === "version") return console.log(VERSION);

  if (command === "play") {
    const { playInTerminal } = await import("./src/play/terminal.ts");
    return await playInTerminal(settings);
  }
  if (command !== "serve") {
    const { runCareer } = await import("./src/cli/career.ts");
    Deno.exit(await runCareer(command, settings.lang, yes));
  }
  const game = await openGame(settings);
  if (Deno.stdin.isTerminal()) {
    const launch = [...commandFor(import.meta.filename ?? import.meta.url), ...Deno.args];
    console.error(banner({ ...settings, seed: game.seed }, launch));
  }
  // With the bare SDK this line is `await createServer(game).connect(new StdioServerTransport())`.
  // That loses revision 2026-07-28, batches, the order of requests and all tolerance of odd input,
  // lists schemas that some clients refuse, and blocks on a full pipe. See docs/wire.md.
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
