import { isDeepStrictEqual } from "node:util";
import { frame, type Size } from "./frame.ts";
import type { State } from "./state.ts";

/** A terminal that knows these shows all that is between them at once. */
const [HOLD, SHOW] = ["\x1b[?2026h", "\x1b[?2026l"];

/** Writes the rows that differ from what the terminal already shows. */
export class Display {
  #write?: (text: string) => void;
  #last?: { state: State; size: Size; rows: readonly string[] };

  constructor(write: (text: string) => void) {
    this.#write = write;
  }

  show(state: State, size: Size): void {
    const last = isDeepStrictEqual(size, this.#last?.size) ? this.#last : undefined;
    if (isDeepStrictEqual(state, last?.state)) return;
    const rows = frame(state, size);
    this.#last = { state, size, rows };
    const changes = rows.map((row, y) => row === last?.rows[y] ? "" : `\x1b[${y + 1}H${row}`);
    if (changes.some(Boolean)) this.#write?.(HOLD + changes.join("") + SHOW);
  }

  /** After a resize, what the terminal shows is anybody's guess. */
  forget(): void {
    this.#last = undefined;
  }

  /** Nothing is drawn after this. */
  close(): void {
    this.#write = undefined;
  }
}
