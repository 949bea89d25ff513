// @ts-types="@modelcontextprotocol/sdk/client/stdio"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { connect, startServer } from "../support/server.ts";
import { LINUX_ONLY, machine, POSIX_ONLY } from "./sandbox.ts";

/** Says how it was started, in place of the server. */
const PROBE = `console.log(JSON.stringify({
  args: Deno.args,
  pid: Deno.pid,
  granted: ["read", "write", "net", "env", "sys", "run", "ffi", "import"]
    .filter((name) => Deno.permissions.querySync({ name }).state === "granted"),
}));`;

const HELLO = `console.log("hello");`;

/** Runs a line of shell, in which $0 is `path`, and gives what it printed. */
function sh(line: string, path: string, cwd = "/") {
  return execFileSync("sh", ["-c", line, path], { cwd, encoding: "utf8", stdio: "pipe" });
}

Deno.test("the printed config needs no clone, Deno, PATH or tidy folder", POSIX_ONLY, async () => {
  await using pc = await machine();
  const printed = pc.deno("task", "install");
  const config = JSON.parse(printed.slice(printed.indexOf("\n{"))).mcpServers.chillmcp;
  assert.equal(config.command, pc.command);

  await Deno.remove(pc.clone, { recursive: true });
  for (const name of ["deno.json", "package.json"]) {
    await Deno.writeTextFile(join(pc.path, name), "{ broken");
  }
  const home = join(pc.path, "another home");
  const env = { HOME: home, PATH: "/nowhere", NODE_OPTIONS: "--require /nowhere/hook.js" };
  await using server = await connect(new StdioClientTransport({ ...config, cwd: pc.path, env }));
  assert.match((await server.call()).summary, /[가-힣]/);
  assert(!existsSync(home), "it keeps its cache to itself");

  sh(`mkdir gone && cd gone && rmdir ../gone && "$0" --version`, pc.command, pc.path);
});

Deno.test(
  "the command becomes the server, and may read only the host name",
  POSIX_ONLY,
  async () => {
    await using pc = await machine();
    pc.installProgram(PROBE);
    const args = ["--lang en", "", "-A", "*"];
    const child = new Deno.Command(pc.command, { args, stdout: "piped" }).spawn();
    assert.deepEqual(await new Response(child.stdout).json(), {
      args,
      pid: child.pid,
      granted: [],
    });
    assert((await child.status).success);

    // The probe cannot see these, or a narrow grant such as --allow-net=localhost.
    const script = await Deno.readTextFile(pc.command);
    assert.deepEqual(/^exec .*/m.exec(script)![0].match(/ (-[A-Z]|--allow)\S*/g), [
      " --allow-sys=hostname",
    ]);
    for (const word of ["--no-prompt", "--optimize-for-size,--no-lazy", "DENO_NO_UPDATE_CHECK=1"]) {
      assert(script.includes(word), word);
    }
  },
);

Deno.test("a failed upgrade leaves the old command", POSIX_ONLY, async () => {
  await using pc = await machine();
  pc.installProgram(HELLO);
  assert.throws(() => pc.installProgram(`throw new Error("a bad build");`), /a bad build/);
  assert.equal(sh(`"$0"`, pc.command), "hello\n");
});

const UPGRADES = {
  "changes nothing": () => {},
  "changes one joke": (pc: Awaited<ReturnType<typeof machine>>) => {
    const jokes = join(pc.clone, "src", "words", "ko", "jokes.ts");
    Deno.writeTextFileSync(jokes, Deno.readTextFileSync(jokes).replace('setUp: "', "$&새 "));
  },
  "changes everything": (pc: Awaited<ReturnType<typeof machine>>) => pc.writeProgram(HELLO),
};

for (const [what, change] of Object.entries(UPGRADES)) {
  Deno.test(
    `a running server loads its parts after an upgrade that ${what}`,
    POSIX_ONLY,
    async () => {
      await using pc = await machine();
      pc.deno("task", "install");
      await using running = await startServer({ command: pc.command, args: ["--real_work"] });

      change(pc);
      pc.deno("task", "install");
      assert.equal((await running.call("leave_work")).stress, 0);
      const read = async (uri: string) =>
        JSON.stringify(await running.client.readResource({ uri }));
      assert.match(await read("ui://chillmcp/office.html"), /<html/);
      assert.match(await read("chill://desk"), /coffee_mission/);
    },
  );
}

Deno.test("a server that starts during an upgrade finds its parts", POSIX_ONLY, async () => {
  await using pc = await machine();
  pc.deno("task", "install");
  const main = join(pc.bin, ".chillmcp", "chillmcp.js");
  const oldMain = Deno.readFileSync(main);
  pc.installProgram(HELLO);
  // Such a server has read the main file before the upgrade, and reads the parts after it.
  Deno.writeFileSync(main, oldMain);
  await using server = await startServer({ command: pc.command });
  assert.equal((await server.call("leave_work")).stress, 0);
});

Deno.test(
  "it replaces what `deno install` made, and `deno uninstall` removes it",
  POSIX_ONLY,
  async () => {
    await using pc = await machine();
    pc.deno("task", "bundle");
    pc.deno("install", "--global", "--no-config", "--name=chillmcp", "dist/chillmcp.js");
    pc.installProgram(`console.log("upgraded");`);
    assert.equal(execFileSync(pc.command, { encoding: "utf8" }), "upgraded\n");
    pc.deno("uninstall", "-g", "chillmcp");
    assert.deepEqual(readdirSync(pc.bin), []);
  },
);

Deno.test(
  "the command finds its files however it is called, and after a move",
  POSIX_ONLY,
  async () => {
    await using pc = await machine();
    pc.installProgram(HELLO);
    sh(`mv root moved && mkdir -p deep/er decoy/moved/bin/.chillmcp`, "", pc.path);
    sh(
      `ln -s ../../moved/bin/chillmcp deep/er/link && ln -s "$PWD/deep/er/link" chill`,
      "",
      pc.path,
    );
    sh(`ln -s deep/er short`, "", pc.path);
    for (
      const line of [
        `"$PWD/moved/bin/chillmcp"`,
        `CDPATH="$PWD/decoy" moved/bin/chillmcp`,
        `PATH="$PWD/moved/bin" chillmcp`,
        `cd moved/bin && sh chillmcp`,
        `PATH=/nowhere ./chill`,
        `short/link`,
        `short/../../moved/bin/chillmcp`,
      ]
    ) assert.equal(sh(line, "", pc.path), "hello\n", line);

    assert.throws(
      () => sh(`cp moved/bin/chillmcp copy && ./copy`, "", pc.path),
      /is missing\. Keep it beside/,
    );
  },
);

Deno.test("the command sends a terminal none of Deno's escape codes", LINUX_ONLY, async () => {
  await using pc = await machine();
  pc.installProgram(HELLO);
  const inTerminal = `TERM=xterm script -qec 'stty rows 24 cols 80; ./chillmcp' /dev/null`;
  assert.equal(sh(inTerminal, "", pc.bin), "hello\r\n");
});

Deno.test("a root that ends in bin gets no second one, as with Deno", POSIX_ONLY, async () => {
  await using pc = await machine();
  pc.env.DENO_INSTALL_ROOT = `${pc.bin}/`;
  pc.installProgram(HELLO);
  assert.equal(sh(`"$0"`, pc.command), "hello\n");
  pc.deno("uninstall", "-g", "chillmcp");
  assert.deepEqual(readdirSync(pc.bin), []);
});
