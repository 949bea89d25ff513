// @ts-types="@modelcontextprotocol/sdk/inMemory"
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import assert from "node:assert/strict";
import { createServer } from "../../src/mcp/server.ts";
import type { Lang } from "../../src/story/languages.ts";
import { type Reply, REPLY_KEY } from "../../src/story/reply.ts";
import { SCRIPTS, simulateGame } from "../support/office.ts";
import { connect, startServer } from "../support/server.ts";
import { link, page, problems } from "./host_page.ts";

/** What a host can fail to pass on. */
export type Drop =
  | "progress"
  | "cancellation"
  | "_meta"
  | "reads" // It refuses them.
  | "answers to reads"
  | "calls"
  | "answers to breaks";

interface Options {
  mode?: "classic" | "shift";
  lang?: Lang;
  alertness?: number;
  cooldownS?: number;
  drops?: Drop[];
  width?: number;
  /** For a host that ignores the height that the view asks for. */
  frameHeight?: number;
  context?: object;
  capabilities?: object;
  offScreen?: boolean;
}

/** A shift is the real process. The classic server runs here, on a clock that the test moves. */
async function serve({ mode, lang = "en", alertness = 100, cooldownS }: Options) {
  if (mode === "shift") {
    return { server: await startServer({ args: ["--mode=shift", "--seed=7", `--lang=${lang}`] }) };
  }
  const { game, clock } = simulateGame({ lang, alertness, cooldownS });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createServer(game).connect(far);
  return { server: await connect(near), clock };
}

/** The dashboard in Chromium, inside the test host. Time stands still except in `pass`. */
export async function openView(options: Options = {}) {
  const { lang = "en", width = 720, frameHeight, offScreen } = options;
  const { server: { client }, clock } = await serve(options);
  await page.setViewportSize({ width, height: 800 });
  await page.emulateMedia({ reducedMotion: "reduce" });

  const drops = new Set(options.drops);
  /** What the view has asked of the server, what it was told, and what it has told the model. */
  const [asked, replies, told]: [string[], Reply[], string[]] = [[], [], []];
  const cancels = new Map<number, AbortController>();
  const strip = (result: object) => drops.has("_meta") ? { ...result, _meta: undefined } : result;
  const never = new Promise(() => {});

  link.cancel = (id) => {
    if (!drops.has("cancellation")) cancels.get(id)?.abort();
  };
  link.ask = async (id, method, params) => {
    if (method === "updateModelContext") return told.push(params.content[0].text), {};
    asked.push(params.name ?? params.uri);
    if (method === "readResource") {
      assert(!drops.has("reads"), "This host does not let a view read resources");
      return drops.has("answers to reads") ? never : client.readResource(params);
    }
    if (drops.has("calls")) return never;
    cancels.set(id, new AbortController());
    const result = await client.callTool(params, undefined, {
      signal: cancels.get(id)!.signal,
      timeout: 600_000,
      onprogress(update) {
        if (drops.has("progress")) return;
        page.evaluate(`progress${id}(${JSON.stringify(update)})`).catch(() => {});
      },
    });
    replies.push(result._meta![REPLY_KEY] as Reply);
    return drops.has("answers to breaks") && params.name !== "check_status" ? never : strip(result);
  };

  const { contents: [resource] } = await client.readResource({ uri: "ui://chillmcp/office.html" });
  assert(resource && "text" in resource);
  await page.evaluate(`mount(${
    JSON.stringify({
      html: resource.text,
      offScreen,
      frameHeight,
      hostContext: { theme: "dark", ...options.context },
      capabilities: options.capabilities ??
        { serverTools: {}, serverResources: {}, updateModelContext: { text: {} } },
    })
  })`);
  const frame = page.frames()[2]!;

  /** Waits until the view and the server have nothing more to say to each other. */
  async function settle() {
    for (let last, quiet = 0; quiet < 2;) {
      await client.ping().catch(() => {});
      const requests = await page.evaluate("flush()");
      quiet = requests === last ? quiet + 1 : 0;
      last = requests;
    }
  }

  /** Moves the server's clock and then the page's. */
  async function pass(ms: number) {
    await clock?.advance(ms);
    await settle();
    await page.clock.fastForward(ms);
    await settle();
  }

  /** Waits until the view has been told whether it is on screen, which takes a real frame. */
  async function sighted() {
    await frame.evaluate(`new Promise((resolve) =>
      new IntersectionObserver(resolve).observe(document.body))`);
    await settle();
  }

  /** Calls a method of the host's AppBridge. */
  async function send(method: string, params: object = {}) {
    await page.evaluate(`bridge.${method}(${JSON.stringify(params)})`);
    await settle();
  }

  /** Lets the view report its height, and waits until its frame has one to match. */
  async function resized() {
    const fits = `innerHeight === ${frameHeight ?? "panel.offsetHeight"} &&
      innerWidth === ${page.viewportSize()!.width}`;
    while (!await frame.evaluate(fits)) await page.clock.runFor(16);
  }

  if (!offScreen) await resized(), await sighted();
  return {
    page,
    frame,
    client,
    labels: SCRIPTS[lang].view,
    drops,
    asked,
    replies,
    told,
    pass,
    send,
    settle,
    resized,
    /** Calls that the panel is not told of, as the model or another panel makes. */
    async elsewhere(name: string, times = 1) {
      let result;
      while (times-- > 0) result = await client.callTool({ name });
      return result!;
    },
    /** Hands over the result of the model's call. */
    hand: (result: object) => send("sendToolResult", strip(result)),
    async status() {
      const { contents: [status] } = await client.readResource({ uri: "chill://status" });
      return JSON.parse((status as { text: string }).text);
    },
    async click(tool: string) {
      await frame.locator(`button[value="${tool}"]`).last().click();
      await settle();
    },
    async scroll(to: "panel" | "elsewhere") {
      await page.evaluate(
        to === "panel" ? `document.querySelector("iframe").scrollIntoView()` : "scrollBy(0, 1200)",
      );
      await frame.evaluate(`new Promise((resolve) => new IntersectionObserver((entries) =>
        entries.at(-1).isIntersecting === ${to === "panel"} && resolve()).observe(document.body))`);
      await settle();
    },
    /** The text of each visible element that matches. */
    texts: (selector: string) => frame.locator(`${selector} >> visible=true`).allTextContents(),
    async gauges() {
      const { stress, alert } = SCRIPTS[lang].view;
      const read = (name: string) =>
        frame.getByRole("meter", { name }).getAttribute("aria-valuenow");
      return [await read(stress), await read(alert)].map((value) => value && Number(value));
    },
    async [Symbol.asyncDispose]() {
      await page.evaluate("unmount()");
      await client.close();
      assert.deepEqual(problems.splice(0), []);
    },
  };
}

export type View = Awaited<ReturnType<typeof openView>>;
