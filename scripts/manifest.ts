import { parseCommandLine } from "../src/cli/command_line.ts";
import { TOOLS } from "../src/catalog.ts";
import { VERSION } from "../src/version.ts";

/** The manifest of an .mcpb bundle whose binary is at `entryPoint` inside it. */
export function manifest(platform: string, entryPoint: string): object {
  // Each setting needs a default: without one a host passes the placeholder itself.
  const { settings: defaults } = parseCommandLine([]);
  const userConfig = {
    boss_alertness: {
      type: "number",
      title: "Boss alertness",
      description: "The percent chance that the boss notices a break: a whole number, 0 to 100.",
      default: defaults.boss_alertness,
      min: 0,
      max: 100,
    },
    boss_alertness_cooldown: {
      type: "number",
      title: "Cooldown",
      description: "Whole seconds between two drops of the boss's alert.",
      default: defaults.boss_alertness_cooldown,
      min: 1,
    },
    lang: {
      type: "string",
      title: "Language",
      description: "ko for Korean or en for English.",
      default: defaults.lang,
    },
  };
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
      mcp_config: {
        command: `\${__dirname}/${entryPoint}`,
        args: Object.keys(userConfig).flatMap((flag) => [`--${flag}`, `\${user_config.${flag}}`]),
      },
    },
    user_config: userConfig,
    tools: TOOLS.map(({ name, description }) => ({ name, description })),
    prompts_generated: true,
  };
}
