import assert from "node:assert/strict";
import { formatReply, metaOf } from "../../src/story/format.ts";
import { gauge } from "../../src/story/gauge.ts";
import type { Reply } from "../../src/story/reply.ts";

const REPLY = {
  mode: "classic",
  position: "here",
  mood: "fresh",
  notice: "notice",
  tool: "work",
  before: { stress: 80, alert: 1 },
  after: { stress: 20, alert: 2 },
  scene: ["scene"],
  aside: "aside",
  awards: ["one", "two"],
  report: ["report"],
  summary: "summary",
  heading: ["heading"],
  breakSummary: "whole joke",
} as const;

Deno.test("a reply's text is its lines by role, then the three fields", () => {
  assert.equal(
    formatReply(REPLY),
    "heading\n🧠 ▰▱▱▱▱ 80→20  🚨 ▰▰▱▱▱ 1→2 · aside\none · two\nreport\nnotice\n\n" +
      "Break Summary: whole joke\nStress Level: 20\nBoss Alert Level: 2",
  );
});

Deno.test("_meta carries a reply without the lines that only the text needs", () => {
  const meta = metaOf({ ...REPLY, guide: ["guide"] } as Reply);
  const { heading: _heading, breakSummary: _fullSummary, ...data } = REPLY;
  assert.equal(JSON.stringify(meta), JSON.stringify({ "chillmcp/reply": data }));
});

Deno.test("a gauge is empty only at 0 and full only at the top", () => {
  const filled = [0, 1, 29, 30, 69, 70, 99, 100].map((value) =>
    gauge(value, 100, 5).lastIndexOf("▰") + 1
  );
  assert.deepEqual(filled, [0, 1, 1, 2, 3, 4, 4, 5]);
});
