/** How the binary and the installed command run. The V8 flag keeps a busy server's heap small. */
export const RUNTIME_FLAGS = ["--no-config", "--no-prompt", "--v8-flags=--optimize-for-size"];

/** Runs Deno, and exits with its code. */
export async function runDeno(args: string[]): Promise<never> {
  const { code } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  Deno.exit(code);
}
