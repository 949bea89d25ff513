/** How to point a client at the mock, and how its maker's API words a turn of the model. */
export interface Client {
  /** Its heading in docs/clients.md. */
  name: string;
  env(url: string): Record<string, string>;
  /** What signing in would have left in HOME. */
  files?(url: string): Record<string, string>;
  /** Turns that the model needs before it can see the tools. */
  opening?: object[][];
  /** The events of a turn that calls one of the server's tools. */
  call(tool: string, id: string): object[];
  /** The events of a turn that only speaks. */
  say(text: string): object[];
}

const KEY = "dummy";

function anthropic(stop_reason: string, content_block: object, delta: object) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: crypto.randomUUID(), role: "assistant", model: "mock", content: [], usage };
  return [
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage },
    { type: "message_stop" },
  ];
}

function toolUse(name: string, id: string, input = {}) {
  const delta = { type: "input_json_delta", partial_json: JSON.stringify(input) };
  return anthropic("tool_use", { type: "tool_use", id, name, input: {} }, delta);
}

function responses(item: object) {
  return [
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id: crypto.randomUUID() } },
  ];
}

function gemini(part: object) {
  return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
}

function chat(finish_reason: string, delta: object) {
  return [{ choices: [{ index: 0, delta, finish_reason }] }];
}

export const CLIENTS: Client[] = [
  {
    name: "Claude Code",
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    }),
    opening: [toolUse("ToolSearch", "search", { query: "+chillmcp" })],
    call: (tool, id) => toolUse(`mcp__chillmcp__${tool}`, id),
    say: (text) => anthropic("end_turn", { type: "text", text: "" }, { type: "text_delta", text }),
  },
  {
    name: "Codex",
    env: () => ({ MOCK_KEY: KEY }),
    files: (url) => ({
      ".codex/config.toml": `model_provider = "mock"
        [model_providers.mock]
        name = "mock"
        base_url = "${url}/v1"
        wire_api = "responses"
        env_key = "MOCK_KEY"`,
    }),
    call: (tool, call_id) =>
      responses({
        type: "custom_tool_call",
        namespace: "functions",
        name: "exec",
        call_id,
        input: `text(await tools.mcp__chillmcp__${tool}({}))`,
      }),
    say: (text) =>
      responses({ type: "message", role: "assistant", content: [{ type: "output_text", text }] }),
  },
  {
    name: "Gemini CLI",
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY }),
    files: () => ({
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        model: { name: "gemini-2.5-flash" },
      }),
    }),
    call: (tool) => gemini({ functionCall: { name: `mcp_chillmcp_${tool}`, args: {} } }),
    say: (text) => gemini({ text }),
  },
  {
    name: "OpenCode",
    env: (url) => ({
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        model: "mock/mock",
        provider: {
          mock: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${url}/v1`, apiKey: KEY },
            models: { mock: {} },
          },
        },
      }),
    }),
    call: (tool, id) =>
      chat("tool_calls", {
        tool_calls: [{ index: 0, id, function: { name: `chillmcp_${tool}`, arguments: "{}" } }],
      }),
    say: (content) => chat("stop", { content }),
  },
];
