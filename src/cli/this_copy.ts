// The three ways in which this program can be started, and what each means for a client.

declare global {
  /** scripts/compile.ts writes this into a binary. */
  var chillmcpRepository: string | undefined;
}

/** What the runtime knows about the running program. Tests pass their own. */
export interface Runtime {
  readonly os: typeof Deno.build.os;
  readonly isBinary: boolean;
  readonly execPath: string;
  /** The path of the main module. */
  readonly main: string;
  /** For a binary: the repository that it was built from, as a name, a URL or a path. */
  readonly repository?: string;
}

export interface Copy {
  readonly os: Runtime["os"];
  /** The command line with which a client starts it. */
  readonly launch: readonly string[];
  /** The one file that starts it. A script that Deno runs has none. */
  readonly command?: string;
  /** Where a client gets the plugin from. */
  readonly marketplace?: string;
  /** What to delete to uninstall it. */
  readonly files: readonly string[];
}

/** The running program, given the `import.meta` of its main module. */
export function thisCopy({ filename, url }: ImportMeta): Copy {
  const { os, standalone: isBinary } = Deno.build;
  const repository = globalThis.chillmcpRepository;
  return copyOf({ os, isBinary, execPath: Deno.execPath(), main: filename ?? url, repository });
}

export function copyOf({ os, isBinary, execPath, main, repository }: Runtime): Copy {
  if (isBinary) {
    return {
      os,
      launch: [execPath],
      command: execPath,
      marketplace: repository,
      files: [execPath],
    };
  }
  // The installed command is a script beside the folder that holds the program and the plugin.
  const script = main.replace(/\.chillmcp[\\/]chillmcp\.js$/, "chillmcp");
  if (script === main) return { os, launch: [execPath, "run", main], files: [] };
  const marketplace = main.replace(/[\\/]chillmcp\.js$/, "");
  if (os !== "windows") {
    return { os, launch: [script], command: script, marketplace, files: [script, marketplace] };
  }
  // Node's spawn refuses a .cmd, so cmd.exe runs it. /d skips the user's AutoRun, which may print.
  const command = `${script}.cmd`;
  const launch = ["cmd", "/d", "/c", command];
  return { os, launch, command, marketplace, files: [script, command, marketplace] };
}
