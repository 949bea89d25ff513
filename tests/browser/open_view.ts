// @ts-types="@modelcontextprotocol/sdk/inMemory"
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import assert from "node:assert/strict";
import type { Frame } from "playwright-core";
import type { Mode } from "../../src/game/game.ts";
import { DEFAULT_BOSS, openGame } from "../../src/game/open_game.ts";
import { createServer } from "../../src/mcp/server.ts";
import type { Lang } from "../../src/words/languages.ts";
import { REPLY_KEY } from "../../src/story/format.ts";
import type { Reply } from "../../src/story/reply.ts";
import type { Machine } from "../career/support.ts";
import { SCRIPTS, simulateGame } from "../support/office.ts";
import { connect } from "../support/server.ts";
import { link, page, problems } from "./host_page.ts";

/** What a host can fail to pass on. */
export type Drop =
  | "progress"
  | "cancellation"
  | "_meta"
  | "reads" // It refuses them.
  | "answers to reads"
  | "calls" // It refuses them.
  | "answers to breaks"
  | "errors"; // It leaves a call open when the server has died.

interface Options {
  mode?: Mode;
  seed?: bigint;
  /** Makes a shift's server remember, and gives it its date, in place of a seed. */
  machine?: Machine;
  /** A new server for each request, as some gateways start. */
  gateway?: boolean;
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

/** The real server, in this process. The classic one is on a clock that the test moves. */
async function serve(options: Options) {
  const { mode, machine, seed = 5n, lang = "en", alertness = 100, cooldownS } = options;
  const openShift = () => machine?.shift() ?? openGame({ ...DEFAULT_BOSS, mode, seed, lang });
  const { game, clock } = mode === "shift"
    ? { game: await openShift(), clock: undefined }
    : simulateGame({ lang, alertness, cooldownS });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createServer(game).connect(far);
  return { client: (await connect(near)).client, clock };
}

/** The dashboard in Chromium, inside the test host. Time stands still except in `pass`. */
export async function openView(options: Options = {}) {
  const { lang = "en", width = 720, frameHeight, offScreen } = options;
  let { client, clock } = await serve(options);
  const clientOf = async () => options.gateway ? (await serve(options)).client : client;
  await page.setViewportSize({ width, height: 800 });
  await page.emulateMedia({ reducedMotion: "reduce" });

  const drops = new Set(options.drops);
  /** What the view has asked of the server, what it was told, and what it has told the model. */
  const [requests, replies, toldToModel]: [string[], Reply[], string[]] = [[], [], []];
  const cancels = new Map<number, AbortController>();
  const strip = (result: object) => drops.has("_meta") ? { ...result, _meta: undefined } : result;
  const never = new Promise<never>(() => {});
  /** Calls wait for this, as for a person's approval. */
  let approval = Promise.resolve();

  link.cancel = (id) => {
    if (!drops.has("cancellation")) cancels.get(id)?.abort();
  };
  link.ask = async (id, method, params) => {
    if (method === "updateModelContext") return toldToModel.push(params.content[0].text), {};
    requests.push(params.name ?? params.uri);
    if (method === "readResource") {
      assert(!drops.has("reads"), "This host does not let a view read resources");
      return drops.has("answers to reads") ? never : (await clientOf()).readResource(params);
    }
    assert(!drops.has("calls"), "This host does not let the call through");
    cancels.set(id, new AbortController());
    await approval;
    const result = await (await clientOf()).callTool(params, undefined, {
      signal: cancels.get(id)!.signal,
      timeout: 600_000,
      onprogress(update) {
        if (drops.has("progress")) return;
        page.evaluate(`progress${id}(${JSON.stringify(update)})`).catch(() => {});
      },
    }).catch((error) => drops.has("errors") ? never : Promise.reject(error));
    replies.push(result._meta![REPLY_KEY] as Reply);
    return drops.has("answers to breaks") && params.name !== "check_status" ? never : strip(result);
  };

  const { contents: [resource] } = await client.readResource({ uri: "ui://chillmcp/office.html" });
  assert(resource && "text" in resource);
  const mountOptions = JSON.stringify({
    html: resource.text,
    offScreen,
    frameHeight,
    hostContext: { theme: "dark", ...options.context },
    capabilities: options.capabilities ??
      { serverTools: {}, serverResources: {}, updateModelContext: { text: {} } },
  });
  let frame: Frame;

  async function mount() {
    await page.evaluate(`mount(${mountOptions})`);
    frame = page.frames()[2]!;
    if (!offScreen) await resized(), await visibilityReported();
  }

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

  /** Lets the moment pass in which the panel takes no press. */
  async function waitOutPause() {
    await page.clock.fastForward(500);
    await settle();
  }

  /** Looks at the panel for a moment, and clicks. */
  async function clickOn(selector: string) {
    await page.clock.fastForward(500);
    await frame.click(selector, { force: true }); // A dead button fails the test, and at once.
    await settle();
  }

  /** Waits until the view has been told whether it is on screen, which takes a real frame. */
  async function visibilityReported() {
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

  await mount();
  return {
    page,
    get frame() {
      return frame;
    },
    get client() {
      return client;
    },
    labels: SCRIPTS[lang].view,
    drops,
    requests,
    replies,
    toldToModel,
    pass,
    send,
    settle,
    resized,
    /** Holds the panel's calls, as for approval, until the function that this returns is called. */
    hold() {
      const { promise, resolve } = Promise.withResolvers<void>();
      approval = promise;
      return () => (resolve(), settle());
    },
    async restartServer(changes: Options = {}) {
      await client.close();
      ({ client, clock } = await serve({ ...options, ...changes }));
    },
    /** Calls that the panel is not told of, as the model or another panel makes. */
    async elsewhere(name: string, times = 1) {
      let result;
      while (times-- > 0) result = await client.callTool({ name });
      return result!;
    },
    /** Hands over the result of the model's call. */
    sendResult: (result: object) => send("sendToolResult", strip(result)),
    /** Opens a new panel for an old result, as a chat does when it is reopened. */
    async replay(result: object) {
      await page.evaluate("unmount()");
      await mount();
      await send("sendToolInput", { arguments: {} });
      await send("sendToolResult", strip(result));
    },
    async status() {
      const { contents: [status] } = await client.readResource({ uri: "chill://status" });
      return JSON.parse((status as { text: string }).text);
    },
    waitOutPause,
    clickOn,
    click: (tool: string) => clickOn(`button[value="${tool}"]:visible >> nth=-1`),
    /** The tools that the panel has called. */
    calls: () => requests.filter((it) => it !== "chill://status"),
    focused: () => frame.evaluate("document.activeElement.value || document.activeElement.id"),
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
