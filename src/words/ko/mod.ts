import type { Script } from "../../story/script.ts";
import { awards } from "./awards.ts";
import { labels } from "./labels.ts";
import { dinner } from "./dinner.ts";
import { headings } from "./headings.ts";
import { openers } from "./openers.ts";
import { playLabels } from "./play_labels.ts";
import { prompts } from "./prompts.ts";
import { sagas } from "./sagas.ts";
import { jokes } from "./jokes.ts";
import { summaryNames, titles } from "./titles.ts";
import { viewLabels } from "./view_labels.ts";
import { waits } from "./waits.ts";

export const script: Script = {
  lang: "ko",
  titles,
  summaryNames,
  headings,
  openers,
  jokes,
  sagas,
  waits,
  dinner,
  awards,
  labels,
  view: viewLabels,
  play: playLabels,
  prompts,
};
