// The serial: long stories of the office, one after another, with an episode on each working day.

import type { Candidate, Scripts } from "./topics.ts";

/** Every episode, in order. One is known by its number, so rewording it does not restart the story. */
export function episodesOf({ script, workScript }: Scripts): Candidate[] {
  return workScript.serials.flatMap(({ title, episodes }) =>
    episodes.map(({ setUp, punchline }, index) => (
      { setUp: `📖 ${title} ${index + 1}/${episodes.length}: ${setUp}`, punchline }
    ))
  ).map((episode, index) => ({ ...episode, key: `serial ${script.lang} ${index + 1}` }));
}

/** A line for each episode that has been told. */
export function storySoFar(scripts: Scripts, wasHeard: (key: string) => boolean): string[] {
  const told = episodesOf(scripts).filter(({ key }) => wasHeard(key));
  if (told.length === 0) return [`📖 ${scripts.workScript.noEpisodes}`];
  return told.map(({ setUp, punchline }) => `${setUp} ${punchline}`);
}
