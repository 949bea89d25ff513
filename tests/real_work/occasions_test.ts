import assert from "node:assert/strict";
import { activityOf } from "../../src/real_work/activity.ts";
import { WORK_AWARDS } from "../../src/real_work/awards.ts";
import { type Occasion, occasionsOf } from "../../src/real_work/occasions.ts";
import { addEvent, closeTurn, EMPTY_TIMESHEET } from "../../src/real_work/timesheet.ts";
import { fillIn } from "../../src/story/fill_in.ts";
import { figuresOf } from "../../src/story/real_work/figures.ts";
import { TUESDAY, WORDS } from "./support.ts";

const LETTERS = {
  r: ["step", "read"],
  e: ["step", "edit"],
  c: ["step", "command"],
  w: ["step", "web"],
  p: ["step", "plan"],
  d: ["step", "delegation"],
  o: ["step", "other"],
  b: ["step", "play"],
  X: ["failure", "command"],
  I: ["interruption", "other"],
  C: ["compaction", "other"],
} as const;

/** The end of a turn that is written with a letter for each event. */
function endOf(moves: string, options = {}) {
  const { seconds, date, levels, breaks, earlier } = {
    ...{ seconds: 0, date: TUESDAY, levels: { stress: 50, alert: 0 }, breaks: 0 },
    earlier: EMPTY_TIMESHEET,
    ...options,
  };
  let timesheet = earlier;
  for (const letter of moves) {
    const [type, activity] = LETTERS[letter as keyof typeof LETTERS];
    timesheet = addEvent(timesheet, { type, activity, seconds });
  }
  return {
    turn: timesheet.turn,
    timesheet: closeTurn(timesheet, date, breaks),
    levels,
    breaks,
    date,
  };
}

/** 5 June 2026 is a Friday. */
const on = (day: number, hour: number, minute = 0) =>
  endOf("", { date: new Date(2026, 5, day, hour, minute) });
const at = (stress: number, alert: number) => endOf("", { levels: { stress, alert } });
const afterFailure = (moves: string) => endOf(moves, { earlier: endOf("X").timesheet });

/** The last of some turns, so many seconds apart, by when the agent has had so many breaks. */
function stretch(gapsS: number[], breaks: number) {
  let end = endOf("", { breaks: 10 });
  for (const gapS of gapsS) {
    const date = new Date(end.date.getTime() + gapS * 1000);
    end = endOf("", { earlier: end.timesheet, date, breaks: 10 + breaks });
  }
  return end;
}
const gaps = (count: number) => Array(count).fill(300);

type Case = string | ReturnType<typeof endOf>;
const EDGES: Record<Occasion, [is: Case[], isNot: Case[]]> = {
  noPause: [
    [stretch(gaps(24), 3), stretch([599, 1, ...gaps(22)], 3)],
    [
      stretch([...gaps(23), 299], 3),
      stretch(gaps(24), 2),
      stretch([600, ...gaps(23)], 3),
      stretch([...gaps(30), -600], 3),
    ],
  ],
  interruption: [["I", "rIr"], ["rXC", endOf("", { earlier: endOf("I").timesheet })]],
  compaction: [["C", "rCr"], ["rXI"]],
  comeback: [
    ["XXXc", "XcXXXcc", "XXXcXXXc"],
    ["XXc", "cXXX", "XXXb", "XXXcX", "XXXcXXc", "XXXXcXXXc", "XXXcI"],
  ],
  losingRun: [["XXX", "XXbX", "XcXXX"], [
    "XXXI",
    "XXcXX",
    "XXXc",
    "XXXcX",
    "XXXXcXXX",
    afterFailure("XX"),
  ]],
  slowCommand: [
    [endOf("cr", { seconds: 120 }), endOf("X", { seconds: 120 })],
    [endOf("cc", { seconds: 119.9 }), endOf("rdo", { seconds: 500 })],
  ],
  delegation: [["d"], ["o"]],
  smallHours: [[on(2, 0), on(2, 4, 59)], [on(2, 23, 59), on(2, 5)]],
  fridayEvening: [[on(5, 18), on(5, 23, 59)], [on(5, 17, 59), on(4, 18), on(6, 0), on(6, 18)]],
  weekend: [[on(6, 5), on(7, 23, 59)], [on(6, 4, 59), on(5, 23, 59), on(8, 5)]],
  cornered: [[at(70, 4), at(70, 5)], [at(69, 4), at(70, 3)]],
  noSteps: [[""], ["o", "X", "I", "C", "b"]],
  hugeTurn: [["o".repeat(24) + "X"], ["o".repeat(24) + "b"]],
  onlyReading: [["rrrrrr", "rrrrrrccccc"], ["rrrrr", "rrrrrre", "rrrrrrcccccc"]],
  nothingRun: [["ee", "rewpe"], ["re", "eec", "eeX", "eed", "eeo"]],
  manyFailures: [["XoXoX"], ["XoX"]],
  oneFailure: [["ooooX"], ["oooX", "ooooo", "oooXX"]],
  flawless: [
    [afterFailure("o".repeat(10))],
    [afterFailure("o".repeat(9)), "o".repeat(10), "o".repeat(10) + "X"],
  ],
  browsing: [["ww"], ["wo"]],
  planning: [["ppp"], ["ppo"]],
  manyEdits: [["eeeee"], ["eeeeo"]],
  manyCommands: [["ccccc"], ["cccco"]],
  shortTurn: [["oo", "ooooo"], ["o", "oooooo"]],
  fullTurn: [["oooooo"], ["ooooo"]],
  anyTurn: [["", "o"], []],
};

