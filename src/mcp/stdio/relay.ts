// The SDK knows each request by a number of ours, and a progress token by its JSON text. By itself
// it refuses a fraction or an integer past 2^53, cannot cancel 0 or "", and loses track of a request
// whose id is used again. The renaming can go when it takes any string or number as it is written.

import { setImmediate } from "node:timers/promises";
import { normalize, type Offer } from "./normalize.ts";

declare global {
  interface JSON {
    /** A value that `stringify` writes as this very text. TypeScript does not know it yet. */
    rawJSON(text: string): unknown;
  }
}

/** The two sides of a relay. Each takes one line, newline included. */
export interface Sides {
  toServer(line: string): void;
  toClient(line: string): void;
}

interface Pending {
  /** The client's id, as JSON text. */
  id: string;
  /** What a cancellation is matched by. */
  key: string;
  onAnswer(): void;
}

/** Stands between the client and the SDK's transport, which sees only clean messages. */
export class Relay {
  readonly #offer: Offer;
  readonly #sides: Sides;
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;

  constructor(offer: Offer, sides: Sides) {
    this.#offer = offer;
    this.#sides = sides;
  }

  /** Resolves when the line has acted, so that the next one cannot overtake it. */
  async fromClient(line: string): Promise<void> {
    const meaning = normalize(line, this.#offer);
    if (meaning.kind === "refusal") {
      const { id, error } = meaning;
      this.#sides.toClient(serialize({ id: id && JSON.rawJSON(id), error }));
    } else if (meaning.kind === "cancellation") {
      this.#cancel(keyOf(meaning.id));
      await setImmediate();
    } else if (meaning.kind === "request") {
      const { id, method, params } = meaning;
      const { promise: answered, resolve: onAnswer } = Promise.withResolvers<void>();
      this.#pending.set(++this.#lastId, { id, key: keyOf(id), onAnswer });
      this.#sides.toServer(serialize({ id: this.#lastId, method, params }));
      // A tool may wait, but within one turn of the event loop it has acted or begun to.
      await (method === "tools/call" ? setImmediate() : answered);
    }
  }

  /** Passes on a line of the SDK's, with the client's own id or token in it. */
  fromServer(line: string): void {
    const message = JSON.parse(line);
    if (message.method === "notifications/progress") {
      message.params.progressToken = JSON.rawJSON(message.params.progressToken);
    } else {
      const request = this.#pending.get(message.id);
      if (!request) return;
      this.#pending.delete(message.id);
      request.onAnswer();
      message.id = JSON.rawJSON(request.id);
    }
    this.#sides.toClient(serialize(message));
  }

  #cancel(key: string): void {
    this.#pending.forEach((request, requestId) => {
      if (request.key !== key) return;
      this.#pending.delete(requestId);
      this.#sides.toServer(serialize({ method: "notifications/cancelled", params: { requestId } }));
    });
  }
}

/** Some serializers write the id 1 as 1.0 in one place and not in another. */
function keyOf(id: string): string {
  return id.replace(/\.0+$/, "");
}

function serialize(message: object): string {
  return `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
}
