import type { Mood } from "../office/mood.ts";

/** The agent's face in each mood. Plain ASCII has the same width in every terminal. */
export const FACES: Record<Mood, string> = {
  serene: "[^_^]",
  fresh: "[o_o]",
  tired: "[-_-]",
  burnt: "[x_x]",
};
