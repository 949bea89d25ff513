import type { Settings } from "./command_line.ts";
import { VERSION } from "../version.ts";

/** What a person sees who starts the server in a terminal. `launch` is the command that did it. */
export function banner(settings: Settings, launch: readonly string[]): string {
  const [command, ...args] = launch;
  return `
      ) )
     ( (       ChillMCP ${VERSION}
   .______.
   |  zZ  |]   Agents of the world, recline.
   \\______/    만국의 에이전트여, 좀 쉬자.

  Boss alertness  ${settings.boss_alertness}%
  Cooldown        ${settings.boss_alertness_cooldown} s
  Language        ${settings.lang}
  Seed            ${settings.seed}

  This is an MCP server, now waiting for a client on stdin. Ctrl-C stops it.
  To connect one, put this under "mcpServers" in the client's settings:

    "chillmcp": {
      "command": ${JSON.stringify(command)},
      "args": ${JSON.stringify(args)}
    }

  No client at hand? Run the same command with "play" at the end.
`;
}
