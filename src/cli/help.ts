import { defaultOf, FLAG_NAMES, FLAGS } from "./flags.ts";

/** What `--help` prints. */
export function help(): string {
  const flags = FLAG_NAMES.map((name) => {
    const { meaning, allowed } = FLAGS[name].about;
    return `  --${name} <${allowed}>\n      ${meaning}.\n      Default: ${defaultOf(name)}`;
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
