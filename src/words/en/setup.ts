import type { SetupScript } from "../../story/setup_script.ts";

export const setupScript: SetupScript = {
  addToClaude: (version) => `To add the plugin to Claude Code ${version}:`,
  addToCodex: "To add the plugin to Codex:",
  noCodexOnWindows: "The plugin for Codex needs sh, so on Windows add the plain server to Codex.",
  installFirst:
    'The plugin needs a binary or the installed command. In a clone, run "deno task install".',
  otherClient: "For any other client, add this to its settings:",
  upgrade: "If you have the plugin already, restart Claude Code. For Codex, quit it and run this:",
  removeFromClaude: "To remove the plugin from Claude Code:",
  removeFromCodex: "To remove the plugin from Codex:",
  removeFromOthers: 'In any other client, delete "chillmcp" from the MCP settings.',
  careerIsKept: (forget) => `Your career is kept. If you want to erase it, first run: ${forget}`,
  deleteProgram: "Last, close those clients and delete the program:",
};
