// Everything that `chillmcp` does besides serving. Each part is imported only when it is used.

import { VERSION } from "../version.ts";
import type { Command, Invocation } from "./command_line.ts";
import { help } from "./help.ts";
import type { Copy } from "./this_copy.ts";

export async function runCommand(
  command: Command,
  { settings, yes, remove }: Invocation,
  copy: Copy,
): Promise<void> {
  switch (command) {
    case "help":
      return console.log(help());
    case "version":
      return console.log(VERSION);
    case "setup": {
      const { removalSteps, setupSteps } = await import("./setup.ts");
      return console.log(await (remove ? removalSteps : setupSteps)(copy, settings.lang));
    }
    case "play": {
      const { playInTerminal } = await import("../play/terminal.ts");
      return await playInTerminal(settings);
    }
    default: {
      const { runCareer } = await import("./career.ts");
      Deno.exit(await runCareer(command, settings.lang, yes));
    }
  }
}
