// The real program in a pseudo-terminal: a pane of a tmux server that each test starts for itself.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { SCRIPTS } from "../support/office.ts";
import { launch } from "../support/server.ts";

const ignore = Deno.build.os !== "linux" || spawnSync("tmux", ["-V"]).status !== 0;
const { play: labels, day } = SCRIPTS.en;
const GIVE_UP_MS = 120_000;
/** Runs the game, and then tells its exit code and whether the terminal's modes are as before. */
const SHELL = `before=$(stty -g); sh -c 'echo $$ >"$0"; exec "$@"' "$0" "$@"; code=$?
  [ "$(stty -g)" = "$before" ] && modes=same; echo "exit $code, modes $modes."; exec cat`;

async function openPane(flags: string[], env: string[] = []) {
  const folder = await Deno.makeTempDir();
  async function tmux(...words: string[]) {
    const args = ["-u", "-f", "/dev/null", "-S", `${folder}/tmux`, ...words];
    const { success, stdout, stderr } = await new Deno.Command("tmux", { args }).output();
    assert(success, new TextDecoder().decode(stderr));
    return new TextDecoder().decode(stdout);
  }
  const { command, args } = launch(["play", "--lang=en", ...flags]);
  const game = ["env", "-u", "NO_COLOR", ...env, command, ...args];
  await tmux("new", "-d", "-x", "80", "-y", "24", "sh", "-c", SHELL, `${folder}/pid`, ...game);
  return {
    tmux,
    /** Waits until the pane shows a text, and gives the pane. */
    async sees(text: string) {
      for (const endMs = Date.now() + GIVE_UP_MS;; await setTimeout(50)) {
        const screen = await tmux("capture-pane", "-p", "-J");
        if (screen.includes(text)) return screen;
        assert(Date.now() < endMs, `no ${text} in\n${screen}`);
      }
    },
    modes: () => tmux("display", "-p", "alt#{alternate_on} cursor#{cursor_flag} wrap#{wrap_flag}"),
    pid: async () => Number(await Deno.readTextFile(`${folder}/pid`)),
    async [Symbol.asyncDispose]() {
      await tmux("kill-server");
      await Deno.remove(folder, { recursive: true });
    },
  };
}

Deno.test("a person plays, resizes and leaves, and the report stays", { ignore }, async () => {
  await using pane = await openPane(["--boss_alertness=100", "--boss_alertness_cooldown=9999"]);
  await pane.sees(`›2 🏢 ${labels.modes.classic.title}`);
  assert.equal(await pane.modes(), "alt1 cursor0 wrap0\n");
  await pane.tmux("send-keys", "Enter", "Down", "Enter", "5");
  await pane.sees(" 2/5");
  await pane.tmux("resize-window", "-x", "59", "-y", "20");
  await pane.sees("59x20");
  await pane.tmux("resize-window", "-x", "120", "-y", "40");
  assert.match(await pane.sees(labels.earlier), /█ *·+ 2\/5/);
  await pane.tmux("send-keys", "-l", "1ㅂ");
  const left = await pane.sees("exit 0, modes same.");
  assert(left.includes(day.counts(3, 3, 0)), left);
  assert.equal(await pane.modes(), "alt0 cursor1 wrap1\n");
});

Deno.test("the alert falls on the screen with no key pressed", { ignore }, async () => {
  const flags = ["--mode=classic", "--boss_alertness=100", "--boss_alertness_cooldown=1"];
  await using pane = await openPane(flags);
  await pane.sees(labels.keys.rules);
  await pane.tmux("send-keys", "-l", "11");
  await pane.sees(labels.tally(2, 2));
  await pane.sees(" 0/5");
});

Deno.test("Ctrl-C and SIGTERM restore the terminal and leave the card", { ignore }, async () => {
  for (const code of [0, 143]) {
    await using pane = await openPane(["--seed=4242"]);
    await pane.sees(`›1 📅 ${labels.modes.shift.title}`);
    await pane.tmux("send-keys", "1", "2");
    await pane.sees(" 09:45 · ");
    if (code === 0) await pane.tmux("send-keys", "C-c");
    else Deno.kill(await pane.pid(), "SIGTERM");
    assert.match(await pane.sees(`exit ${code}, modes same.`), /4242.*\n.*\n🟩/);
    assert.equal(await pane.modes(), "alt0 cursor1 wrap1\n");
  }
});

Deno.test("a terminal that is too small takes no move, but lets q leave", { ignore }, async () => {
  await using pane = await openPane(["--mode=classic"]);
  await pane.sees(labels.keys.rules);
  await pane.tmux("resize-window", "-x", "80", "-y", "19");
  await pane.sees("80x19");
  await pane.tmux("send-keys", "1", "q");
  assert((await pane.sees("exit 0")).includes(day.counts(0, 0, 0)));
});

Deno.test("NO_COLOR gets the line game, with no colour", { ignore }, async () => {
  await using pane = await openPane([], ["NO_COLOR=1"]);
  await pane.sees("ChillMCP");
  assert.equal(await pane.modes(), "alt0 cursor1 wrap1\n");
  await pane.tmux("send-keys", "coffee", "Enter");
  await pane.sees("Boss Alert Level: ");
  assert(!(await pane.tmux("capture-pane", "-p", "-e", "-S", "-")).includes("\x1b"));
});
