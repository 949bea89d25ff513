/** A list with at least one item. */
export type NonEmpty<T> = readonly [T, ...T[]];

/** The item at `index`. An index past the end wraps around to the start. */
export function nth<T>(items: NonEmpty<T>, index: number): T {
  return items[index % items.length] ?? items[0];
}
