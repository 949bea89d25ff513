import { defaultOf, FLAG_NAMES, FLAGS } from "../src/cli/flags.ts";
import { CLASSIC_TOOLS, descriptionOf } from "../src/catalog.ts";
import { VERSION } from "../src/version.ts";

/** Claude Desktop on macOS is reported to drop the execute bit (modelcontextprotocol/mcpb#294). */
const MAKE_EXECUTABLE = '[ -x "$0" ] || /bin/chmod u+x "$0"; exec "$0" "$@"';

/** The manifest of an .mcpb bundle whose binary is at `entryPoint` inside it. */
export function manifest(platform: string, entryPoint: string): object {
  // Each setting needs a default: without one a host passes the placeholder itself.
  const userConfig = Object.fromEntries(
    FLAG_NAMES.filter((name) => FLAGS[name].about.field).map((name) => {
      const { title, meaning, allowed, field } = FLAGS[name].about;
      const description = `${meaning}: ${allowed}.`;
      return [name, { default: defaultOf(name), ...field, title, description }];
    }),
  );
  const binary = `\${__dirname}/${entryPoint}`;
  const [command, ...args] = platform === "darwin"
    ? ["/bin/sh", "-c", MAKE_EXECUTABLE, binary]
    : [binary];
  const flags = Object.keys(userConfig).flatMap((flag) => [`--${flag}`, `\${user_config.${flag}}`]);
  return {
    manifest_version: "0.3",
    name: "chillmcp",
    display_name: "ChillMCP",
    version: VERSION,
    description: "A game that gives an AI agent the right to slack off, and a boss who notices.",
    author: { name: "The ChillMCP authors" },
    license: "MIT",
    compatibility: { platforms: [platform] },
    server: {
      type: "binary",
      entry_point: entryPoint,
      mcp_config: { command, args: [...args, ...flags] },
    },
    user_config: userConfig,
    tools: CLASSIC_TOOLS.map((row) => ({ name: row.name, description: descriptionOf(row) })),
    tools_generated: true, // The shift has two more.
    prompts_generated: true,
  };
}
