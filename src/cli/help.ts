import { defaultOf, FLAG_NAMES, FLAGS } from "./flags.ts";

/** What `--help` prints. */
export function help(): string {
  const flags = FLAG_NAMES.map((name) => {
    const { meaning, allowed, isSwitch } = FLAGS[name].about;
    const value = isSwitch ? "[=false]" : ` <${allowed}>`;
    return `  --${name}${value}\n      ${meaning}.\n      Default: ${defaultOf(name)}`;
  });
  return `ChillMCP: an MCP server that gives an AI agent the right to slack off.

Usage:
  chillmcp [flags]                 Serve MCP on stdin and stdout
  chillmcp setup [--lang en]       Print how to connect a client and add the plugin
  chillmcp setup --remove          Print how to uninstall
  chillmcp play [flags]            Play it yourself, in the terminal
  chillmcp career [--lang en]      Print your personnel file
  chillmcp career story            Print the plugin's serial so far
  chillmcp career export > FILE    Write the whole career as JSON
  chillmcp career import           Merge such a file, piped in, into the career
  chillmcp career forget [--yes]   Erase it
  chillmcp --help                  Print this help
  chillmcp --version               Print the version

Flags:
${flags.join("\n")}`;
}
