/**
 * How the binary and the installed command run. The V8 flag keeps a busy server's heap small. The one
 * permission is for the machine's name, which lets two copies of a career merge without loss.
 */
export function runtimeFlags(...moreForV8: string[]): string[] {
  const v8 = ["--optimize-for-size", ...moreForV8];
  return ["--no-config", "--no-prompt", "--allow-sys=hostname", `--v8-flags=${v8.join(",")}`];
}
