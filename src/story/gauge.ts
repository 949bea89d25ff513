/** How many of a bar's cells a value fills. The bar is empty only at 0, and full only at `max`. */
export function filledCells(value: number, max: number, cells: number): number {
  const nearest = Math.round(value * cells / max);
  return value % max === 0 ? nearest : Math.min(cells - 1, Math.max(1, nearest));
}

/** A bar of `cells` cells, such as ▰▰▱▱▱. */
export function gauge(value: number, max: number, cells: number): string {
  const filled = filledCells(value, max, cells);
  return "▰".repeat(filled) + "▱".repeat(cells - filled);
}
