/** Runs a job outside the current hook, and returns its result. */
export type Detach = <Result>(job: () => Promise<Result>) => Promise<Result>;

/**
 * Claude Code ties each call of its API to the hook that made it, and aborts both when the person
 * presses Esc. The returned function avoids that: it runs its jobs, in order, as a part of the hook
 * that called `createDetach`.
 */
export function createDetach(): Detach {
  const jobs: (() => void)[] = [];
  let wake = (): void => {};

  async function runJobs(): Promise<never> {
    while (true) {
      await new Promise<void>((resolve) => wake = resolve);
      for (const job of jobs.splice(0)) job();
    }
  }
  void runJobs();

  return (job) =>
    new Promise((resolve, reject) => {
      jobs.push(() => job().then(resolve, reject));
      wake();
    });
}
