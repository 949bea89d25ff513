import assert from "node:assert/strict";
import { banner } from "../../src/cli/banner.ts";
import { parseCommandLine, UsageError } from "../../src/cli/command_line.ts";
import { openGame } from "../../src/game/open_game.ts";

function refusal(...args: string[]) {
  try {
    parseCommandLine(args);
  } catch (error) {
    assert(error instanceof UsageError);
    return error.message;
  }
  assert.fail(`${args} was accepted`);
}

Deno.test("with no flags it serves at 50%, 300 s, in Korean, on a random seed", async () => {
  const { command, settings: rest } = parseCommandLine([]);
  assert.equal(command, "serve");
  assert.deepEqual(rest, {
    boss_alertness: 50,
    boss_alertness_cooldown: 300,
    lang: "ko",
    real_work: false,
    chatter: "chatty",
  });
  assert.notEqual((await openGame(rest)).seed, (await openGame(rest)).seed);
});

Deno.test("flags as people type them mean the same as the clean form", () => {
  const expected = {
    boss_alertness: 80,
    boss_alertness_cooldown: 60,
    lang: "en",
    seed: 0n,
    real_work: false,
    chatter: "chatty",
  };
  for (
    const args of [
      ["--boss_alertness", "80", "--boss_alertness_cooldown", "60", "--lang", "en", "--seed", "0"],
      ["--boss-alertness=80%", "--boss-alertness-cooldown=60s", "--lang=EN", "--seed=00"],
      ["--boss_alertness 80", " --boss-alertness_cooldown", " 60 ", "--lang  En --seed 0"],
      ["--boss_alertness=80 --boss_alertness 80% --boss_alertness_cooldown 60 --lang en --seed 0"],
    ]
  ) assert.deepEqual(parseCommandLine(args).settings, expected, args.join(" "));
});

Deno.test("the ends of each range are allowed", () => {
  const read = (...args: string[]) => parseCommandLine(args).settings;
  assert.equal(read("--boss_alertness=0").boss_alertness, 0);
  assert.equal(read("--boss_alertness=100").boss_alertness, 100);
  assert.equal(read("--boss_alertness_cooldown=1").boss_alertness_cooldown, 1);
  assert.equal(read("--seed=18446744073709551617").seed, 2n ** 64n + 1n);
});

Deno.test("a bad value is refused with the flag, the value and what is allowed", () => {
  const notWhole = ["-1", "1.5", "1e1", "0x10", "+5", "", "abc", "８", "--lang"];
  const cases = [
    ["--boss_alertness", "0 to 100", [...notWhole, "101", "80s", "%"]],
    ["--boss-alertness-cooldown", "1 or more", [...notWhole, "0", "5m", "60%"]],
    ["--seed", "0 or more", [...notWhole, "7s"]],
    ["--lang", "ko or en", ["fr", ""]],
  ] as const;
  for (const [flag, allowed, values] of cases) {
    for (const value of values) {
      assert.match(refusal(flag, value), new RegExp(`^${flag} .*${allowed}, got `));
      assert(refusal(flag, value).endsWith(`"${value}"`));
    }
    assert.match(refusal(flag), new RegExp(`^${flag} needs a value: .*${allowed}`));
  }
});

Deno.test("nothing on a command line is ignored", () => {
  assert.match(refusal("--boss_alertnes5", "1"), /"--boss_alertnes5".*--boss_alertness,/);
  for (const flag of ["--constructor", "--__proto__"]) assert.match(refusal(flag), /unknown flag/);
  assert.match(refusal("80"), /unexpected argument "80"/);
  assert.match(refusal("--help=me"), /takes no value/);
  assert.match(refusal("--seed=1", "--seed=2"), /twice, as "1" and "2"/);
});

Deno.test("an error never passes a control character on to the terminal", () => {
  for (const args of [["--lang", "\x1b[2J\x9b"], ["--\x1b[2J"], ["\x07\u202e"]]) {
    assert.doesNotMatch(refusal(...args), /\p{C}/u);
  }
});

Deno.test("the banner shows the settings in force and a config that parses", () => {
  const { settings } = parseCommandLine(["--boss_alertness=80", "--seed=7"]);
  const text = banner(settings, ["C:\\bin\\chillmcp.exe", "--seed=7"]);
  assert.match(text, / 80\n.* 300\n.*ko\n.*classic\n.* 7\n/);
  assert.deepEqual(JSON.parse(/"chillmcp": (\{.*\})/s.exec(text)![1]!), {
    command: "C:\\bin\\chillmcp.exe",
    args: ["--seed=7"],
  });
});

Deno.test("filler between the flags is dropped, but is no value", () => {
  const clean = parseCommandLine(["--seed", "7", "--lang", "en"]);
  for (const filler of ["", " \t", "\ufeff", "--", '""', "${user_config.extra}"]) {
    const args = [filler, "--seed", "7", filler, "--lang", "en", filler];
    assert.deepEqual(parseCommandLine(args), clean, filler);
    assert.match(refusal("--seed", filler), /^--seed (must be|needs a value)/);
  }
  assert.equal(parseCommandLine(["", "-h"]).command, "help");
  assert.deepEqual(parseCommandLine(["play --seed 7 --lang en"]), { ...clean, command: "play" });
});

