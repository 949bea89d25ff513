import assert from "node:assert/strict";
import { Keyboard } from "../../../src/play/live/keyboard.ts";

/** The keys in some input. A string is one read, and a number is milliseconds of silence. */
function keysIn(...events: (string | number)[]) {
  const keyboard = new Keyboard();
  const keys = [];
  let [nowMs, dueMs] = [0, Infinity];
  for (const event of [...events, 10_000]) {
    if (typeof event === "string") dueMs = nowMs + keyboard.hear(event, nowMs);
    else nowMs += event;
    if (dueMs > nowMs) continue;
    keys.push(...keyboard.keys());
    dueMs = Infinity;
  }
  return keys.join(" ");
}

function every(ms: number, reads: Iterable<string>) {
  return [...reads].flatMap((read) => [read, ms]);
}

const NOT_KEYS = {
  "a paste": "lunch at 12:30",
  "a paste of moves": "12",
  "a pasted line": "1\r",
  "a bracketed paste": "\x1b[200~1\x1b[201~",
  "a bracketed paste with arrows": "\x1b[200~\x1b[B\r\x1b[201~",
  "a mouse report": "\x1b[<0;12;3M",
  "an old mouse report": "\x1b[M 12",
  "a urxvt mouse report": "\x1b[32;12;3M",
  "a focus event": "\x1b[I",
  "device attributes": "\x1b[?1;2c",
  "a cursor position": "\x1b[12;1R",
  "a colour": "\x1b]11;rgb:1212/2121/3333\x07",
  "a version": "\x1bP>|tmux 3.3a\x1b\\",
  "a kitty graphics reply": "\x1b_Gi=1;OK\x1b\\",
  "a kitty key": "\x1b[49;3u",
  "a modifyOtherKeys key": "\x1b[27;5;49~",
  "Alt and a digit": "\x1b1",
  "a keypad key": "\x1bOq",
  "a function key": "\x1b[11~",
  "Ctrl and an arrow": "\x1b[1;5B",
};

Deno.test("each key has its name, in either case and either layout", () => {
  const typed = [
    ..."1-=?Q\r \t\x1b\x04\x0cㅂㄱㅠ１？",
    "ㅃ",
    "\r\n",
    "ㅂ\r",
    "\n",
    "ㅂ ",
    "\x1bOD",
  ];
  assert.equal(
    keysIn(...every(250, typed)),
    "1 - = ? q enter space down escape q ctrl-l q r b 1 ? q enter q enter q left",
  );
});

Deno.test("arrows are all kept, however fast, and so is the one key that follows them", () => {
  assert.equal(keysIn("\x1b[A\x1bOB", "\x1b[C", 1, "\x1b[C", "\r"), "up down right right enter");
  assert.equal(keysIn("\x1b[B\r"), "down enter");
  assert.equal(keysIn("\x1b", 5, "[", 300, "B"), "down");
  assert.equal(keysIn("\x1b[B11"), "");
});

Deno.test("what is not a keystroke is no key, whole, cut anywhere, or a byte at a time", () => {
  for (const [name, text] of Object.entries(NOT_KEYS)) {
    assert.equal(keysIn(text, 200, "2"), "2", name);
    assert.equal(keysIn(...every(20, text)), "", name);
    for (let cut = 2; cut < text.length; cut++) {
      const gapMs = text.startsWith("\x1b") ? 400 : 100;
      assert.equal(keysIn(text.slice(0, cut), gapMs, text.slice(cut)), "", `${name} at ${cut}`);
    }
  }
});

Deno.test("a sentence that is typed fast into the wrong window plays nothing", () => {
  assert.equal(keysIn(...every(100, "lunch at 12:30\r")), "");
});

