// The table of flags. The parser, the help, the banner and the .mcpb settings all read it.

import * as z from "zod";
import { MODES } from "../game/game.ts";
import { DEFAULT_BOSS, type Settings } from "../game/open_game.ts";
import { CHATTERS } from "../story/chatter.ts";
import { languageOf, LANGUAGES } from "../words/languages.ts";

interface About {
  readonly title: string;
  readonly meaning: string;
  /** Finishes the sentence "The flag must be". */
  readonly allowed: string;
  /** The default as the help states it, for a flag whose schema has no default. */
  readonly otherwise?: string;
  /** The flag does not apply to a shift. */
  readonly classicOnly?: true;
  /** Given with no value, it is true. */
  readonly isSwitch?: true;
  /** Its field in an .mcpb settings form, if it has one. */
  readonly field?: { type: "string" } | { type: "number"; min: number; max?: number } | {
    type: "boolean";
    default: boolean;
  };
}

/** A flag is a schema that parses its value, together with its description. */
function flag<Schema extends z.ZodType>(schema: Schema, about: About): Schema & { about: About } {
  return Object.assign(schema, { about });
}

/** Accepts decimal digits with an optional unit, and returns the digits. */
function digits(pattern: RegExp): z.ZodType<string, string> {
  return z.string().regex(pattern).transform((text) => text.replace(/\D+$/, ""));
}

/** A real date, year first, as its eight digits: `2026-12-25`, `2026/1/5` or `2026. 12. 25.`. */
const DATE = z.string()
  .transform((text) => /^(\d{4})([-/.]) ?(\d\d?)\2 ?(\d\d?)\.?$/.exec(text) ?? [])
  .transform(([, year, , month = "", day = ""]) =>
    `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`
  )
  .pipe(z.iso.date())
  .transform((date) => date.replaceAll("-", ""));

const TRUE_OR_FALSE = z.stringbool({ truthy: ["true"], falsy: ["false"] });

export const FLAGS = {
  boss_alertness: flag(
    digits(/^\d+%?$/).transform(Number).pipe(z.number().max(100)).default(
      DEFAULT_BOSS.boss_alertness,
    ),
    {
      title: "Boss alertness",
      meaning: "The percent chance that the boss notices a break",
      allowed: "a whole number from 0 to 100",
      classicOnly: true,
      field: { type: "number", min: 0, max: 100 },
    },
  ),
  boss_alertness_cooldown: flag(
    // Past 308 digits Number gives Infinity, which JSON cannot hold.
    digits(/^\d+s?$/i).transform((text) => Math.min(Number(text), Number.MAX_VALUE)).pipe(
      z.number().min(1),
    ).default(DEFAULT_BOSS.boss_alertness_cooldown),
    {
      title: "Cooldown",
      meaning: "The time between two drops of the boss's alert",
      allowed: "a whole number of seconds, 1 or more",
      classicOnly: true,
      field: { type: "number", min: 1 },
    },
  ),
  lang: flag(z.string().transform(languageOf).nonoptional().default("ko"), {
    title: "Language",
    meaning: "The language of the replies",
    allowed: Object.keys(LANGUAGES).join(" or "),
    field: { type: "string" },
  }),
  mode: flag(z.string().toLowerCase().pipe(z.enum(MODES)).optional(), {
    title: "Mode",
    meaning: "The office in real time, or the daily puzzle",
    allowed: MODES.join(" or "),
    otherwise: "classic",
    field: { type: "string" },
  }),
  seed: flag(digits(/^\d+$/).or(DATE).transform(BigInt).optional(), {
    title: "Seed",
    meaning: "Replays a day",
    allowed: "a date such as 2026-12-25, or a whole number, 0 or more",
    otherwise: "a random one; in a shift, today's date",
  }),
  remember: flag(TRUE_OR_FALSE.optional(), {
    title: "Remember",
    meaning: "Keeps a career between starts, on this machine",
    allowed: "true or false",
    otherwise: "false; on play's live screen, true",
    isSwitch: true,
    field: { type: "boolean", default: true },
  }),
  real_work: flag(TRUE_OR_FALSE.default(false), {
    title: "Real work",
    meaning: "Adds log_work, through which a client's hooks report the agent's work",
    allowed: "true or false",
    classicOnly: true,
    isSwitch: true,
  }),
  chatter: flag(z.string().toLowerCase().pipe(z.enum(CHATTERS)).default("chatty"), {
    title: "Chatter",
    meaning: "With --real_work, how often the agent tells a joke unasked",
    allowed: "quiet, normal or chatty",
    classicOnly: true,
  }),
};

export type FlagName = keyof typeof FLAGS;

/** A flag's default value. */
export function defaultOf(name: FlagName): unknown {
  return FLAGS[name].about.otherwise ?? FLAGS[name].parse(undefined);
}

export function isFlag(name: string): name is FlagName {
  return Object.hasOwn(FLAGS, name);
}

export const FLAG_NAMES = Object.keys(FLAGS).filter(isFlag);

/** Finds a classic-only flag that is not at its default. */
export function classicFlagIn(settings: Settings): FlagName | undefined {
  return FLAG_NAMES.find((name) =>
    FLAGS[name].about.classicOnly && settings[name] !== defaultOf(name)
  );
}
