import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import type { Client } from "./clients.ts";
import { mockModel } from "./mock_model.ts";

// Without isolation, a client would contact its maker's hosts and read this machine's settings.
const { HOME, PATH, DENO_INSTALL_ROOT } = Deno.env.toObject();
assert(
  HOME && PATH && DENO_INSTALL_ROOT && readdirSync(HOME).length === 0 &&
    Deno.networkInterfaces().every(({ name }) => name === "lo"),
  "This needs an empty HOME and no network but loopback. Run it with `deno task test:clients`.",
);
const ROOT = DENO_INSTALL_ROOT;

export const COMMAND = join(ROOT, "bin", "chillmcp");
export const INSTALLER_OUTPUT = Deno.readTextFileSync(join(ROOT, "printed.txt"));

/** The blocks of shell commands under a heading of a page. */
export function commandsUnder(heading: string, page: string) {
  const section = Deno.readTextFileSync(page).split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`));
  return section?.match(/(?<=```sh\n)[^`]+/g) ?? assert.fail(`no commands for ${heading}`);
}

/** Polls until the answer is truthy. */
export async function until<T>(ask: () => T | Promise<T>, explain: () => string | Promise<string>) {
  for (const end = Date.now() + 120_000; Date.now() < end; await setTimeout(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(await explain());
}

/** Someone with a new home, a project, the installed command and a client with a scripted model. */
export function newUser(client: Client) {
  const model = mockModel(client);
  const home = Deno.makeTempDirSync();
  const project = join(home, "shop");
  const env: NodeJS.ProcessEnv = {
    HOME: home,
    PATH,
    LANG: "C.UTF-8",
    ...client.env(model.url),
  };
  let windows = 0;

  function write(path: string, text: string) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text, { mode: 0o755 });
    return join(home, path);
  }

  function run(command: string, args: string[], cwd = project) {
    const running = promisify(execFile)(command, args, { cwd, env, timeout: 300_000 });
    running.child.stdin?.end();
    return running;
  }

  async function tmux(...args: string[]) {
    return (await run("tmux", ["-S", join(home, "tmux"), ...args], home)).stdout;
  }

  /** Starts a command in a terminal of its own. */
  async function open(command: string, { columns = 100, rows = 50 } = {}) {
    const name = `window${++windows}`;
    const size = ["-x", `${columns}`, "-y", `${rows}`];
    await tmux("new-session", "-d", "-s", name, "-c", project, ...size, command);
    const screen = (...flags: string[]) => tmux("capture-pane", "-p", "-t", name, ...flags);
    const press = (...keys: string[]) => tmux("send-keys", "-t", name, ...keys);
    const sees = (pattern: RegExp) =>
      until(
        async () => (await screen()).match(pattern),
        async () => `${pattern}\n${await screen()}`,
      );
    async function enter(text: string) {
      await press("-l", text);
      await setTimeout(300); // An Enter that comes with the text is taken for a part of a paste.
      await press("Enter");
    }
    const close = () => tmux("kill-session", "-t", name);
    return { screen, press, sees, enter, close };
  }

  Deno.mkdirSync(project);
  Deno.symlinkSync(ROOT, join(home, ".deno"));
  for (const [path, text] of Object.entries(client.files?.(model.url, project) ?? {})) {
    write(path, text);
  }
  return {
    model,
    env,
    home,
    project,
    write,
    read: (path: string) => Deno.readTextFileSync(join(home, path)),
    open,
    spawn: (command: string, args: string[]) => spawn(command, args, { cwd: project, env }),
    sh: (commands: string, cwd?: string) => run("sh", ["-ec", commands], cwd),
    async [Symbol.asyncDispose]() {
      await tmux("kill-server").catch(() => {/* No window was open. */});
      await model[Symbol.asyncDispose]();
    },
  };
}

export type User = ReturnType<typeof newUser>;
export type Window = Awaited<ReturnType<User["open"]>>;
