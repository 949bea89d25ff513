// Why the plugin has no server.

export interface Trouble {
  readonly cause:
    | "missing" // There is no such command.
    | "cannotRun" // The system refused to run the command.
    | "old" // The command does not know one of the plugin's flags.
    | "exitedEarly" // The command exited before its first answer.
    | "neverAnswered" // The command runs, but its first answer did not come in time.
    | "badAnswer" // An answer was an error, or not what the plugin expects.
    | "stopped" // A working server ended.
    | "hung"; // A working server stopped answering.
  /** What the system or the command said about it. */
  readonly detail?: string;
}

const MAX_DETAIL_LENGTH = 300;

/** The trouble when the command could not be started at all. */
export function troubleFromStart(error: unknown): Trouble {
  const detail = detailOf(error);
  return { cause: detail.includes("ENOENT") ? "missing" : "cannotRun", detail };
}

/** The trouble when the command exited by itself before its first answer. */
export function troubleFromExit(code: number, stderr: string): Trouble {
  if (code === 2 && stderr.includes("unknown flag")) return { cause: "old" };
  return { cause: "exitedEarly", detail: detailOf(stderr) || `exit code ${code}` };
}

/** An error or a program's output as one short line, without colours or control characters. */
export function detailOf(problem: unknown): string {
  const text = problem instanceof Error ? problem.message : String(problem);
  return text.replace(/\p{Cc}\[[\d;]*m/gu, "").replace(/[\s\p{Cc}]+/gu, " ").trim()
    .slice(0, MAX_DETAIL_LENGTH);
}
