import type { Script } from "../script.ts";
import { awards, day } from "./day.ts";
import { dinner } from "./dinner.ts";
import { playLabels } from "./play_labels.ts";
import { prompts } from "./prompts.ts";
import { agent, boss } from "./scenes.ts";
import { summaries } from "./summaries.ts";
import { titles } from "./titles.ts";
import { viewLabels } from "./view_labels.ts";

export const script: Script = {
  lang: "en",
  titles,
  summaries,
  agent,
  boss,
  dinner,
  awards,
  day,
  view: viewLabels,
  play: playLabels,
  prompts,
};
