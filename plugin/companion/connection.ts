// JSON-RPC with the server's process, one message a line.

import type { Progress } from "./protocol.ts";

/** A running process, as Claude Code hands it over. */
export interface Child {
  send(text: string): Promise<void>;
  read(): Promise<{ stream: string; text?: string } | { exit: { code: number | null } }>;
  close(): Promise<void>;
}

/** Why there is no server. */
export type Trouble = "missing" | "old" | "stopped" | "hung";

/** The seconds between two calls of {@linkcode Connection.tick}. */
export const TICK_SECONDS = 2;
/** A break that has to wait reports every second, so this much silence is a hang. */
const PATIENCE_SECONDS = 10;
/** How the command exits when it does not know a flag. */
const BAD_USAGE = 2;

export interface RequestOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress?(progress: Progress): void;
  silentSeconds: number;
}

/** One server's life. Once it is lost, every request fails at once. */
export class Connection {
  readonly #child: Promise<Child>;
  readonly #onLost: (trouble: Trouble) => void;
  readonly #pending = new Map<number, Pending>();
  readonly #outbox: string[] = [];
  #lastId = 0;
  #hasAnswered = false;
  #lost = false;

  constructor(child: Promise<Child>, onLost: (trouble: Trouble) => void) {
    this.#child = child;
    this.#onLost = onLost;
    child.then((child) => this.#listen(child)).catch(() => this.lose());
  }

  request<Result>(
    method: string,
    params: object,
    { signal, onProgress }: RequestOptions = {},
  ): Promise<Result> {
    if (this.#lost) return Promise.reject(new Error("The server is gone"));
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
      if (pending.silentSeconds > PATIENCE_SECONDS) this.lose("hung");
    }
  }

  /** Gives the server up, and ends its process. */
  lose(trouble: Trouble = this.#hasAnswered ? "stopped" : "missing"): void {
    if (this.#lost) return;
    this.#lost = true;
    for (const { reject } of this.#pending.values()) reject(new Error("The server is gone"));
    this.#pending.clear();
    this.#child.then((child) => child.close()).catch(() => {/* It has ended already. */});
    this.#onLost(trouble);
  }

  /** Messages that are sent together go in one write. */
  #send(message: object): void {
    this.#outbox.push(JSON.stringify({ jsonrpc: "2.0", ...message }) + "\n");
    if (this.#outbox.length > 1) return;
    this.#child.then((child) => child.send(this.#outbox.splice(0).join("")))
      .catch(() => {/* Its exit or its silence will say why. */});
  }

  async #listen(child: Child): Promise<void> {
    let unfinished = "";
    while (!this.#lost) {
      const piece = await child.read();
      if ("exit" in piece) return this.lose(piece.exit.code === BAD_USAGE ? "old" : undefined);
      if (piece.stream !== "stdout") continue;
      const lines = (unfinished + piece.text).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) this.#receive(line);
    }
  }

  #receive(line: string): void {
    const { id, result, error, method, params } = JSON.parse(line);
    const isProgress = method === "notifications/progress";
    const pending = this.#pending.get(isProgress ? params.progressToken : id);
    if (!pending) return;
    if (isProgress) {
      pending.silentSeconds = 0;
      pending.onProgress?.(params);
      return;
    }
    this.#hasAnswered = true;
    this.#pending.delete(id);
    if (error) pending.reject(new Error(error.message));
    else pending.resolve(result);
  }
}
