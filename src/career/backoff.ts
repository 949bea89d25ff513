/** The pause after a failure is this many times as long as the failure took, for each failure. */
const PAUSE_FACTOR = 20;
const MAX_PAUSE_MS = 10 * 60_000;

/**
 * Spaces out the uses of a store that keeps failing. A locked store blocks the process for five
 * seconds before it fails, and that must not happen at every call. A store that fails at once
 * costs nothing to try, so it is tried again almost at once. So is any store after one failure.
 */
export class Backoff {
  readonly #nowMs: () => number;
  #failures = 0;
  #retryAtMs = -Infinity;

  /** `nowMs` is a monotonic clock. */
  constructor(nowMs: () => number) {
    this.#nowMs = nowMs;
  }

  /** Runs an action, unless it is too soon after a failure. Any error is passed on. */
  run(action: () => void): void {
    const startMs = this.#nowMs();
    if (startMs < this.#retryAtMs) return;
    try {
      action();
      this.#failures = 0;
    } catch (error) {
      const pauseMs = (this.#nowMs() - startMs) * PAUSE_FACTOR * this.#failures++;
      this.#retryAtMs = this.#nowMs() + Math.min(pauseMs, MAX_PAUSE_MS);
      throw error;
    }
  }
}
