import { setImmediate, setTimeout } from "node:timers/promises";

/** Time as the office sees it. Tests pass a simulated one. */
export interface Clock {
  /** Milliseconds from any fixed moment. Never goes back. */
  nowMs(): number;
  /** Resolves after about `ms`, perhaps a little early. Rejects once `signal` is aborted. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

/** Resolves when every `sleep` whose time is up has returned. */
let lastWake: Promise<void> = Promise.resolve();

/** The real monotonic clock, which a change of the system's date does not move. */
export const systemClock: Clock = {
  nowMs: () => performance.now(),
  async sleep(ms, signal) {
    await setTimeout(Math.ceil(ms), undefined, { signal });
    // Only one sleep ends in each turn of the event loop, so thousands cannot block the input.
    lastWake = lastWake.then(() => setImmediate());
    await lastWake;
    signal?.throwIfAborted();
  },
};
