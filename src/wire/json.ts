declare global {
  interface JSON {
    /** A value that `stringify` writes as this very text. TypeScript does not know it yet. */
    rawJSON(text: string): unknown;
  }
}

export type JsonObject = Record<string, unknown>;

/** A JSON value, and its twin whose numbers are strings, which keep their digits. */
export type Parsed = { value: unknown; spelled: unknown };

/** A member that is a number. In valid JSON, a quote after a letter or digit always ends a string. */
const NUMBER_MEMBER = /(\w"\s*:\s*)(-?\d[\d.eE+-]*)/g;

/** Gives nothing for what is not JSON. Deep nesting would overflow a reviver, or `stringify`. */
export function parse(text: string): Parsed | undefined {
  try {
    const value = JSON.parse(text);
    cutBelow(200, value);
    return { value, spelled: JSON.parse(text.replace(NUMBER_MEMBER, '$1"$2"')) };
  } catch {
    return undefined;
  }
}

/** The string or number at a path, as JSON text, digit for digit. */
export function idAt({ value, spelled }: Parsed, ...path: string[]): string | undefined {
  const id = at(value, ...path);
  if (typeof id === "number") return String(at(spelled, ...path));
  return typeof id === "string" ? JSON.stringify(id) : undefined;
}

/** Whatever is at a path. One that leads nowhere gives nothing, never an error. */
export function at(root: unknown, ...path: PropertyKey[]): unknown {
  return path.reduce((value, key) => Object(value)[key], root);
}

/** The value if it is what JSON calls an object, or else an empty one. */
export function objectOf(value: unknown): JsonObject {
  return typeof value === "object" && !Array.isArray(value) ? Object(value) : {};
}

function cutBelow(depth: number, value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const key in value) {
    if (depth === 0) Reflect.deleteProperty(value, key);
    else cutBelow(depth - 1, Reflect.get(value, key));
  }
}
