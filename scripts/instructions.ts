// What the installer prints when it has finished.

import manifest from "../plugin/.claude-plugin/plugin.json" with { type: "json" };
import { commandFor } from "../src/cli/banner.ts";

/** Where the installer has put things. */
export interface Installation {
  readonly command: string;
  /** The `.chillmcp` folder, which is also the plugin's marketplace. */
  readonly folder: string;
  /** The main file of the bundle. */
  readonly main: string;
  /** The command is where the plugin looks for it by default. */
  readonly isDefaultLocation: boolean;
}

/** How to add the plugin, how to upgrade it, and how to connect any other client. */
export function instructions(installation: Installation): string {
  const folder = quoteForShell(installation.folder);
  const addToCodex = `codex plugin marketplace add ${folder}\ncodex plugin add chillmcp@chillmcp`;
  const [command, ...args] = [...commandFor(installation.main), "--lang", "ko"]
    .map((word) => JSON.stringify(word));
  return `
To add the plugin to Claude Code ${manifest.engines["claude-code"]} (lang=ko for Korean):

claude plugin install chillmcp --marketplace ${folder} ${claudeOptions(installation)}

To add the plugin to Codex (CHILLMCP_LANG=ko for Korean):

${addToCodex}
printf '\\n%s\\n' ${codexOptions(installation)} >> ~/.codex/.env

If you have the plugin already, the commands below upgrade it and keep your options. A plugin that
came from a clone or a git URL moves to the installed copy, so you can then delete the clone.

To upgrade the plugin in Claude Code, run this and restart Claude Code:

claude plugin marketplace add ${folder}

To upgrade the plugin in Codex, quit Codex and run this:

codex plugin marketplace remove chillmcp
${addToCodex}

For another client, add this to its settings, with "en" for English:

{
  "mcpServers": {
    "chillmcp": { "command": ${command}, "args": [${args.join(", ")}] }
  }
}`;
}

/** Sets every option, because Claude Code warns about one that is left at its default. */
function claudeOptions({ command }: Installation): string {
  const chosen: Record<string, string> = { lang: "en", command };
  return Object.entries(manifest.userConfig)
    .map(([name, option]) =>
      `--config ${quoteForShell(`${name}=${chosen[name] ?? option.default}`)}`
    )
    .join(" ");
}

/** The lines for Codex's `.env` file, in which a backslash escapes a special character. */
function codexOptions({ command, isDefaultLocation }: Installation): string {
  const lines = ["CHILLMCP_LANG=en"];
  if (!isDefaultLocation) lines.push(`CHILLMCP_COMMAND="${command.replace(/["$\\]/g, "\\$&")}"`);
  return lines.map(quoteForShell).join(" ");
}

function quoteForShell(word: string): string {
  if (/^[\w./=-]+$/.test(word)) return word;
  return Deno.build.os === "windows" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
