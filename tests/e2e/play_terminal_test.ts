// The real program in a pseudo-terminal: a pane of a tmux server that each test starts for itself.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { freshHome } from "../career/home.ts";
import { SCRIPTS } from "../support/office.ts";
import { launch } from "../support/server.ts";

// In CI a missing tmux fails these tests, so that they are not skipped unseen.
const lacksTmux = !Deno.env.has("CI") && spawnSync("tmux", ["-V"]).status !== 0;
const ignore = Deno.build.os !== "linux" || lacksTmux;
const { play: labels, labels: officeLabels } = SCRIPTS.en;
const GIVE_UP_MS = 120_000;
/** Runs the game, and then tells its exit code and whether the terminal's modes are as before. */
const SHELL = `before=$(stty -g); sh -c 'echo $$ >"$0"; exec "$@"' "$0" "$@"; code=$?
  [ "$(stty -g)" = "$before" ] && modes=same; echo "exit $code, modes $modes."; exec cat`;
const [TAKEN, GIVEN_BACK] = ["alt1 cursor0 wrap0", "alt0 cursor1 wrap1"];
const SHIFT = ["--mode=shift", "--seed=20261225"];

async function until(holds: () => Promise<boolean>, why: () => Promise<string>) {
  for (const endMs = Date.now() + GIVE_UP_MS; !await holds(); await setTimeout(50)) {
    if (Date.now() > endMs) assert.fail(await why());
  }
}

function statOf(pid: number) {
  return Deno.readTextFile(`/proc/${pid}/stat`).catch(() => "gone");
}

function hasEnded(pid: number) {
  return until(async () => /^gone|\) Z /.test(await statOf(pid)), () => statOf(pid));
}

function quoted(words: string[]) {
  return words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}

/** The game's command line. It leaves the developer's own career alone. */
function game(flags: string[], env: string[] = []) {
  const { command, args } = launch(["play", "--lang=en", "--remember=false", ...flags]);
  return ["env", "-u", "NO_COLOR", ...env, command, ...args];
}

/** A pane that runs a command, after the shell code `before`. */
async function openPane(command: string[], before = "") {
  const folder = await Deno.makeTempDir();
  async function tmux(...words: string[]) {
    const args = ["-u", "-f", "/dev/null", "-S", `${folder}/tmux`, ...words];
    const { success, stdout, stderr } = await new Deno.Command("tmux", { args }).output();
    assert(success, new TextDecoder().decode(stderr));
    return new TextDecoder().decode(stdout).trimEnd();
  }
  const screen = () => tmux("capture-pane", "-p", "-J");
  const tell = (format: string) => tmux("display", "-p", format);
  /** Waits until the pane shows a text, and gives the pane. */
  async function sees(text: string) {
    let seen = "";
    const why = () => Promise.resolve(`no ${text} in\n${seen}`);
    await until(async () => (seen = await screen()).includes(text), why);
    return seen;
  }
  const script = `${before}\n${SHELL}`;
  await tmux("new", "-d", "-x", "80", "-y", "24", "sh", "-c", script, `${folder}/pid`, ...command);
  return {
    tmux,
    screen,
    tell,
    sees,
    /** Presses a key as a person does: again, if a busy machine ran it together with the last. */
    async press(key: string, result: string) {
      await until(async () => {
        await setTimeout(300);
        await tmux("send-keys", key);
        for (let polls = 0; polls < 100; polls++, await setTimeout(50)) {
          if ((await screen()).includes(result)) return true;
        }
        return false;
      }, screen);
      return await sees(result);
    },
    type: (line: string) => tmux("send-keys", line, "Enter"),
    hasModes(modes: string) {
      const now = () => tell("alt#{alternate_on} cursor#{cursor_flag} wrap#{wrap_flag}");
      return until(async () => await now() === modes, now);
    },
    pid: async () => Number(await Deno.readTextFile(`${folder}/pid`)),
    pidFile: `${folder}/pid`,
    async [Symbol.asyncDispose]() {
      const pid = await Deno.readTextFile(`${folder}/pid`).then(Number);
      await tmux("kill-server");
      await hasEnded(pid); // It writes to its store as it ends.
      await Deno.remove(folder, { recursive: true });
    },
  };
}