Deno.test("Ctrl-C and Ctrl-Z count at once, after any part of anything", () => {
  for (const text of Object.values(NOT_KEYS)) {
    for (let cut = 0; cut <= text.length; cut++) {
      assert.equal(keysIn(text.slice(0, cut) + "\x03"), "ctrl-c");
      assert.equal(keysIn(text.slice(0, cut) + "\x1a"), "ctrl-z");
      assert.equal(new Keyboard().hear(text.slice(0, cut) + "\x03", 0), 0);
    }
  }
});

Deno.test("a sequence that never ends holds up the keys for half a second", () => {
  for (const start of ["\x1b[", "\x1b[200~", "\x1b]11;", "\x1bP", "\x1bO"]) {
    assert.equal(keysIn(start, 499, "q"), "");
    assert.equal(keysIn(start, 500, "q"), "q");
  }
});

Deno.test("a held key is one press, at any usual delay and rate", () => {
  for (const delayMs of [100, 225, 500, 660, 1000]) {
    for (const rateMs of [15, 33, 83, 120]) {
      const held = ["\r", delayMs, ...every(rateMs, "\r".repeat(40))];
      assert.equal(keysIn(...held), "enter", `${delayMs}, ${rateMs}`);
      assert.equal(keysIn(...held, 200, "\r"), "enter enter");
    }
  }
});

Deno.test("quick presses all count, unless they are too quick to have been seen", () => {
  assert.equal(keysIn(...every(125, "111")), "1 1 1");
  assert.equal(keysIn(...every(124, "111")), "1");
  assert.equal(keysIn("1", 200, "1", 130, "1", 270, "1", 140, "1"), "1 1 1 1 1");
  assert.deepEqual([keysIn("x", 149, "1"), keysIn("x", 150, "1")], ["", "1"]);
  assert.equal(keysIn(...every(90, "123")), "1 2 3");
  assert.equal(keysIn(...every(89, "123")), "1");
});

Deno.test("a second press is kept when another key follows it closely", () => {
  assert.equal(keysIn("1", 300, "1", 120, "2"), "1 1 2");
  assert.equal(keysIn("1", 300, "1", 30, "q"), "1 1 q");
  assert.equal(keysIn("1", 300, "1", 29, "2"), "1");
  assert.equal(keysIn("\r", 300, "\r", 60, "\x1b[B", 60, "\r"), "enter enter down enter");
  assert.equal(keysIn(...every(100, Array(3).fill("\x1b[B\r"))).match(/down enter/g)?.length, 3);
  assert.equal(keysIn("\r", 500, "\r", 66, "\r\r"), "enter"); // Held, on a slow line.
});

Deno.test("q leaves however it is typed, but not from inside a paste", () => {
  for (const way of "qQㅂ\x04") {
    for (const read of [`${way}\r`, way + way, `1${way}`, `\r${way}`, `\x1b[B${way}`]) {
      assert.equal(keysIn(read), "q", read);
    }
    for (const before of ["1", "x", ":", "\x1b", "a paste"]) {
      assert.match(keysIn(before, 40, way), /q$/, before);
    }
  }
  for (const text of ["quick", "faq", "\x1bq", "\x1b[200~q\x1b[201~"]) {
    assert.equal(keysIn(text), "", text);
  }
});

Deno.test("a digit and Enter, typed as at a prompt, are one press", () => {
  assert.equal(keysIn("1", 249, "\r"), "1");
  assert.equal(keysIn("1", 250, "\r"), "1 enter");
  assert.equal(keysIn("\x1b", 90, "\r"), "escape enter");
});

Deno.test("a key that is typed before the screen is up to date is dropped", () => {
  const keyboard = new Keyboard();
  keyboard.isBehind = true;
  keyboard.hear("1", 0);
  keyboard.isBehind = false;
  assert.deepEqual(keyboard.keys(), []);
  keyboard.hear("1", 200);
  assert.deepEqual(keyboard.keys(), ["1"]);
  keyboard.isBehind = true;
  keyboard.hear("q", 240);
  assert.deepEqual(keyboard.keys(), ["q"]);
});
