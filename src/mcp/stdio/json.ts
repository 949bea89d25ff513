/** A member that is a number. In valid JSON, a quote after a letter or digit always ends a string. */
const NUMBER_MEMBER = /(\w"\s*:\s*)(-?\d[\d.eE+-]*)/g;

/** A JSON text of any shape, read by path. A path that leads nowhere gives nothing, never an error. */
export class Json {
  readonly #value: unknown;
  /** The same, with those numbers as strings. A reviver would overflow the stack on deep nesting. */
  readonly #spelled: unknown;

  /** Throws if the text is not JSON. */
  constructor(text: string) {
    this.#value = JSON.parse(text);
    this.#spelled = JSON.parse(text.replace(NUMBER_MEMBER, '$1"$2"'));
  }

  /** Whatever is there. */
  at(...path: string[]): unknown {
    return follow(this.#value, path);
  }

  /** The string that is there, or an empty one. */
  string(...path: string[]): string {
    const value = this.at(...path);
    return typeof value === "string" ? value : "";
  }

  /** The string or number that is there, as JSON text, digit for digit. */
  id(...path: string[]): string | undefined {
    const value = this.at(...path);
    if (typeof value === "number") return String(follow(this.#spelled, path));
    return typeof value === "string" ? JSON.stringify(value) : undefined;
  }
}

/** Whether a value is what JSON calls an object. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function follow(root: unknown, path: string[]): unknown {
  return path.reduce((value, key) => isObject(value) ? value[key] : undefined, root);
}
