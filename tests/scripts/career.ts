import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { total } from "../../src/career/figures.ts";
import { parseExport } from "../../src/career/format.ts";

/** Where every release must look. Deno makes the long name from the command's --location. */
export const STORE =
  "location_data/b7f92c95fe6f2467a3544a5664a145c71aaa1265f9249eb13e031fd7fa60da40";

export function dataFolderIn(home: string) {
  const data = Deno.build.os === "darwin" ? "Library/Application Support" : ".local/share";
  return join(home, data, "chillmcp");
}

/** Runs an installed command with only this environment. */
export function runBare(command: string, args: string[], env = {}, input = "") {
  const variables = Object.entries(env).map((pair) => pair.join("="));
  return execFileSync("env", ["-i", ...variables, command, ...args], { input, encoding: "utf8" });
}

/** The breaks in the career of an installed command. */
export function breaksOf(command: string, env = {}) {
  return total(parseExport(runBare(command, ["career", "export"], env)), "breaks");
}
