// Connects one Claude Code session to one server. Only a call that was asked for, of a tool or
// of a long report, makes its caller wait.

import { type Band, bandOf, type Joke, type Room, type View } from "./band.ts";
import { type Child, Connection, type RequestOptions, TICK_SECONDS } from "./connection.ts";
import type {
  Break,
  PluginData,
  Progress,
  Reply,
  Status,
  Tool,
  ToolResult,
  Work,
} from "./protocol.ts";
import { breaksIn, commandIn } from "./chill_arguments.ts";
import { detailOf, type Trouble } from "./trouble.ts";
import { DEFAULT_LANGUAGE, type Language, WORDS, type Words } from "./words.ts";

/** What the companion needs of Claude Code. */
export interface Host {
  start(argv: string[]): Promise<Child>;
  offerTool(tool: Tool): Promise<void>;
  offerCommand(words: Words): Promise<void>;
  every(seconds: number, action: () => void): void;
  redraw(): void;
  /** Writes in the transcript, for the person alone. */
  print(line: string): void;
  saveHidden(hidden: boolean): Promise<void>;
}

/** The plugin's options, the person's settings, and what the last `/chill off` or `on` chose. */
export interface Options {
  readonly command: string;
  /** Absent until the person has chosen a language. */
  readonly lang?: Language;
  readonly chatter: string;
  readonly tools: boolean;
  readonly remember: boolean;
  readonly hidden: boolean;
  readonly isScreenReader: boolean;
  readonly prefersReducedMotion: boolean;
}

const HANDSHAKE = {
  protocolVersion: "2025-11-25",
  capabilities: {},
  clientInfo: { name: "chillmcp-plugin", version: "1" },
};

/** The levels also move by themselves, with time. */
const REFRESH_SECONDS = 30;

export class Companion {
  readonly #words: Words;
  readonly #host: Host;
  readonly #options: Options;
  readonly #unsentWork: Work[] = [];
  #hasBegun = false;
  #server?: Connection;
  #view: View;
  #lastJoke?: Joke;
  #seconds = 0;

  constructor(host: Host, options: Options) {
    this.#words = WORDS[options.lang ?? DEFAULT_LANGUAGE];
    this.#host = host;
    this.#options = options;
    this.#view = { isOff: options.hidden, isScreenReader: options.isScreenReader };
  }

  get hasBegun(): boolean {
    return this.#hasBegun;
  }

