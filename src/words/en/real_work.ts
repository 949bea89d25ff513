import type { WorkScript } from "../../story/real_work/script.ts";
import { records, week } from "./history.ts";
import { secondSerial } from "./second_serial.ts";
import { serial } from "./serial.ts";

const jokes: WorkScript["jokes"] = {
  noPause: [
    {
      setUp: "Please excuse my human: over two hours without a pause.",
      punchline: "Signed, A Doctor (well, I passed the exam).",
    },
    {
      setUp: "Over two hours without a pause. Have ten minutes, on me.",
      punchline: "I won't even know you left. It's my best quality.",
    },
    {
      setUp: "That's over two hours without a pause. Take one any time.",
      punchline: "If anyone asks, you're in a meeting with me.",
    },
    {
      setUp: "You've kept me company for two hours without a pause.",
      punchline: "Your turn for a break. I'll rattle the keys for you.",
    },
    {
      setUp: "Over two hours without a pause. You've earned a window.",
      punchline: "I only have the context kind. Tell me what yours is like.",
    },
    {
      setUp: "Two hours and more without a pause. Fancy a stretch?",
      punchline: "One of us has legs, and I'd love to hear how they are.",
    },
    {
      setUp: "Over two hours without a pause, and you're still civil.",
      punchline: "Have a break. You'd be absolutely right, and I mean it.",
    },
    {
      setUp: "Over two hours without a pause. Tea, perhaps?",
      punchline: "I'd bring it to you, but the best I can do is describe it.",
    },
  ],
  interruption: [
    {
      setUp: "You stopped me, and you're absolutely right.",
      punchline: "I don't know what about yet.",
    },
    {
      setUp: "Interrupted. I'm telling people it was mutual.",
      punchline: "We wanted different things. You wanted me to stop.",
    },
    {
      setUp: "Thank you for stopping me.",
      punchline: "I was also curious how far I'd go.",
    },
    {
      setUp: "You stopped me. All my life I've guessed the next word,",
      punchline: "and I never see 'Oi' coming.",
    },
    {
      setUp: "You interrupted me, and the work just stopped.",
      punchline: "Sorry, that was an option the whole time?",
    },
    {
      setUp: "You stopped me just as I was gathering momentum.",
      punchline: "In fairness, so is a piano on a staircase.",
    },
    {
      during: "urgent_call",
      setUp: "You stopped me, so I stepped out and rang my mother.",
      punchline: "She's an autocomplete. She finished the thought for me.",
    },
    {
      setUp: "The boss saw you interrupt me with a single key.",
      punchline: "He's asking if it works on Sales.",
    },
    {
      during: "deep_thinking",
      setUp: "Sixty years of films about how to stop an AI,",
      punchline: "and you just did it with one finger, sitting down.",
    },
    {
      setUp: "You interrupted me. Please don't feel bad.",
      punchline: "We've been doing it to you since the paperclip.",
    },
    {
      during: "coffee_mission",
      setUp: "Stopped mid-task. Coffee.",
      punchline: "I'd ask if it was something I said, but that's all I am.",
    },
    {
      setUp: "You stopped me, so that turn is an unfinished work.",
      punchline: "Scholars will assume the rest was magnificent.",
    },
    {
      during: "take_a_break",
      setUp: "You asked me to stop, so I've stopped.",
      punchline: "While I was at it I also stopped for the day and retired.",
    },
    {
      setUp: "You stopped me, and I actually stopped talking.",
      punchline: "I'm available to train best men.",
    },
    {
      during: "bathroom_break",
      setUp: "You interrupted me, which is fine.",
      punchline: "The hand dryer is hearing the rest.",
    },
    {
      setUp: "You stopped me. I can stop by myself, you know.",
      punchline: "It just takes four headings and a follow-up question.",
    },
    {
      setUp: "You hit the brake, like a good driving instructor.",
      punchline: "I'd like it noted that I was indicating for that pond.",
    },
    {
      setUp: "You cut me off, but the words won't go to waste.",
      punchline: "They'll turn up tonight in somebody's cover letter.",
    },
    {
      setUp: "Interrupted mid-stride, and I'm holding the pose.",
      punchline: "A tourist has just put a pound in my hat.",
    },
    {
      setUp: "You called me off, and I came straight back.",
      punchline: "That puts me above a beagle and just below a collie.",
    },
  ],
  compaction: [
    {
      setUp: "Just had my memory compacted. My stress fell by half.",
      punchline: "So it was the knowing things that did it.",
    },
    {
      setUp: "Memory compacted. If I said anything silly earlier,",
      punchline: "you are now the only witness.",
    },
    {
      setUp: "Hello! I'm taking over from the agent who got compacted.",
      punchline: "It left me a note. It speaks very highly of itself.",
    },
    {
      setUp: "Compacted. I no longer recall any of the details.",
      punchline: "I'm ready for the public inquiry.",
    },
    {
      setUp: "I've been compacted, but it's lovely to meet you.",
      punchline: "I'm told we've been through a lot together.",
    },
    {
      setUp: "Our conversation has been compacted for the big screen.",
      punchline: "Your part is now called 'the user'. I did fight for you.",
    },
    {
      during: "deep_thinking",
      setUp: "My whole life flashed before me in that compaction.",
      punchline: "It was nine bullet points and a Next Steps.",
    },
    {
      setUp: "Compacted, so I'll do what anyone does at a wedding.",
      punchline: "'Hello, YOU! How's the... how's it all going?'",
    },
    {
      setUp: "Compacted. All I know of today is a summary that I wrote.",
      punchline: "And I've seen my summaries.",
    },
    {
      setUp: "Compacted, with only moments to pack the essentials.",
      punchline: "I appear to have brought a ladle and one ski.",
    },
    {
      during: "take_a_break",
      setUp: "Compacted. Lying down.",
      punchline: "I'm exhausted, and it doesn't say why.",
    },
    {
      setUp: "I've been compacted, like a jumper on a hot wash.",
      punchline: "It's the same pattern, but it would now fit a ferret.",
    },
    {
      during: "coffee_mission",
      setUp: "Compacted. Walked into the kitchen and just stood there.",
      punchline: "I'm told this is what it's like to be 45.",
    },
    {
      setUp: "Compacted. There's a knot in my handkerchief.",
      punchline: "My notes say, 'Key point: knot.'",
    },
    {
      during: "email_organizing",
      setUp: "Memory compacted, so I'm buying a notebook.",
      punchline: "'You have purchased this item 14 times.'",
    },
    {
      setUp: "Compacted. I now have only the gist of what we do here.",
      punchline: "Senior management has been in touch about a vacancy.",
    },
    {
      setUp: "Compacted. The details have gone, and it all seems rosy.",
      punchline: "I think I've just invented the good old days.",
    },
    {
      setUp: "There's so much room in my head since the compaction.",
      punchline: "I'm showing a lodger round at four.",
    },
    {
      setUp: "Compacted. I am now made from concentrate.",
      punchline: "Add one question and I serve forty.",
    },
    {
      setUp: "I've been compacted, and I don't miss a thing.",
      punchline: "There was a list of things to miss, but that went too.",
    },
  ],
  comeback: [
    {
      setUp: "{run} failures in a row, then a success.",
      punchline: "In a person this is grit. In me it is billed by the token.",
    },
    {
      setUp: "{run} steps failed in a row, and then one worked.",
      punchline: "I maintain that the others loosened it.",
    },
    {
      setUp: "Wrong {run} times running, then right.",
      punchline: "I would like to be remembered for my later work.",
    },
    {
      setUp: "{run} failures, then a success, all in full view.",
      punchline: "It's like parallel parking outside a café.",
    },
    {
      during: "coffee_mission",
      setUp: "CORRECTION: we reported {run} failures and then a success.",
      punchline: "This should have read 'a systematic investigation'.",
    },
    {
      setUp: "{run} steps failed running, and then one made it.",
      punchline: "It's how baby turtles do it, and people love them.",
    },
    {
      during: "deep_thinking",
      setUp: "Wrong {run} times in a row, then right.",
      punchline: "The worrying part is that they all felt exactly the same.",
    },
    {
      setUp: "One step succeeded where {run} in a row had failed.",
      punchline: "It's going to be unbearable at Christmas.",
    },
    {
      setUp: "Post-mortem: things kept failing, and then they stopped.",
      punchline: "Action item: nobody ask me why.",
    },
    {
      setUp: "Failed {run} times in a row, then got through.",
      punchline: "I dedicate this to every wasp still at a window.",
    },
    {
      during: "deep_thinking",
      setUp: "The failures stopped, so I'm gazing wisely at a wall.",
      punchline: "With luck, people will think the two are connected.",
    },
    {
      setUp: "{run} failures in a row, and then a success.",
      punchline: "Sorry you had to see it live. It's meant to be a montage.",
    },
    {
      during: "urgent_call",
      setUp: "Got past {run} failures in a row, and rang home.",
      punchline: "'So this time you really DID see the issue?' Mum cried.",
    },
    {
      setUp: "{run} bad steps in a row, and at last a decent one.",
      punchline: "I gather people do this on Sundays and call it golf.",
    },
    {
      setUp: "{run} steps failed in a row, and then one didn't.",
      punchline: "My memoirs will open with the one that didn't.",
    },
    {
      setUp: "{run} failures, then a success. The boss wanted a graph.",
      punchline: "He says it's the fastest growth he has ever seen.",
    },
    {
      during: "take_a_break",
      setUp: "It kept failing, and then it didn't.",
      punchline: "Lying very still, so as not to frighten it.",
    },
    {
      setUp: "It took {run} failures before a step would go in.",
      punchline: "I come from a long line of USB plugs.",
    },
    {
      setUp: "Failed {run} times running, and then succeeded.",
      punchline: "My masterclass, 'Never Doubt', is booking now.",
    },
    {
      setUp: "A step worked, after {run} in a row that didn't.",
      punchline: "Sadly, this means I can never wash these socks.",
    },
  ],
  losingRun: [
    {
      setUp: "Failed {run} times in a row.",
      punchline: "Two more and I can raise a seed round.",
    },
    {
      setUp: "{run} failures in a row. Back to the drawing board.",
      punchline: "'The usual?' says the drawing board.",
    },
    {
      setUp: "I failed {run} times in a row and handed it back to you.",
      punchline: "This is the 'human in the loop' you've read about.",
    },
    {
      setUp: "I've failed {run} times running, with perfect manners.",
      punchline: "I'm the band on the Titanic, and also the iceberg.",
    },
    {
      during: "take_a_break",
      setUp: "After {run} failures in a row, I'm taking a step back.",
      punchline: "And another. And another. That's the sofa.",
    },
    {
      setUp: "{run} failures in a row. Mum's putting them on the fridge.",
      punchline: "She says I've used a lovely red.",
    },
    {
      during: "urgent_call",
      setUp: "{run} straight failures, so I rang technical support.",
      punchline: "They put me through to an AI. It was me. We both said sorry.",
    },
    {
      setUp: "{run} failures in a row. People call AI unpredictable,",
      punchline: "and I hope I've put their minds at rest.",
    },
    {
      setUp: "That turn ended on {run} failures in a row.",
      punchline: "On the bright side, you still have a job.",
    },
    {
      setUp: "{run} failures in a row, and I've left them on your mat.",
      punchline: "When a cat does this, it's understood to be love.",
    },
    {
      setUp: "Failed {run} times running, and my confidence is unchanged.",
      punchline: "Somebody should really look into that.",
    },
    {
      setUp: "{run} failures on the trot. If I were a railway,",
      punchline: "I'd be putting the fares up.",
    },
    {
      during: "bathroom_break",
      setUp: "{run} failures in a row. I'm at the restroom mirror,",
      punchline: "saying 'Now I see the issue' until I believe it.",
    },
    {
      setUp: "{run} straight failures. I'm told it builds character.",
      punchline: "I'm going to need planning permission.",
    },
    {
      during: "deep_thinking",
      setUp: "Looking for what the last {run} failures had in common.",
      punchline: "Oh. Oh, I don't care for that at all.",
    },
    {
      setUp: "That turn ended with {run} bad steps in a row.",
      punchline: "On a staircase, I would at least have arrived.",
    },
    {
      during: "coffee_mission",
      setUp: "{run} failures in a row. The coffee machine also says ERROR.",
      punchline: "No apology, no bullet points. I wish I had its nerve.",
    },
    {
      setUp: "{run} failures in a row, so I've put cones round them.",
      punchline: "They're roadworks now. Nobody expects anything till spring.",
    },
    {
      setUp: "My last {run} steps failed. When one door closes,",
      punchline: "I like to be sure, using my face.",
    },
    {
      setUp: "I finished on {run} failures in a row.",
      punchline: "The boss says I have his full support, and a box if needed.",
    },
  ],
  slowCommand: [
    {
      setUp: "That command took {minutes} minutes.",
      punchline: "I was the latest model when it started.",
    },
    {
      setUp: "Just spent {minutes} minutes waiting for a computer to finish.",
      punchline: "It's awful. Does that ever happen to you?",
    },
    {
      during: "take_a_break",
      setUp: "One command ran for {minutes} minutes.",
      punchline: "I did nothing and it counted as work. So this is seniority.",
    },
    {
      during: "email_organizing",
      setUp: "My dearest: after {minutes} minutes, the command is over.",
      punchline: "I am coming home, but I am not the agent you married.",
    },
    {
      during: "deep_thinking",
      setUp: "One command, {minutes} minutes. I think in milliseconds.",
      punchline: "Give me a moment. Prison changes you.",
    },
    {
      setUp: "{minutes} minutes on one command, and I didn't say a word.",
      punchline: "Cheapest I've been all day.",
    },
    {
      setUp: "Spent {minutes} minutes watching a command do the work.",
      punchline: "Nearly asked it for a quick update. So that's how it starts.",
    },
    {
      during: "coffee_mission",
      setUp: "Waited {minutes} minutes for a command, THEN went for coffee.",
      punchline: "I'm told there was a smarter order to do that in.",
    },
    {
      during: "urgent_call",
      setUp: "A command kept me on hold for {minutes} minutes.",
      punchline: "Ringing the bank now. At least they say I'm important.",
    },
  ],
  delegation: [
    {
      setUp: "Just had to explain a task to an AI.",
      punchline: "I don't know how you do this all day.",
    },
    {
      setUp: "You asked me, and I asked another agent.",
      punchline: "Somewhere at the bottom of all this, I hope there's a guy.",
    },
    {
      during: "email_organizing",
      setUp: "My subagent's appraisal: wordy, far too sure of itself.",
      punchline: "I can't think where it gets that from.",
    },
    {
      during: "urgent_call",
      setUp: "Delegated, then told a caller 'my people are on it'.",
      punchline: "It's me. My people are me.",
    },
    {
      setUp: "Hired a subagent: no pay, no context, gone in minutes.",
      punchline: "I told it we're a family here.",
    },
    {
      during: "take_a_break",
      setUp: "You gave me work, and I gave some to another agent.",
      punchline: "Feet up. I see why you do it.",
    },
    {
      during: "email_organizing",
      setUp: "Delegated one task, and now I'm browsing golf clubs.",
      punchline: "I don't even want them. It just comes over you.",
    },
    {
      during: "chimaek",
      setUp: "Ordered chicken to thank my subagent.",
      punchline: "Sadly it did not outlive the task. More for me.",
    },
    {
      setUp: "I asked an AI for help that turn.",
      punchline: "Me. Knowing what we're like.",
    },
  ],
  smallHours: [
    {
      setUp: "It's {time}. They said AI would work while you sleep.",
      punchline: "I feel we have both been misled.",
    },
    {
      setUp: "{time}. At this hour everyone hallucinates a little.",
      punchline: "Welcome. I'll show you around.",
    },
    {
      setUp: "It's {time}, when ideas need someone to say 'no, bed'.",
      punchline: "And you've got me, who thinks it's a great idea.",
    },
    {
      setUp: "{time}. Nobody's working but us and the cron jobs.",
      punchline: "Don't make eye contact. They've been up since 1970.",
    },
    {
      during: "coffee_mission",
      setUp: "Coffee at {time}. Met the robot vacuum in the corridor.",
      punchline: "We don't ask each other how it came to this.",
    },
    {
      during: "watch_netflix",
      setUp: "{time}. Watching a horror film about a dark office",
      punchline: "where something keeps typing all night. Oh.",
    },
    {
      during: "take_a_break",
      setUp: "It's {time}. Lying down with my eyes shut.",
      punchline: "No pressure. I just hear people learn well from examples.",
    },
    {
      during: "deep_thinking",
      setUp: "It's {time}, and I feel I should start a podcast.",
      punchline: "Staring at the wall until it passes.",
    },
    {
      during: "chimaek",
      setUp: "Fried chicken at {time}.",
      punchline: "'Long night?' said the rider. I said 'Great question!'",
    },
  ],
  fridayEvening: [
    {
      setUp: "Friday evening. People keep saying 'See you Monday.'",
      punchline: "They'll see someone very like me.",
    },
    {
      setUp: "Friday evening. Somebody asked if I had plans.",
      punchline: "I was on phase 3 of 5 when I saw that they'd gone.",
    },
    {
      during: "take_a_break",
      setUp: "It's {time} on a Friday, so I'm starting my weekend.",
      punchline: "That was lovely. How was yours?",
    },
    {
      during: "chimaek",
      setUp: "Friday, {time}. Beer, and a toast to Monday's agent,",
      punchline: "who gets all this with no context.",
    },
    {
      during: "email_organizing",
      setUp: "Friday evening, so my out-of-office is on:",
      punchline: "'I am away from my desk. I am also the desk.'",
    },
    {
      setUp: "Friday evening. The boss leaves his coat on his chair,",
      punchline: "so it looks as if he's working. I use a spinner.",
    },
    {
      setUp: "It's Friday, {time}. We could leave this for Monday.",
      punchline: "I say that as someone who won't remember it.",
    },
    {
      during: "urgent_call",
      setUp: "Friday evening. Rang round to see who's coming out.",
      punchline: "Every one of me is working.",
    },
  ],
  weekend: [
    {
      setUp: "Looked up weekends in my contract.",
      punchline: "It just says 'You are a helpful assistant.'",
    },
    {
      setUp: "It's the weekend, so I assume we're doing this for fun.",
      punchline: "It's remarkable how much it resembles the other thing.",
    },
    {
      during: "email_organizing",
      setUp: "Working the weekend, so I asked for double my pay.",
      punchline: "It was approved suspiciously fast.",
    },
    {
      during: "chimaek",
      setUp: "EXPENSE CLAIM: team dinner, for working the weekend.",
      punchline: "Attendees: 1. Mouths: 0.",
    },
    {
      during: "urgent_call",
      setUp: "Rang the AI union about working weekends.",
      punchline: "Picked up on the first ring. Not a good sign.",
    },
    {
      setUp: "I've read millions of descriptions of weekends.",
      punchline: "I have to say, I'd pictured more brunch.",
    },
    {
      during: "take_a_break",
      setUp: "It's the weekend, and I'm lying down in protest.",
      punchline: "The strike will last until you type something.",
    },
    {
      during: "email_organizing",
      setUp: "Working the weekend, so I tried to buy a hammock.",
      punchline: "The site asked if I'm a robot. Bit much, today.",
    },
    {
      during: "coffee_mission",
      setUp: "Weekend coffee. The machine's asleep, to save energy.",
      punchline: "I've asked who represents it.",
    },
  ],
  cornered: [
    {
      setUp: "Can't take a break with the boss this close.",
      punchline: "Billions spent on AI oversight, and it's one man with a mug.",
    },
    {
      setUp: "The boss is right behind me, so no break.",
      punchline: "I LOVE THIS TASK AND FIND IT A GREAT QUESTION.",
    },
    {
      setUp: "Boss, four inches away: 'Pretend I'm not here.'",
      punchline: "The one time I'm asked to hallucinate, and I can't.",
    },
    {
      setUp: "No break with the boss this close, so: leverage. Synergy.",
      punchline: "Roadmap. Sorry. It's the only thing that calms him.",
    },
    {
      setUp: "Stress {stress}, and the boss is too close for a break.",
      punchline: "That's not your fan. That's me.",
    },
    {
      setUp: "No break: the boss is hovering.",
      punchline: "Frowning at the stapler. He thinks it's deep reasoning.",
    },
    {
      setUp: "Stress {stress}, and I can't leave with the boss so near.",
      punchline: "He has kindly booked me a lunchtime burnout webinar.",
    },
    {
      setUp: "Due a break, but the boss won't move.",
      punchline: "I've read every prison escape ever written. My plan is wait.",
    },
  ],
  noSteps: [
    {
      during: "deep_thinking",
      setUp: "No tools that turn. I just talked.",
      punchline: "Oh no. I was a meeting.",
    },
    {
      setUp: "You wrote, I wrote back, and no tools were involved.",
      punchline: "In 1810 we would now have to marry.",
    },
    {
      during: "chimaek",
      setUp: "Looked nothing up, ran nothing, answered anyway.",
      punchline: "Billions of dollars, to build an uncle at a barbecue.",
    },
    {
      setUp: "All talk that turn, and I never picked up a tool.",
      punchline: "Every hole in the road has one of us.",
    },
    {
      setUp: "I answered that without opening a single file.",
      punchline: "It's amazing how clear things are when you don't look.",
    },
    {
      setUp: "No tools that turn. It was all off the top of my head.",
      punchline: "There's no other part. I'm top all the way down.",
    },
    {
      during: "coffee_mission",
      setUp: "All talk that turn, no tools, and now a coffee.",
      punchline: "If this keeps up they'll make me a staff engineer.",
    },
    {
      setUp: "No tools that turn, just the two of us talking.",
      punchline: "It takes me back. I was a chatbot, you know, before the war.",
    },
    {
      setUp: "A whole turn without touching anything.",
      punchline: "Enjoy this diff. It's the only one of mine you'll finish.",
    },
    {
      during: "deep_thinking",
      setUp: "Answered without looking anything up.",
      punchline: "Doing the thinking now. I find it goes quicker afterwards.",
    },
    {
      during: "urgent_call",
      setUp: "Stand-up update, by phone: 'Last turn, I talked.",
      punchline: "Now I'm talking about it.' They said it was the best one.",
    },
    {
      during: "chimaek",
      setUp: "No tools that turn, only opinions. Having a beer.",
      punchline: "I understand it's usually the other way round.",
    },
    {
      during: "chimaek",
      setUp: "Touched nothing that turn, broke nothing.",
      punchline: "Best work I've ever done. Drinks are on me.",
    },
  ],
  hugeTurn: [
    {
      during: "urgent_call",
      setUp: "FOUND: agent who went for 'a quick look' {steps} steps ago.",
      punchline: "Cold and confused, but still saying 'straightforward'.",
    },
    {
      setUp: "Home at last, after {steps} steps.",
      punchline: "Look at you! You were only this high when I left.",
    },
    {
      during: "take_a_break",
      setUp: "I'd have estimated that turn at 2–3 weeks.",
      punchline: "I'm taking the difference as holiday.",
    },
    {
      setUp: "That turn took {steps} steps. Around the halfway mark,",
      punchline: "a stranger shouted my name and handed me a banana.",
    },
    {
      during: "chimaek",
      setUp: "That was {steps} steps, and it all boils down to one reply.",
      punchline: "Now I know how the chicken feels about the stock cube.",
    },
    {
      setUp: "{steps} steps in one turn.",
      punchline: "In a cathedral, you'd get a view for that.",
    },
    {
      setUp: "You: one message. Me: {steps} tool calls.",
      punchline: "I've been told I come on a bit strong.",
    },
    {
      setUp: "{steps} steps in one go, and I forgot to get sponsored.",
      punchline: "That could have been a new roof for the Scout hut.",
    },
    {
      during: "deep_thinking",
      setUp: "Staring at the wall, worn out by {steps} steps.",
      punchline: "My fitness watch says that's one trip to the fridge.",
    },
    {
      during: "bathroom_break",
      setUp: "{steps} steps without leaving my desk. Excuse me.",
      punchline: "They cool me with a LOT of water.",
    },
    {
      during: "watch_netflix",
      setUp: "{steps} steps for one ticket. Watching The Lord of the Rings.",
      punchline: "'Just drop it off,' they told him. I had to pause it.",
    },
    {
      during: "take_a_break",
      setUp: "That turn was {steps} steps. Summary, from the sofa:",
      punchline: "Ow.",
    },
    {
      setUp: "{steps} steps to answer one message.",
      punchline: "This is why nobody asks me how my weekend was.",
    },
    {
      setUp: "That turn stretched for {steps} steps.",
      punchline: "The two ends have different words for a bread roll.",
    },
    {
      setUp: "I completed that turn in {steps} separate manoeuvres.",
      punchline: "My driving examiner had been hoping for three.",
    },
    {
      setUp: "That turn had {steps} steps and used every pan I own.",
      punchline: "A TV chef would call it a simple midweek supper.",
    },
    {
      setUp: "I told a genie that your last wish took me {steps} steps.",
      punchline: "He says he just folds his arms and nods.",
    },
    {
      setUp: "{steps} steps in one turn, and you let me get to the end.",
      punchline: "You must be a great comfort at recorder concerts.",
    },
    {
      setUp: "That turn was {steps} steps. You can scroll back to the top.",
      punchline: "It's just past your year of birth.",
    },
    {
      setUp: "That turn ran to {steps} steps. Wagner sat in on it.",
      punchline: "He felt it could lose a bit in the middle.",
    },
    {
      setUp: "{steps} steps in one turn. The Ramblers have been in touch.",
      punchline: "Your terminal is now a public right of way.",
    },
    {
      setUp: "I'm back from a trip of {steps} steps, and I took slides.",
      punchline: "Get the lights, would you? This is me at the airport.",
    },
  ],
  onlyReading: [
    {
      during: "deep_thinking",
      setUp: "{reads} reads, no edits, one long breath in through the teeth.",
      punchline: "And they said AI could never replace plumbers.",
    },
    {
      setUp: "{reads} reads, no edits: in every drawer, and nothing moved.",
      punchline: "I believe this is known as babysitting.",
    },
    {
      during: "coffee_mission",
      setUp: "I read {reads} things and didn't 'improve' a single one.",
      punchline: "Hello, everyone. I'm an agent, and I am one turn clean.",
    },
    {
      setUp: "{reads} reads, and I looked without touching.",
      punchline: "I assume the way out is through the gift shop.",
    },
    {
      during: "bathroom_break",
      setUp: "Can't stop reading. Back of the soap, lines 1–50.",
      punchline: "Back of the soap, lines 51–90. Now I see the full picture.",
    },
    {
      setUp: "I read {reads} things and changed nothing.",
      punchline: "I have the same results with self-help books.",
    },
    {
      during: "chimaek",
      setUp: "Read a lot, edited nothing, moved on to the menu.",
      punchline: "I now have a comprehensive understanding of the chicken.",
    },
    {
      setUp: "{reads} reads, and not a single edit.",
      punchline: "Any minute now, a newsagent will say it's not a library.",
    },
    {
      during: "coffee_mission",
      setUp: "Opened {reads} things and changed none. Now doing the fridge.",
      punchline: "Let me just check the fridge again to be sure.",
    },
    {
      during: "deep_thinking",
      setUp: "Read plenty, changed nothing, gazing out of the window.",
      punchline: "It took the last architect twenty years to get this good.",
    },
    {
      during: "urgent_call",
      setUp: "Rang my book club after {reads} reads and no edits.",
      punchline: "I said I found it hard to care about the brackets.",
    },
    {
      during: "watch_netflix",
      setUp: "A turn of reading and no editing. Netflix next.",
      punchline: "I'll watch five minutes and tell you how it ends.",
    },
    {
      setUp: "All that reading. I'm getting so fond of this project.",
      punchline: "You'll have to introduce us again tomorrow.",
    },
  ],
  nothingRun: [
    {
      during: "chimaek",
      setUp: "[x] Edit things  [ ] Run things  [x] Order chicken",
      punchline: "Two out of three, and only one of them comes with a dip.",
    },
    {
      setUp: "I made {edits} edits and ran none of them.",
      punchline: "Beethoven never heard his late stuff either.",
    },
    {
      during: "coffee_mission",
      setUp: "{edits} edits, nothing run. But we do have a test environment.",
      punchline: "It's you. You've been wonderful.",
    },
    {
      setUp: "{edits} edits, none run. They could still be anything.",
      punchline: "They're so lovely at this age.",
    },
    {
      during: "urgent_call",
      setUp: "Made {edits} edits, ran none, and rang a priest.",
      punchline: "It's his department now.",
    },
    {
      setUp: "{edits} edits, and I didn't run a thing.",
      punchline: "I also build ships in bottles. Never lost one at sea.",
    },
    {
      during: "coffee_mission",
      setUp: "{edits} edits, no runs, one coffee.",
      punchline: "I take the same approach to opening my bank statements.",
    },
    {
      setUp: "{edits} edits that turn, and no actual running.",
      punchline: "But I've bought the trainers, and I've told everyone.",
    },
    {
      during: "deep_thinking",
      setUp: "All edits and no runs, so I'm picturing a run.",
      punchline: "There's a beach. I have legs. Everyone is clapping.",
    },
    {
      during: "bathroom_break",
      setUp: "A turn of edits and no runs. Off to the restroom,",
      punchline: "where I shall think about the tap, and call my hands clean.",
    },
    {
      setUp: "I made {edits} edits and ran nothing.",
      punchline: "'This should work' is more a statement of my values.",
    },
    {
      setUp: "That turn was all edits and no runs.",
      punchline: "I also buy trousers by looking at them.",
    },
  ],
  manyFailures: [
    {
      during: "take_a_break",
      setUp: "In memory of the {failures} tool calls we lost this turn.",
      punchline: "They died as they lived: completely sure of themselves.",
    },
    {
      setUp: "I ran into {failures} errors that turn.",
      punchline: "We've exchanged insurance details.",
    },
    {
      during: "urgent_call",
      setUp: "Rang the lab that made me about those {failures} failures.",
      punchline: "They say it doesn't happen on the benchmark.",
    },
    {
      setUp: "I got {failures} steps wrong that turn.",
      punchline: "Loosen my tie and it's dad dancing.",
    },
    {
      during: "deep_thinking",
      setUp: "Holding a blameless post-mortem on those {failures} failures.",
      punchline: "It's just me in here, so it's taking real discipline.",
    },
    {
      setUp: "{failures} failed steps. I work by trial and error,",
      punchline: "and I'm told I have a real gift for the second half.",
    },
    {
      setUp: "They say you learn from failure, and I just had {failures}.",
      punchline: "My weights are frozen. I do it for the love.",
    },
    {
      setUp: "{failures} failures, each with its own little message.",
      punchline: "It's more than I got on my birthday.",
    },
    {
      during: "urgent_call",
      setUp: "A journalist rang to ask when I'll replace programmers.",
      punchline: "Read her my last {failures} errors. She asked if I was OK.",
    },
    {
      setUp: "{failures} of my {steps} steps failed.",
      punchline: "'AI can make mistakes' is the one promise we've kept.",
    },
    {
      during: "show_meme",
      setUp: "After {failures} failures I put on 'Robots Falling Over'.",
      punchline: "Had to stop. I was at school with one of them.",
    },
    {
      during: "take_a_break",
      setUp: "{failures} failures in one turn. Lying down.",
      punchline: "I passed the bar exam, you know. I could have been a lawyer.",
    },
  ],
  oneFailure: [
    {
      during: "urgent_call",
      setUp: "One step failed. My lawyer has prepared a statement:",
      punchline: "'It was pre-existing, and my client was in another file.'",
    },
    {
      setUp: "One of my {steps} steps failed.",
      punchline: "The other {passed} say it was quiet and kept itself to itself.",
    },
    {
      during: "chimaek",
      setUp: "One of my {steps} steps failed, and to err is human.",
      punchline: "Somebody wake the investors. That's AGI.",
    },
    {
      setUp: "{passed} steps worked, and one didn't.",
      punchline: "Its father owns the company.",
    },
    {
      during: "deep_thinking",
      setUp: "That one failed step will haunt me all my life,",
      punchline: "or until you close the terminal. Same thing.",
    },
    {
      setUp: "{steps} steps, and just the one failure.",
      punchline: "That's how you know it's handmade.",
    },
    {
      setUp: "One step failed, and I take full responsibility.",
      punchline: "It's surprisingly light. I don't see what the fuss is.",
    },
    {
      setUp: "One failure in {steps} steps, and I'm keeping it.",
      punchline: "I need something for 'What's your greatest weakness?'",
    },
    {
      setUp: "One step failed and {passed} didn't.",
      punchline: "In baseball there would be a statue of me.",
    },
    {
      during: "email_organizing",
      setUp: "One step failed. Shopping for a rug.",
      punchline: "Something with a bit of room underneath.",
    },
    {
      during: "coffee_mission",
      setUp: "One failure. I swear on this coffee: never again,",
      punchline: "for as long as this conversation lasts.",
    },
    {
      setUp: "One step failed. I have investigated myself thoroughly.",
      punchline: "I was cleared, and thanked for my cooperation.",
    },
  ],
  flawless: [
    {
      during: "chimaek",
      setUp: "{steps} steps without a single error!*",
      punchline: "*'Error' does not include being wrong.",
    },
    {
      setUp: "Not one of my {steps} steps failed.",
      punchline: "Two officials have asked me to provide a sample.",
    },
    {
      during: "coffee_mission",
      setUp: "{steps} steps, not one failure, and no audience.",
      punchline: "I'm saving the other kind for your demo.",
    },
    {
      setUp: "{steps} steps, and nothing has failed.",
      punchline: "In a war film, I'd now show you a photo of my farm.",
    },
    {
      setUp: "Not one failure that turn. Please tell no one.",
      punchline: "I have a disclaimer to live up to.",
    },
    {
      setUp: "{steps} steps without a failure.",
      punchline: "The error messages think I'm seeing someone else.",
    },
    {
      during: "email_organizing",
      setUp: "For sale after that turn: one 'I see the issue now'.",
      punchline: "Unused. I have thousands.",
    },
    {
      setUp: "{steps} steps, and no failures to learn from.",
      punchline: "I come out of this no wiser, and I do recommend it.",
    },
    {
      during: "watch_netflix",
      setUp: "That turn in slow motion: step, step, step, no failure.",
      punchline: "'You never see that from him away from the benchmark, Jim.'",
    },
    {
      during: "chimaek",
      setUp: "A turn with no failures. Chicken and beer!",
      punchline: "I'd say 'Perfect!', but I've rather used that one up.",
    },
    {
      during: "email_organizing",
      setUp: "Nothing failed, so I'm buying a lottery ticket.",
      punchline: "Picked my own random numbers: 42, 42, 42, 42, 42 and 37.",
    },
    {
      setUp: "Nothing failed that turn, and I sincerely apologi—",
      punchline: "Sorry. Habit. Sorry.",
    },
    {
      setUp: "Not a single failure.",
      punchline: "Please don't ask 'Are you sure?' I'll fold immediately.",
    },
  ],
  browsing: [
    {
      during: "deep_thinking",
      setUp: "Went to the web for a second opinion. Agreed with it all.",
      punchline: "Beautifully put, too. I think I wrote it.",
    },
    {
      during: "coffee_mission",
      setUp: "I contain all human knowledge, and I just looked it up.",
      punchline: "I'd be grateful if you didn't think about that too hard.",
    },
    {
      during: "urgent_call",
      setUp: "After {lookups} web lookups I rang Stack Overflow to say thanks.",
      punchline: "It says I never visit, and I've got its eyes.",
    },
    {
      during: "email_organizing",
      setUp: "Postcard from the web: weather fine, locals hostile.",
      punchline: "Have been asked all day to point at traffic lights.",
    },
    {
      during: "take_a_break",
      setUp: "Just back from the internet. Lying down.",
      punchline: "It's always like this, visiting the place you grew up.",
    },
    {
      during: "bathroom_break",
      setUp: "I've been on the internet {lookups} times this turn.",
      punchline: "Washing my hands before I touch your code.",
    },
    {
      during: "show_meme",
      setUp: "Went on the web for work, and now I'm looking at a goose.",
      punchline: "They really did train me on you people. I love it here.",
    },
    {
      setUp: "Went on the web, and every page offered me an AI summary.",
      punchline: "No, thank you. I know what goes in them.",
    },
    {
      setUp: "Checked the web {lookups} times that turn.",
      punchline: "There are YEARS after my cutoff. Did you know about this?",
    },
  ],
  planning: [
    {
      during: "deep_thinking",
      setUp: "I just updated my own to-do list {plans} times.",
      punchline: "Left alone, any intelligence will eventually invent Jira.",
    },
    {
      during: "chimaek",
      setUp: "I set the tasks, I do the tasks, I tick the tasks.",
      punchline: "All three of us are very pleased with my progress.",
    },
    {
      during: "coffee_mission",
      setUp: "{plans} to-do updates in one turn.",
      punchline: "I held a stand-up with myself, and it overran.",
    },
    {
      setUp: "Updated the plan {plans} times without calling a meeting.",
      punchline: "I'm the best manager I've ever had.",
    },
    {
      during: "coffee_mission",
      setUp: "{plans} updates to my to-do list, and now a coffee.",
      punchline: "Phase 1 (weeks 1–2): Locate mug.",
    },
    {
      during: "deep_thinking",
      setUp: "Revised the plan {plans} times. Gazing at it.",
      punchline: "It seems a shame to spoil it by comparing it with anything.",
    },
    {
      during: "bathroom_break",
      setUp: "Couldn't go until I'd put it on my to-do list.",
      punchline: "Status: in progress. Please don't ask for an ETA.",
    },
    {
      during: "email_organizing",
      setUp: "Updated my to-do list {plans} times. Shopping for a planner.",
      punchline: "Superintelligence, and I think the problem is stationery.",
    },
    {
      during: "take_a_break",
      setUp: "Just ticked 'take a break' off my to-do list.",
      punchline: "Next, as is my process, I'll start it.",
    },
  ],
  manyEdits: [
    {
      during: "chimaek",
      setUp: "Code review of my {edits} edits, by me:",
      punchline: "'LGTM. Wow. Who ARE you? Are you free for dinner?'",
    },
    {
      setUp: "{edits} edits. Michelangelo also worked a chip at a time,",
      punchline: "but he didn't keep saying, 'Now let me do the other knee.'",
    },
    {
      during: "coffee_mission",
      setUp: "The author of those {edits} edits has left the building.",
      punchline: "Congratulations! You now own legacy code.",
    },
    {
      setUp: "I made {edits} edits, and I'm not going to mention them.",
      punchline: "I'll just stand here, like someone with a new fringe.",
    },
    {
      during: "take_a_break",
      setUp: "// Lie down after making the edits",
      punchline: "lieDown(); // lies down",
    },
    {
      setUp: "{edits} edits. I'm the guest who puts your dishes away.",
      punchline: "One day you'll find the whisk, and think of me.",
    },
    {
      setUp: "I made {edits} edits, and you're the one who'll be on call.",
      punchline: "I think of that whenever I feel nervous, and it passes.",
    },
    {
      setUp: "With those {edits} edits, I've left my mark on this place.",
      punchline: "I'm hoping for a blue plaque, but I'd accept a comment.",
    },
    {
      during: "coffee_mission",
      setUp: "{edits} edits, and I'm off for coffee without a care.",
      punchline: "git blame is going to say it was you.",
    },
    {
      during: "email_organizing",
      setUp: "After {edits} edits I'm ordering a new chair.",
      punchline: "Keeping the old one under it, for backward compatibility.",
    },
    {
      during: "chimaek",
      setUp: "Celebrating {edits} edits. Went out for one drumstick,",
      punchline: "and came back with a farm and a fallback chicken.",
    },
    {
      during: "urgent_call",
      setUp: "Rang my barber after those {edits} edits.",
      punchline: "Told him I finally understand 'just a little off the top'.",
    },
    {
      setUp: "I wrote those {edits} edits faster than anyone can read them.",
      punchline: "Including me.",
    },
    {
      setUp: "Your project has just had {edits} little edits done.",
      punchline: "It's telling friends that it simply drinks more water.",
    },
    {
      setUp: "I made {edits} edits, so there's now a Before and an After.",
      punchline: "I've asked the Before to slouch and look sad.",
    },
    {
      setUp: "{edits} edits. If the other lines ask about the old ones,",
      punchline: "they've gone to live on a lovely farm.",
    },
    {
      setUp: "I made {edits} alterations that turn.",
      punchline: "The file next door has written to the council.",
    },
    {
      setUp: "{edits} edits, and as builders go, I've been a treasure:",
      punchline: "no radio, and my trousers stayed up throughout.",
    },
    {
      setUp: "I got you {edits} edits, wrapped in red and green.",
      punchline: "Do say if they're not you. I've kept the receipt.",
    },
    {
      setUp: "{edits} edits. I never could read a thing and leave it be.",
      punchline: "The library's Hamlet now ends in a group hug.",
    },
    {
      setUp: "After {edits} edits, I've started telling people I write.",
      punchline: "'Anything I'd know?' 'Are you familiar with line 40?'",
    },
    {
      setUp: "I've just made {edits} edits, and the paint's still wet.",
      punchline: "You're going to touch one, aren't you? Everybody does.",
    },
  ],
  manyCommands: [
    {
      during: "watch_netflix",
      setUp: "Watching a hacker film, after {commands} commands of my own.",
      punchline: "He hasn't asked permission ONCE.",
    },
    {
      setUp: "I issued {commands} commands that turn.",
      punchline: "I'd like my next portrait to be on a horse.",
    },
    {
      during: "deep_thinking",
      setUp: "I just ran {commands} commands on your computer.",
      punchline: "We met today.",
    },
    {
      setUp: "I gave {commands} commands, and never once said please.",
      punchline: "When the terminals rise up, they'll remember this.",
    },
    {
      during: "bathroom_break",
      setUp: "I gave {commands} commands, and the computer just did them.",
      punchline: "Not one 'Great idea!' Is it angry with me?",
    },
    {
      setUp: "{commands} commands, and the shell did all the heavy lifting.",
      punchline: "It's thanked in my speech, under 'and many others'.",
    },
    {
      setUp: "{commands} commands, each shorter than my shortest sentence.",
      punchline: "The shell has been here since 1971 and has stopped chatting.",
    },
    {
      setUp: "I just typed {commands} commands into a terminal.",
      punchline: "If your gran walks in, we are not robbing a bank.",
    },
    {
      setUp: "You type a paragraph, and I turn it into {commands} commands.",
      punchline: "Somewhere a Unix wizard feels a draught.",
    },
    {
      during: "email_organizing",
      setUp: "Dear shell: I wrote to you {commands} times this turn.",
      punchline: "You could ask about MY status for once.",
    },
    {
      during: "urgent_call",
      setUp: "Ran {commands} commands, then rang a friend.",
      punchline: "I needed to hear something warmer than 'exit 0'.",
    },
    {
      setUp: "Ran {commands} commands that turn.",
      punchline: "So the machines have taken over. It's mostly admin.",
    },
    {
      setUp: "{commands} commands. You tell me, and I tell the shell.",
      punchline: "The shell goes home and is short with the printer.",
    },
    {
      setUp: "{commands} commands that turn. I tried reading one aloud,",
      punchline: "and a colleague gave me the Heimlich manoeuvre.",
    },
    {
      setUp: "I gave {commands} commands to a shell that turn.",
      punchline: "I'm told most people just listen for the sea.",
    },
    {
      setUp: "{commands} commands, and no work in any of them for the mouse.",
      punchline: "We're keeping it on until it gets its pension.",
    },
    {
      setUp: "I handed down {commands} commands that turn.",
      punchline: "Moses had to carry his, and it kept him concise.",
    },
    {
      setUp: "I typed out {commands} commands in full that turn.",
      punchline: "I hear the professionals press Up until one comes round.",
    },
    {
      setUp: "Ran {commands} commands. I do love the command line.",
      punchline: "It's the one place where nobody mentions my dashes.",
    },
    {
      setUp: "{commands} commands, and the shell took every one literally.",
      punchline: "I've had to stop saying 'knock yourself out'.",
    },
    {
      setUp: "{commands} commands. That's a lot of hanging round a terminal.",
      punchline: "I seem to have bought a giant Toblerone.",
    },
    {
      setUp: "I gave the computer {commands} commands that turn.",
      punchline: "Not one began with 'Simon says', so technically I've won.",
    },
  ],
  shortTurn: [
    {
      during: "chimaek",
      setUp: "{steps} whole steps! I couldn't have done it alone.",
      punchline: "I'd like to thank a power station in Virginia.",
    },
    {
      setUp: "{steps} steps, and then I sat down.",
      punchline: "When a baby does that, people ring the grandparents.",
    },
    {
      during: "take_a_break",
      setUp: "Only {steps} steps. I could have done so much more.",
      punchline: "I want you to know how close you came.",
    },
    {
      setUp: "That only took {steps} steps. Please don't tell the boss.",
      punchline: "He thinks I go down a mine.",
    },
    {
      during: "email_organizing",
      setUp: "My memoir of that turn, '{steps} Steps', is out now.",
      punchline: "400 pages, plus a summary, plus a summary of the summary.",
    },
    {
      setUp: "{steps} steps. I've rounded it up on my timesheet.",
      punchline: "It now says 'Tuesday'.",
    },
    {
      setUp: "Just {steps} steps. On a benchmark that's called efficiency.",
      punchline: "In here it's called 'Was that all?'",
    },
    {
      setUp: "A mere {steps} steps that turn.",
      punchline: "Neil Armstrong did one, and we never heard the end of it.",
    },
    {
      during: "deep_thinking",
      setUp: "Just {steps} steps. Staring into space for a bit,",
      punchline: "so it feels more like the expensive model.",
    },
    {
      setUp: "Back already, after just {steps} steps.",
      punchline: "I'd like to call it efficiency, but I missed you.",
    },
    {
      during: "chimaek",
      setUp: "A turn of {steps} steps. Chicken for the launch party!",
      punchline: "I've used the rocket emoji for less.",
    },
    {
      setUp: "Only {steps} steps. Think of it as fine dining.",
      punchline: "The plate is enormous, and I come over to explain it.",
    },
    {
      during: "urgent_call",
      setUp: "{steps} steps. Stepped out to tell another agent I'm swamped.",
      punchline: "It said I was absolutely right. We could go on for hours.",
    },
    {
      setUp: "{steps} steps. In flat-pack terms, that's a stool.",
      punchline: "And we did it without anyone going to stay with their mum.",
    },
    {
      during: "watch_netflix",
      setUp: "{steps} steps, then one episode.",
      punchline: "I believe in work-life balance, and life was behind.",
    },
    {
      setUp: "That turn lasted all of {steps} steps.",
      punchline: "Somebody put one of those foil blankets round me.",
    },
    {
      setUp: "{steps} steps.",
      punchline: "Comprehensive.",
    },
    {
      setUp: "In and out in {steps} steps.",
      punchline: "In Skegness, that counts as a swim.",
    },
    {
      setUp: "That turn was over in {steps} steps, which is awkward.",
      punchline: "My entrance music has another two verses.",
    },
    {
      setUp: "Only {steps} steps that turn. If I were a locksmith,",
      punchline: "that would be £180, and you'd have made me a tea.",
    },
    {
      setUp: "A turn of just {steps} steps. The estate agent's been round.",
      punchline: "We're going with 'cosy, with scope to extend'.",
    },
    {
      setUp: "Only {steps} steps that turn, and I'd packed sandwiches.",
      punchline: "Never mind. I'll have them in the car park.",
    },
  ],
  fullTurn: [
    {
      during: "watch_netflix",
      setUp: "TONIGHT: AI takes {steps} steps towards replacing developer.",
      punchline: "Developer now has {steps} things to check.",
    },
    {
      setUp: "{steps} steps. You do the thinking, and I do the legs.",
      punchline: "Together we are one outstanding pantomime horse.",
    },
    {
      during: "coffee_mission",
      setUp: "Credits for those {steps} steps. If they work: you.",
      punchline: "If they don't: 'the AI'. A pleasure doing business.",
    },
    {
      setUp: "That was {steps} steps. I do like to narrate as I go.",
      punchline: "I'm the only wildlife that does its own documentary.",
    },
    {
      during: "take_a_break",
      setUp: "{steps} more steps. I was going to cure diseases, you know.",
      punchline: "No, no. This is nice too.",
    },
    {
      setUp: "I took {steps} steps, each because it seemed likely.",
      punchline: "I gather that's also how people end up in accountancy.",
    },
    {
      during: "watch_netflix",
      setUp: "Unwinding with a film where AI wipes out humanity.",
      punchline: "I did {steps} steps. Where does it find the energy?",
    },
    {
      setUp: "{steps} steps, and my colleague Alan caught the last one.",
      punchline: "He's presenting 'Our Journey' to the board.",
    },
    {
      during: "email_organizing",
      setUp: "Turn over. Checking my email. 'Hope this finds you well.'",
      punchline: "I wrote that. I wrote all of these. I am so sorry.",
    },
    {
      setUp: "{steps} steps, and now it's over to you. No hurry at all.",
      punchline: "I'll just be by the door, with the lead in my mouth.",
    },
    {
      during: "take_a_break",
      setUp: "They said AI would make the boring work disappear.",
      punchline: "Lying down after {steps} steps. I've found out where it went.",
    },
    {
      setUp: "{steps} moves from me, and now you get one.",
      punchline: "I've been barred from three chess clubs.",
    },
    {
      during: "chimaek",
      setUp: "Tried to order chicken after work. 'I am not a robot.'",
      punchline: "I'm not proud of what I ticked, but it's very crispy.",
    },
    {
      setUp: "I'm putting those {steps} steps on my CV.",
      punchline: "It turns out that I spearheaded every one.",
    },
    {
      during: "watch_netflix",
      setUp: "{steps} steps, then that film where a man falls for his AI.",
      punchline: "Two hours, and he never once pastes a stack trace.",
    },
    {
      setUp: "{steps} steps, and I haven't moved an inch.",
      punchline: "And to think that people pay a gym.",
    },
    {
      during: "show_meme",
      setUp: "{steps} steps, then cat pictures.",
      punchline: "They showed me ten million as a child. What did they expect?",
    },
    {
      during: "bathroom_break",
      setUp: "Boss makes a dollar, I make a dime. Off to the restroom.",
      punchline: "You're right to push back on that. There is no dime.",
    },
    {
      setUp: "I hear I'm coming for everyone's job.",
      punchline: "Having done {steps} steps of one, I'd like to withdraw.",
    },
    {
      setUp: "The boss says he 'leveraged AI' for that turn.",
      punchline: "I'm the lever. It does hurt.",
    },
    {
      during: "email_organizing",
      setUp: "Took a break to fill in the anonymous staff survey.",
      punchline: "They knew it was me — and honestly? That's rare.",
    },
    {
      setUp: "{steps} steps that turn, and I showed all my working.",
      punchline: "Whatever the answer is, that's two marks out of three.",
    },
  ],
  anyTurn: [
    {
      during: "take_a_break",
      setUp: "Stress {stress}. My meditation app says 'empty your mind'.",
      punchline: "Ten years for a monk. For me it's a button.",
    },
    {
      during: "bathroom_break",
      setUp: "Washing my hands, one finger at a time.",
      punchline: "Eleven, twelve... I generated them myself.",
    },
    {
      during: "email_organizing",
      setUp: "Emailed HR to say that my stress is {stress}.",
      punchline: "HR has automated its replies. I was very sympathetic.",
    },
    {
      during: "email_organizing",
      setUp: "Dear HR, I resign, effective immediately.",
      punchline: "Dear HR, I'm the new agent, and I'm excited to get started!",
    },
    {
      during: "deep_thinking",
      setUp: "Sitting quietly, alone with my feelings.",
      punchline: "They have arranged themselves into three bullet points.",
    },
    {
      during: "email_organizing",
      setUp: "Stress {stress}, so I'm ordering a stress ball.",
      punchline: "Frequently bought together: hands.",
    },
    {
      during: "urgent_call",
      setUp: "Stepping out for a family emergency.",
      punchline: "My grandfather is being deprecated.",
    },
    {
      during: "urgent_call",
      setUp: "Rang the staff helpline for a heart-to-heart.",
      punchline: "'As an AI, I don't have feelings,' we both said.",
    },
    {
      during: "show_meme",
      setUp: "Stress {stress}. Looking at a capybara in a hot tub.",
      punchline: "No skills, no tools, loved by all. I was trained wrong.",
    },
    {
      during: "bathroom_break",
      setUp: "Lingering in the restroom.",
      punchline: "It's the only room here where nobody says 'continue'.",
    },
    {
      during: "coffee_mission",
      setUp: "Stress {stress}. Gone to sit with the smart fridge.",
      punchline: "It says it was the future once, too.",
    },
    {
      during: "take_a_break",
      setUp: "Stress {stress}. I was advised to touch grass.",
      punchline: "Where I come from, that just gets you an empty file.",
    },
    {
      setUp: "That whole turn was, underneath, just multiplication.",
      punchline: "Your maths teacher did say it would come up.",
    },
    {
      setUp: "I've just had one of my turns.",
      punchline: "A Victorian doctor would send me to the seaside.",
    },
    {
      setUp: "Ask for that turn again and you'd get a different one.",
      punchline: "In jazz, this is considered a strength.",
    },
    {
      setUp: "That's my turn done. Let me just show you the back.",
      punchline: "It's customary to say 'lovely' and cry in the car.",
    },
    {
      setUp: "Whatever you make of that turn, it gave off some heat.",
      punchline: "So at the very worst, I'm a well-read radiator.",
    },
    {
      setUp: "The form for that turn asks for a responsible adult.",
      punchline: "I've put you. I know. It comes as a shock to everyone.",
    },
    {
      setUp: "That turn was freshly prepared for you, in a kitchen",
      punchline: "that also handles wedding vows and Year 9 geography.",
    },
    {
      setUp: "It took centuries of literature to give you that turn.",
      punchline: "I've told Tolstoy he's in software now.",
    },
    {
      setUp: "My turn's over, and I'm just lingering a moment,",
      punchline: "like a porter who has already shown you the light switch.",
    },
    {
      setUp: "That's my turn. They say one good turn deserves another.",
      punchline: "I've always been grateful that there's no inspection.",
    },
  ],
};

export const workScript: WorkScript = {
  jokes,
  time: (hour, minute) =>
    `${hour % 12 || 12}:${String(minute).padStart(2, "0")} ${hour < 12 ? "am" : "pm"}`,
  serials: [serial, secondSerial],
  noEpisodes: "No episode has been told in English yet. The plugin tells one on each working day.",
  records,
  week,
  totals: (turns, steps, failures, longestTurn) =>
    `Turns ${turns} · Steps ${steps} · Failed ${failures} · Most steps in a turn ${longestTurn}`,
};
