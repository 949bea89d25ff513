/** Runs a job, and gives its result. */
export type Detach = <Result>(job: () => Promise<Result>) => Promise<Result>;

/**
 * Claude Code ties a call of its API to the hook that led to it, and aborts both when the person
 * presses Esc. Jobs given to the result run, in order, as a part of the code that called this.
 */
export function detacher(): Detach {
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
