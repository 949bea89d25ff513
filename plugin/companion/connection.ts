// JSON-RPC with the server's process, one message a line.

import type { Progress } from "./protocol.ts";
import { type Trouble, troubleFromExit, troubleFromStart } from "./trouble.ts";

/** A running process, as Claude Code provides it. */
export interface Child {
  send(text: string): Promise<void>;
  read(): Promise<{ stream: string; text?: string } | { exit: { code: number | null } }>;
  close(): Promise<void>;
}

/** The seconds between two calls of {@linkcode Connection.tick}. */
export const TICK_SECONDS = 2;
/** A break that has to wait reports progress every second, so a silence this long is a hang. */
const TIMEOUT_SECONDS = 10;
/** The start of stderr is enough to say why the command exited. */
const MAX_STDERR_LENGTH = 2000;

export interface RequestOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

interface Message {
  id?: number;
  result?: unknown;
  error?: { message: string };
  method?: string;
  params?: Progress & { progressToken: number };
}

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress?(progress: Progress): void;
  silentSeconds: number;
}

/** The connection to one server process. After it has closed, every request fails at once. */
export class Connection {
  readonly #child: Promise<Child>;
  readonly #onClose: (trouble: Trouble) => void;
  readonly #pending = new Map<number, Pending>();
  readonly #outbox: string[] = [];
  #lastId = 0;
  #hasAnswered = false;
  #closed = false;

  constructor(child: Promise<Child>, onClose: (trouble: Trouble) => void) {
    this.#child = child;
    this.#onClose = onClose;
    child.then((child) => this.#listen(child), (error) => this.close(troubleFromStart(error)))
      .catch(() => this.close({ cause: "stopped" }));
  }

  request<Result>(
    method: string,
    params: object,
    { signal, onProgress }: RequestOptions = {},
  ): Promise<Result> {
    if (this.#closed) return Promise.reject(new Error("The server is gone"));
    if (signal?.aborted) return Promise.reject(new Error("Cancelled"));
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject, onProgress, silentSeconds: 0 });
      const _meta = onProgress && { progressToken: id };
      this.#send({ id, method, params: { ...params, _meta } });
      signal?.addEventListener("abort", () => {
        if (this.#pending.delete(id)) this.notify("notifications/cancelled", { requestId: id });
        reject(new Error("Cancelled"));
      });
    });
  }

  notify(method: string, params: object = {}): void {
    this.#send({ method, params });
  }

  /** Counts silence in ticks and not by the clock, so that a laptop's sleep is not a hang. */
  tick(): void {
    for (const pending of this.#pending.values()) {
      pending.silentSeconds += TICK_SECONDS;
      if (pending.silentSeconds <= TIMEOUT_SECONDS) continue;
      this.close({ cause: this.#hasAnswered ? "hung" : "neverAnswered" });
    }
  }

  /** Ends the process, fails the open requests and reports the trouble. Only the first call acts. */
  close(trouble: Trouble): void {
    if (this.#closed) return;
    this.#closed = true;
    for (const { reject } of this.#pending.values()) reject(new Error("The server is gone"));
    this.#pending.clear();
    this.#child.then((child) => child.close()).catch(() => {/* It has ended already. */});
    this.#onClose(trouble);
  }

  /** Messages that are sent together go in one write. */
  #send(message: object): void {
    this.#outbox.push(JSON.stringify({ jsonrpc: "2.0", ...message }) + "\n");
    if (this.#outbox.length > 1) return;
    this.#child.then((child) => child.send(this.#outbox.splice(0).join("")))
      .catch(() => {/* The process will exit or time out, and that is reported. */});
  }

  async #listen(child: Child): Promise<void> {
    let unfinishedLine = "";
    let stderr = "";
    while (!this.#closed) {
      const piece = await child.read();
      if ("exit" in piece) return this.#onExit(piece.exit.code, stderr);
      if (piece.stream === "stdout") {
        const lines = (unfinishedLine + piece.text).split("\n");
        unfinishedLine = lines.pop() ?? "";
        for (const line of lines) this.#receive(line);
      } else {
        stderr = (stderr + piece.text).slice(0, MAX_STDERR_LENGTH);
      }
    }
  }

  /** `code` is null if a signal ended the process. */
  #onExit(code: number | null, stderr: string): void {
    if (this.#hasAnswered || code === null) this.close({ cause: "stopped" });
    else this.close(troubleFromExit(code, stderr));
  }

  #receive(line: string): void {
    const { id, result, error, method, params } = messageIn(line);
    if (method === "notifications/progress" && params) {
      const pending = this.#pending.get(params.progressToken);
      if (!pending) return;
      pending.silentSeconds = 0;
      pending.onProgress?.(params);
      return;
    }
    if (method || id === undefined) return;
    const pending = this.#pending.get(id);
    if (!pending) return;
    this.#hasAnswered = true;
    this.#pending.delete(id);
    if (error) pending.reject(new Error(error.message));
    else pending.resolve(result);
  }
}

/** Skips text that is not a message, such as the banner of a wrapper script. */
function messageIn(line: string): Message {
  try {
    return JSON.parse(line.slice(line.indexOf('{"')));
  } catch {
    return {};
  }
}
