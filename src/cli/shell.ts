/** Quotes a word for a POSIX shell, if it needs that. */
export function quoteForSh(word: string): string {
  return /^[\w./:@=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
