// The office in pixels, two to a cell. The boss comes a step nearer at each alert level.

import { MAX_ALERT, type Mood } from "../../game/game.ts";
import { ink, NO_INK } from "../text.ts";

/** What the picture shows. */
export interface Pose {
  mood: Mood;
  /** From 0, at the door, to `MAX_ALERT`, at the agent's back. */
  nearness: number;
  /** What is on the agent's monitor. */
  emoji: string;
  /** How much of the day has gone, from 0 to 1. */
  lateness: number;
}

/** Rows of pixels from the top down, each pixel one of the terminal's 256 colours. */
type Canvas = number[][];

// In a sprite each letter is a colour, and a space lets what is behind show through.
const BOSS = [" hhhh ", " fkfk ", " fhhf ", "nnwrnn", "fnnrnf", " nnnn ", " k  k "];
const AGENT = ["  r  ", "wwwww", "wewew", "wwwww", " ggg ", " gggg", " k k "];
const DESK = ["kkkkkk", "kmmmmk", "kmmmmk", "kkkkkk", "dddddd", "d    d"];
const DOOR = ["DDDDD", "DDDDD", "DDDDD", "DDDDD", "DDDyD", "DDDDD", "DDDDD", "DDDDD"];
const PLANT = ["p p", " pp", "pp ", " p ", "ddd", "ddd"];
const WINDOW = ["sssssss", "sssssss", "sbssbbs", "bbsbbbb"];
const [WALL, FLOOR, MONITOR] = [109, 60, 195];
const SKIES = [153, 117, 117, 222, 209];
const PALETTE = { h: 239, k: 234, n: 17, w: 231, r: 196, g: 250, d: 130, D: 94, y: 220, p: 28 };
const EYES: Record<Mood, number> = { serene: 33, fresh: 33, tired: 208, burnt: 196 };
const [SKIN, FLUSHED, SKYLINE] = [223, 203, 67];

/** The office as `rows` rows of `width` columns. With ten rows or more, its pixels are doubled. */
export function picture(pose: Pose, width: number, rows: number): string[] {
  const scale = rows >= 10 ? 2 : 1;
  const across = Math.ceil(width / scale);
  const deskX = across - (across >= 32 ? 11 : 7);
  const canvas = paintOffice(pose, across, rows * 2 / scale, deskX);
  const colourAt = (x: number, y: number): number =>
    canvas[Math.floor(y / scale)]?.[Math.floor(x / scale)] ?? WALL;
  const emojiRow = rows - 3 * scale;
  const emojiColumn = (deskX + 3) * scale - 1;

  return Array.from({ length: rows }, (_, row) => {
    let text = "";
    let lastInk = "";
    for (let column = 0; column < width; column++) {
      const [upper, lower] = [colourAt(column, row * 2), colourAt(column, row * 2 + 1)];
      if (ink(lower, upper) !== lastInk) text += ink(lower, upper);
      lastInk = ink(lower, upper);
      if (row === emojiRow && column === emojiColumn) {
        text += pose.emoji;
        column++; // It is two columns wide.
      } else text += upper === lower ? " " : "▄";
    }
    return text + NO_INK;
  });
}

/** Paints from the back of the room to the front. */
function paintOffice(pose: Pose, across: number, down: number, deskX: number): Canvas {
  const floorY = down - 1;
  const colours = coloursOf(pose);
  const canvas: Canvas = Array.from(
    { length: down },
    (_, y) => Array(across).fill(y === floorY ? FLOOR : WALL),
  );

  /** Stands a sprite on the floor, or hangs it `lift` pixels above it. */
  function place(sprite: readonly string[], left: number, lift = 0): void {
    const top = floorY - lift - sprite.length;
    for (const [y, letters] of sprite.entries()) {
      const row = canvas[top + y] ?? [];
      for (const [x, letter] of [...letters].entries()) {
        const colour = colours[letter];
        if (colour) row[left + x] = colour;
      }
    }
  }

  // In a low room the desk would hide a window, so they stop short of it.
  const windowsEnd = down < 12 ? deskX - 4 : across;
  for (let x = 8; x + 7 < windowsEnd; x += 9) place(WINDOW, x, Math.max(2, down - 6));
  place(DOOR, 1);
  place(PLANT, deskX + 7);
  place(DESK, deskX);
  place(AGENT, deskX - 5);
  const doorToDesk = deskX - 12;
  place(BOSS, Math.round(doorToDesk * pose.nearness / MAX_ALERT));
  return canvas;
}

function coloursOf({ mood, nearness, lateness }: Pose): Record<string, number | undefined> {
  return {
    ...PALETTE,
    m: MONITOR,
    b: SKYLINE,
    s: SKIES[Math.round(lateness * (SKIES.length - 1))],
    f: nearness >= MAX_ALERT - 1 ? FLUSHED : SKIN,
    e: EYES[mood],
  };
}
