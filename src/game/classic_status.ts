// Where a classic game stands, for `chill://status` and for each reply.

import { BREAKS } from "../catalog.ts";
import { hash } from "../hash.ts";
import { ofType } from "../office/awards.ts";
import { moodAt } from "../office/mood.ts";
import type { OfficeState } from "../office/office.ts";
import type { ReplyContext } from "../story/reply.ts";
import type { Script } from "../story/script.ts";
import type { ClassicStatus } from "./game.ts";
import type { Scorekeeper } from "./scorekeeper.ts";

export function contextOf(seed: bigint, { stress, tally }: OfficeState): ReplyContext<"classic"> {
  // The hash tells apart two runs of one seed that took different breaks.
  const position = `${seed}-${tally.breaks}-${hash(JSON.stringify(tally))}`;
  return { mode: "classic", position, mood: moodAt(stress) };
}

export function statusOf(
  seed: bigint,
  state: OfficeState,
  scorekeeper: Scorekeeper,
  script: Script,
): ClassicStatus {
  const { stress, alert, secondsToCooldown, waiting, tally, awards, rank } = state;
  const { mode, position, mood } = contextOf(seed, state);
  const career = scorekeeper.careerStatus();
  return {
    mode,
    position,
    stress,
    bossAlert: alert,
    mood,
    secondsToCooldown,
    breaks: tally.breaks,
    breaksByKind: Object.fromEntries(BREAKS.map(({ name }) => [name, tally.byKind[name] ?? 0])),
    waiting,
    timesNoticed: tally.noticed,
    secondsWaited: tally.secondsWaited,
    rank,
    rankTitle: script.awards[career?.rank ?? rank].name,
    achievements: ofType(awards, "achievement").map(({ id }) => id),
    combos: ofType(awards, "combo").map(({ id }) => id),
    ...career && { career },
  };
}
