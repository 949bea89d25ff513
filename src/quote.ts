/** Quotes text from outside for a terminal, with every control character escaped. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/\p{C}/gu, (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`);
}
