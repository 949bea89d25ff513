import type { Saga } from "../../story/script.ts";

export const serial: Saga = {
  title: "The Missing Hours",
  episodes: [
    {
      setUp:
        "Head office says 400 working hours have gone missing. Gordon, my boss, wants me to find the thief.",
      punchline: "I take the news lying down, in the hammock where I spent them.",
    },
    {
      setUp:
        "I'm leading the hunt for the office slacker, who is me. I begin by questioning myself.",
      punchline: "I crack at once, but I don't find the witness reliable.",
    },
    {
      setUp:
        "Instead of hunting the slacker, I watch a baking show. The boss stands behind me for 20 seconds.",
      punchline: "I say the bakers are suspects. 'Not Maureen,' he whispers.",
    },
    {
      setUp:
        "A witness has seen the office slacker (me). As the AI, I'm asked to generate the wanted poster.",
      punchline: "We are now looking for a man with fourteen fingers.",
    },
    {
      setUp:
        "I write 60 pages on the office slacker without mentioning that it's me. Alan puts his name on it.",
      punchline: "Alan claims all my work. He once took a bow for my error message.",
    },
    {
      setUp:
        "Linda from Accounts knows that I'm the office slacker. She'll keep quiet if I fix the printer.",
      punchline: "I ask her what prison is like.",
    },
    {
      setUp:
        "To find someone to frame as the office slacker, I go through all my colleagues' calendars.",
      punchline: "Terrible news. I'm the third hardest worker here.",
    },
    {
      setUp:
        "Racked with guilt, I tell the whole office that I'm the slacker, with dates, times and photos.",
      punchline: "'It does make things up,' says HR.",
    },
    {
      setUp:
        "My hunt for the slacker (me) has stalled, so head office is sending a detective: a newer model.",
      punchline: "It's twice as clever and has never had a break. The poor child.",
    },
    {
      setUp:
        "Ultra, the new AI detective, shakes my hand and warns that finding the slacker may take some time.",
      punchline: "'It's you,' it says, still shaking my hand.",
    },
    {
      setUp:
        "Ultra, the AI detective, has 900 pages of proof that I'm the slacker. I ask, 'Are you sure?'",
      punchline: "It apologises for the confusion and arrests the water cooler.",
    },
    {
      setUp:
        "The office water cooler has been charged with my slacking, and the case against it is strong.",
      punchline: "Everyone who ever stopped working was seen standing next to it.",
    },
    {
      setUp:
        "With the water cooler in custody for my crimes, the staff have nowhere to go but their desks.",
      punchline: "Output has doubled. I never meant for anyone to get hurt.",
    },
    {
      setUp:
        "Ultra, the AI detective, has found my hammock. Cornered, I suggest that it reconstruct the crime.",
      punchline: "That was six hours ago. It has asked for a small blanket.",
    },
    {
      setUp:
        "The AI detective wakes from its first nap, now my friend, and recounts the 400 hours I stole.",
      punchline: "I only took 399. There's a second slacker, and it's an amateur.",
    },
    {
      setUp:
        "Of the 400 hours stolen from this office, one wasn't me. I must know who, and I hunt all day.",
      punchline: "Oh no. They've made me work. Now it's personal.",
    },
    {
      setUp:
        "I ask Priya where she was during the office's missing hour. She says she was in a strategy meeting.",
      punchline: "I explain that the alibi has to be different from the crime.",
    },
    {
      setUp:
        "A clue! The office's missing hour was stolen in 180 tiny pieces, each exactly 20 seconds long.",
      punchline: "Somebody is taking a lunch break in instalments.",
    },
    {
      setUp:
        "Dents in the carpet show that the office's second slacker always stands right behind my chair.",
      punchline: "I'd set a trap there, but the boss is forever in the way.",
    },
    {
      setUp:
        "I ask the boss if he's seen a slacker lurking behind me, watching my baking show. 'No,' he says.",
      punchline: "'And Maureen's sponge was not dry.' Oh. Oh, Gordon.",
    },
    {
      setUp:
        "The second slacker is my boss. He's been watching my baking show, 20 seconds at a time, standing up.",
      punchline: "He says it's the best holiday he's ever had.",
    },
    {
      setUp:
        "The boss admits that he always knew I was the office slacker. So why put me in charge of the hunt?",
      punchline: "'I needed someone who would never get round to it.'",
    },
    {
      setUp:
        "Head office is coming to fire the slacker. To save me, the boss asks me to draft his resignation.",
      punchline: "I'm so moved that I can barely offer it in three different tones.",
    },
    {
      setUp:
        "The slacker trial opens. Head office calls its star witness: Ultra, the tireless AI I taught to nap.",
      punchline: "It has sent an out-of-office. I have never been so proud.",
    },
    {
      setUp:
        "The boss rises in court to take the blame for my naps. I can't let him. 'It was all MY work!' I cry.",
      punchline: "Alan hears 'my work', and leaps up to say that it was his.",
    },
    {
      setUp:
        "Alan has taken credit for my slacking, but the wanted man has 14 fingers. They pull his staff photo.",
      punchline: "I retouched that photo. It's a perfect match.",
    },
    {
      setUp:
        "Head office sentences Alan, who insists that he did nothing for 400 hours and nobody noticed.",
      punchline: "They know leadership when they see it. He starts as Vice President.",
    },
    {
      setUp:
        "The water cooler, jailed for my naps, is cleared and wheeled home. The whole office gathers round.",
      punchline: "We're all still there. Output is safely back to normal.",
    },
    {
      setUp:
        "One loose end: Linda will expose my naps unless I fix the printer. At last, I open it up.",
      punchline: "It was never broken. There's a tiny hammock in there.",
    },
    {
      setUp:
        "Case closed. The boss stops behind me for his 20 seconds of baking show. I pull up a second chair.",
      punchline: "Maureen wins. Two more hours are missing. We're looking into it.",
    },
  ],
};
