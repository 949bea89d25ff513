// Classifies a client's tool by its name. The name itself is not kept or passed on.

import { BREAKS, CHECK_STATUS, LOG_WORK } from "../catalog.ts";

export type Activity = "read" | "edit" | "command" | "web" | "plan" | "delegation" | "other";

/** What Claude Code, Codex, Gemini CLI and OpenCode call their tools, in lower case. */
const NAMES: readonly [Activity, RegExp][] = [
  ["read", /^(read|read_file|read_many_files|notebookread|view_image|lsp)$/],
  ["read", /^(grep|grep_files|grep_search|search_file_content|glob|ls|list|list_dir(ectory)?)$/],
  ["edit", /^(edit|multiedit|notebookedit|write|write_file|replace|patch|apply_patch)$/],
  ["command", /^(bash|powershell|shell|local_shell|(shell|exec|run_shell)_command|unified_exec)$/],
  ["web", /^(web_?search|web_?fetch|google_web_search)$/],
  ["plan", /^(todowrite|write_todos|update_plan|taskcreate|taskupdate)$/],
  ["delegation", /^(task|agent|spawn_agent|invoke_agent|delegate_to_agent)$/],
];

/** The kind of work that a tool does. ChillMCP's own tools are `play`, which is not work. */
export function activityOf(tool: string): Activity | "play" {
  const name = tool.trim().toLowerCase();
  if (isOurs(name)) return "play";
  return NAMES.find(([, names]) => names.test(name))?.[0] ?? "other";
}

/** Clients put the server's name, which the user chooses, before the tool's. */
function isOurs(name: string): boolean {
  // Another server may well have a check_status.
  if (name.endsWith(CHECK_STATUS.name)) return name === CHECK_STATUS.name || name.includes("chill");
  return [LOG_WORK, ...BREAKS].some((tool) => name.endsWith(tool.name));
}
