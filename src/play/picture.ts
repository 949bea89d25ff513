// The office in pixels, two to a cell. The boss comes a step nearer at each alert level.

import { MAX_ALERT, MAX_STRESS } from "../game/game.ts";
import { ink } from "./text.ts";

export interface Scene {
  stress: number;
  /** From 0, at the door, to `MAX_ALERT`, at the agent's back. */
  nearness: number;
  /** What is on the agent's monitor. */
  emoji: string;
  /** How much of the day has gone, from 0 to 1. */
  lateness: number;
}

const BOSS = [" hhhh ", " fkfk ", " fhhf ", "nnwrnn", "fnnrnf", " nnnn ", " k  k "];
const AGENT = ["  r  ", "wwwww", "wewew", "wwwww", " ggg ", " gggg", " k k "];
const DESK = ["kkkkkk", "kmmmmk", "kmmmmk", "kkkkkk", "dddddd", "d    d"];
const DOOR = ["DDDDD", "DDDDD", "DDDDD", "DDDDD", "DDDyD", "DDDDD", "DDDDD", "DDDDD"];
const PLANT = ["p p", " pp", "pp ", " p ", "ddd", "ddd"];
const WINDOW = ["sssssss", "sssssss", "sbssbbs", "bbsbbbb"];
const [WALL, FLOOR, MONITOR] = [109, 60, 195];
const SKIES = [153, 117, 117, 222, 209];
const PALETTE = { h: 239, k: 234, n: 17, w: 231, r: 196, g: 250, d: 130, D: 94, y: 220, p: 28 };

/** The office as `rows` rows of `width` columns. With ten rows or more, its pixels are doubled. */
export function picture(scene: Scene, width: number, rows: number): string[] {
  const { stress, nearness, emoji, lateness } = scene;
  const scale = rows >= 10 ? 2 : 1;
  const [across, down] = [Math.ceil(width / scale), rows * 2 / scale];
  const colours: Record<string, number | undefined> = {
    ...PALETTE,
    m: MONITOR,
    b: 67,
    s: SKIES[Math.round(lateness * (SKIES.length - 1))],
    f: nearness >= MAX_ALERT - 1 ? 203 : 223,
    e: stress >= MAX_STRESS * 0.8 ? 196 : stress >= MAX_STRESS * 0.4 ? 208 : 33,
  };
  const deskX = across - (across >= 32 ? 11 : 7);
  const bossX = Math.round((deskX - 12) * nearness / MAX_ALERT);
  /** Each thing, the nearest first, with its left edge and how far it is above the floor. */
  const things: [sprite: string[], x: number, lift: number][] = [
    [BOSS, bossX, 0],
    [AGENT, deskX - 5, 0],
    [DESK, deskX, 0],
    [PLANT, deskX + 7, 0],
    [DOOR, 1, 0],
  ];
  const sill = Math.max(2, down - 6);
  for (let x = 8; x + 7 < (down < 12 ? deskX - 4 : across); x += 9) things.push([WINDOW, x, sill]);

  function pixel(column: number, halfRow: number): number {
    const [x, height] = [Math.floor(column / scale), down - 2 - Math.floor(halfRow / scale)];
    for (const [sprite, left, lift] of things) {
      const colour = colours[sprite[sprite.length - 1 - height + lift]?.[x - left] ?? " "];
      if (colour) return colour;
    }
    return height < 0 ? FLOOR : WALL;
  }

  const [emojiColumn, emojiRow] = [(deskX + 3) * scale - 1, rows - 3 * scale];
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: width }, (_, column) => {
      if (row === emojiRow && column === emojiColumn) return ink(MONITOR, MONITOR, emoji);
      if (row === emojiRow && column === emojiColumn + 1) return "";
      const [top, bottom] = [pixel(column, row * 2), pixel(column, row * 2 + 1)];
      return ink(bottom, top, top === bottom ? " " : "▄");
    }).join(""));
}
