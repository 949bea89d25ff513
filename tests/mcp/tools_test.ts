import assert from "node:assert/strict";
import type { Game, Tool } from "../../src/game/game.ts";
import { createServer } from "../../src/mcp/server.ts";
import { Wire } from "../../src/wire/serve.ts";
import { simulateGame } from "../support/office.ts";
import { request } from "../wire/support.ts";

const PARAMETERS = {
  drink: { description: "What to fetch.", type: "string", values: ["coffee", "tea"] },
  cups: { description: "How many.", type: "number" },
} as const;

/** A game of one tool, which keeps the arguments that it is given. */
function serve(more: Partial<Tool>) {
  const { game } = simulateGame();
  const given: unknown[] = [];
  const spy: Game = Object.create(game, {
    tools: { value: [{ ...game.tools[0], ...more }] },
    use: { value: ((name, options) => (given.push(options?.args), game.use(name))) as Game["use"] },
  });
  let heard = "";
  const wire = new Wire(() => createServer(spy), (line) => heard = line);
  async function ask(method: string, params?: string) {
    await wire.handleLine(request("1", method, params));
    return JSON.parse(heard).result;
  }
  return { ask, given };
}

Deno.test("a tool's parameters are listed with their types, and none is required", async () => {
  const { tools: [tool] } = await serve({ parameters: PARAMETERS }).ask("tools/list");
  assert.deepEqual(tool.inputSchema, {
    type: "object",
    properties: {
      drink: { type: "string", description: "What to fetch.", enum: ["coffee", "tea"] },
      cups: { type: "number", description: "How many." },
    },
  });
});

Deno.test("any value of a parameter reaches the game, and all else is ignored", async () => {
  const { ask, given } = serve({ parameters: PARAMETERS });
  const values = ["tea", "soju", "", 7, null, false, [1], { a: null }];
  for (
    const [args, expected] of [
      ...values.map((
        value,
      ) => [{ drink: value, cups: value, x: 1 }, { drink: value, cups: value }]),
      ...[undefined, ...values].map((args) => [args, {}]),
    ]
  ) {
    const params = JSON.stringify({ name: "take_a_break", arguments: args });
    assert(!(await ask("tools/call", params)).isError);
    assert.deepEqual(given.splice(0), [expected]);
  }
});

Deno.test("a tool for hooks is hidden from the model, and draws no view", async () => {
  const { tools: [tool] } = await serve({ forHooks: true }).ask("tools/list");
  assert.deepEqual(tool._meta, { ui: { visibility: ["app"] } });
});
