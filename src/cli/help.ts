import { FLAGS } from "./flags.ts";

/** What `--help` prints. */
export function help(): string {
  const flags = Object.entries(FLAGS).map(([name, flag]) => {
    const { meaning, allowed, otherwise = flag.parse(undefined) } = flag.about;
    return `  --${name} <${allowed}>\n      ${meaning}.\n      Default: ${otherwise}`;
  });
  return `ChillMCP: an MCP server that gives an AI agent the right to slack off.

Usage:
  chillmcp [flags]        Serve MCP on stdin and stdout
  chillmcp play [flags]   Play it yourself, in the terminal
  chillmcp --help         Print this help
  chillmcp --version      Print the version

Flags:
${flags.join("\n")}`;
}
