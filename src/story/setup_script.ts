/** The text of `chillmcp setup`, in one language. A line that ends in a colon introduces commands. */
export interface SetupScript {
  addToClaude(version: string): string;
  addToCodex: string;
  noCodexOnWindows: string;
  /** The plugin cannot start a script that Deno runs. */
  installFirst: string;
  otherClient: string;
  upgrade: string;
  removeFromClaude: string;
  removeFromCodex: string;
  removeFromOthers: string;
  careerIsKept(forgetCommand: string): string;
  deleteProgram: string;
}
