import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { dirname, join } from "node:path";

const RULES = ["office", "shift", "real_work", "career"];

/** What each folder of src/ may import besides itself and the files directly in src/. */
const MAY_IMPORT: Record<string, string[]> = {
  office: [],
  shift: ["office"],
  real_work: ["office"],
  career: ["office", "real_work"],
  story: RULES,
  words: ["story"],
  game: [...RULES, "story", "words"],
  mcp: ["game", "story", "dashboard"],
  wire: ["mcp"],
  dashboard: ["game", "story"],
  play: ["game", "story"],
  cli: ["game", "story", "words", "career", "play"],
};

const FILES = globSync("src/**/*.{ts,js}").map((path) => path.replaceAll("\\", "/"));
const folderOf = (path: string) => /^src\/(\w+)\//.exec(path)?.[1];

/** The project's files that a file imports: in any way, or in a statement that `pattern` matches. */
function importsOf(file: string, pattern = /(?:from |import |import\()"(\.[^"]+)"/g) {
  const matches = Deno.readTextFileSync(file).matchAll(pattern);
  return [...matches].map(([, path]) => join(dirname(file), path!).replaceAll("\\", "/"));
}

/** Every file that a file imports, directly or through others. */
function reachedFrom(file: string, pattern?: RegExp) {
  const reached = new Set(importsOf(file, pattern));
  for (const next of reached) for (const path of importsOf(next, pattern)) reached.add(path);
  return reached;
}

Deno.test("imports go one way: front end, game, then words, story and rules", () => {
  for (const file of FILES) {
    const from = folderOf(file);
    const allowed = [undefined, from, ...from ? MAY_IMPORT[from]! : []];
    for (const path of importsOf(file)) {
      assert(allowed.includes(folderOf(path)), `${file}: ${path}`);
    }
  }
});

Deno.test("no file imports itself through others, even by a type", () => {
  for (const file of FILES) assert(!reachedFrom(file).has(file), file);
});

Deno.test("only sdk.ts imports the SDK, and only career/ touches localStorage", () => {
  const having = (pattern: RegExp) =>
    FILES.filter((file) => pattern.test(Deno.readTextFileSync(file).replace(/\/\/ .*/g, "")));
  assert.deepEqual(having(/"@modelcontextprotocol\/sdk/), ["src/mcp/sdk.ts"]);
  assert.deepEqual(new Set(having(/\blocalStorage\b/).map(folderOf)), new Set(["career"]));
});

Deno.test("a plain server loads nothing of the career, the other games, the view or the terminal", () => {
  const loaded = reachedFrom("main.ts", /^(?:import|export) (?!type )[^;]*?"(\.[^"]+)";/gm);
  assert(loaded.has("src/office/office.ts"));
  const optional = /career|shift|real_work|dashboard|play/;
  assert.deepEqual([...loaded].filter((file) => optional.test(file)), []);
});
