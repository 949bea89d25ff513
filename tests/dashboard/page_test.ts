import assert from "node:assert/strict";
import { BREAKS } from "../../src/catalog.ts";
import { renderPage } from "../../src/dashboard/page.ts";
import { DEFAULT_BOSS, openGame } from "../../src/game/open_game.ts";
import { simulateGame } from "../support/office.ts";

const page = renderPage(simulateGame().game);
const script = page.split('<script type="module">').at(-1)!.split("</script>")[0]!;

Deno.test("the view's modules, joined into one, declare no name twice", async () => {
  // A module is checked whole before it runs, so only a sound one gets as far as its first line.
  const module = `throw new Error("sound");\n${script}`;
  await assert.rejects(import(`data:text/javascript,${encodeURIComponent(module)}`), {
    message: "sound",
  });
});

Deno.test("every module of the view is in the page", () => {
  for (const { name } of Deno.readDirSync("src/dashboard/view")) {
    if (!name.endsWith(".js")) continue;
    assert(script.includes(Deno.readTextFileSync(`src/dashboard/view/${name}`).slice(-80)), name);
  }
});

Deno.test("a shift's page is the same all day, so a host may keep it", async () => {
  const game = await openGame({ ...DEFAULT_BOSS, lang: "en", mode: "shift", seed: 5n });
  const morning = renderPage(game);
  await game.use("clock_in");
  while (!(await game.use("work")).report?.length) assert(renderPage(game) === morning);
  assert(renderPage(game) === morning);
});

Deno.test("every break has a picture", () => {
  for (const { name } of BREAKS) {
    const group = `<g data-prop="${name}"`;
    assert(page.includes(group), `Add ${group}> to src/dashboard/view/office.svg.`);
  }
});
