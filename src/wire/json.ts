// Reads JSON of any shape safely, and keeps the digits of a request's id.

declare global {
  interface JSON {
    /** A value that `stringify` writes as this very text. TypeScript does not know it yet. */
    rawJSON(text: string): unknown;
  }
}

export type JsonObject = Record<string, unknown>;

/** A parsed line. `exact` is the same value, but a number that would lose digits is a string there. */
export type Parsed = { value: unknown; exact: unknown };

/** Deeper values are cut off, since they would overflow the stack of `JSON.stringify`. */
const MAX_DEPTH = 200;

/** Finds a number that JavaScript may print differently, such as 1.0, 1e3, -0 or 19 digits. */
const INEXACT_NUMBER = /"\s*:\s*(-0|-?\d+[.eE]|-?\d{16})/;
/** A member that is a number. In valid JSON, a quote after a letter or digit always ends a string. */
const NUMBER_MEMBER = /(\w"\s*:\s*)(-?\d[\d.eE+-]*)/g;

/** Returns nothing if the text is not JSON. Almost every line needs only one pass. */
export function parse(text: string): Parsed | undefined {
  try {
    const value = JSON.parse(text);
    cutBelow(MAX_DEPTH, value);
    if (!INEXACT_NUMBER.test(text)) return { value, exact: value };
    return { value, exact: JSON.parse(text.replace(NUMBER_MEMBER, '$1"$2"')) };
  } catch {
    return undefined;
  }
}

/** The string or number at a path, as JSON text, digit for digit. */
export function idAt({ value, exact }: Parsed, ...path: string[]): string | undefined {
  const id = at(value, ...path);
  if (typeof id === "number") return String(at(exact, ...path));
  return typeof id === "string" ? JSON.stringify(id) : undefined;
}

/** The value at a path, or `undefined` if there is none. It never throws. */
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
