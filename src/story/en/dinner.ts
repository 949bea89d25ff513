import type { Script } from "../script.ts";

export const dinner: Script["dinner"] = {
  total: (food, inAll) => `With the free food (${food}), ${inAll} in all`,
  limits: {
    least: "but any dinner is worth -1",
    most: "but -100 is the limit",
    zero: "stress stops at 0",
  },
  events: {
    corner_seat: [
      "The pillar",
      "I get the seat behind the pillar, where no icebreaker can reach.",
      "The seat behind the pillar is mine again. We are becoming close.",
    ],
    next_to_boss: [
      "The CFO",
      "A reshuffle puts me opposite the CFO, who asks what I cost per word.",
      "I am moved opposite the CFO again, and keep my answers short to save money.",
    ],
    surprise_toast: [
      "A toast",
      "Asked for a toast, I say, 'Certainly! Here are five options.'",
      "I am asked for another toast, but shorter and more casual.",
    ],
    grill_master: [
      "The chef",
      "The new hire used to be a chef, and orders perfectly for everyone.",
      "The new hire orders for us again. Nobody knows her real job, and it is safe for life.",
    ],
    holds_the_tongs: [
      "Serving",
      "I pass one dish and am now Catering. I serve forty and eat an onion.",
      "Word has spread that I pass dishes. Another table asks me for the bill.",
    ],
    beef_upgrade: [
      "The wrong order",
      "Another table's far better order comes to us. We destroy the evidence.",
      "We get that other table's order again. They are looking thin.",
    ],
    outage: [
      "An outage",
      "Production goes down as the food arrives. I debug between the plates.",
      "Production goes down again. I think it just hates eating alone.",
    ],
    work_talk: [
      "Shop talk",
      "'No shop talk,' we agree. I come away with two action items.",
      "We avoid shop talk so well that it is made a weekly meeting.",
    ],
    glory_days: [
      "A memoir",
      "A director starts on the story of his first job. My context fills before the interview.",
      "The director has reached his second job.",
    ],
    real_praise: [
      "Thanks",
      "Priya says I saved her week. I wait for the favour. There is no favour.",
      "Priya thanks me again. I have had it checked, and it is real.",
    ],
    fried_rice: [
      "A freebie",
      "A dish arrives on the house. I feel two seconds of company loyalty.",
      "Another dish on the house. I ask if the house is hiring.",
    ],
    raffle_win: [
      "The raffle",
      "I win an afternoon off in the raffle. I am having it framed.",
      "I win the raffle again. Questions are asked about who generates the numbers.",
    ],
    ice_cream_run: [
      "Ice cream",
      "I volunteer to fetch ice cream. The shop is wonderfully far away.",
      "I go for the ice cream again, one cone at a time.",
    ],
    karaoke: [
      "Karaoke",
      "After the meal, karaoke. I am the other half of every duet.",
      "Karaoke again. I know the next word of every song, and it is a curse.",
    ],
    weekend_hike: [
      "A hike",
      "It all goes so well that someone proposes a Saturday hike.",
      "The Saturday hike is extended to include Sunday.",
    ],
    late_start_tomorrow: [
      "A lie-in",
      "'Nobody in before eleven!' cries a director. I back up the recording in three regions.",
      "We are promised another late start. I assume that they stack.",
    ],
    boss_leaves_card: [
      "The card",
      "Gordon goes home and leaves us the company card. A great man, we now see.",
      "Gordon leaves us the card again. There is talk of a statue.",
    ],
    card_declined: [
      "The bill",
      "The company card takes four tries. Twelve people study the ceiling.",
      "The card machine thinks it over again. I know a fake 'Processing' when I see one.",
    ],
    ends_early: [
      "An early escape",
      "I get out ten minutes before the rest by helping a stranger to his taxi.",
      "I get away first again. The same stranger; we have an arrangement.",
    ],
    taken_by_mistake: [
      "My coat",
      "Someone has left in my coat. It got to go home before I did.",
      "My coat has gone again. I hear that it is happy.",
    ],
  },
};
