import type { Clock } from "./clock.ts";

/** How long a break waits when it arrives at the highest alert. */
export const WAIT_SECONDS = 20;

export interface WaitOptions {
  /** Ends the wait with a rejection. */
  signal?: AbortSignal;
  /** Called as each second begins, with 0 to 18 seconds elapsed. Without it, the wait sleeps once. */
  onSecond?: (second: number) => void;
}

/** Waits 20 seconds. It checks the clock after each sleep, since a timer may fire early or late. */
export async function waitForBoss(clock: Clock, { signal, onSecond }: WaitOptions): Promise<void> {
  const startMs = clock.nowMs();
  let reported = -1;
  for (let elapsedMs = 0; elapsedMs < WAIT_SECONDS * 1000; elapsedMs = clock.nowMs() - startMs) {
    const second = Math.floor(elapsedMs / 1000);
    // The last second is silent: some clients disconnect if progress and reply arrive together.
    if (second > reported && second < WAIT_SECONDS - 1) onSecond?.(second);
    reported = second;
    const wakeSecond = onSecond ? second + 1 : WAIT_SECONDS;
    await clock.sleep(wakeSecond * 1000 - elapsedMs, signal);
  }
}
