import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import type { Client } from "./clients.ts";
import { INSTALLER_OUTPUT, until, type User } from "./user.ts";

/** The commands under the paragraph that names the client, in what the installer or `setup` printed. */
export function printedCommands(client: Client, printed = INSTALLER_OUTPUT) {
  const paragraphs = printed.split("\n\n");
  const heading = paragraphs.findIndex((text) => text.includes(client.name));
  assert(heading >= 0, printed);
  return paragraphs[heading + 1] ?? "";
}

export function installPlugin(user: User, client: Client) {
  return user.sh(printedCommands(client));
}

/** A git repository with a copy of the plugin, which the shell script `edit` has changed. */
export async function newRepository(user: User, edit: string) {
  const path = `${user.home}/chillmcp.git`;
  const commit = (edit = "") =>
    user.sh(
      `mkdir -p ${path} && cp -R .claude-plugin plugin ${path} && cd ${path}
      ${edit}
      git init -q && git add . && git -c user.name=T -c user.email=t@example.com commit -qm Copy`,
      Deno.cwd(),
    );
  await commit(edit);
  const server = serveGit(path);
  return {
    path,
    url: `http://127.0.0.1:${server.addr.port}/chillmcp.git`,
    commitCurrentPlugin: () => commit(),
    async [Symbol.asyncDispose]() {
      await server.shutdown();
      rmSync(path, { recursive: true, force: true });
    },
  };
}

/** Git's smart HTTP protocol on loopback, since Claude Code takes no file:// URL. */
function serveGit(repository: string) {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const args = ["upload-pack", "--stateless-rpc", repository];
    const type = (kind: string) => ({ "content-type": `application/x-git-upload-pack-${kind}` });
    if (request.method === "POST") {
      const pack = execFileSync("git", args, { input: await request.bytes() });
      return new Response(new Uint8Array(pack), { headers: type("result") });
    }
    const refs = execFileSync("git", [...args, "--advertise-refs"]);
    const greeting = "001e# service=git-upload-pack\n0000";
    return new Response(greeting + refs, { headers: type("advertisement") });
  });
}

/** Sets options of the plugin in Claude Code. */
export function configure(user: User, options: Record<string, string>) {
  const configure = "claude plugin configure chillmcp@chillmcp --values-stdin";
  return user.sh(`echo '${JSON.stringify(options)}' | ${configure}`);
}

/** The ids of the processes that run the installed command for this user. */
export async function serversOf(user: User) {
  const { stdout } = await user.sh("ps -eww -o pid,args e");
  return stdout.split("\n")
    .filter((line) => line.includes("/chillmcp.js ") && line.includes(`HOME=${user.home}`))
    .map((line) => parseInt(line));
}

export async function signalServer(user: User, signal: Deno.Signal) {
  const servers = await serversOf(user);
  assert(servers.length > 0, "no server is running");
  for (const pid of servers) Deno.kill(pid, signal);
}

export function noServerIsLeft(user: User) {
  return until(async () => (await serversOf(user)).length === 0, () => "a server is left");
}
