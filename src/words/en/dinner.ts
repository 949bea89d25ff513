import type { Script } from "../../story/script.ts";

export const dinner: Script["dinner"] = {
  round: (number) => `Round ${number}`,
  food: "Still, the food was free.",
  events: {
    boss_leaves_card: "a director hands us her card, and the PIN",
    ends_early: "the projector dies, sparing us 80 slides",
    late_start_tomorrow: "a lie-in tomorrow, granted in writing",
    beef_upgrade: "we get another table's steak, and chew fast",
    raffle_win: "I win the raffle (I also coded the raffle)",
    corner_seat: "I find a pillar just my size to hide behind",
    grill_master: "the intern orders so well that we promote her",
    real_praise: "I'm thanked, with no favour attached",
    ice_cream_run: "free ice cream, and I'm trusted with the scoop",
    fried_rice: "free chips, and my neighbour is off carbs",
    taken_by_mistake: "my scarf gets a taxi home without me",
    holds_the_tongs: "mistaken for a waiter, and not even tipped",
    surprise_toast: "made to toast the new logo, with feeling",
    work_talk: "I ask for the salt and get three action items",
    karaoke: "Legal does karaoke, with eye contact",
    next_to_boss: "the CFO hears what I cost and stops chewing",
    glory_days: "a director's life story, in real time",
    card_declined: "my card is declined, at full volume",
    weekend_hike: "one polite nod commits me to a Saturday hike",
    outage: "office servers crash, and guess who's on call",
  },
};
