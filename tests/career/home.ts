import { execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { launch } from "../support/server.ts";

const { npmCache } = JSON.parse(execFileSync(Deno.execPath(), ["info", "--json"]).toString());

/** Real processes with a store of their own, in a temporary folder. */
export function freshHome() {
  const path = Deno.makeTempDirSync();
  Deno.symlinkSync(npmCache, join(path, "npm"), { type: "junction" }); // Windows needs the type.
  const env = { DENO_DIR: path, HOME: path, XDG_DATA_HOME: path, LOCALAPPDATA: path };

  function spawn(flags: string[], more = {}) {
    const { command, args } = launch(flags);
    const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    return new Deno.Command(command, { args, env: { ...env, ...more }, ...pipes }).spawn();
  }

  async function run(flags: string, input: string | Uint8Array<ArrayBuffer> = "", more = {}) {
    const child = spawn([...flags.split(" "), "--lang=en"], more);
    await new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
    const { code, stdout, stderr } = await child.output();
    const decoder = new TextDecoder();
    return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
  }

  /** The store's file, which exists once a process has looked for it. */
  function file() {
    // The pattern stays relative, because a backslash in it would be an escape.
    const [found] = globSync("{location_data,Library/*,chillmcp*}/**/local_storage", { cwd: path });
    return (found && join(path, found))!;
  }

  return {
    env,
    spawn,
    run,
    file,
    exported: async () => (await run("career export")).stdout,
    /** Runs one statement on the store, from outside. */
    sql(statement: string, ...values: string[]) {
      using database = new DatabaseSync(file());
      return database.prepare(statement).all(...values);
    },
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}