const toEnd = (turn: Case) => typeof turn === "string" ? endOf(turn) : turn;

for (const [occasion, [is, isNot]] of Object.entries(EDGES)) {
  Deno.test(`${occasion} begins at its edge`, () => {
    const holds = (turn: Case) => occasionsOf(toEnd(turn)).includes(occasion as Occasion);
    assert.deepEqual([is.map(holds), isNot.map(holds)], [
      is.map(() => true),
      isNot.map(() => false),
    ]);
  });
}

Deno.test("a rough turn is no occasion for anything peaceful or proud", () => {
  const busy = "deeeeecccccwwppp".repeat(2);
  const of = (moves: string) => occasionsOf(endOf(moves, { seconds: 200 }));
  assert.deepEqual(of(`XoXoX${busy}`), ["manyFailures", "anyTurn"]);
  assert.deepEqual(of(`${busy}CI`), ["interruption"]);
  assert.deepEqual(of(`${busy}CXXX`), ["losingRun", "manyFailures"]);
  assert.deepEqual(of("XXoooo"), ["anyTurn"]);
  assert.deepEqual(of("XXooooo"), ["slowCommand", "fullTurn", "anyTurn"]);
  assert.deepEqual(of("Xo"), ["slowCommand", "shortTurn", "anyTurn"]);
  const earlier = endOf("o".repeat(999)).timesheet;
  assert(!WORK_AWARDS[0].test(endOf("XXX", { earlier })));
});

Deno.test("a rough turn can still be cornered, and the person still offered a pause", () => {
  const { turn } = endOf("XoXoX");
  assert(occasionsOf({ ...at(70, 4), turn }).includes("cornered"));
  assert(occasionsOf({ ...stretch(gaps(24), 3), turn }).includes("noPause"));
});

Deno.test("minutes are rounded to the nearest", () => {
  const minutesOf = (seconds: number) =>
    fillIn("{minutes}", figuresOf(endOf("c", { seconds }), WORDS.en));
  assert.deepEqual([149, 150, 177, 216].map(minutesOf), ["2", "3", "3", "4"]);
});

Deno.test("each achievement begins at its edge", () => {
  const earlier = endOf("o".repeat(999)).timesheet;
  const edges = {
    thousand_steps: [endOf("o", { earlier }), endOf("", { earlier })],
    long_haul: ["o".repeat(50), "o".repeat(49)],
    persistence: ["XXXXXo", "XXXXoXXXXX"],
    watched_pot: [endOf("c", { seconds: 300 }), endOf("c", { seconds: 299 })],
    middle_manager: ["ddd", "dd"],
  };
  for (const { id, test } of WORK_AWARDS) {
    assert.deepEqual(edges[id].map((turn) => test(toEnd(turn))), [true, false], id);
  }
});

Deno.test("the tools of four clients are sorted, in any letter case", () => {
  const names = {
    read: "Read Grep Glob read_file read_many_files list_directory grep_search list view_image",
    edit: "Edit Write NotebookEdit apply_patch write_file replace patch",
    command: "Bash BASH PowerShell shell exec_command shell_command run_shell_command",
    web: "WebFetch WebSearch web_search web_fetch google_web_search",
    plan: "TodoWrite TaskUpdate update_plan write_todos",
    delegation: "Task Agent spawn_agent delegate_to_agent",
    other: "${tool_name} constructor TaskOutput mcp__db__read mcp__ci__check_status",
    play: "chimaek check_status mcp__chillmcp__check_status mcp__fun__leave_work chill_log_work",
  };
  for (const [activity, list] of Object.entries(names)) {
    for (const name of list.split(" ")) assert.equal(activityOf(name), activity, name);
  }
});

Deno.test("each figure of a joke is the one that it names", () => {
  const end = endOf("XXXrXeecccccwwwwwwppppppp", { seconds: 539, earlier: endOf("o").timesheet });
  const joke = "{steps} {failures} {passed} {run} {reads} {edits} {commands} {lookups} {plans}";
  assert.equal(fillIn(joke, figuresOf(end, WORDS.en)), "25 4 21 3 1 2 5 6 7");
  assert.equal(
    fillIn("{minutes} {turns} {stress} {time}", figuresOf(end, WORDS.en)),
    "9 2 50 9:00 am",
  );
  assert.equal(fillIn("{breaks}", figuresOf(stretch(gaps(1), 4), WORDS.en)), "4");
});
