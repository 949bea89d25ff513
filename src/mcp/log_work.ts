// A tool with arguments. The SDK lists the zod schema for the client, checks each call against it,
// and gives the handler typed values.

import * as z from "zod";
import { descriptionOf, LOG_WORK, WORK_EVENTS } from "../catalog.ts";
import { type Hooks, isAbsent } from "../game/game.ts";
import { answerErrorsWith, type McpServer } from "./sdk.ts";
import { annotationsOf, toolResultOf } from "./tools.ts";

/** A longer duration is a mistake, and would make a joke quote an absurd number. */
const MAX_SECONDS = 30 * 24 * 60 * 60;

export function registerLogWork(server: McpServer, title: string, hooks: Hooks): void {
  server.registerTool(LOG_WORK.name, {
    title,
    description: descriptionOf(LOG_WORK),
    inputSchema: {
      event: z.preprocess(toWord, z.enum(WORK_EVENTS))
        .describe("What happened."),
      tool: z.preprocess(toName, z.string().optional())
        .describe("The client's name for the tool. It is not kept."),
      seconds: z.preprocess(toNumber, z.number().min(0).max(MAX_SECONDS).optional())
        .describe("How long the tool took."),
      silent: z.preprocess(toBoolean, z.boolean().optional())
        .describe("With turn_end: show nothing, and use up no joke."),
    },
    annotations: annotationsOf(title, false),
    _meta: { ui: { visibility: ["app"] } }, // This hides the tool from the model.
  }, async (work) => toolResultOf(await hooks.logWork(work)));

  // Hooks read the levels from every result. This applies to all of the server's tools.
  answerErrorsWith(server, (message) => toolResultOf(hooks.refusal(message)));
}

// Hooks fill in their arguments from a text template, so any value may arrive as text. These functions
// run before the schema. They convert what they recognize, and leave the rest for it to refuse.

function toWord(value: unknown): unknown {
  if (isEmpty(value)) return undefined;
  return typeof value === "string" ? value.trim().toLowerCase().replace(/[- ]/g, "_") : value;
}

/** A name that is not text only means that the tool is unknown. */
function toName(value: unknown): unknown {
  return typeof value === "string" ? value : undefined;
}

function toNumber(value: unknown): unknown {
  if (isEmpty(value)) return undefined;
  return typeof value === "string" && /^\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : value;
}

function toBoolean(value: unknown): unknown {
  const word = toWord(value);
  return word === "true" || word === "false" ? word === "true" : word;
}

/** A client that has no value for a ${placeholder} passes the placeholder itself. */
function isEmpty(value: unknown): boolean {
  return isAbsent(value) || (typeof value === "string" && /^\$\{.*\}$/.test(value.trim()));
}
