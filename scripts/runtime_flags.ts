/** How the binary and the installed command run. The V8 flag keeps a busy server's heap small. */
export function runtimeFlags(...moreForV8: string[]): string[] {
  const v8 = ["--optimize-for-size", ...moreForV8];
  return ["--no-config", "--no-prompt", `--v8-flags=${v8.join(",")}`];
}