Deno.test("a person plays, resizes and leaves, and the report stays", { ignore }, async () => {
  await using pane = await openPane(
    game(["--boss_alertness=100", "--boss_alertness_cooldown=999"]),
  );
  await pane.sees(`›2 🏢 ${labels.modes.classic.title}`);
  await pane.hasModes(TAKEN);
  await pane.press("Enter", " 0/5");
  await pane.press("Down", "›2");
  await pane.press("Enter", " 1/5");
  await pane.press("5", " 2/5");
  await pane.tmux("resize-window", "-x", "59", "-y", "20");
  await pane.sees("59x20");
  await pane.tmux("resize-window", "-x", "120", "-y", "40");
  assert.match(await pane.sees(labels.earlier), /▰{8}∙{12} 2\/5/);
  const left = await pane.press("ㅂ", "exit 0, modes same.");
  assert(left.includes(officeLabels.counts(2, 2, 0)), left);
  await pane.hasModes(GIVEN_BACK);
});

Deno.test("the alert falls on the screen with no key pressed", { ignore }, async () => {
  const flags = ["--mode=classic", "--boss_alertness=100", "--boss_alertness_cooldown=1"];
  await using pane = await openPane(game(flags));
  await pane.sees(labels.keys.rules);
  await pane.press("1", labels.tally(1, 1));
  await pane.sees(" 0/5");
});

Deno.test("Ctrl-C and SIGTERM restore the terminal and leave the card", { ignore }, async () => {
  for (const code of [0, 143]) {
    await using pane = await openPane(game(SHIFT));
    await pane.sees(" 09:00 · ");
    await pane.press("2", " 09:45 · ");
    if (code === 0) await pane.tmux("send-keys", "-l", "\x1b[1;\x03");
    else Deno.kill(await pane.pid(), "SIGTERM");
    assert.match(await pane.sees(`exit ${code}, modes same.`), /20261225.*\n.*\n🟢/);
    await pane.hasModes(GIVEN_BACK);
  }
});

Deno.test("a terminal that is too small takes no move, but lets q leave", { ignore }, async () => {
  await using pane = await openPane(game(["--mode=classic"]));
  await pane.sees(labels.keys.rules);
  await pane.tmux("resize-window", "-x", "80", "-y", "19");
  await pane.sees("80x19");
  await pane.tmux("send-keys", "1");
  assert((await pane.press("q", "exit 0")).includes(officeLabels.counts(0, 0, 0)));
});

Deno.test("a key typed before the start and a paste play nothing", { ignore }, async () => {
  await using pane = await openPane(game(["--mode=classic"]), "echo ready; read line");
  await pane.sees("ready");
  await pane.tmux("send-keys", "Enter", "1");
  await pane.sees(labels.keys.rules);
  for (const text of ["lunch at 12:30", "1"]) {
    await setTimeout(200);
    await pane.tmux("set-buffer", text, ";", "paste-buffer", "-p");
  }
  assert((await pane.press("q", "exit 0")).includes(officeLabels.counts(0, 0, 0)));
});

Deno.test("another program's modes and scribbles are undone", { ignore }, async () => {
  const mess = "\x1b[?1003h\x1b[?1h\x1b=\x1b[5;9r\x1b[?6h\x1b[4h\x1b(0\x1b[41;5m";
  const flags = "#{mouse_any_flag}#{keypad_flag}#{keypad_cursor_flag}#{insert_flag}#{origin_flag}" +
    " #{scroll_region_upper}-#{scroll_region_lower}";
  await using clean = await openPane(game(SHIFT));
  await using pane = await openPane(game(SHIFT), quoted(["printf", "%s", mess]));
  await clean.sees(labels.keys.rules);
  const inColour = ({ tmux } = pane) => tmux("capture-pane", "-p", "-e");
  const isClean = async () => await inColour() === await inColour(clean);
  await until(isClean, inColour);
  assert.equal(await pane.tell(flags), "00000 0-23");

  const tty = await pane.tell("#{pane_tty}");
  await Deno.writeTextFile(tty, `${mess}${"Broadcast message\r\n".repeat(9)}`);
  await until(isClean, inColour);
  assert.equal(await pane.tell(flags), "00000 0-23");

  await Deno.writeTextFile(tty, "\x1b[?1049l");
  await until(async () => await pane.tell("#{alternate_on}") === "0", pane.screen);
  await pane.tmux("send-keys", "C-l");
  await pane.hasModes(TAKEN);
  await until(isClean, inColour);

  assert.equal(spawnSync("stty", ["-F", tty, "sane"]).status, 0);
  const settings = () => Promise.resolve(String(spawnSync("stty", ["-F", tty]).stdout));
  await until(async () => (await settings()).includes("-icanon"), settings);
});

