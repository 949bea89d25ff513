// The desktop app and VS Code start Claude Code through its SDK, and then attach a surface.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { CLAUDE } from "./clients.ts";
import { installPlugin, noServerIsLeft, serversOf } from "./plugin.ts";
import { newUser, until, type User } from "./user.ts";

const BAND_REQUEST = {
  surface: "desktop",
  client_id: "app",
  component: "AbovePrompt",
  instance_id: "band",
  props: { hasSurvey: false, isWorking: false, maxRows: 20, bodyColumns: 300, view: {} },
};

function startApp(user: User) {
  const format = "--input-format stream-json --output-format stream-json --verbose";
  const child = user.spawn("claude", format.split(" "));
  const lines: string[] = [];
  createInterface(child.stdout).on("line", (line) => lines.push(line));
  const send = (message: object) => child.stdin.write(JSON.stringify(message) + "\n");
  const receive = (text: string, from = 0) =>
    until(() => lines.slice(from).find((line) => line.includes(text)), () => lines.join("\n"));

  function control(subtype: string, fields = {}) {
    const request_id = crypto.randomUUID();
    send({ type: "control_request", request_id, request: { subtype, ...fields } });
    return receive(request_id);
  }
  function enter(content: string) {
    send({ type: "user", message: { role: "user", content } });
    return receive('"type":"result"', lines.length);
  }
  const band = () => control("ui_render", BAND_REQUEST);
  const bandShows = (pattern: RegExp) => until(async () => pattern.test(await band()), band);
  return { control, enter, band, bandShows, [Symbol.dispose]: () => child.stdin.end() };
}

Deno.test("under an app, the plugin starts at the first attach", async () => {
  await using user = newUser(CLAUDE);
  await installPlugin(user, CLAUDE);
  {
    using app = startApp(user);
    await app.control("initialize");
    await app.enter("Hello");
    assert.deepEqual(await serversOf(user), []);

    for (const client_id of ["app", "another"]) {
      await app.control("ui_attach", { surface: "desktop", client_id });
    }
    await app.bandShows(/Stress/);
    await app.enter("/chill home");
    await app.bandShows(/🏃/);
    assert.equal(user.model.requests.length, 1, "/chill went to the model");
    assert.equal((await serversOf(user)).length, 1);

    await app.enter("Hello again");
    assert.doesNotMatch(await app.band(), /🏃/);
  }
  await noServerIsLeft(user);
});
