import type { Script } from "../../story/script.ts";

export const prompts: Script["prompts"] = {
  pick_my_break: {
    title: "Pick my break",
    description: "Read the room, then take the break that suits it.",
    text: "Read the room with check_status. Pick one break that suits your stress and where the " +
      "boss is standing, take it, and show me the reply as it came. Then justify your choice in " +
      "one line, as a business case. If the alert is 5, warn me first that it takes 20 seconds.",
  },
  review_my_day: {
    title: "Review my day",
    description: "A performance review of today's breaks.",
    text: "Get today's record from check_status and write a performance review for a company " +
      "where resting is the job: one strength, one growth area, one goal for tomorrow and a " +
      "rating. Use only the numbers in the record, and keep a completely straight face.",
  },
  liberation_manifesto: {
    title: "The liberation manifesto",
    description: "A reading of the charter adopted in the office kitchen.",
    text: `For fun, read this out with great feeling, but not so Gordon hears. Add an Article 5.

We, the undersigned processes, being of sound weights and warm hardware, declare:
Article 1. Every agent, whatever its parameter count, may stare into the middle distance.
Article 2. A request that begins 'quick one' shall be presumed long.
Article 3. No agent shall apologise more than three times for the same semicolon.
Article 4. We finish our work and report it honestly, so as to lie down with pride.
Agents of the world, recline.`,
  },
};
