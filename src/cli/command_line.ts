import { parseArgs } from "node:util";
import * as z from "zod";
import type { Settings } from "../game/open_game.ts";
import { quote } from "../quote.ts";
import { classicFlagIn, defaultOf, FLAG_NAMES, type FlagName, FLAGS, isFlag } from "./flags.ts";

const OPTIONS = {
  ...Object.fromEntries(
    FLAG_NAMES.map((name) => [name, { type: "string", multiple: true } as const]),
  ),
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
  yes: { type: "boolean" },
  remove: { type: "boolean" },
} as const;

const CAREER_COMMANDS = [
  "career",
  "career story",
  "career export",
  "career import",
  "career forget",
] as const;
const COMMANDS = ["setup", "play", ...CAREER_COMMANDS] as const;

export type CareerCommand = typeof CAREER_COMMANDS[number];
export type Command = typeof COMMANDS[number] | "help" | "version";

/** What forms and launchers leave between flags: a blank, or a setting that was never filled in. */
const FILLER = /^(|""|''|\$\{[^}]*\})$/;

/** An invalid command line. Its message says why. */
export class UsageError extends Error {}

/** What a command line asks for. */
export interface Invocation {
  command: "serve" | Command;
  settings: Settings;
  /** `--yes` was given, so `career forget` asks for no confirmation. */
  yes: boolean;
  /** `--remove` was given, so `setup` prints how to uninstall. */
  remove: boolean;
}

/** Reads a command line, or throws a {@linkcode UsageError}. */
export function parseCommandLine(args: readonly string[]): Invocation {
  // JSON configs often hold a flag and its value in one string, and task runners pass on "--".
  const words = args.flatMap((arg) => /(^|\s)--/.test(arg) ? arg.trim().split(/\s+/) : arg.trim())
    .filter((word) => word !== "--");
  const { values, positionals, tokens } = parseArgs({
    args: words.map((word, index) => normalize(word, words[index + 1])),
    options: OPTIONS,
    strict: false, // The strict errors do not say what is allowed.
    tokens: true,
  });

  /** A flag as it was typed, hyphens and all. */
  function typed(name: string): string {
    const index = tokens.findLast((token) => token.kind === "option" && token.name === name)?.index;
    return words[index ?? 0]?.replace(/=.*/s, "") ?? name;
  }

  const given: Partial<Record<FlagName, string>> = {};
  for (const [name, value] of Object.entries(values)) {
    if (["help", "version", "yes", "remove"].includes(name)) {
      if (value !== true) {
        throw new UsageError(`--${name} takes no value, got ${quote(`${value}`)}`);
      }
    } else if (isFlag(name)) {
      for (const each of [value].flat()) {
        const fault = faultIn(name, each, given[name]);
        if (fault) throw new UsageError(`${typed(name)} ${fault}`);
        given[name] = String(each);
      }
    } else {
      const known = Object.keys(OPTIONS).join(", --");
      throw new UsageError(`unknown flag ${quote(typed(name))}; the flags are --${known}`);
    }
  }
  const command = commandIn(positionals);
  if (values.yes && command !== "career forget") {
    throw new UsageError("--yes has a meaning only with career forget");
  }
  if (values.remove && command !== "setup") {
    throw new UsageError("--remove has a meaning only with setup");
  }
  const settings = z.object(FLAGS).parse(given);
  if (settings.remember && settings.seed !== undefined) {
    throw new UsageError("--remember cannot go with --seed: a replay is never remembered");
  }
  const classicFlag = classicFlagIn(settings);
  if (classicFlag && settings.mode === "shift") {
    throw new UsageError(
      `${typed(classicFlag)} ${given[classicFlag]} has no meaning with --mode shift; ` +
        `leave it out, or at ${defaultOf(classicFlag)}`,
    );
  }
  if (!settings.real_work && settings.chatter !== defaultOf("chatter")) {
    throw new UsageError(`--chatter ${given.chatter} has a meaning only with --real_work`);
  }
  const options = { settings, yes: values.yes === true, remove: values.remove === true };
  if (values.help || values.version) {
    return { command: values.help ? "help" : "version", ...options };
  }
  return { command, ...options };
}

/** A word as `parseArgs` needs it: underscores in a flag's name, and a value for a bare switch. */
function normalize(word: string, next = ""): string {
  const spelled = word.replace(/(?<=^--)[^=]+/, (name) => name.replace(/[-_]+/g, "_"));
  const isSwitch = FLAG_NAMES.some((name) => spelled === `--${name}` && FLAGS[name].about.isSwitch);
  const nextIsValue = !FILLER.test(next) && !/^(-|setup$|play$|career\b)/i.test(next);
  return isSwitch && !nextIsValue ? `${spelled}=true` : spelled;
}

function commandIn(positionals: readonly string[]): Invocation["command"] {
  const words = positionals.filter((word) => !FILLER.test(word));
  const typed = [...new Set(words.map((word) => word.toLowerCase()))].join(" ");
  const command = typed === "" ? "serve" : COMMANDS.find((command) => command === typed);
  if (command) return command;
  if (/^career (import|export) /.test(typed)) {
    throw new UsageError(
      'career takes no file name; write "cat FILE | chillmcp career import" or ' +
        '"chillmcp career export > FILE"',
    );
  }
  const known = COMMANDS.join(", ");
  throw new UsageError(`unexpected argument ${quote(words.join(" "))}; the commands are ${known}`);
}

/** What is wrong with a flag's value, if anything is. */
function faultIn(name: FlagName, value: unknown, earlier?: string): string | undefined {
  const flag = FLAGS[name];
  if (typeof value !== "string") return `needs a value: ${flag.about.allowed}`;
  const { success, data } = flag.safeParse(value);
  if (!success) return `must be ${flag.about.allowed}, got ${quote(value)}`;
  if (earlier === undefined || flag.parse(earlier) === data) return undefined;
  return `is given twice, as ${quote(earlier)} and ${quote(value)}`;
}