  /** Starts the server and adds `/chill`. Call it when a person is watching. Later calls do nothing. */
  async begin(): Promise<void> {
    if (this.#hasBegun) return;
    this.#hasBegun = true;
    this.#startServer();
    this.#host.every(TICK_SECONDS, () => this.#tick());
    await this.#host.offerCommand(this.#words);
  }

  band(room: Room): Band {
    return bandOf(this.#view, room);
  }

  #tick(): void {
    this.#server?.tick();
    this.#sendUnsentWork();
    this.#seconds += TICK_SECONDS;
    if (this.#seconds % REFRESH_SECONDS === 0) this.#refresh();
  }

  /** Leaves only the gauges in the band. Call it when the person has moved on. */
  clearMessages(): void {
    this.#show({ joke: undefined, info: undefined });
  }

  /** Steps can come many a second, and each exchange costs Claude Code time, so they go in batches. */
  logWork(work: Work): void {
    if (!this.#server) return;
    this.#unsentWork.push(work);
    if (work.event !== "step") this.#sendUnsentWork();
  }

  /** Ends a turn. The server is asked for a joke only if one suits the turn and can be shown. */
  endTurn({ seconds, suitsJoke }: { seconds?: number; suitsJoke: boolean }): void {
    const { joke, info, wait, isOff } = this.#view;
    const canShowJoke = !joke && !info && !wait && !isOff;
    this.logWork({ event: "turn_end", seconds, silent: !(suitsJoke && canShowJoke) });
  }

  /** Answers the model's call of a tool with the server's text. */
  async useTool(name: string, signal?: AbortSignal): Promise<string> {
    if (!this.#server) throw new Error("The server is gone");
    this.#sendUnsentWork();
    const result = await this.#takeBreak(this.#server, name, signal);
    return result.content[0].text;
  }

  /** Does what `/chill` and the words after it ask. Returns any text to put in the transcript. */
  async chill(typed: string): Promise<string | void> {
    const command = commandIn(typed);
    this.clearMessages();
    if (command === "off") return this.#setHidden(true);
    if (!this.#server) this.#startServer();
    if (command === "on") return this.#setHidden(false);

    const words = this.#words;
    const answer = (info: readonly string[]): void => this.#show({ info });
    if (command === "last") {
      if (!this.#lastJoke) return answer([words.noJokeYet]);
      return this.#tell({ ...this.#lastJoke, stressBefore: undefined });
    }

    this.#sendUnsentWork();
    if (command === "career" || command === "story") return await this.#longReport(command);
    this.#inBackground(async (server) => {
      const data = await read<PluginData>(server, "chill://desk");
      const { breaks } = data;
      if (command === "report" || command === "week") {
        return answer(data[command] ?? [words.noCareer]);
      }
      if (command === "help") return answer([...words.usage, menuOf(breaks)]);

      const meant = typed.trim() === "" ? oneAtRandom(breaks) : breaksIn(typed, breaks);
      const [only] = meant;
      if (!only) return answer([words.unknown, menuOf(breaks)]);
      if (meant.length > 1) return answer([words.several, menuOf(meant)]);
      await this.#takeBreak(server, only.name);
    });
  }

  /** These are too long for the band, which does not scroll. */
  async #longReport(name: "career" | "story"): Promise<string | void> {
    if (!this.#server) return;
    try {
      const lines = (await read<PluginData>(this.#server, "chill://desk"))[name];
      return lines?.join(name === "story" ? "\n\n" : "\n") ?? this.#words.noCareer;
    } catch (error) {
      this.#server?.close({ cause: "badAnswer", detail: detailOf(error) });
    }
  }

  #sendUnsentWork(): void {
    for (const work of this.#unsentWork.splice(0)) this.#sendWork(work);
  }

  #sendWork(work: Work): void {
    this.#inBackground(async (server) => {
      const reply = replyOf(await this.#call(server, "log_work", work));
      const { message = [], notice } = reply;
      // The notice has been printed already.
      const [setUp, punchline = "", ...news] = message.filter((line) => line !== notice);
      if (setUp) this.#tell({ setUp, punchline, news, stressBefore: stressBeforeBreak(reply) });
      // The rank may have changed, here or in another window.
      if (work.event === "turn_end") this.#refresh();
    });
  }

  #setHidden(hidden: boolean): void {
    this.#show({ isOff: hidden });
    if (hidden) this.#host.print(this.#words.off);
    this.#host.saveHidden(hidden).catch(() => {/* It holds for this session at least. */});
  }

  #startServer(): void {
    const { command, lang = DEFAULT_LANGUAGE, chatter, remember, tools } = this.#options;
    const flags = [`--remember=${remember}`, `--lang=${lang}`, `--chatter=${chatter}`];
    // Windows starts a .cmd only through cmd.exe. /d skips the user's AutoRun, which may print.
    const shell = /\.cmd$/i.test(command) ? ["cmd", "/d", "/c"] : [];
    const argv = [...shell, command, "--real_work", ...flags];
    this.#server = new Connection(this.#host.start(argv), (trouble) => this.#onClose(trouble));
    this.#inBackground(async (server) => {
      await server.request("initialize", HANDSHAKE);
      server.notify("notifications/initialized");
      const [pluginData, status] = await Promise.all([
        read<PluginData>(server, "chill://desk"),
        readStatus(server),
      ]);
      this.#show({ pluginData, status });
      if (!tools) return;
      const list = await server.request<{ tools: Tool[] }>("tools/list", {});
      const forModel = list.tools.filter(({ name }) => name !== "log_work");
      await Promise.all(forModel.map((tool) => this.#host.offerTool(tool)))
        .catch(() => this.#host.print(this.#inEachLanguage(({ noTools }) => noTools).join(" ")));
    });
  }

  #onClose({ cause, detail }: Trouble): void {
    this.#server = undefined;
    this.#show({ pluginData: undefined, joke: undefined, wait: undefined });
    const lines = this.#inEachLanguage(({ advice }) =>
      advice[cause](this.#options.command, detail)
    );
    if (cause !== "stopped" && cause !== "hung") {
      return lines.forEach((line) => this.#host.print(line));
    }
    // A resumed session shows the transcript again, but has a new server. So this goes in the band.
    if (!this.#view.isOff) this.#show({ info: lines });
  }

  /** A text in the chosen language, or in every language until one is chosen. */
  #inEachLanguage(textOf: (words: Words) => string): string[] {
    return (this.#options.lang ? [this.#words] : Object.values(WORDS)).map(textOf);
  }

  /** Runs a job without waiting for it. If it fails, the connection is closed. */
  #inBackground(job: (server: Connection) => Promise<void>): void {
    const server = this.#server;
    if (!server) return;
    job(server).catch((error) => server.close({ cause: "badAnswer", detail: detailOf(error) }));
  }

  async #takeBreak(server: Connection, name: string, signal?: AbortSignal): Promise<ToolResult> {
    const onProgress = (wait: Progress): void => this.#showWait(wait);
    try {
      const result = await this.#call(server, name, {}, { signal, onProgress });
      const reply = replyOf(result);
      const { scene, summary, awards = [], rounds = [], report = [] } = reply;
      const news = [rounds.join(" · "), awards.join(" · ")].filter((line) => line !== "");
      this.#tell({
        setUp: scene.join(" "),
        punchline: summary,
        news,
        stressBefore: stressBeforeBreak(reply),
      });
      // A small terminal has no room in the band for both a joke and a report.
      if (report.length > 0) this.#host.print(report.join(" · "));
      this.#refresh();
      return result;
    } finally {
      this.#show({ wait: undefined });
    }
  }