Deno.test("a language may be given by its name or its locale", () => {
  const spellings = {
    en: ["English", "en-US", "en_GB.UTF-8", "영어"],
    ko: ["KOREAN", "한국어", "한국어".normalize("NFD"), "ko-KR", "ko_KR.utf8"],
  };
  for (const [lang, names] of Object.entries(spellings)) {
    for (const name of names) assert.equal(parseCommandLine(["--lang", name]).settings.lang, lang);
  }
  for (const name of ["fr-EN", "kok", "en-", "toString"]) refusal("--lang", name);
});

Deno.test("a cooldown of any length gives a countdown that JSON can hold", async () => {
  for (const length of [306, 400]) {
    const { settings } = parseCommandLine(["--boss_alertness_cooldown", "9".repeat(length)]);
    const status = JSON.parse(JSON.stringify((await openGame(settings)).status()));
    assert(status.secondsToCooldown >= 1e306);
  }
});

Deno.test("a shift takes the boss flags only at their defaults", () => {
  const { settings } = parseCommandLine([
    "--mode=SHIFT",
    "--boss_alertness=50%",
    "--boss_alertness_cooldown=300",
  ]);
  assert.equal(settings.mode, "shift");
  assert.match(
    refusal("--boss-alertness", "51", "--mode", "shift"),
    /^--boss-alertness 51 has no meaning with --mode shift/,
  );
  assert.match(refusal("--mode=shift", "--boss_alertness_cooldown=299"), /no meaning.* 300$/);
  assert.match(refusal("--mode", "night"), /^--mode must be classic or shift, got "night"/);
});

Deno.test("a date as people write it is that date's seed", () => {
  const seedOf = (text: string) => parseCommandLine(["--seed", text]).settings.seed;
  for (const date of ["2026-12-05", "2026/12/05", "2026.12.05", "2026-12-5", "2026. 12. 5."]) {
    assert.equal(seedOf(date), 20261205n);
  }
  assert.equal(seedOf("2028/2/29"), 20280229n);
  for (const text of ["2026-02-29", "2026-13-01", "12/25/2026", "26-12-25", "2026-12/25"]) {
    assert.match(refusal("--seed", text), /a date such as/);
  }
});

Deno.test("a switch is true alone, and takes true or false", () => {
  for (const name of ["remember", "real_work"] as const) {
    const flag = `--${name.replace("_", "-")}`;
    const read = (...args: string[]) => parseCommandLine(args).settings[name];
    const yes = [[flag], [flag, "play"], [flag, "--lang=en"], [flag, ""], [`${flag} True`]];
    for (const args of yes) assert.equal(read(...args), true, `${args}`);
    assert.deepEqual([read(`${flag}=false`), read(flag, "FALSE", "play")], [false, false]);
    for (const args of [[flag, "maybe"], [`${flag}=`]]) {
      assert.match(refusal(...args), new RegExp(`^${flag} must be true or false`));
    }
    assert.match(refusal(flag, `${flag}=false`), /twice/);
  }
});

Deno.test("flags that cannot go together are refused", () => {
  assert.match(refusal("--remember", "--seed=0"), /--remember cannot go with --seed/);
  assert.equal(parseCommandLine(["--remember=false", "--seed=0"]).settings.seed, 0n);
  assert.match(refusal("--real_work", "--mode=shift"), /^--real_work .*no meaning/);
  assert.match(refusal("career", "--yes"), /only with career forget/);
});

Deno.test("the career's commands are read among the flags", () => {
  const { command, yes } = parseCommandLine(["--remember", "Career", "--yes", "forget"]);
  assert.deepEqual([command, yes], ["career forget", true]);
  assert.match(refusal("career", "imports"), /"career imports".*career export/);
});

Deno.test("a day with a seed is never remembered", async () => {
  const { settings } = parseCommandLine(["--seed=1"]);
  assert.equal((await openGame({ ...settings, remember: true })).status().career, undefined);
});

Deno.test("--chatter takes three values in any letter case, and needs --real_work", () => {
  const chatterOf = (...args: string[]) => parseCommandLine(args).settings.chatter;
  assert.equal(chatterOf("--real_work"), "chatty");
  assert.equal(chatterOf("--real_work", "--chatter", "Normal"), "normal");
  assert.equal(chatterOf("--chatter=QUIET", "--real-work"), "quiet");
  assert.throws(() => chatterOf("--real_work", "--chatter=loud"), /quiet, normal or chatty.*loud/);
  assert.throws(() => chatterOf("--chatter", "quiet"), /quiet has a meaning only with --real_work/);
});

Deno.test("the banner says whether this server remembers", () => {
  assert.match(banner(parseCommandLine([]).settings, []), /Remember +false\n/);
  assert.match(banner(parseCommandLine(["--remember"]).settings, []), /Remember +true\n/);
});

Deno.test("--remove goes with setup, and with nothing else", () => {
  const { command, remove } = parseCommandLine(["--remember", "setup", "--remove"]);
  assert.deepEqual([command, remove], ["setup", true]);
  assert.throws(() => parseCommandLine(["career", "--remove"]), /only with setup/);
});
