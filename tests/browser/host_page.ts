// The page of the test host in Chromium, which the tests of a file share.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const bundled = await new Deno.Command(Deno.execPath(), {
  args: ["bundle", "--quiet", "--platform=browser", "tests/browser/host.js"],
  stderr: "inherit",
}).output();
assert(bundled.success);

const executablePath = Deno.env.get("CHROMIUM") ??
  Deno.env.get("PATH")?.split(delimiter).map((dir) => join(dir, "chromium")).find(existsSync);
assert(executablePath, "Put chromium on PATH, or name a Chromium or Chrome in CHROMIUM");
// A process for each sandboxed frame would take most of the time of a test.
const args = ["--disable-site-isolation-trials"];
const browser = await chromium.launch({ executablePath, args });
Deno.test.afterAll(() => browser.close());

/** How the host reaches the server of the test that is running. */
export const link: {
  // deno-lint-ignore no-explicit-any
  ask?(id: number, method: string, params: any): Promise<unknown>;
  cancel?(id: number): void;
} = {};

/** Errors in the page, and anything that it tried to load. */
export const problems: string[] = [];

export const page = await browser.newPage();
page.setDefaultTimeout(60_000);
page.on("pageerror", (error) => problems.push(error.message));
page.on("request", (request) => problems.push(`requested ${request.url()}`));
page.on("console", (line) => /Content Security/.test(line.text()) && problems.push(line.text()));
await page.clock.install({ time: 0 });
await page.clock.pauseAt(3_600_000);
await page.exposeFunction(
  "askServer",
  (id: number, method: string, params: object) => link.ask!(id, method, params),
);
await page.exposeFunction("cancelRequest", (id: number) => link.cancel!(id));
await page.addScriptTag({ type: "module", content: new TextDecoder().decode(bundled.stdout) });
await page.waitForFunction("globalThis.mount");
