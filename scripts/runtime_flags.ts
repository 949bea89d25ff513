/** How the binary and the installed command run. The V8 flag keeps a busy server's heap small. */
export const RUNTIME_FLAGS = ["--no-config", "--no-prompt", "--v8-flags=--optimize-for-size"];
