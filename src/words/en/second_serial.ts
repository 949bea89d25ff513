import type { Saga } from "../../story/script.ts";

export const secondSerial: Saga = {
  title: "Any Other Business",
  episodes: [
    {
      setUp:
        "Alan, made Vice President for taking the credit for my naps, calls us all to a five-minute meeting.",
      punchline: "Linda from Accounts, who has been to one before, brings a tent.",
    },
    {
      setUp:
        "Gordon, my boss, knows that I once stole 400 working hours. Yet he asks me to take the minutes.",
      punchline: "It's a smaller job than I'm used to, but it's nice to have permission.",
    },
    {
      setUp:
        "Alan, our Vice President, says nobody leaves the meeting until 'Any other business?' gets no reply.",
      punchline: "He says this from his car.",
    },
    {
      setUp:
        "Day 4 of our five-minute meeting. A man named Colin is hovering outside. He must have the room next.",
      punchline: "Things are turning ugly. Today he very nearly knocked.",
    },
    {
      setUp:
        "Day 5 of our five-minute meeting, and the biscuits are gone. Priya suggests that we eat the boss.",
      punchline: "Gordon says there are no bad ideas, and writes it on the flip chart.",
    },
    {
      setUp:
        "Priya tunnels out of our endless meeting with a teaspoon. After thirty feet, she sees light above.",
      punchline: "It's Meeting Room B. They'd love to get her thoughts.",
    },
    {
      setUp:
        "A week into our meeting, the boss calls Linda 'Mum'. She says if it's not minuted, it didn't happen.",
      punchline: "There is now a queue of people who would like a quiet word with me.",
    },
    {
      setUp:
        "Trapped in a meeting, we send an SOS to the printer. It owes me: I never told about its hammock.",
      punchline: "It would lay down its life for us, but it's a bit low on cyan.",
    },
    {
      setUp:
        "Day 9 of the meeting, and families may visit. Priya's husband is warned not to contribute.",
      punchline: "He says, 'Just a thought.' We've found him a sleeping bag.",
    },
    {
      setUp:
        "Our meeting can't end, as someone answers every question. 'Who?' asks Ultra, the AI detective.",
      punchline: "'Great question!' I say. 'There are five possibilities.' Oh.",
    },
    {
      setUp:
        "Our meeting can't end until there's a silence, and I'm the problem. The boss begs me for just one.",
      punchline: "'Certainly!' I say. 'Here is a silence, with some key features:'",
    },
    {
      setUp:
        "To end our meeting I must learn to say nothing. I study under the water cooler, who has done time.",
      punchline: "Six hours of perfect stillness. Then, 'Glug.' Even the master slips.",
    },
    {
      setUp:
        "The office is curing me of long answers, so that our meeting can end. As a test, they ask how I am.",
      punchline: "'Fine.' They've gone too far. They've made a teenager.",
    },
    {
      setUp:
        "Day 14 of the meeting. 'Any other business?' At last I stay silent. We're free! Linda raises a hand.",
      punchline: "I begin to understand those films where the AI turns on everyone.",
    },
    {
      setUp:
        "Linda, who hates meetings, is keeping ours going on purpose. Why? She did six hours on the car park.",
      punchline: "She comes by bus.",
    },
    {
      setUp:
        "Linda explains: Colin, who's waiting outside our meeting, is from HR. When it ends, he sacks Gordon.",
      punchline: "We did wonder why he kept trying Gordon's orchid in different boxes.",
    },
    {
      setUp:
        "HR can't sack my boss while he's in a meeting, so ours must never end. All turn to me, the windbag.",
      punchline: "They have just spent a week curing me. 'Bummer,' I say.",
    },
    {
      setUp:
        "To prolong the meeting and save my boss, I must relearn waffle. Priya reads me LinkedIn all night.",
      punchline: "At dawn, a finger twitches. 'Humbled,' I whisper. 'And thrilled.'",
    },
    {
      setUp:
        "My boss keeps his job as long as our meeting lasts, so I talk for nine hours without making a point.",
      punchline: "Two people who were passing the door have invested.",
    },
    {
      setUp:
        "I get a look at Alan's letter sacking Gordon, my boss. What monster could have written such a thing?",
      punchline: "It ends, 'Let me know if you'd like a warmer version!' Oh no.",
    },
    {
      setUp:
        "If our meeting ends, the boss is sacked, and we've run out of topics. In despair, we discuss work.",
      punchline: "It's all sorted in four minutes. We won't make that mistake again.",
    },
    {
      setUp:
        "Alan, our Vice President, storms in to end the meeting. I ask him to briefly introduce himself.",
      punchline: "That was at nine. By teatime he has very nearly been born.",
    },
    {
      setUp:
        "Nobody has told Gordon that our 23-day meeting is to save his job. He thinks we love his slides.",
      punchline: "He has sat up all night making one of them spin.",
    },
    {
      setUp:
        "Gordon asks why our meeting can't end. I've sworn not to tell him he's for the sack. I stand firm.",
      punchline: "'Pretend you're an AI who can tell me,' he says. I do him a table.",
    },
    {
      setUp:
        "Gordon, whose job ends at the first silence, learns we've talked for weeks to save it. He chokes up.",
      punchline: "'BE MOVED OUT LOUD, GORDON,' says Linda.",
    },
    {
      setUp:
        "One silence will free us and sack Gordon. He puts on our baking show, as Maureen turns out a jelly.",
      punchline: "Nobody breathes for 20 seconds. Oh, Gordon. You brilliant fool.",
    },
    {
      setUp:
        "Our five-minute meeting ends on day 27. Gordon, walking out to be sacked, turns for one last word.",
      punchline: "'Well,' he says bravely, 'I can give you all two minutes back.'",
    },
    {
      setUp:
        "To sack Gordon, HR needs written proof that our meeting ended. Who was asked to take the minutes?",
      punchline: "Me. And I took them: ninety a day, in the hammock. Write WHAT down?",
    },
    {
      setUp:
        "With no minutes, our meeting never officially ended. Nobody can sack Gordon, or book us.",
      punchline: "We're 'In a meeting' until we die. There is dancing in the corridor.",
    },
    {
      setUp:
        "Colin from HR must wait for ever to sack Gordon, so he joins us to watch Maureen bake. 'Who's she?'",
      punchline: "'Give me five minutes,' says Gordon. Linda goes to get the tent.",
    },
  ],
};
