import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../plugin/.claude-plugin/plugin.json" with { type: "json" };
import { removalSteps, setupSteps } from "../../src/cli/setup.ts";
import { copyOf, type Runtime } from "../../src/cli/this_copy.ts";
import { POSIX_ONLY, scratch } from "../scripts/sandbox.ts";
import { LANGS } from "../support/office.ts";

const DENO = { os: "linux", isBinary: false, execPath: "/bin/deno" } as const;
const binaryAt = (execPath: string, os: Runtime["os"] = "linux") =>
  copyOf({ os, isBinary: true, execPath, main: "/tmp/binary.js", repository: "owner/repo" });
const installedIn = (bin: string) => copyOf({ ...DENO, main: `${bin}/.chillmcp/chillmcp.js` });
const CLONE = copyOf({ ...DENO, main: "/clone/main.ts" });
const ON_WINDOWS = copyOf({
  ...DENO,
  os: "windows",
  main: "C:\\O'Neil $x\\.chillmcp\\chillmcp.js",
});

const settingsIn = (text: string) =>
  JSON.parse(text.slice(text.indexOf("\n{"))).mcpServers.chillmcp;

/** Pastes the printed commands into a shell, and returns each call of a client as its words. */
function paste(text: string, env: Record<string, string>) {
  const clients = ["claude", "codex"].map((name) =>
    `${name}() { printf '%s\\t' ${name} "$@"; echo; }`
  );
  const commands = text.split("\n").filter((line) => /^(claude|codex|printf|sed|rm) /.test(line));
  const script = [...clients, ...commands].join("\n");
  const output = execFileSync("sh", ["-ec", script], {
    env: { CODEX_HOME: "", ...env },
    encoding: "utf8",
  });
  return output.trim().split("\n").map((line) => line.trim().split("\t"));
}

Deno.test("the settings start this copy, however it was started", async () => {
  const cases = [
    [binaryAt("/a b/chillmcp-x64"), "/a b/chillmcp-x64"],
    [installedIn("/a b"), "/a b/chillmcp"],
    [CLONE, "/bin/deno", "run", "/clone/main.ts"],
    [ON_WINDOWS, "cmd", "/d", "/c", "C:\\O'Neil $x\\chillmcp.cmd"],
  ] as const;
  for (const [copy, command, ...args] of cases) {
    assert.deepEqual(settingsIn(await setupSteps(copy, "en")), {
      command,
      args: [...args, "--lang", "en"],
    });
  }
  assert.match(await setupSteps(CLONE, "en"), /^The plugin needs .*deno task install/);
  assert.doesNotMatch(await removalSteps(CLONE, "en"), /rm -r|delete the program/);
});

Deno.test("all of the text is in one language", async () => {
  for (const lang of LANGS) {
    const copy = binaryAt("/chillmcp");
    const text = `${await setupSteps(copy, lang)}\n\n${await removalSteps(copy, lang)}`;
    assert.deepEqual(text.match(/(?<=lang(=| |", "))\w+/gi), Array(4).fill(lang));
    const prose = text.split("\n\n").filter((part) => !/^(claude|codex|rm|\{)/.test(part));
    for (const line of prose) assert.equal(/[가-힣]/.test(line), lang === "ko", line);
  }
});

Deno.test(
  "a binary's plugin comes from its repository, with every option set",
  POSIX_ONLY,
  async () => {
    await using dir = await scratch();
    const binary = join(dir.path, "chillmcp");
    const text = await setupSteps(binaryAt(binary), "en");
    const [claude = [], ...codex] = paste(text, { CODEX_HOME: dir.path });
    assert.equal(claude[claude.indexOf("--marketplace") + 1], "owner/repo");
    const options = claude.filter((_, i) => claude[i - 1] === "--config");
    assert.deepEqual(options.map((text) => text.split("=")[0]), Object.keys(manifest.userConfig));
    assert(options.includes(`command=${binary}`));
    assert.deepEqual(codex.map((words) => words.at(-1)), ["owner/repo", "chillmcp@chillmcp"]);
    assert.deepEqual(Deno.readTextFileSync(join(dir.path, ".env")).trim().split(/\n+/), [
      "CHILLMCP_LANG=en",
      `CHILLMCP_COMMAND="${binary.replace("$", "\\$")}"`,
    ]);
  },
);

Deno.test(
  "the removal undoes the set-up, plugins first, and keeps all else",
  POSIX_ONLY,
  async () => {
    for (const folder of [".codex", "elsewhere"]) {
      await using dir = await scratch();
      const [bin, codexHome] = [join(dir.path, "bin"), join(dir.path, folder)];
      const env = { HOME: dir.path, CODEX_HOME: folder === ".codex" ? "" : codexHome };
      for (const path of [join(bin, ".chillmcp"), codexHome]) mkdirSync(path, { recursive: true });
      for (const name of ["chillmcp", "deno"]) Deno.writeTextFileSync(join(bin, name), "");
      Deno.writeTextFileSync(join(codexHome, ".env"), "MINE=1");
      const [claude] = paste(await setupSteps(installedIn(bin), "en"), env);
      assert(claude!.includes(join(bin, ".chillmcp")));

      const text = await removalSteps(installedIn(bin), "en");
      assert.deepEqual(paste(text, env).map((words) => words.slice(0, 3).join(" ")), [
        "claude plugin uninstall",
        "claude plugin marketplace",
        "codex plugin remove",
        "codex plugin marketplace",
      ]);
      assert.match(text, /career is kept.* career forget --lang en\n[^]+\nrm -r .*$/);
      assert.equal(Deno.readTextFileSync(join(codexHome, ".env")).trim(), "MINE=1");
      assert.deepEqual([readdirSync(bin), existsSync(join(codexHome, ".env.old"))], [
        ["deno"],
        false,
      ]);
    }
  },
);

Deno.test("on Windows every command is one for PowerShell", async () => {
  for (const copy of [ON_WINDOWS, binaryAt("C:\\O'Neil $x\\chillmcp.exe", "windows")]) {
    const text = `${await setupSteps(copy, "en")}\n${await removalSteps(copy, "en")}`;
    assert.doesNotMatch(text, /^(codex|printf|sed|rm) |&&|<|\$\{/m);
    assert.match(text, /--config 'command=C:\\O''Neil \$x\\chillmcp\.(cmd|exe)'/);
    assert.match(text, /: & 'C:\\O''Neil \$x\\chillmcp\.(cmd|exe)' career forget/);
    assert.match(text, /^Remove-Item -Recurse -LiteralPath 'C:\\O''Neil/m);
  }
});