  #showWait(wait: Progress): void {
    const { isScreenReader, prefersReducedMotion } = this.#options;
    if (!isScreenReader && !prefersReducedMotion) return this.#show({ wait });
    // The wait is shown once, with its whole length, and does not count down.
    if (!this.#view.wait) this.#show({ wait: { ...wait, progress: 0 } });
  }

  #tell(joke: Joke): void {
    this.#lastJoke = joke;
    this.#show({ joke, info: undefined });
  }

  async #call(
    server: Connection,
    name: string,
    args: object,
    options?: RequestOptions,
  ): Promise<ToolResult> {
    const params = { name, arguments: args };
    const result = await server.request<ToolResult>("tools/call", params, options);
    const { after, mood, notice } = replyOf(result);
    const { status } = this.#view;
    this.#show({
      status: status && { ...status, stress: after.stress, bossAlert: after.alert, mood },
    });
    if (notice) this.#host.print(notice);
    return result;
  }

  #refresh(): void {
    this.#inBackground(async (server) => {
      this.#show({ status: await readStatus(server) });
    });
  }

  #show(change: View): void {
    const before = JSON.stringify(this.#view);
    this.#view = { ...this.#view, ...change };
    // Most steps of work change nothing in the band, and drawing is what costs Claude Code time.
    if (JSON.stringify(this.#view) !== before) this.#host.redraw();
  }
}

async function read<Data>(server: Connection, uri: string): Promise<Data> {
  const result = await server.request<{ contents: [{ text: string }] }>("resources/read", { uri });
  return JSON.parse(result.contents[0].text);
}

/** Keeps only what the band shows, so that a change in anything else causes no redraw. */
async function readStatus(server: Connection): Promise<Status> {
  const { stress, bossAlert, mood, rankTitle } = await read<Status>(server, "chill://status");
  return { stress, bossAlert, mood, rankTitle };
}

function replyOf(result: ToolResult): Reply {
  return result._meta["chillmcp/reply"];
}

function stressBeforeBreak({ before, after }: Reply): number | undefined {
  return before.stress > after.stress ? before.stress : undefined;
}

function menuOf(breaks: readonly Break[]): string {
  return breaks.map(({ words }) => words[0]).join(", ");
}

function oneAtRandom(breaks: readonly Break[]): Break[] {
  const suitable = breaks.filter(({ anytime }) => anytime);
  return suitable.splice(Math.floor(Math.random() * suitable.length), 1);
}
