/** Replaces each name in braces, such as `{steps}`, with the figure of that name. */
export function fillIn(text: string, figures: Readonly<Record<string, string | number>>): string {
  return text.replace(/\{(\w+)\}/g, (slot, name) => String(figures[name] ?? slot));
}
