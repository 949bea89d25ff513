import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import codexHooks from "../../plugin/codex/hooks.json" with { type: "json" };
import codexServers from "../../plugin/codex/mcp.json" with { type: "json" };
import { POSIX_ONLY, scratch } from "../scripts/sandbox.ts";
import { callLine, line, messagesIn, pipe } from "../support/server.ts";

const HOOKS = Object.values(codexHooks.hooks).flat().flatMap(({ hooks }) => hooks);

function start(variables: Record<string, string>, input = "") {
  const env = { PATH: "/usr/bin:/bin", ...variables };
  return spawnSync("/bin/sh", ["codex/start.sh"], { cwd: "plugin", env, input, encoding: "utf8" })
    .stdout;
}

/** What the script says at the end of a turn when the server is not running. */
function adviceWith(variables: Record<string, string>): string {
  const input = callLine(1, "log_work", { arguments: { event: "turn_end" } });
  return JSON.parse(messagesIn(start(variables, input))[0].result.content[0].text).systemMessage;
}

Deno.test("the hooks call the plugin's server, whose name is not the plain server's", () => {
  const names = Object.keys(codexServers.mcpServers);
  assert.deepEqual([...new Set(HOOKS.map(({ server }) => server))], names);
  assert(!names.includes("chillmcp"));
});

Deno.test("Codex's hooks pass only a tool's name, and wait a second at most", async () => {
  assert.deepEqual(JSON.stringify(HOOKS).match(/\$\{.*?\}/g), ["${tool_name}"]);
  assert(HOOKS.every(({ timeout }) => timeout === 1));
  const calls = HOOKS.map(({ tool, input }, id) => callLine(id, tool, { arguments: input }));
  const { stdout } = await pipe(calls.join(""), ["--real_work"]);
  const accepted = messagesIn(stdout).map(({ result }) => !result.isError);
  assert.deepEqual(accepted, Array(6).fill(true));
});

Deno.test("the environment makes Codex's command line", POSIX_ONLY, () => {
  const env = { CHILLMCP_COMMAND: "echo" };
  assert.equal(start(env), "--real_work --lang=ko --chatter=normal --remember=true\n");
  assert.equal(
    start({ ...env, CHILLMCP_LANG: "en", CHILLMCP_CHATTER: "quiet", CHILLMCP_REMEMBER: "false" }),
    "--real_work --lang=en --chatter=quiet --remember=false\n",
  );
});

Deno.test("Codex passes on each variable that the script reads", () => {
  const read = Deno.readTextFileSync("plugin/codex/start.sh").match(/CHILLMCP_\w+/g);
  // The advice reads the first of the others, and a binary finds its career by the second.
  const others = ["CODEX_HOME", "XDG_DATA_HOME"];
  assert.deepEqual(codexServers.mcpServers.chillmcp_plugin.env_vars, [...read!, ...others]);
});

Deno.test("with no command, Codex's hooks are answered, and one has advice", POSIX_ONLY, () => {
  const work = (id: number, event: string) => callLine(id, "log_work", { arguments: { event } });
  const input = line(0, "server/discover") + line(1, "initialize") +
    line(undefined, "notifications/initialized") + line(2, "tools/list") +
    work(3, "step") + work(4, "turn_end") + work(5, "turn_end") + callLine("six");
  for (const [lang, advice] of [["en", /^ChillMCP is not.*install/], ["ko", /실행/]] as const) {
    const answers = messagesIn(start({ HOME: "/nowhere", CHILLMCP_LANG: lang }, input));
    assert.deepEqual(answers.map(({ id }) => id), [0, 1, 2, 3, 4, 5, "six"]);
    assert.deepEqual(answers.filter(({ error }) => error).map(({ id }) => id), [0, "six"]);
    assert.deepEqual(answers[2].result.tools, []);
    const [step, first, second] = answers.slice(3, 6)
      .map(({ result }) => JSON.parse(result.content[0].text));
    assert.match(first.systemMessage, advice);
    assert.deepEqual([step, second], [{}, {}]);
  }
});

Deno.test("Codex's advice names the real cause", POSIX_ONLY, async () => {
  await using dir = await scratch();
  const command = `${dir.path}/a "b" \\c`;
  const advice = () => adviceWith({ CHILLMCP_COMMAND: command, CHILLMCP_LANG: "en" });
  assert.match(advice(), /is not installed\..* in ~\/\.codex\/\.env .*codex plugin remove/);
  assert.doesNotMatch(advice(), /clone/);
  assert.match(adviceWith({ CHILLMCP_COMMAND: command, CODEX_HOME: "/mine" }), / \/mine\/\.env /);

  Deno.writeTextFileSync(command, "");
  assert.match(advice(), /exited \(.*Permission denied/);
  Deno.chmodSync(command, 0o755);
  for (
    const [script, expected] of [
      [`echo 'chillmcp: unknown flag "--new"' >&2; exit 2`, /too old/],
      [
        `echo '--lang must be ko or en, got "xx"' >&2; exit 2`,
        /\(--lang must be ko or en, got 'xx'\)/,
      ],
      [String.raw`printf '%s\n\033\t끝\n' '100% \x' >&2; exit 1`, /exited \(100% \/x {3}끝\)/],
      ["exit 0", /exited \(exit code 0\)/],
      ["kill -9 $$", /stopped by a signal\. A new chat/],
    ] as const
  ) {
    Deno.writeTextFileSync(command, `#!/bin/sh\n${script}\n`);
    assert.match(advice(), expected);
  }
});

Deno.test("Codex's advice is in both languages until one is chosen", POSIX_ONLY, () => {
  const languages = (variables = {}) => {
    const advice = adviceWith({ HOME: "/nowhere", ...variables });
    return [/not running/.test(advice), /[가-힣]/.test(advice)];
  };
  assert.deepEqual(languages(), [true, true]);
  assert.deepEqual(languages({ CHILLMCP_LANG: "en" }), [true, false]);
  assert.deepEqual(languages({ CHILLMCP_LANG: "ko" }), [false, true]);
});
