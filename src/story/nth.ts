/** One item or more. */
export type Some<T> = readonly [T, ...T[]];

/** The item at `index`, going round. */
export function nth<T>(items: Some<T>, index: number): T {
  return items[index % items.length] ?? items[0];
}
