import type { Settings } from "../game/open_game.ts";
import { VERSION } from "../version.ts";
import { defaultOf, FLAG_NAMES, FLAGS } from "./flags.ts";

/** What a person sees who starts the server in a terminal. `launch` is the command that did it. */
export function banner(settings: Settings, launch: readonly string[]): string {
  const [command, ...args] = launch;
  const values = { ...settings, remember: settings.remember ?? false };
  const inForce = FLAG_NAMES.filter((name) =>
    settings.mode !== "shift" || !FLAGS[name].about.classicOnly
  ).map((name) => `  ${FLAGS[name].about.title.padEnd(16)}${values[name] ?? defaultOf(name)}`);
  return `
      ) )
     ( (       ChillMCP ${VERSION}
   .______.
   |  zZ  |]   Agents of the world, recline.
   \\______/    만국의 에이전트여, 좀 쉬자.

${inForce.join("\n")}

  This is an MCP server, now waiting for a client on stdin. Ctrl-C stops it.
  To connect one, put this under "mcpServers" in the client's settings:

    "chillmcp": {
      "command": ${JSON.stringify(command)},
      "args": ${JSON.stringify(args)}
    }

  Add "setup" to the same command for the plugin, or "play" to play it yourself.
`;
}
