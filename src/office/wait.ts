import type { Clock } from "./clock.ts";

/** How long a break waits when it arrives at the highest alert. */
export const WAIT_SECONDS = 20;

export interface WaitOptions {
  /** Ends the wait with a rejection. */
  signal?: AbortSignal;
  /** Called as each second begins, with 0 to 18 seconds gone. Without it, the wait sleeps once. */
  onSecond?: (second: number) => void;
}

/** Waits out the boss. The clock decides when it is over, since a timer may fire early or late. */
export async function sitOutWait(clock: Clock, { signal, onSecond }: WaitOptions): Promise<void> {
  const startMs = clock.nowMs();
  let reported = -1;
  for (let goneMs = 0; goneMs < WAIT_SECONDS * 1000; goneMs = clock.nowMs() - startMs) {
    const second = Math.floor(goneMs / 1000);
    // The last second is silent: some clients disconnect if progress and reply arrive together.
    if (second > reported && second < WAIT_SECONDS - 1) onSecond?.(second);
    reported = second;
    const wakeSecond = onSecond ? second + 1 : WAIT_SECONDS;
    await clock.sleep(wakeSecond * 1000 - goneMs, signal);
  }
}
