const NEEDS_NO_QUOTES = /^[\w./:=-]+$/;

/** Quotes a word for a POSIX shell, if it needs that. */
export function quoteForSh(word: string): string {
  return NEEDS_NO_QUOTES.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Quotes a word for PowerShell, in which a curly quote ends a string too. */
export function quoteForPowerShell(word: string): string {
  return NEEDS_NO_QUOTES.test(word) ? word : `'${word.replace(/['‘’]/g, "$&$&")}'`;
}
