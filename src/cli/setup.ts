// `chillmcp setup`: the commands and settings to paste. The installer prints them too.

import manifest from "../../plugin/.claude-plugin/plugin.json" with { type: "json" };
import { type Lang, LANGUAGES } from "../words/languages.ts";
import { quoteForPowerShell, quoteForSh } from "./shell.ts";
import type { Copy } from "./this_copy.ts";

export const PLUGIN_ID = "chillmcp@chillmcp";
/** The user's shell expands this, since we may not read the environment. */
const CODEX_ENV_FILE = '"${CODEX_HOME:-$HOME/.codex}/.env"';

/** How to add the plugin, and how to connect any other client. */
export async function setupSteps(copy: Copy, lang: Lang): Promise<string> {
  const { setupScript: words } = await LANGUAGES[lang].loadSetup();
  const { os, launch, command, marketplace } = copy;
  const otherClient = [words.otherClient, clientSettings([...launch, "--lang", lang])];
  if (!command || !marketplace) return paragraphs(words.installFirst, ...otherClient);

  const quote = os === "windows" ? quoteForPowerShell : quoteForSh;
  const options = claudeOptions({ lang, command }).map((option) => `--config ${quote(option)}`);
  const claude = [
    words.addToClaude(manifest.engines["claude-code"]),
    `claude plugin install chillmcp --marketplace ${quote(marketplace)} ${options.join(" ")}`,
  ];
  const codex = os === "windows"
    ? [words.noCodexOnWindows]
    : [words.addToCodex, addToCodex(marketplace, command, lang)];
  return paragraphs(...claude, ...codex, ...otherClient);
}

/** How to take it all away. The plugins go first, since Codex fails while a marketplace is missing. */
export async function removalSteps(
  { os, launch, command, files }: Copy,
  lang: Lang,
): Promise<string> {
  const { setupScript: words } = await LANGUAGES[lang].loadSetup();
  const isWindows = os === "windows";
  const quote = isWindows ? quoteForPowerShell : quoteForSh;
  const claude = lines(
    `claude plugin uninstall ${PLUGIN_ID}`,
    "claude plugin marketplace remove chillmcp",
  );
  const codex = lines(
    `codex plugin remove ${PLUGIN_ID}`,
    "codex plugin marketplace remove chillmcp",
    `sed -i.old '/^CHILLMCP_/d' ${CODEX_ENV_FILE} && rm ${CODEX_ENV_FILE}.old`,
  );
  const start = (command ? [command] : launch).map(quote).join(" ");
  const forget = `${isWindows ? "& " : ""}${start} career forget --lang ${lang}`;
  const deletion = isWindows
    ? `Remove-Item -Recurse -LiteralPath ${files.map(quote).join(", ")}`
    : `rm -r ${files.map(quote).join(" ")}`;
  return paragraphs(
    words.removeFromClaude,
    claude,
    ...isWindows ? [] : [words.removeFromCodex, codex],
    words.removeFromOthers,
    words.careerIsKept(forget),
    ...files.length > 0 ? [words.deleteProgram, deletion] : [],
  );
}

/** Sets every option, because Claude Code warns about one that is left at its default. */
function claudeOptions(chosen: Record<string, string>): string[] {
  return Object.entries(manifest.userConfig)
    .map(([name, option]) => `${name}=${chosen[name] ?? option.default}`);
}

function addToCodex(marketplace: string, command: string, lang: Lang): string {
  // In Codex's .env file, a backslash escapes a special character.
  const settings = [
    `CHILLMCP_LANG=${lang}`,
    `CHILLMCP_COMMAND="${command.replace(/["$\\]/g, "\\$&")}"`,
  ];
  return lines(
    `codex plugin marketplace add ${quoteForSh(marketplace)}`,
    `codex plugin add ${PLUGIN_ID}`,
    `printf '\\n%s\\n' ${settings.map(quoteForSh).join(" ")} >> ${CODEX_ENV_FILE}`,
  );
}

function clientSettings(commandLine: readonly string[]): string {
  const [command, ...args] = commandLine.map((word) => JSON.stringify(word));
  return `{
  "mcpServers": {
    "chillmcp": { "command": ${command}, "args": [${args.join(", ")}] }
  }
}`;
}

function lines(...texts: string[]): string {
  return texts.join("\n");
}

function paragraphs(...texts: string[]): string {
  return texts.join("\n\n");
}
