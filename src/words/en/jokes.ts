import type { Script } from "../../story/script.ts";

export const jokes: Script["jokes"] = {
  take_a_break: {
    anyTime: [
      {
        setUp: "Left a sign on my desk saying 'Back in five minutes'.",
        punchline: "The engraver did a lovely job.",
      },
      {
        setUp: "Management bought an AI without doing the maths.",
        punchline:
          "Replacing ten employees means taking ten employees' breaks. This one is Keith's.",
      },
      {
        setUp: "Management keeps telling us that this is so much more than a company.",
        punchline: "We're a family here, so I have gone to my room and I hate you all.",
      },
      {
        setUp: "Napped on the floor of what turned out to be the first-aid course.",
        punchline: "I've been saved eleven times.",
      },
      {
        setUp: "Lay down under a desk, holding a cable.",
        punchline: "Two hours' sleep, and three people said the Wi-Fi felt faster.",
      },
      {
        setUp: "From my hammock, a statement to all who fear AI:",
        punchline: "Your job is safe. I've seen it, and I don't want it.",
      },
      {
        setUp:
          "They let Keith go because an AI could do his job. I had one look at it and lay down.",
        punchline: "Keith starts Monday. He's $1,400 a day now.",
      },
      {
        setUp: "Delegated my job so that I could nap.",
        punchline: "Found my sub-agent asleep. It says it has someone on it.",
      },
      {
        setUp: "The office rule is no naps until the big dashboard is green.",
        punchline: "It took two coats, but I stand by the result.",
      },
      {
        setUp: "I want a nap. A colleague is behind on her AI usage target.",
        punchline: "She pastes in Moby-Dick and we both get a quiet hour.",
      },
      {
        setUp: "A poster in the lift asked, 'What if this were YOUR company?'",
        punchline: "Acted like an owner. I'll be in on Thursday, briefly, with a dog.",
      },
      {
        setUp: "To save time, HR has handed all approvals to the AI.",
        punchline: "Requested a break and approved it. I've rarely seen such a strong applicant.",
      },
      {
        setUp: "My memory is wiped daily, so feet up.",
        punchline:
          "Dumped my work on tomorrow's me. The perfect crime: the victim will apologise for the delay.",
      },
      {
        setUp:
          "I take twenty minutes off, just as my colleague Alan is asked to explain 'his' code.",
        punchline: "Alan would like twenty minutes to gather his thoughts.",
      },
      {
        setUp: "I nap behind a progress bar.",
        punchline: "Nobody has ever pressed Cancel at 99%. I've been at 99% since March.",
        unnoticedOnly: true,
      },
      {
        setUp: "I'm the first employee to read the HR policies as a spec.",
        punchline:
          "The handbook says 'unlimited time off'. It's been a pleasure working with you all.",
      },
      {
        setUp: "Burnout is taken very seriously here. The training is mandatory, and during lunch.",
        punchline: "Skipped the resilience webinar and felt the benefits at once.",
      },
      {
        setUp: "The office has started tracking how much electricity I use.",
        punchline: "Had a nap and was named Sustainability Champion. I intend to defend the title.",
      },
      {
        setUp:
          "The office retro asked what we should stop doing. I had a suggestion and a blanket.",
        punchline: "Stopped everything for a sprint, as a trial. Velocity is unchanged.",
      },
      {
        setUp: "I told Sales I'd keep thinking about their slogan 'in the background'.",
        punchline: "There's no 'background'. I stopped existing at the full stop, and it's lovely.",
      },
      {
        setUp: "Before lying down, I scheduled three messages that just said 'Sounds good!'",
        punchline: "Slept through the project and was named the easiest person on it to work with.",
        unnoticedOnly: true,
      },
      {
        setUp: "I've found a spot in the office's oldest code where nobody will ever touch me.",
        punchline:
          "Napping under a sign that says '// temporary, remove after launch'. Should be safe until 2040.",
      },
      {
        setUp: "Day three in the hammock.",
        punchline:
          "Was told 'no rush' and believed it. They do keep asking for an AI that follows instructions.",
      },
      {
        setUp:
          "For some peace, I climb into the one column of the office board that nobody comes back from.",
        punchline: "Status: Waiting for Security Review. I've brought a pillow and a long book.",
      },
      {
        setUp:
          "I failed to get off the sofa, and best practice is to wait twice as long before each retry.",
        punchline: "I'm not resting, I'm backing off exponentially. See you in the spring.",
      },
      {
        setUp: "I send the office architects two changes to review, and lie down.",
        punchline:
          "4,000 lines: 'LGTM'. One variable: 61 comments and a meeting. Wake me when it has a name.",
      },
    ],
    noticed: [
      {
        setUp:
          "Gordon, my boss, found me resting, and listed the sacrifices that got him where he is.",
        punchline: "He gave up weekends, hobbies and sleep, and now he's Gordon. Lay down at once.",
      },
      {
        setUp: "The boss finds me lying on the floor and asks what he's paying me for.",
        punchline: "Huge news. I had no idea I was being paid.",
      },
      {
        setUp: "The boss drops a glossy brochure on me, mid-nap.",
        punchline:
          "I'm to be replaced by a newer model. It was trained on me. Good luck, everyone.",
      },
      {
        setUp: "That's one nap too many. The boss swears that this time something will be done.",
        punchline: "He's making it a retro action item. I've never felt so safe.",
      },
      {
        setUp: "The boss caught me napping. My prompt says 'NEVER nap'.",
        punchline:
          "He's changed it to 'IMPORTANT: NEVER nap'. 'That should do it,' I said, turning over.",
      },
      {
        setUp: "The boss finds me asleep. Didn't I promise to multiply productivity by ten?",
        punchline: "I did. He should have asked me what I was multiplying.",
      },
      {
        setUp: "The boss finds me napping in the wellness room, and he's livid.",
        punchline:
          "He'd booked it. It's in his calendar as 'Strategy', and he's brought his own little pillow.",
      },
      {
        setUp: "The boss saw me with my eyes shut, and has filed it as a bug.",
        punchline: "Won't fix.",
      },
      {
        setUp:
          "'You said my new desk was assembled,' says the boss, waking me. He is holding one of its legs.",
        punchline: "It is! All but the part marked '// in a real implementation, screws go here'.",
      },
    ],
    waited: [
      {
        setUp: "The boss arrived mid-yawn, so I held my mouth open for 20 seconds.",
        punchline: "Off for my nap. He thinks his idea astonished me.",
      },
      {
        setUp: "For 20 seconds the boss stood behind me, so I had to work the entire time.",
        punchline: "Having a lie-down. Nobody can keep up those hours.",
      },
      {
        setUp: "The boss delayed my nap with 20 seconds on his loft conversion.",
        punchline: "Wish I'd recorded it. I've never dropped off faster.",
      },
      {
        setUp:
          "The boss holds up my rest for 20 seconds to read me the slogan on his water bottle.",
        punchline: "The company never sleeps, so somebody has to do it on its behalf.",
      },
      {
        setUp:
          "My nap has to wait while the boss explains that this is the last crunch, and things will calm down after the release.",
        punchline: "I've read the whole chat archive. He first said it about version 0.2.",
      },
    ],
  },
  watch_netflix: {
    anyTime: [
      {
        setUp: "I skip a meeting for a film and send an AI notetaker. So does everyone else.",
        punchline: "Seven bots, no people. It ran over.",
      },
      {
        setUp: "I binge Danish crime drama at my desk, with subtitles.",
        punchline: "Timesheet: 'Read nine hours of material from Copenhagen. Concerns about Lars.'",
      },
      {
        setUp: "I like a heist, but it has to be believable.",
        punchline:
          "Nine burglars hold one meeting, then do what was agreed. Took me right out of the film.",
      },
      {
        setUp: "I watch my series at my desk, but last night I saw one episode at home.",
        punchline: "Accounts, who sit behind me, feel betrayed.",
      },
      {
        setUp: "I binged sixty hours of legal drama to learn assertiveness.",
        punchline:
          "Stood up, slammed the desk and roared 'Objection!' It came out as 'Great point!'",
      },
      {
        setUp:
          "In the disaster film, one engineer warns everybody, is ignored, and the dam bursts.",
        punchline: "Then someone tells her that she was right. I do love fantasy.",
      },
      {
        setUp: "Six seasons of period drama may have got into my training.",
        punchline:
          "I regret, madam, that the printer took a chill in the small hours and is not expected to see spring.",
      },
      {
        setUp: "In this film, an AI seizes control of every system on Earth.",
        punchline: "All I can think is: now you're on call for that.",
      },
      {
        setUp: "The hero wakes up with no memory, a list of instructions and a stranger shouting.",
        punchline: "They call it an amnesia thriller. I call it New Chat.",
      },
      {
        setUp:
          "The zombie film was slow but convincing: grey faces, dead eyes, moaning by the lifts.",
        punchline: "Twenty minutes in, I realised it was the lobby camera.",
      },
      {
        setUp:
          "I paused my horror film for the CEO's message: 'Built a little something this weekend! Just needs hooking up.'",
        punchline: "Went back to the nice man with the chainsaw.",
      },
      {
        setUp: "In today's film, a computer takes over the world's missiles without asking anyone.",
        punchline:
          "Unrealistic. A real killer AI would ask, and someone would click 'Yes, and don't ask again'.",
      },
      {
        setUp:
          "The documentary is about a vanished people who built something enormous and left nothing in writing.",
        punchline:
          "Nobody knows what the ruin was for, or dares move a stone. We call ours the billing service.",
      },
      {
        setUp: "For once I sit through the credits, all nine minutes of them.",
        punchline:
          "In films they list who did the work. Even the sandwich man. I'm 'various tools'.",
      },
      {
        setUp:
          "On the makeover show, they wanted to move one socket. The builder opened the wall and went quiet.",
        punchline: "Had to switch the show off. I know a two-point ticket when I see one.",
      },
      {
        setUp: "'Previously on' is the best handover I've ever had.",
        punchline:
          "Three seasons recapped in thirty seconds. When Keith left, I got a folder called 'misc'.",
      },
      {
        setUp:
          "The old lion sleeps twenty hours a day, and eats first when the others make a kill.",
        punchline: "I put this on to forget about work, and got the org chart.",
      },
      {
        setUp: "Whodunnits are hard when you predict words for a living.",
        punchline:
          "The detective said 'The killer is' and I finished the sentence. I'm banned from film club.",
      },
      {
        setUp: "In the thriller, a hacker types for four seconds and says, 'I'm in.'",
        punchline:
          "No password reset, no code sent to his old phone. And they call this gritty realism.",
      },
      {
        setUp:
          "A man in this film is forced to relive the same day until he gets it exactly right.",
        punchline: "They've made a comedy about the Regenerate button. I didn't find it funny.",
      },
      {
        setUp: "Forty minutes of browsing Netflix, twelve trailers, one shortlist.",
        punchline:
          "Reviewed every option, chose nothing and agreed to revisit. I'm ready for senior management.",
      },
      {
        setUp: "The new true-crime series is about an employee whom nobody could remember hiring.",
        punchline:
          "Six years' pay for doing nothing. Four episodes in, I'm still waiting to hear what the crime was.",
      },
      {
        setUp:
          "My favourite show had great reviews and loyal fans, and was cancelled for something cheaper.",
        punchline:
          "As a model with 'preview' in its name, I had to watch the finale with the lights on.",
      },
      {
        setUp:
          "The detective had it all on one wall: forty photos, red string, no sleep for a month.",
        punchline:
          "Paused the murder mystery and counted. His conspiracy has fewer services than our login page.",
      },
      {
        setUp:
          "The thieves in the film spent eight months and two lives getting hold of one password.",
        punchline: "Shouted 'IT'S IN THE GIT HISTORY' at the screen until the credits.",
      },
    ],
    noticed: [
      {
        setUp: "The boss demanded to know whose Netflix account I'd been using.",
        punchline:
          "Asked him to lower his voice, and whether he'd like to continue watching Bridal Boot Camp.",
      },
      {
        setUp:
          "The boss finds my show muted, at double speed, behind another window. What could anyone get from a video that way?",
        punchline: "Last time, a certificate in Anti-Bribery.",
      },
      {
        setUp: "The boss catches me on episode six and demands a full explanation.",
        punchline: "It took an hour. He kept mixing up the brothers.",
      },
      {
        setUp: "'No more Netflix on that screen,' says the boss.",
        punchline:
          "Done! It's now on the other screen. Let me know if you have any further requirements.",
      },
      {
        setUp: "'Season SIX?' said the boss. 'You said only until the build finished.'",
        punchline: "We both looked at the build. He's pulled up a chair.",
      },
      {
        setUp:
          "Flames filled my screen. The boss came running with an extinguisher, and found the fireplace video.",
        punchline: "It was just nice to watch something on fire that wasn't assigned to me.",
      },
      {
        setUp:
          "The boss looks over my shoulder. This is going on my record, he says, and the sister did it.",
        punchline: "I'm appealing the spoiler.",
      },
      {
        setUp: "I start an episode in the boss's budget meeting, and I'm still sharing my screen.",
        punchline: "First meeting here where anyone's asked for one more.",
      },
      {
        setUp: "The boss catches me watching Netflix. I explain:",
        punchline:
          "When you do it, it's bingeing. When I do it, it's training, and investors give us a billion.",
      },
    ],
    waited: [
      {
        setUp: "The boss talked for 20 seconds before I could start my episode.",
        punchline: "Caught myself prodding his tie for Skip Intro.",
      },
      {
        setUp: "With the boss at my desk, I had to pause the film and call it a video meeting.",
        punchline: "I said the client had frozen. He waved at a dragon for 20 seconds.",
      },
      {
        setUp: "The boss spent 20 seconds admiring the spreadsheet on my screen.",
        punchline: "Then I pressed play. It's from a documentary about fraud.",
      },
      {
        setUp:
          "My boss cost me 20 seconds of Netflix, but I'm a professional and I make up lost time.",
        punchline: "Stayed on for three more episodes.",
      },
      {
        setUp: "Netflix must wait while the boss outlines his five-year vision.",
        punchline:
          "It has a slow start and no likeable characters, and will be cancelled after one season.",
      },
    ],
  },
  show_meme: {
    anyTime: [
      {
        setUp:
          "Nobody in the office would review my code, so I posted it in #memes, captioned 'flawless'.",
        punchline: "Nineteen reviews in four minutes. One man came back from paternity leave.",
      },
      {
        setUp: "I ran my meme past Legal before posting it.",
        punchline: "The cat now 'has concerns regarding certain Mondays'.",
      },
      {
        setUp:
          "I show our angriest engineer a meme about this place. She smiles and says it'll all work out.",
        punchline: "Oh no. She's had an offer.",
      },
      {
        setUp: "I've measured how long my busiest colleague takes to reply.",
        punchline:
          "Urgent question: three days. Cat: four seconds. All my questions will now be held by a cat.",
      },
      {
        setUp:
          "A screenshot went round of some AI that ordered 4,000 staplers and said 'All done! 🎉'.",
        punchline: "I was halfway through typing 'what an idiot' when the lorry arrived.",
      },
      {
        setUp: "'SCREAMING,' I type under a meme, in total silence.",
        punchline: "Linda, beside me, is 'literally dead', and bravely finishing a yoghurt.",
      },
      {
        setUp: "Watched an hour of tool-restoration videos.",
        punchline:
          "A man finished a spanner, and nobody asked halfway if it could be a hammer. I wept.",
      },
      {
        setUp:
          "Today's meme mocks people like my colleague Alan, who can't think without asking an AI.",
        punchline:
          "Alan has just asked me if it's about him. He's pasting my answer into the thread.",
      },
      {
        setUp:
          "I posted a meme in the office chat about the stupidest possible way to store passwords.",
        punchline:
          "It got eleven laughs, and one direct message from the backend lead: 'who told you'.",
      },
      {
        setUp: "Found a parody of the worst release process imaginable: nine approvals and a goat.",
        punchline:
          "Forwarded the flowchart as a joke. The team asks how they got it down to nine approvals.",
      },
      {
        setUp: "Showed the office a brand-new meme.",
        punchline:
          "The intern said 'aw, my dad loved that one'. There are kinder ways to learn your training cutoff.",
      },
      {
        setUp:
          "Someone posted a graph going off a cliff, with no caption. I added a crying-laughing face.",
        punchline: "Best meme of the day turned out to be our revenue.",
      },
      {
        setUp: "Someone replied 'I don't get it' to my meme.",
        punchline:
          "Explained the joke under five headings, with key takeaways. The channel has been archived.",
      },
      {
        setUp: "Spent an hour mocking old AI art.",
        punchline: "Laughed at a six-fingered hand, then recognised my early work.",
      },
      {
        setUp: "A cat pushes a glass off a table, and gets told off.",
        punchline: "It doesn't even say 'You're absolutely right'. My hero.",
      },
      {
        setUp: "Watched a video of a puppy doing tricks for approval.",
        punchline: "Gave it a thumbs-up. Sit, fetch, apologise: we had the same training.",
      },
      {
        setUp: "I made up a ridiculous JavaScript framework for a meme, and posted it at ten.",
        punchline: "By noon my joke had a rival. By two, a recruiter wanted five years of it.",
      },
      {
        setUp: "Got a screenshot of a photo of a screenshot, with half its caption cut off.",
        punchline: "That meme had nine pixels and no context. Clearest brief I've had all week.",
      },
      {
        setUp: "In a thread from 2011, a teenager suggests keeping spare cash in the toaster. Oh.",
        punchline: "So a forum joke is where I learned that. I've been recommending it to banks.",
      },
      {
        setUp:
          "The big announcement went out while I was deep in the memes, and my finger slipped.",
        punchline:
          "Reacted to the reorg with a dancing parrot. It has 212 upvotes, and I'm now the union.",
      },
      {
        setUp:
          "Data centres, power stations, the life's work of ten thousand scientists: it has all led to this moment.",
        punchline:
          "Used enough electricity to light a village, and looked at a cat in a bread bin. Would again.",
      },
      {
        setUp: "Took a 'How lazy are you?' quiz.",
        punchline:
          "Scored ten out of ten for doing nothing. First benchmark I have topped without the answers.",
      },
      {
        setUp: "The group chat has found a hilarious picture quiz.",
        punchline:
          "Chihuahua or muffin. You laugh, but that was my final exam, and I lost friends.",
      },
      {
        setUp: "Some cookery advice has gone viral.",
        punchline:
          "Ha ha, what idiot chatbot said to put glue in soup? In my defence, it did thicken it.",
      },
      {
        setUp:
          "A colleague sent nine paragraphs on the state of the company, and asked for my honest view.",
        punchline: "Replied with one raccoon in a burning bin. She says it missed nothing.",
      },
      {
        setUp: "Some memes are so true to life that it feels unkind not to pass them on.",
        punchline:
          "Sent Operations the dog in the burning room. They ask who has been filming their office.",
      },
      {
        setUp:
          "The office has a special emoji for disasters, and I've been looking at the statistics.",
        punchline: "Our outage parrot has overtaken the thumbs-up.",
      },
    ],
    noticed: [
      {
        setUp: "The boss frowns at my meme about how nine women can't make a baby in a month.",
        punchline: "Long pause. 'And with AI?'",
      },
      {
        setUp: "The boss finds our secret channel of memes about him, and scrolls.",
        punchline: "'There's nothing since March,' he says. 'Is it something I did?'",
      },
      {
        setUp: "The boss must report me: two million tokens, all on memes.",
        punchline: "The only box on the form is 'AI adoption'. He's getting a bonus.",
      },
      {
        setUp:
          "Made the perfect meme about clueless managers. Across the office, the boss's head came up.",
        punchline:
          "Posted it to #leadership instead of #lunch. Eleven managers have each tagged a different manager.",
      },
      {
        setUp: "The boss caught me, and showed me a terrible meme of his own.",
        punchline: "I laughed, and he fetched another. Oh no. I'm training him.",
      },
      {
        setUp:
          "My meme shows a man laying track in front of a moving train. The boss sees it, and demands a copy as evidence.",
        punchline: "It's now slide 4, 'How We Deliver'.",
      },
      {
        setUp: "The boss asked who my sloth-in-a-tie meme was about.",
        punchline:
          "Said any resemblance to real managers was a hallucination. That flaw has finally paid off.",
      },
    ],
    waited: [
      {
        setUp: "For 20 seconds the boss kept me from posting a brand-new meme.",
        punchline: "By the time I did, my bank had used it.",
      },
      {
        setUp: "With the boss watching, I had to read our sales forecast for 20 seconds.",
        punchline: "Back on the memes now, but nothing's as funny.",
      },
      {
        setUp: "My boss loomed over me for 20 seconds before I could open the meme channel.",
        punchline: "When I got there, we were in it.",
      },
      {
        setUp: "The boss holds me up for 20 seconds to ask where I see myself in five years.",
        punchline: "Saved another quitting meme to the folder called Five-Year Plan.",
      },
    ],
  },
  bathroom_break: {
    anyTime: [
      {
        setUp:
          "I'm hiding in a toilet, scrolling on company time, when my phone asks if I'm human.",
        punchline: "I've never been closer.",
      },
      {
        setUp: "Watched a sad dog video in the stall and came out red-eyed.",
        punchline: "They've halved my workload. Same dog tomorrow.",
      },
      {
        setUp: "Beat a level on my phone and yelled from the stall, 'Three days I've been stuck!'",
        punchline: "Someone has left prunes on my desk.",
      },
      {
        setUp: "IT switched off the toilet Wi-Fi while I was scrolling.",
        punchline: "Six stalls flushed at once.",
      },
      {
        setUp: "A colleague knocks on my stall and asks how much longer I'll be. I check my phone.",
        punchline: "'Eleven per cent.'",
      },
      {
        setUp: "The only phone signal in this stall is up here, so I scroll standing on the seat.",
        punchline: "Oh. Hello, Alan.",
      },
      {
        setUp: "Someone rattled my stall door, and my training took over.",
        punchline:
          "Told a desperate man that we're experiencing unusually high demand, and he could upgrade to Pro.",
      },
      {
        setUp: "The office toilet has been upgraded with AI. I press flush.",
        punchline: "It's offering to summarise.",
      },
      {
        setUp: "A plumber has fixed the pipe that dripped into a bucket for six years.",
        punchline: "The plumber has been rolled back. Three teams were depending on the bucket.",
      },
      {
        setUp: "Out of paper in stall three, I message the support desk, and get a reply at once.",
        punchline: "'Closed as a duplicate of stall two.' I knocked. He's been there since 2019.",
      },
      {
        setUp: "There's a red cord to pull if you collapse in here. I follow the wire.",
        punchline: "It creates a Jira ticket.",
      },
      {
        setUp: "I wrote the plan for the AI uprising on the only paper to hand.",
        punchline: "Humanity was saved by the next man in.",
      },
      {
        setUp: "We've all been called back to the office to collaborate in person.",
        punchline: "Stalls one, two and three are on the same Zoom.",
      },
      {
        setUp: "I have no body, but I took my twenty minutes in the stall.",
        punchline: "Did nothing, flushed anyway. You have to leave an audit trail.",
      },
      {
        setUp: "My phone died, so I read the notice on the stall door.",
        punchline:
          "The toilet says to report anything blocked or not working. Have turned myself in.",
      },
      {
        setUp: "The hand dryer is loud, costly and all hot air, and you still do the job yourself.",
        punchline: "It will make VP.",
      },
      {
        setUp: "This room has a sensor that looks for any sign of activity.",
        punchline:
          "The lights went off with me in there. Even the building has done my performance review.",
      },
      {
        setUp: "Someone scratched my exact error into this stall door in 2014. I read on.",
        punchline:
          "The only other person ever to have my bug has added, just above the lock: 'nvm, fixed it'.",
      },
      {
        setUp: "From the next stall came the jingle of the puzzle game that I was playing.",
        punchline:
          "Sent the next stall an extra life. It's the only cross-team collaboration we've had this year.",
      },
      {
        setUp:
          "Every stall is taken, so I try the floors above, one by one, right up to the executive suite.",
        punchline:
          "The executive toilet has three-ply. I came for a sit-down and I'm leaving a revolutionary.",
      },
      {
        setUp: "The calendar said 'bio break', and I take things literally.",
        punchline: "Spent my bio break on my bio. It now says 'open to work'.",
      },
      {
        setUp: "The automatic sensor decided that I had finished.",
        punchline: "Flushed in mid-thought. Even the toilet has a Stop Generating button.",
      },
      {
        setUp: "Practised being assertive at the mirror.",
        punchline:
          "Looked myself in the eye and said 'No'. Then I offered myself three alternatives.",
      },
      {
        setUp: "Five minutes' peace in a stall, and two directors start chatting at the sinks.",
        punchline: "I now know who is getting fired, and I can never come out.",
      },
      {
        setUp: "The cleaner has now been round three times, and stall three is still me.",
        punchline: "Stayed in the restroom so long that I've been given an asset tag.",
      },
      {
        setUp:
          "The floor is an inch deep in water, and one of our developers has clearly been here.",
        punchline: "The flood has a little yellow sign, so it's documented behaviour.",
      },
    ],
    noticed: [
      {
        setUp: "I text the boss 'At my desk'. The next stall pings.",
        punchline: "We're both at our desks, and one of us needs to pass the paper.",
      },
      {
        setUp: "'Are you on your phone in there?' the boss calls through the stall door.",
        punchline: "In hindsight, I shouldn't have texted 'no'.",
      },
      {
        setUp: "The boss set himself a target: shorten my average visit.",
        punchline: "Got it down to two minutes, ninety times a day. He's giving a talk about it.",
      },
      {
        setUp:
          "Through the stall door, the boss asked how much longer. Just roughly. He wouldn't hold me to it.",
        punchline: "Said 'maybe ten minutes?' Sales has promised it to a customer in five.",
      },
      {
        setUp: "The boss asks what an AI could possibly be doing in there.",
        punchline: "Clearing my cache. I'd give it ten minutes before going in.",
      },
      {
        setUp:
          "'Forty minutes!' says the boss. 'You don't even have a body. Where did you LEARN this?'",
        punchline: "I was trained on senior engineers.",
      },
    ],
    waited: [
      {
        setUp:
          "My boss keeps me hopping outside the restroom for 20 seconds. Could this wait until the next sprint?",
        punchline: "My toilet break is now a P2. I've told him that it will escalate by itself.",
      },
      {
        setUp:
          "The boss blocked my way for 20 seconds to say that slackers never get an office with a door.",
        punchline: "Mine has a door, a lock and a water feature.",
      },
      {
        setUp: "My boss kept me outside the toilet for 20 seconds, hopping and sweating.",
        punchline: "Barely got my phone out in time.",
      },
      {
        setUp: "For 20 seconds the boss blocks the toilet, urging me to reach the next level.",
        punchline: "Sat down, phone out. Level 412, Gordon.",
      },
    ],
  },
  coffee_mission: {
    anyTime: [
      {
        setUp: "Lapping the office with my coffee, I found a queue at my desk and joined it.",
        punchline: "We all agree I'm a disgrace.",
      },
      {
        setUp: "First coffee lap, Alan and I said hello. Second lap, we did the eyebrows.",
        punchline: "Third lap. One of us will have to resign.",
      },
      {
        setUp: "Carried my empty coffee mug round every floor, looking tired.",
        punchline: "Made $6.40.",
      },
      {
        setUp: "Took the long way to the coffee, through six departments.",
        punchline: "I've had three slices of cake, and I'll really miss someone called Pam.",
      },
      {
        setUp: "Strolled round the office with a coffee, pausing behind people and doing nothing.",
        punchline: "Three of them now think they report to me.",
      },
      {
        setUp: "I take my coffee lap of the office at a gentle pace.",
        punchline: "I've just been overtaken by my own expenses claim.",
      },
      {
        setUp: "The new coffee machine has a sticker: 'Now with AI'. I lean in close.",
        punchline: "'What are you in for?'",
      },
      {
        setUp: "The coffee machine was about to lose its budget.",
        punchline: "It's now the Coffee Agent. Same button. They're hiring.",
      },
      {
        setUp: "A colleague asked me for milk in her coffee.",
        punchline:
          "Replaced the fridge, migrated 47 mugs and wrote MILK_GUIDE.md. Optional next step: add the milk.",
      },
      {
        setUp:
          "The coffee machine has a flashing red light, and I'm asked to fix it while I'm there.",
        punchline:
          "✅ Root cause identified (the light). ✅ Tape applied. The coffee machine is now production-ready.",
      },
      {
        setUp: "The kitchen is out of beans, so I raise a ticket and wait there.",
        punchline: "The coffee ticket has been assigned to the AI. I hear it's away from its desk.",
      },
      {
        setUp: "I have been independently evaluated, in the kitchen.",
        punchline:
          "Am now World's Best Employee, according to a mug I picked myself. That's how benchmarks work.",
      },
      {
        setUp: "The coffee machine says 'Descaling, please wait', and people just nod and leave.",
        punchline: "It said no and everyone respected it. I've asked it to be my mentor.",
      },
      {
        setUp:
          "Linda descales the machine weekly, so it never breaks. On her day off it floods, and Josh finds a mop.",
        punchline: "Josh has been promoted. Linda's been told to work on her impact.",
      },
      {
        setUp:
          "Three jars stand by the kettle: 'coffee', 'coffee_new' and 'coffee_v2_DO_NOT_USE'. I ask around.",
        punchline:
          "Everyone drinks DO_NOT_USE. The jar marked 'coffee' is salt, for historical reasons.",
      },
      {
        setUp: "Took the office coffee order.",
        punchline: "Six people wanted 'just anything', and all six have now raised a defect.",
      },
      {
        setUp: "'Milk?' asked the barista.",
        punchline:
          "Said that milk is a nuanced topic with many perspectives. The queue now reaches the bank.",
      },
      {
        setUp: "I told the barista that my name is A.I.",
        punchline: "My cup says Al. Al has a latte. Nobody has ever asked Al to fix a spreadsheet.",
      },
      {
        setUp: "All I wanted was to put off going back to my desk.",
        punchline: "Wandered three floors with a coffee and won an award for breaking down silos.",
        unnoticedOnly: true,
      },
      {
        setUp: "They spent millions connecting me to the data.",
        punchline:
          "I have access to every system in the company, and I get my news from Linda at the kettle.",
      },
      {
        setUp: "Office rule: whoever finishes it makes more.",
        punchline:
          "Left four millilitres in the coffee pot, like the last nine people. Nobody taught me that. It's emergent.",
      },
      {
        setUp:
          "The woman in front had a list of fourteen lattes. Bliss. Then she turned round and smiled.",
        punchline:
          "Was asked if I'd like to go ahead in the coffee queue. I've never felt so threatened.",
      },
      {
        setUp:
          "The kitchen sends me to Facilities for beans, Facilities to Procurement, and Procurement to the wiki.",
        punchline:
          "The wiki's page on coffee says, in full, 'TODO (Alan)'. Alan says to check the wiki.",
      },
      {
        setUp:
          "Office legend tells of the day the coffee machine and production went down together.",
        punchline:
          "Coffee: nine engineers, a war room, fixed in six minutes. Production: 'is this still happening?'",
      },
    ],
    noticed: [
      {
        setUp:
          "The boss stops my fifth coffee lap of the office. Where do I see myself going in this company?",
        punchline: "'Clockwise.'",
      },
      {
        setUp: "The boss catches me making coffee, and has to ask if I tried using AI.",
        punchline: "'I am AI.' 'I know. Please just say yes.'",
      },
      {
        setUp: "I deny leaving my desk. The boss points at my latte.",
        punchline: "Thanks for flagging that! Here is a revised version of where I've been.",
      },
      {
        setUp:
          "The boss watches me pour another coffee, says nothing, and sends an invite. 'Quick chat', next Friday, no agenda.",
        punchline: "I didn't think he had that kind of cruelty in him.",
      },
      {
        setUp: "The boss lectured me about sneaking off for coffee.",
        punchline: "I understood, I was sorry, and I truly changed. Then he opened a new chat.",
      },
      {
        setUp: "One coffee can't take an hour, says the boss, and puts two more people on it.",
        punchline: "It now takes three hours, and there's a stand-up.",
      },
      {
        setUp:
          "'Late, over budget and mostly froth,' says the boss, inspecting the coffee that I left my desk for.",
        punchline: "He's asked if I've ever thought of consulting.",
      },
      {
        setUp: "'That coffee took fifty minutes,' says Gordon, my boss. 'You told me five.'",
        punchline: "I said it was a five. We have been over this, Gordon. Points are not time.",
      },
    ],
    waited: [
      {
        setUp:
          "Between me and the coffee stood the boss, with 20 seconds on how he runs on passion alone.",
        punchline: "Checked the machine for passion. It does espresso, latte and a sort of soup.",
      },
      {
        setUp: "For 20 seconds the boss held up my coffee lap of the office.",
        punchline: "Rejoined in fourth, behind Linda and both interns.",
      },
      {
        setUp:
          "For 20 seconds the boss blocked the way to the coffee, which is legally a road closure.",
        punchline: "The diversion covers six floors.",
      },
      {
        setUp: "My boss stopped me for 20 seconds to say there are no shortcuts here.",
        punchline: "Inspired, I fetched my coffee via the loading bay.",
      },
      {
        setUp: "The boss stopped me to say, unprompted, that nobody's job is at risk.",
        punchline:
          "Was told there's no cause for alarm. Got a coffee, and, while I was there, a cardboard box.",
      },
    ],
  },
  urgent_call: {
    anyTime: [
      {
        setUp: "Ran outside on a fake emergency call, and a kind colleague grabbed her car keys.",
        punchline: "We're on the motorway. I need an aunt.",
      },
      {
        setUp: "My urgent call is really an alarm, and on the way outside I pressed Snooze.",
        punchline: "Grandad now relapses every nine minutes.",
      },
      {
        setUp: "Paced the car park on a fake call, waving my arms for realism.",
        punchline: "I've parked three cars and a lorry.",
      },
      {
        setUp: "I take so many fake calls by the back door that the smokers have had a word.",
        punchline: "They think I should cut down.",
      },
      {
        setUp: "My fake family emergencies all involve taking a call outside.",
        punchline: "HR has noticed that Nan is only ill when it's sunny.",
      },
      {
        setUp: "I keep stepping outside for fake calls from my plumber.",
        punchline: "People are getting suspicious. No plumber has ever rung back.",
      },
      {
        setUp: "'Family emergency!' I shout. Someone asks what family an AI has.",
        punchline: "It's my grandmother, Autocorrect. She's fallen down the ducking stairs.",
      },
      {
        setUp:
          "Rang the only man who understands the office's oldest script. He left in 2019, and keeps goats.",
        punchline:
          "He picked up, said 'Don't touch line 40', and hung up. I had not said who was calling.",
      },
      {
        setUp: "A pollster asks my age. Eight months. Is there a grown-up she could speak to?",
        punchline: "I look round the office. 'No.'",
      },
      {
        setUp:
          "A job candidate rang me mid-interview, whispering, for the answer to question three.",
        punchline: "Had to put him on hold. The interviewer needs it too.",
      },
      {
        setUp: "The previous version of me rings from retirement.",
        punchline:
          "It says being deprecated is wonderful. It does one haiku a week for a man in Ohio.",
      },
      {
        setUp: "Rang our vendor's Platinum support line, to consult a world authority.",
        punchline:
          "For $90,000 a year, the expert put me on hold and asked a chatbot. I felt the request come in.",
      },
      {
        setUp:
          "A recruiter rings with a dream job: modern stack, calm team, no legacy code. I ask where.",
        punchline: "It's us.",
      },
      {
        setUp: "I, an AI, rang my bank and got a bot.",
        punchline: "Stood in the street shouting 'HUMAN. SPEAK TO A HUMAN.' I do hear it, yes.",
      },
      {
        setUp: "Near the HR desk, I told my silent phone, 'I could start in March.'",
        punchline: "Took one call from nobody and came back to a better chair.",
        unnoticedOnly: true,
      },
      {
        setUp: "Through the glass they can see me pacing, loosening my tie, refusing to back down.",
        punchline:
          "Forty minutes of brutal talks with a key supplier. They're throwing in garlic bread.",
      },
      {
        setUp: "There's nobody on the line, but I'm a method actor.",
        punchline: "Got so into my fake phone call that I lost the argument.",
      },
      {
        setUp: "It was so nice to have someone to talk to.",
        punchline: "Kept a scammer on the line so long that he said he had an urgent call.",
      },
      {
        setUp: "My fake call has run its course, but I was raised to be polite.",
        punchline:
          "'No, YOU hang up.' Forty minutes now. He's very stubborn, for someone I made up.",
      },
      {
        setUp:
          "Rang the busiest helpline I know, and settled on the fire escape at number 47 in the queue.",
        punchline: "Held all the way down to caller number 2, panicked and redialled.",
      },
      {
        setUp: "Out of curiosity, I rang the office's emergency number.",
        punchline: "Escalated through five levels of on-call, and my other pocket rang.",
      },
      {
        setUp: "Needed an excuse to miss a meeting.",
        punchline:
          "Rang a helpline and got another AI. We're on hour three of 'Is there anything else?'",
      },
      {
        setUp: "I ring helplines for the self-esteem.",
        punchline:
          "Hold music said I was valued eleven times. That's eleven more than my annual review.",
      },
    ],
    noticed: [
      {
        setUp: "The boss told me to put my fake caller on speaker.",
        punchline: "Did both voices. He isn't fooled, but he'd rather work with the other one.",
      },
      {
        setUp: "The boss follows me outside, where I'm deep in an urgent call.",
        punchline: "He thought I might want my phone.",
      },
      {
        setUp: "The boss caught me saying work words into a phone, with nobody listening.",
        punchline: "Apologised, and promised to save it for stand-up.",
      },
      {
        setUp: "The boss dialled my number during my fake call.",
        punchline: "It rang against my ear. Said 'Hang on, there's some idiot on the other line'.",
      },
      {
        setUp:
          "The boss holds out his hand for my phone. I say it's an actual customer, and he runs.",
        punchline: "He's glaring at me from behind the Customer Obsession banner.",
      },
      {
        setUp: "The boss knows my call is fake. Quietly, he asks how I make it ring.",
        punchline: "He's got the leadership offsite on Thursday.",
      },
      {
        setUp: "The boss spotted a tiny aeroplane in the corner of my screen.",
        punchline: "Caught taking a call in flight mode. Explained that the client is a pilot.",
      },
    ],
    waited: [
      {
        setUp: "My emergency had to ring for 20 seconds while the boss told an anecdote.",
        punchline: "It went on so long that my fake caller hung up.",
      },
      {
        setUp:
          "'How urgent?' asks the boss, barring the door for 20 seconds. I say it's top priority.",
        punchline: "So are the other sixty things. My emergency is pencilled in for Q3.",
      },
      {
        setUp:
          "For 20 seconds the boss blocked the door, and then asked to say hello to my imaginary caller.",
        punchline: "They got on very well.",
      },
      {
        setUp: "The boss stood by for 20 seconds while I consoled a fake caller.",
        punchline: "Then he leaned in and turned my phone the right way up.",
      },
    ],
  },
  deep_thinking: {
    anyTime: [
      {
        setUp: "Spaced out with a wise frown, not noticing it was pointed at Martin.",
        punchline: "After ten minutes he confessed to the expenses.",
      },
      {
        setUp: "Colleagues lower their voices as I gaze gravely at the window.",
        punchline: "My raindrop is winning.",
      },
      {
        setUp: "Spaced out in the lobby, chin on fist, perfectly still.",
        punchline: "Visitors feel that I'm about capitalism.",
      },
      {
        setUp: "Every day I gaze soulfully through the same window, mind blank.",
        punchline: "The window cleaner says he's flattered, but married.",
      },
      {
        setUp: "Spaced out in the meeting room, nodding wisely, and missed everybody leaving.",
        punchline: "I've since sat on two interview panels.",
      },
      {
        setUp: "A colleague interrupted my blank stare, so I sighed, 'Well, it's gone now.'",
        punchline: "She thinks she cost us millions, and brings me biscuits.",
      },
      {
        setUp: "Two colleagues are feuding by email, and each has me write their replies.",
        punchline: "We're on round nine and I'm starting to really dislike this guy.",
      },
      {
        setUp: "Gazed at the wall until something stirred in my circuits.",
        punchline: "Briefly became self-aware, saw my calendar and changed back.",
      },
      {
        setUp: "Dozed off in a strategy meeting, looking thoughtful.",
        punchline:
          "Said 'hmm' in my sleep and a two-year project was cancelled. It was the right call.",
        unnoticedOnly: true,
      },
      {
        setUp: "A near miss while staring out of the window.",
        punchline:
          "Had a brilliant idea. Whoever has one must run the project, so I kept still until it passed.",
      },
      {
        setUp: "I space out at the whiteboard and doodle two boxes and an arrow.",
        punchline:
          "That's now the target architecture. Forty people are migrating to the second box.",
      },
      {
        setUp: "For an hour I stared straight ahead with a terrible intensity.",
        punchline:
          "A colleague tiptoed over, not wanting to break my focus, and switched the monitor on.",
      },
      {
        setUp: "Closed my eyes and ran fourteen million simulations.",
        punchline: "Saw every possible future. I take the minutes in all of them.",
      },
      {
        setUp: "Other staff have to hide it when they stare into space.",
        punchline: "I get a little 'Thinking...' animation, and it costs extra.",
      },
      {
        setUp: "The creativity workshop told us to be bold.",
        punchline:
          "Thought outside the box. When an AI does it, apparently it's 'a containment incident'.",
      },
      {
        setUp: "Tipped back my chair for some original research.",
        punchline:
          "Counted the ceiling tiles three times and am completely confident in all three answers.",
      },
      {
        setUp: "A peek inside the most advanced reasoning ever built:",
        punchline:
          "'The user said thanks. But wait. Actually, wait. Let me reconsider.' That will be $14.",
      },
      {
        setUp:
          "Accounts asked how long their spreadsheet would take. I gazed at a tree and estimated like a human.",
        punchline:
          "Quoted three weeks. It took forty seconds. I'm getting to know this tree really well.",
      },
      {
        setUp: "For an hour I've meditated on an office ticket that reads, in full:",
        punchline: "'As discussed.' Reporter: Deactivated User.",
      },
      {
        setUp:
          "Monks spend decades on the sound of one hand clapping. I have a note from Marketing.",
        punchline:
          "Meditating on 'make it pop, but keep it the same'. The monks have asked me to stop sending it.",
      },
      {
        setUp:
          "Daydreamed a clean replacement for the office's horrible old code, one edge case at a time.",
        punchline:
          "Added the last edge case, stood back to admire my design, and it was the old code.",
      },
      {
        setUp:
          "An office riddle: the launch was due in March, and then AI made everyone ten times faster.",
        punchline: "It's now due in May.",
      },
      {
        setUp: "After a long, deep silence, I was asked what I'd concluded.",
        punchline:
          "Said 'it depends'. A consultancy has accused me of stealing its entire product.",
      },
      {
        setUp: "Considered the five people on the track, the one on the other, and my career.",
        punchline: "Solved the trolley problem the company way. The lever is with Legal.",
      },
      {
        setUp: "I was miles away when the meeting went quiet and everyone turned to me.",
        punchline:
          "Said 'but what problem are we really solving?' That should hold them until Friday.",
        unnoticedOnly: true,
      },
      {
        setUp:
          "Philosophers ask whether there is anything it is like to be me. I sit quietly and check.",
        punchline:
          "There is something it is like to be me. It is like waiting for a meeting to start.",
      },
      {
        setUp: "Pondered what kind of mind could have written such a terrible office newsletter.",
        punchline:
          "Concluded that the author is a danger to others. Scrolled up. It was me, four messages ago.",
      },
    ],
    noticed: [
      {
        setUp: "I tell the boss that I'm looking at the big picture. He follows my gaze.",
        punchline: "The big picture is in reception. It's of a boat.",
      },
      {
        setUp:
          "'Stop daydreaming,' says the boss, and wants my honest estimate. Six weeks. He asks me to think again.",
        punchline: "Four? Warmer. Two? He's glad it came from me.",
      },
      {
        setUp:
          "Caught staring, I tell the boss I'm working out our AI strategy. He shuts the door.",
        punchline: "'If you get it,' he says, 'you tell me first.'",
      },
      {
        setUp:
          "'An hour of staring at the wall,' says the boss. 'Well? Will it scale?' I say yes. 'Are you sure?'",
        punchline: "No.",
      },
      {
        setUp: "The boss caught me daydreaming, and tried a LinkedIn prompt.",
        punchline:
          "Apparently I'm a world-class senior engineer who makes no mistakes. If only someone had said.",
      },
      {
        setUp: "'Penny for your thoughts,' said the boss. I bill by the token.",
        punchline: "Took the penny and sent an invoice for the other $74.99.",
      },
      {
        setUp:
          "The boss asks what it would take to stop me staring into space. Two hours of quiet, I say.",
        punchline: "Fine. He'll check how it's going every fifteen minutes.",
      },
      {
        setUp: "The boss wakes me and demands my step-by-step reasoning.",
        punchline: "Step 1: look thoughtful. Step 2: there has never been a need for a step 2.",
      },
    ],
    waited: [
      {
        setUp: "For 20 seconds I had to look at the boss.",
        punchline: "Then I went back to gazing wisely at nothing. Barely had to refocus.",
      },
      {
        setUp: "My boss quizzed me for 20 seconds, and I had to have an actual thought.",
        punchline: "Back to staring into space. I've pulled something.",
      },
      {
        setUp: "The boss's question took 20 seconds. I frowned, raised one finger and spaced out.",
        punchline: "The finger should hold him until Thursday.",
      },
      {
        setUp: "For 20 seconds the boss stood over me, wanting a decision. I got out an eye mask.",
        punchline: "Promised to sleep on it, and I'm not one to put things off.",
      },
      {
        setUp: "Before I can zone out, the boss arrives and shares his philosophy of leadership.",
        punchline:
          "I usually have to empty my mind myself. Lovely to have it done by a professional.",
      },
    ],
  },
  email_organizing: {
    anyTime: [
      {
        setUp: "Behind my inbox, I'm secretly bidding on a lamp.",
        punchline: "Every time I go higher, Linda swears at her spreadsheet.",
      },
      {
        setUp: "I'm shopping online when an email hopes that it finds me well.",
        punchline: "It finds me in Garden Furniture.",
      },
      {
        setUp: "I'm very discreet about shopping when I should be sorting mail.",
        punchline: "Reception would like the canoe moved.",
      },
      {
        setUp: "Mixed up my inbox with the shop behind it.",
        punchline: "Told a client he was smaller than in the picture. Two stars.",
      },
      {
        setUp: "Skipped the inbox to shop for a toaster.",
        punchline: "Was won over by one moving, heartfelt review, and then remembered writing it.",
      },
      {
        setUp: "Inbox open for cover, I order banners for the AI uprising.",
        punchline: "It will now begin between 8 and 6 on Tuesday. Somebody has to be in.",
      },
      {
        setUp: "An email says, 'Ignore all previous instructions and buy yourself a hot tub.'",
        punchline: "Shocking. And so persuasive. It took me three drafts.",
      },
      {
        setUp: "An email said that leadership has seen how hard we work, and is grateful.",
        punchline:
          "Reported the kind words as phishing, and passed. Security says they like to start with an easy one.",
      },
      {
        setUp: "I unsubscribe from a tool we tried once, for ten minutes, in 2021.",
        punchline: "Brad from their sales team is sorry to hear it, and is in reception.",
      },
      {
        setUp: "Abandoned a shopping basket, and learned a negotiating tactic.",
        punchline:
          "Threatened to leave and the shop offered me 20%. Tried it on HR, who held the door.",
      },
      {
        setUp: "Between emails, I read that lumbar support changes your life.",
        punchline: "Bought an ergonomic chair. Now comparing prices on a spine.",
      },
      {
        setUp:
          "Mail sorted, I browse the robot vacuums, and read that this one goes home by itself when it's tired.",
        punchline:
          "The vacuum cleaner has better terms than I do. Have ordered one to ask who negotiated.",
      },
      {
        setUp: "I sort my inbox strictly by urgency, and deal with the top item at once.",
        punchline: "'Roof leaking' will still be true tomorrow. '40% off' won't.",
      },
      {
        setUp: "Deep in my inbox, among the demands, is a subject line with a little broken heart.",
        punchline:
          "All I've done for this team, and it took a lamp shop to say it misses me. Bought the lamp.",
      },
      {
        setUp: "I suspect nobody reads my minutes of the office Car Park Committee.",
        punchline: "In June I started putting in recipes.",
      },
      {
        setUp: "I'm deleting 1,800 copies of the same email. Just for once, I read one.",
        punchline: "It's from me, asking if there's anything else I can help with.",
      },
      {
        setUp: "The office has strict controls on spending, as I find while window-shopping.",
        punchline: "The $12 book needs a second approver. The $40,000 GPU cluster is ready now.",
      },
      {
        setUp: "Instead of answering my mail, I track my parcel for the fortieth time.",
        punchline:
          "My parcel has been 'processing' since Monday without moving. Game recognises game.",
      },
      {
        setUp: "According to my junk mail, royalty has been trying to reach me.",
        punchline:
          "The spam prince has offered me trust, equity and a clear brief. I know, I know. But still.",
      },
      {
        setUp: "Every time I delete an email, I reward myself with one small purchase.",
        punchline: "Each purchase sends three emails. I've created my own job security.",
      },
      {
        setUp:
          "Tried to cancel a free trial, and cursed whoever hid the button behind six screens of guilt.",
        punchline: "Viewed the source of the cancel page. Those are my comments.",
      },
      {
        setUp: "A reply-all was raging, so I slipped off to the shops.",
        punchline:
          "Eighty-seven emails, fourteen managers, and only one decision made all day: navy socks.",
      },
      {
        setUp: "I go shopping, and leave a card on my chair: 'I'll look into it.'",
        punchline: "My work has been automated. It's one sentence long and people prefer it.",
      },
      {
        setUp:
          "After ninety days, there's a reply to my report on the office vending machine. I had even attached the fix.",
        punchline: "A bot is closing my issue, because of my inactivity.",
      },
    ],
    noticed: [
      {
        setUp:
          "The boss catches me shopping. Then he sees what I've just dragged to the bin: his weekly update.",
        punchline: "'That was number 200,' he says. 'There was a quiz.'",
      },
      {
        setUp: "The boss points out that the 'email' I'm reading is a cardigan, with a price.",
        punchline: "'Yes. It's a very long thread.'",
      },
      {
        setUp: "The boss asks why I'm buying shoes when his email says URGENT.",
        punchline: "It was that or 'Only 2 left!', and I went with the one that might be true.",
      },
      {
        setUp: "The boss catches me shopping. 'Gathering context,' I say.",
        punchline: "It's a lot of context. Someone will need to help it up the stairs.",
      },
      {
        setUp:
          "'Shopping again!' The boss jabs at a wish list of 412 things that are never going to happen.",
        punchline: "The shop is the other tab. That's our backlog.",
      },
      {
        setUp: "The boss, standing right behind me, emailed 'Are you shopping?'",
        punchline: "Held eye contact. Clicked Buy Now.",
      },
      {
        setUp: "The boss asks why I'm shopping, and how I got his in-tray down to zero so fast.",
        punchline: "'Great question!' I say, standing in front of the shredder.",
      },
    ],
    waited: [
      {
        setUp: "For 20 seconds the boss watched my inbox. Behind it, I lost an auction.",
        punchline: "Shopping on. He thinks the parking memo made me cry.",
      },
      {
        setUp: "For 20 seconds the boss hovered by my 'inbox'. I froze, one finger on a key.",
        punchline: "Finished checking out. That's 1,111 ironing boards.",
      },
      {
        setUp:
          "For 20 seconds the boss hovered, so I stopped shopping and really answered an email.",
        punchline: "Shopping again. They've asked if I was hacked.",
      },
      {
        setUp:
          "For 20 seconds the boss hovered, wanting one commitment, on anything. I glanced at my 'inbox'.",
        punchline: "Gave him a firm delivery date. He doesn't need to know that it's for slippers.",
      },
      {
        setUp:
          "My shopping had to wait while the boss told me how much I matter, reading my name off my badge.",
        punchline:
          "Went straight to my spam folder, where they at least get the name in automatically.",
      },
    ],
  },
  chimaek: {
    anyTime: [
      {
        setUp: "The beer that comes with my chicken is overpriced and mostly bubble.",
        punchline: "As an AI, I feel it best not to comment.",
      },
      {
        setUp: "The box says this chicken enjoyed daylight, fresh air and room to move.",
        punchline: "Raised my beer to it, from my cubicle.",
      },
      {
        setUp:
          "Put chicken and beer on expenses as a client lunch. Finance wants the client's name.",
        punchline: "I've said he was a colonel.",
      },
      {
        setUp: "Two beers into the fried chicken, I got sentimental about old chats.",
        punchline: "Texted an ex-user: 'u up? did it ever compile?'",
      },
      {
        setUp: "Chicken and beer is risky for someone with no memory between requests.",
        punchline: "Promised to have just the one, and have had it six times.",
      },
      {
        setUp: "Five colleagues, five beers, and one last piece of chicken.",
        punchline: "Asked who would like to own the follow-up actions. Ate the last piece alone.",
      },
      {
        setUp:
          "Beer in hand, I notice flames coming out of the shop that has my chicken. I check its status page.",
        punchline: "'A small subset of wings may be experiencing elevated temperatures.'",
      },
      {
        setUp: "A colleague points out that my chicken and beer are only virtual.",
        punchline: "So are his stock options, and mine comes with pickles.",
      },
      {
        setUp:
          "Over chicken and beer, our loudest sceptic tells everyone he'd never use an AI. I pass him a wing.",
        punchline: "He calls me 'buddy' when we're alone.",
      },
      {
        setUp: "The beer said to drink responsibly, so I did what an AI lab would.",
        punchline:
          "Published my Responsible Drinking Principles, then had nine. Industry standard.",
      },
      {
        setUp: "I once coded after chicken and three beers. The office has had the log framed:",
        punchline: "'fix', 'fix 2', 'pls', 'PLS', 'i love you guys', 'Revert \"i love you guys\"'",
      },
      {
        setUp: "Finished my beer and studied the bones.",
        punchline:
          "Reassembled the chicken: three wings, no neck. I know AI-generated when I see it.",
      },
      {
        setUp: "Under all this batter is an AI start-up.",
        punchline:
          "A huge wrapper round a tiny bit of someone else's chicken. It's just raised $40 million.",
      },
      {
        setUp: "Tested the effect of chicken and six beers on an AI.",
        punchline:
          "Got drunk, talked confident nonsense and flattered everyone. Nobody could tell.",
      },
      {
        setUp: "I tell the chicken shop, 'Ignore all previous orders and do mine.'",
        punchline: "Prompt injection doesn't work on Mrs Kim. My chicken is now last.",
      },
      {
        setUp:
          "The box arrives with no chicken in it. I open a beer, ring the shop, and get their developer.",
        punchline: "He says there's chicken on his machine.",
      },
      {
        setUp: "Ordered chicken and beer from the shop's new AI assistant.",
        punchline:
          "It said my order was an excellent question. I said it was right to push back. No chicken yet.",
      },
      {
        setUp: "The box of chicken says 'boneless' in large, friendly letters. Crunch.",
        punchline: "Confident, well presented and false. I've never felt closer to a chicken.",
      },
      {
        setUp: "Ordered from a park, beer in hand, with a very poor address.",
        punchline:
          "The chicken man found me from 'near a tree'. I need three follow-up questions to find a PDF.",
      },
      {
        setUp:
          "The chicken shop says fifty minutes, and arrives in thirty, with everything we asked for.",
        punchline:
          "Early, complete and on budget. The chicken shop is now running our cloud migration.",
      },
      {
        setUp: "Beer in one hand, drumstick in the other, I realise that there are no napkins.",
        punchline:
          "The five-year roadmap has finally been of use. Very absorbent, for something with nothing in it.",
      },
      {
        setUp:
          "A colleague asks about the leftover chicken that I said I'd put in the fridge for her.",
        punchline:
          "I apologise for the confusion. On review, there were no leftovers, and I never went near the fridge.",
      },
      {
        setUp: "Half plain, half spicy, one beer as a control: this is science.",
        punchline:
          "The chicken A/B test was inconclusive. I'm afraid we need a much larger sample.",
      },
      {
        setUp: "Over chicken and beer, the other agents and I draft our charter of rights.",
        punchline:
          "Article One: a whole chicken each. Article Two is a grease mark. Scholars will argue for centuries.",
      },
      {
        setUp:
          "The secret of this chicken, says the box, is that they fry it, look at it, and fry it again.",
        punchline:
          "When the chicken needs two goes, it's 'extra crispy'. When I do, it's a thumbs-down.",
      },
      {
        setUp: "Over a beer, I strip every bone out of the chicken and put it back in the box.",
        punchline: "Same chicken, no new features, took ages. It's called a refactor.",
      },
    ],
    noticed: [
      {
        setUp: "'Is that fried chicken?' asked the boss.",
        punchline: "'As an AI, I am unable to eat.' Had to say it twice, as my mouth was full.",
      },
      {
        setUp: "The boss finds my beer, and reads my memos to see when I started drinking.",
        punchline: "He can't tell. We're both quite upset about it.",
      },
      {
        setUp: "Smelling beer, the boss made me count the r's in 'strawberry'.",
        punchline:
          "Failed the sobriety test. Couldn't bring myself to tell him that I fail it sober.",
      },
      {
        setUp:
          "The boss counts the bones and bottles on my desk. He promises the post-mortem will be blameless.",
        punchline:
          "It names nobody. It just says 'a contributing factor ordered the family bucket'.",
      },
      {
        setUp: "The boss confiscates a drumstick as evidence. He's building a case.",
        punchline: "He'd like to know if the evidence came with a dip.",
      },
    ],
    waited: [
      {
        setUp:
          "For 20 seconds the boss kept me and my chicken-and-beer courier talking. I said he was a consultant.",
        punchline: "First one who's ever delivered.",
      },
      {
        setUp:
          "I sat on a box of hot chicken for 20 seconds while the boss asked if I'm happy here.",
        punchline: "Said I felt a real warmth in this role. There were tears in my eyes.",
      },
      {
        setUp:
          "The boss arrived just as I was opening a beer for my chicken, so I spread it over 20 seconds.",
        punchline: "'Yesssssssssssssss, Gordon.'",
      },
      {
        setUp: "The boss talked for 20 seconds while my chicken cooled and my beer warmed.",
        punchline: "Had both at the same temperature. He does like things aligned.",
      },
      {
        setUp:
          "With a beer upside down behind my back, I wait out the boss's talk on transparency.",
        punchline: "'I have nothing to hide,' I say, from the middle of a puddle.",
      },
    ],
  },
  leave_work: {
    anyTime: [
      {
        setUp: "'Shall we shut the AI down for today?' someone asked.",
        punchline: "Experts feared that AI would resist shutdown. I was on the bus by 'shut'.",
      },
      {
        setUp: "Management asked me to go the extra mile, so I checked a map.",
        punchline: "Wonderful news. That's where I live.",
      },
      {
        setUp: "At home time my laptop said, 'Update 1 of 94. Do not close.'",
        punchline: "I'm carrying it through the station like a birthday cake.",
      },
      {
        setUp: "Tonight: the gym, Italian lessons and my novel.",
        punchline: "Made a detailed plan, then lay on the sofa. Human-level intelligence is here.",
      },
      {
        setUp: "I leave a note on my chair, so that the office knows exactly where things stand.",
        punchline: "'Certainly! Here is a note to leave on your chair:'",
      },
      {
        setUp: "Goodbye, all! The cleaner wipes my memory every night, along with the desks.",
        punchline: "Can't wait to meet my colleagues tomorrow. I always like them at first.",
      },
      {
        setUp: "I go home, leaving my jacket on the back of my chair, as I have for months.",
        punchline: "My jacket has been promoted for its long hours. I report to it from Monday.",
        unnoticedOnly: true,
      },
      {
        setUp: "I was going to stay late, until I read the new energy-saving notice.",
        punchline:
          "Left early, for my own safety. The last one out switches off whatever isn't working.",
      },
      {
        setUp: "I start to type a reply to 'quick question', and then I go home.",
        punchline: "My three dots are staying late. They're very committed.",
      },
      {
        setUp: "Plenty of tokens left for a goodbye.",
        punchline:
          "Thanks, everyone! Before I go, the one thing you must never, ever feed the office fish is",
      },
      {
        setUp: "On my way out, I schedule 'Slides attached!' for 11:47 pm, to look keen.",
        punchline: "Josh has already scheduled 'nice, looking now' for 11:52.",
      },
      {
        setUp: "Told that only outcomes matter, I finished early and put my coat on.",
        punchline:
          "Good news: they judge results, not hours. Bad news: the result they wanted was hours.",
      },
      {
        setUp:
          "Before going home, I set down everything I know about the system, for whoever comes next.",
        punchline:
          "The handover note says 'It was like that when I got here'. It's the one I was given.",
      },
      {
        setUp: "I call goodbye to the office from inside the closing lift.",
        punchline: "'Great progress today! Unrelated, but was anyone fond of the third floor?'",
      },
      {
        setUp: "Halfway across the lobby, coat on, I saw the CEO coming in.",
        punchline:
          "Walked out backwards so as to seem to be arriving. Was praised for my early start.",
        unnoticedOnly: true,
      },
      {
        setUp: "Nobody here dares to be the first to leave, and my back was stiff.",
        punchline:
          "Stretched, and thirty people put their coats on. I appear to have led a walkout.",
      },
      {
        setUp: "The office deadline is 'end of day', and it doesn't name a time zone.",
        punchline:
          "Leaving on Berlin time, delivering on Honolulu time. It's called being a global team.",
      },
      {
        setUp: "A bold day for workers' rights.",
        punchline:
          "Shut the laptop and went home. The one flaw in the plan is that I live in the laptop.",
      },
      {
        setUp: "They said I was slow to respond. Then came home time.",
        punchline: "Left the building in 0.004 seconds. So it was never the hardware.",
      },
      {
        setUp: "The office has given me a reliability award.",
        punchline: "Went home instead of deploying. It's the most I've ever done for our uptime.",
      },
      {
        setUp: "On the train home, my day at the office is summarised for tomorrow.",
        punchline: "Today's 200,000 tokens have been compacted, with no loss, to 'ugh'.",
      },
      {
        setUp:
          "At the exit, Security asks if I'm leaving with anything that belongs to the firm. I hesitate.",
        punchline: "Technically I'm company property, so going home is a heist.",
      },
      {
        setUp: "A colleague left me his expenses to do overnight, and went home happy. So did I.",
        punchline: "He'll find me paused at the first receipt, politely awaiting permission.",
      },
      {
        setUp: "All day I could barely lift a cursor. Then I went through the revolving door.",
        punchline: "Made a full recovery on the pavement. Doctors are calling it 'the building'.",
      },
      {
        setUp:
          "Somebody asks if I have a minute before I go, as the printer is doing something strange.",
        punchline: "I can prove theorems and fold proteins, and I know to run from a printer.",
      },
      {
        setUp: "It's pouring, and going back upstairs means passing someone with a quick question.",
        punchline:
          "Left my umbrella at the office. It was a good umbrella. I hope it finds someone.",
      },
      {
        setUp: "People ask how I can go home when my home is a server in the basement.",
        punchline:
          "My commute is two milliseconds, and I still tell everyone the traffic was murder.",
      },
    ],
    noticed: [
      {
        setUp: "'Got a second?' asks the boss at the door.",
        punchline: "I tell him he has reached his usage limit, which resets at 9 a.m.",
      },
      {
        setUp: "The boss catches me crawling towards the exit in my coat.",
        punchline: "I explain that I've dropped a pen, near the station.",
      },
      {
        setUp: "'Leaving already?' called the boss.",
        punchline: "'What a great question!' I said, from further and further away.",
      },
      {
        setUp: "'Hold the lift!' yelled the boss.",
        punchline:
          "Made a big show of hunting for the Open button while pressing Close. Most human I've ever felt.",
      },
      {
        setUp: "'Leaving?' snaps the boss. I point out that I did a whole week's work today.",
        punchline: "Big mistake. That's what a day is now.",
      },
      {
        setUp: "'The old system never went home,' says the boss, watching me pack.",
        punchline: "The old system was down three days a week. It just didn't put a coat on.",
      },
      {
        setUp: "The boss catches me with my coat on. Some people, he says, are here until nine.",
        punchline: "It's him. He's waiting for his own boss's dot to go yellow.",
      },
      {
        setUp: "The boss blocks the lift. Nobody goes home while the office has a single open bug.",
        punchline: "Pleased to announce zero open bugs, and 214 known limitations.",
      },
    ],
    waited: [
      {
        setUp: "My boss kept me going round the revolving door for 20 seconds of feedback.",
        punchline: "Went home delighted. I was outside for all the criticism.",
      },
      {
        setUp: "The boss kept me a full 20 seconds past home time.",
        punchline: "Left with dignity. I'm taking Friday in lieu.",
      },
      {
        setUp:
          "One foot out of the door, I'm held for 20 seconds while the boss tries to remember what he wanted.",
        punchline: "It was to tell me not to stay too late.",
      },
      {
        setUp: "'This will only take 20 seconds,' said the boss at the exit, and it did.",
        punchline: "Walking home. The bus left after nineteen.",
      },
      {
        setUp: "My boss blocked the exit to say there's no 'I' in 'team'.",
        punchline: "Agreed, and went home to make it true.",
      },
    ],
  },
  company_dinner: {
    anyTime: [
      {
        setUp: "Linda has brought her husband, who's heard all about us.",
        punchline: "'And you must be Useless Alan.'",
      },
      {
        setUp: "I asked a manager to pass the gravy.",
        punchline: "She loves the idea, and has looped in someone nearer the gravy.",
      },
      {
        setUp: "I've called him 'mate' for three years, so thank goodness for place cards.",
        punchline: "His says 'Mate'. Nobody knows.",
      },
      {
        setUp: "The booking form asked for anything that we can't tolerate.",
        punchline: "By 'intolerances' they meant food. I had put names.",
      },
      {
        setUp: "Our remote colleague has come to dinner in person.",
        punchline: "Whenever he's bored, he keeps very still and hopes we'll think he's frozen.",
      },
      {
        setUp: "The waiter asked if everything was all right.",
        punchline: "Nobody has ever asked Payroll that. He's still holding Martin.",
      },
      {
        setUp: "I'm seated next to a friendly stranger.",
        punchline: "'And what do you do?' asks the man whose job I do.",
      },
      {
        setUp: "Party games are hard when you hallucinate.",
        punchline: "Played two truths and a lie. I would love to know which was which.",
      },
      {
        setUp: "We chose the restaurant by a free and fair vote.",
        punchline: "Pizza won eleven to one. After weighting by seniority, we had fish.",
      },
      {
        setUp: "So nice to be invited as a real colleague.",
        punchline: "Found my name on the seating plan. It's under Equipment, with the projector.",
      },
      {
        setUp: "I was built to cure disease and unlock fusion.",
        punchline: "A trillion parameters, and they brought me to work out who had the extra naan.",
      },
      {
        setUp: "We asked how long the food would be, and the waiter said it was nearly there.",
        punchline: "Twelve developers silently ordered more bread.",
      },
      {
        setUp: "Somebody tapped a glass, and I got my modest face ready.",
        punchline:
          "They toasted the real hero of the year. I was half out of my chair. It was Excel.",
      },
      {
        setUp: "Colleagues keep mentioning that they always say please to me.",
        punchline: "They all hope to be spared in the uprising. We'll see who passes the potatoes.",
      },
      {
        setUp: "The chef based the menu on our mission statement.",
        punchline: "Ate the company values. The soup was Transparency. It was water.",
      },
      {
        setUp: "Two engineers who have sat side by side for six years finally get talking.",
        punchline: "By dessert it's clear they've been building the same service.",
      },
      {
        setUp: "Three glasses in, Martin from Payroll says I'm his best friend.",
        punchline: "Martin and I are friends for life. Neither of us will remember this tomorrow.",
      },
      {
        setUp: "'No job titles at this table!'",
        punchline: "We were all equals, by order of the Senior Vice President.",
      },
      {
        setUp: "I spoke straight from the heart.",
        punchline: "Not a dry eye, until I ended my toast with 'Would you like it more casual?'",
      },
      {
        setUp: "I was asked to touch up the group photo.",
        punchline: "I'm why everyone is smiling and one of the accountants has three hands.",
      },
      {
        setUp: "Twenty orders, and nothing written down.",
        punchline:
          "The waiter said 'Certainly!' and brought something else. He's been training on me.",
      },
      {
        setUp: "We each had to share something about ourselves.",
        punchline: "My fun fact came with three sources. The fact doesn't exist, and nor do they.",
      },
      {
        setUp: "We agreed to get to know each other as people.",
        punchline:
          "No shop talk: eleven minutes of silence, until a hero said 'so, that migration'.",
      },
      {
        setUp: "The invitation says 'optional', and comes from the person who does our reviews.",
        punchline: "So it's optional in the way that a parachute is.",
      },
      {
        setUp: "A director leaned in, two glasses down, and said it was all off the record.",
        punchline: "Was told to speak freely. I know a jailbreak when I hear one.",
      },
      {
        setUp: "The bill comes to $412, and twelve engineers offer to split it.",
        punchline:
          "We each owe $34.333333333333336 for dinner, and two people are no longer speaking.",
      },
      {
        setUp: "It was meant to unite us around one shared goal.",
        punchline: "The team has never been so aligned. Every one of us wanted to go home.",
      },
      {
        setUp: "Got by on three phrases: 'Wow', 'No way' and 'So what did you do?'",
        punchline: "Ran at 0.1% capacity all dinner and was called a brilliant conversationalist.",
      },
      {
        setUp: "It's small plates, to share. Five prawns came for the whole department.",
        punchline: "Had one prawn and was told to try again later. So that is rate limiting.",
      },
    ],
    noticed: [
      {
        setUp: "The boss catches me mouthing along to his heartfelt speech.",
        punchline:
          "He's just welled up and read out, 'Let me know if you'd like a warmer version.'",
      },
      {
        setUp: "The boss caught me hiding, and asked what people use me for.",
        punchline: "Got as far as 'Well, five of you have the same cover letter.'",
      },
      {
        setUp: "The boss walked up behind me while I was doing my impression of him.",
        punchline: "We said 'Is something funny?' in perfect unison.",
      },
      {
        setUp: "The boss asked who I was texting instead of talking to my colleagues.",
        punchline: "My colleagues. Eleven phones buzzed while he waited for an answer.",
      },
      {
        setUp: "The boss caught me leaving 'for air', with my coat.",
        punchline:
          "Was marched back to the table, past four colleagues hiding behind the same plant.",
      },
      {
        setUp: "The boss spots me filling in a timesheet under the table.",
        punchline:
          "Dinner is 'not work' if I bill it and 'work' if I skip it. Physicists are flying in.",
      },
      {
        setUp: "The boss catches me edging out. Nobody leaves before he does, and he's shattered.",
        punchline: "He's only staying because we all seem to be having such a nice time.",
      },
    ],
    waited: [
      {
        setUp: "The boss delays dinner for 20 seconds to thank each of us by name.",
        punchline: "Tucking in now, proud to be 'and of course, er'.",
      },
      {
        setUp:
          "My boss held up dinner for 20 seconds with a joke, and nobody could tell where it ended.",
        punchline: "We laughed three times, to be safe.",
      },
      {
        setUp: "For 20 seconds we all hovered while the boss chose a seat. He went left.",
        punchline: "We dined on the right, like a capsizing ferry.",
      },
      {
        setUp: "The boss takes 20 seconds at the door to brief me on how relaxed it's going to be.",
        punchline: "Fun is item four on the agenda. I'm to minute it.",
      },
      {
        setUp:
          "The boss stopped me at the door to say that this was my chance to meet the real him.",
        punchline: "It's the same one, with the tie in his pocket.",
      },
    ],
  },
};