Deno.test(
  "a stopped game gives the shell its terminal, and goes on at fg",
  { ignore },
  async () => {
    await using pane = await openPane(["env", "HISTFILE=", "PS1=$ ", "bash", "--norc", "-b"]);
    await pane.type(quoted(["sh", "-c", 'echo $$ >"$0"; exec "$@"', pane.pidFile, ...game(SHIFT)]));
    await pane.sees(" 09:00 · ");
    const pid = await pane.pid();
    const stat = () => statOf(pid);
    const isStopped = () => until(async () => /\) T /.test(await stat()), stat);
    const stops = [["09:45", "C-z"], ["10:30", "SIGTSTP"], ["11:15", "SIGSTOP"]] as const;
    for (const [time, stop] of stops) {
      if (stop === "C-z") await pane.tmux("send-keys", stop);
      else Deno.kill(pid, stop);
      await isStopped();
      if (stop !== "SIGSTOP") await pane.hasModes(GIVEN_BACK);
      await pane.type("clear; bg; wait; echo waited $((6 * 7))");
      assert(!(await pane.sees("waited 42")).includes(labels.keys.rules));
      await pane.type("clear; fg");
      await pane.sees(labels.keys.rules);
      await pane.hasModes(TAKEN);
      await pane.press("2", ` ${time} · `);
    }
    await pane.press("C-z", "Stopped");
    await pane.type("kill %1");
    await hasEnded(pid);
  },
);

Deno.test("with no shell to resume it, Ctrl-Z does not stop the game", { ignore }, async () => {
  await using pane = await openPane(game(SHIFT));
  await pane.sees(" 09:00 · ");
  await pane.tmux("send-keys", "C-z");
  await pane.press("2", " 09:45 · ");
});

Deno.test("NO_COLOR and TERM=dumb get the line game, with no escape code", { ignore }, async () => {
  for (const setting of ["NO_COLOR=1", "TERM=dumb"]) {
    await using pane = await openPane(game([], [setting]), "read line");
    const log = `${pane.pidFile}.log`;
    await pane.tmux("pipe-pane", `cat >${log}`);
    await pane.type("");
    await pane.sees("ChillMCP");
    await pane.type("커피");
    await pane.sees("Boss Alert Level: ");
    await pane.tmux("send-keys", "C-d");
    const written = () => Deno.readTextFile(log).catch(() => "");
    await until(async () => (await written()).includes("exit 0, modes same."), written);
    assert(!(await written()).includes("\x1b"));
  }
});

Deno.test("a terminal whose calls throw, as Git Bash's do, gets the line game", {
  ignore: ignore || Deno.env.has("CHILLMCP"),
}, async () => {
  for (const call of ["Deno.consoleSize", "Deno.stdin.setRaw"]) {
    const command = game([]);
    const fault = `data:text/javascript,${call}=()=>{throw new Error("The handle is invalid")}`;
    command.splice(command.indexOf("run") + 1, 0, "--preload", fault);
    await using pane = await openPane(command);
    await pane.sees("ChillMCP");
    await pane.type("coffee");
    await pane.sees("Boss Alert Level: ");
  }
});

Deno.test(
  "a remembered day goes on, in a second window too, and keeps its card",
  { ignore },
  async () => {
    using home = freshHome();
    // A zone where it is about noon, so that the date holds for the whole test.
    const zone = `Etc/GMT${new Date().getUTCHours() < 12 ? "" : "+"}${
      new Date().getUTCHours() - 12
    }`;
    const env = Object.entries({ ...home.env, TZ: zone }).map(([name, value]) =>
      `${name}=${value}`
    );
    const remembering = (...flags: string[]) =>
      openPane(game(flags, env).filter((word) => word !== "--remember=false"));

    const empty = await home.exported();
    await using first = await remembering();
    await first.sees(labels.streak(0));
    await first.press("?", labels.rules);
    await first.press("Escape", labels.keys.choose);
    assert.equal(await home.exported(), empty);
    await first.press("1", " 09:00 · ");
    await first.press("Enter", " 09:45 · ");

    await using second = await remembering("--mode=shift");
    assert((await second.sees(labels.resumed)).includes(" 09:45 · "));
    await second.press("Enter", " 10:30 · ");
    assert((await first.press("Enter", labels.stale)).includes(" 10:30 · "));
    await until(async () => {
      await setTimeout(400);
      await first.tmux("send-keys", "Enter");
      return (await first.screen()).includes(labels.again);
    }, first.screen);
    await first.sees(labels.streak(1));

    const played = await home.exported();
    await using third = await remembering("--mode=shift");
    assert.match(await third.sees(labels.dayIsOver), /try 1/);
    assert.match(await third.press("q", "exit 0"), /try 1\n.*\n📅 1-day streak/);
    assert.equal(await home.exported(), played);
  },
);
