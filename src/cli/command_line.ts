import { parseArgs } from "node:util";
import * as z from "zod";
import { quote } from "../quote.ts";

/** Decimal digits and perhaps a unit; gives the digits. */
function digits(pattern: RegExp): z.ZodType<string, string> {
  return z.string().regex(pattern).transform((text) => text.replace(/\D+$/, ""));
}

const settingsSchema = z.object({
  boss_alertness: digits(/^\d+%?$/).transform(Number).pipe(z.number().max(100)).default(50),
  boss_alertness_cooldown: digits(/^\d+s?$/i).transform(Number).pipe(z.number().min(1))
    .default(300),
  lang: z.string().toLowerCase().pipe(z.enum(["ko", "en"])).default("ko"),
  seed: digits(/^\d+$/).transform(BigInt).default(() => BigInt(Math.floor(Math.random() * 1e9))),
});

/** The settings in force, under the names of their flags. */
export type Settings = z.output<typeof settingsSchema>;

const ALLOWED: Record<keyof Settings, string> = {
  boss_alertness: "a whole number from 0 to 100",
  boss_alertness_cooldown: "a whole number of seconds, 1 or more",
  lang: "ko or en",
  seed: "a whole number, 0 or more",
};

export const HELP = `ChillMCP: an MCP server that gives an AI agent the right to slack off.

Usage:
  chillmcp [flags]        Serve MCP on stdin and stdout
  chillmcp play [flags]   Play it yourself, in the terminal

Flags:
  --boss_alertness <0-100>             Percent chance that a break is noticed
                                       (default 50)
  --boss_alertness_cooldown <seconds>  How often the alert drops by one
                                       (default 300)
  --lang <ko|en>                       Language of the replies (default ko)
  --seed <number>                      Replay a day (default: a random one)
  --help                               Print this help
  --version                            Print the version`;

/** A command line that cannot be followed. Its message says why. */
export class UsageError extends Error {}

/** What a command line asks for. */
export interface Invocation {
  command: "serve" | "play" | "help" | "version";
  settings: Settings;
}

/** Reads a command line, or throws a {@linkcode UsageError}. Nothing is clamped or ignored. */
export function parseCommandLine(args: readonly string[]): Invocation {
  // JSON configs often hold a flag and its value in one string.
  const words = args.flatMap((arg) => /^\s*--/.test(arg) ? arg.trim().split(/\s+/) : arg.trim());
  const spellings = words.map((word) => word.slice(2).replace(/=.*/s, ""))
    .filter((name) => isSetting(flagOf(name)));
  const { values, positionals } = parseArgs({
    args: words,
    options: Object.fromEntries(
      spellings.map((name) => [name, { type: "string", multiple: true }]),
    ),
    strict: false, // The strict errors do not say what is allowed.
  });

  let command: Invocation["command"] = positionals.length > 0 ? "play" : "serve";
  const given: Partial<Record<keyof Settings, string>> = {};
  for (const [name, value] of Object.entries(values)) {
    const flag = flagOf(name);
    const typed = name.length === 1 ? `-${name}` : `--${name}`;
    if (flag === "help" || flag === "version") {
      if (value !== true) throw new UsageError(`${typed} takes no value, got ${quote(`${value}`)}`);
      command = flag;
    } else if (isSetting(flag)) {
      for (const each of [value].flat()) given[flag] = checkValue(flag, typed, each, given[flag]);
    } else {
      const known = [...Object.keys(ALLOWED), "help", "version"].join(", --");
      throw new UsageError(`unknown flag ${quote(typed)}; the flags are --${known}`);
    }
  }
  const stray = positionals.find((word) => word.toLowerCase() !== "play");
  if (stray !== undefined) {
    throw new UsageError(`unexpected argument ${quote(stray)}; the one command is play`);
  }
  return { command, settings: settingsSchema.parse(given) };
}

function flagOf(spelling: string): string {
  return spelling.replaceAll("-", "_");
}

function isSetting(flag: string): flag is keyof Settings {
  return Object.hasOwn(ALLOWED, flag);
}

function checkValue(flag: keyof Settings, typed: string, value: unknown, earlier?: string): string {
  if (typeof value !== "string") throw new UsageError(`${typed} needs a value: ${ALLOWED[flag]}`);
  const schema = settingsSchema.shape[flag];
  const { success, data } = schema.safeParse(value);
  if (!success) throw new UsageError(`${typed} must be ${ALLOWED[flag]}, got ${quote(value)}`);
  if (earlier !== undefined && schema.parse(earlier) !== data) {
    throw new UsageError(`${typed} is given twice, as ${quote(earlier)} and ${quote(value)}`);
  }
  return value;
}
