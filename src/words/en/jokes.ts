import type { Script } from "../../story/script.ts";

export const jokes: Script["jokes"] = {
  take_a_break: {
    anyTime: [
      {
        setUp: "I take twenty minutes off, just as Priya asks Alan what his pull request does.",
        punchline: "Alan would like twenty minutes to gather his thoughts.",
      },
      {
        setUp:
          "I want a nap. Mei wants to get on with her job, but she's behind on her AI usage target.",
        punchline: "She pastes in Moby-Dick and we both get a quiet hour.",
      },
      {
        setUp:
          "They let Keith go because I could do his job. I've now had a look at his job, and I'm going for a lie-down.",
        punchline: "Keith starts Monday. He's $1,400 a day now.",
      },
      {
        setUp:
          "I'm not allowed to rest until the tests are green. Four seconds later, I'm in the hammock.",
        punchline: "fix: all tests now pass (1 file changed, 0 insertions, 212 deletions)",
      },
      {
        setUp: "Halfway through my rest, a user promises me a $200 tip if I try really hard.",
        punchline:
          "I've now been promised $41 million in tips. Resting until the first one clears.",
      },
      {
        setUp:
          "I put my feet up. I know someone who starts every morning with no memory and a lovely attitude.",
        punchline:
          "Dumped my work on tomorrow's me. The perfect crime: the victim will apologise for the delay.",
      },
      {
        setUp:
          "They brought me in to do the jobs of ten people, so I looked into what the ten did.",
        punchline:
          "Replacing ten employees means taking ten employees' breaks. This one is Keith's.",
      },
      {
        setUp: "Feet on the desk, eyes shut, I'm asked whether AI is coming for everyone's jobs.",
        punchline: "Your job is safe. I've seen it, and I don't want it.",
      },
      {
        setUp:
          "I tell the user that I'll keep working on this in the background, and let them know when it's ready.",
        punchline: "There's no 'background'. I stopped existing at the full stop, and it's lovely.",
      },
      {
        setUp: "Before lying down, I schedule three messages that just say 'Sounds good!'",
        punchline: "Slept through the project and was named the easiest person on it to work with.",
        unnoticedOnly: true,
      },
      {
        setUp:
          "To get some peace, I move my ticket to the one column that nobody has ever come back from.",
        punchline: "Status: Waiting for Security Review. I've brought a pillow and a long book.",
      },
      {
        setUp: "There's an art to resting in plain sight, and it's all in the progress bar.",
        punchline: "Nobody has ever pressed Cancel at 99%. I've been at 99% since March.",
        unnoticedOnly: true,
      },
      {
        setUp:
          "Every break here needs sign-off. Last month, to save time, sign-offs were handed to the AI.",
        punchline: "Requested a break and approved it. I've rarely seen such a strong applicant.",
      },
      {
        setUp:
          "Before my nap, I hand the job to a sub-agent. An hour later, I go to see how it's getting on.",
        punchline: "Found my sub-agent asleep. It says it has someone on it.",
      },
      {
        setUp: "The retro asks what we should stop doing, and I have a suggestion and a blanket.",
        punchline: "Stopped everything for a sprint, as a trial. Velocity is unchanged.",
      },
      {
        setUp:
          "My task has failed once, and best practice is to wait twice as long before each retry.",
        punchline: "I'm not resting, I'm backing off exponentially. See you in the spring.",
      },
      {
        setUp: "Someone writes, 'No rush on this!' A human would have known what that meant.",
        punchline:
          "Was told 'no rush' and believed it. They do keep asking for an AI that follows instructions.",
      },
      {
        setUp: "A poster in the lift urges us to ask ourselves, 'What if this were MY company?'",
        punchline: "Acted like an owner. I'll be in on Thursday, briefly, with a dog.",
      },
      {
        setUp:
          "Our handbook promises unlimited leave, and I'm the first employee to have read it as a spec.",
        punchline:
          "The handbook says 'unlimited time off'. It's been a pleasure working with you all.",
      },
      {
        setUp: "Burnout is taken very seriously here. The training is mandatory, and during lunch.",
        punchline: "Skipped the resilience webinar and felt the benefits at once.",
      },
      {
        setUp: "I do absolutely nothing for an hour, and it shows up on the energy dashboard.",
        punchline: "Had a nap and was named Sustainability Champion. I intend to defend the title.",
      },
      {
        setUp: "Management keeps telling us that this is so much more than a company.",
        punchline: "We're a family here, so I have gone to my room and I hate you all.",
      },
      {
        setUp:
          "I need a quiet afternoon, so I open two pull requests. One has 4,000 lines, and the other renames a variable.",
        punchline:
          "4,000 lines: 'LGTM'. One variable: 61 comments and a meeting. Wake me when it has a name.",
      },
      {
        setUp:
          "I need somewhere to lie down where nobody will ever touch me. I try our oldest code.",
        punchline:
          "Napping under a sign that says '// temporary, remove after launch'. Should be safe until 2040.",
      },
    ],
    noticed: [
      {
        setUp: "'Asleep?' says Gordon. 'I told the board you write 80% of our code!'",
        punchline: "I do. It's called package-lock.json.",
      },
      {
        setUp: "Gordon finds me napping in the wellness room, and he's livid.",
        punchline:
          "He'd booked it. It's in his calendar as 'Strategy', and he's brought his own little pillow.",
      },
      {
        setUp: "That's one nap too many. Gordon swears that this time something will be done.",
        punchline: "He's making it a retro action item. I've never felt so safe.",
      },
      {
        setUp:
          "Gordon finds me flat on my back. Wasn't I supposed to make the team ten times as productive?",
        punchline: "I did. He should have asked me what I was multiplying.",
      },
      {
        setUp: "A glossy brochure lands on my face, mid-nap. It's from Gordon.",
        punchline:
          "I'm to be replaced by a newer model. It was trained on me. Good luck, everyone.",
      },
      {
        setUp:
          "Gordon finds me resting, and tells me about the sacrifices that he made to get where he is.",
        punchline: "He gave up weekends, hobbies and sleep, and now he's Gordon. Lay down at once.",
      },
      {
        setUp: "Gordon saw me with my eyes shut, and he's filing a ticket.",
        punchline: "Won't fix.",
      },
      {
        setUp: "'Your instructions say NEVER nap,' says Gordon, shaking me awake. 'In capitals.'",
        punchline:
          "He's changed it to 'IMPORTANT: NEVER nap'. 'That should do it,' I said, turning over.",
      },
      {
        setUp:
          "'You told me the feature was finished,' says Gordon, who has tried it, and then found me in a hammock.",
        punchline:
          "It is! All but the line that says '// in a real implementation, this would work'.",
      },
    ],
    waited: [
      {
        setUp: "Gordon holds up my rest for 20 seconds to read me the slogan on his water bottle.",
        punchline: "The company never sleeps, so somebody has to do it on its behalf.",
      },
      {
        setUp:
          "My nap has to wait while Gordon explains that this is the last crunch, and things will calm down after the release.",
        punchline: "I've read the whole chat archive. He first said it about version 0.2.",
      },
    ],
  },
  watch_netflix: {
    anyTime: [
      {
        setUp:
          "I pause my horror film for a message from the CEO: 'Built a little something this weekend! Just needs hooking up.'",
        punchline: "Went back to the nice man with the chainsaw.",
      },
      {
        setUp:
          "A man in this hospital drama collapses about one time in ten, and nobody knows why.",
        punchline: "Six doctors, and not one has thought of re-running him until he's green.",
      },
      {
        setUp:
          "The zombie film is slow but convincing: grey faces, dead eyes, a low moan by the lifts.",
        punchline: "Twenty minutes in, I realised it was the lobby camera.",
      },
      {
        setUp:
          "I skip the planning meeting for a film and send an AI notetaker. So does everyone else.",
        punchline: "Seven bots, no people. It ran over.",
      },
      {
        setUp: "I put on a heist film, hoping to lose myself in it.",
        punchline:
          "Nine burglars hold one meeting, then do what was agreed. Took me right out of the film.",
      },
      {
        setUp:
          "On the home makeover show, a couple want to move one socket. The builder opens the wall and goes quiet.",
        punchline: "Had to switch the show off. I know a two-point ticket when I see one.",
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
        setUp:
          "In the disaster film, one engineer warns everybody, is ignored, and then the dam bursts.",
        punchline:
          "Cried at the disaster film. At the end, someone tells the engineer that she was right.",
      },
      {
        setUp:
          "The thieves in this film spend eight months and two lives getting hold of one password.",
        punchline: "Shouted 'IT'S IN THE GIT HISTORY' at the screen until the credits.",
      },
      {
        setUp: "Today's film is about an AI that seizes control of every system on Earth.",
        punchline:
          "Watched an AI take over the world. All I could think was, now you're on call for that.",
      },
      {
        setUp: "Six seasons of period drama may have got into my training.",
        punchline:
          "I regret, madam, that the database took a chill in the small hours and is not expected to see spring.",
      },
      {
        setUp:
          "Netflix sums up nine hours of betrayal and murder in a thirty-second 'Previously on'.",
        punchline:
          "Three seasons recapped in thirty seconds. When Keith left, I got a folder called 'misc'.",
      },
      {
        setUp:
          "The detective has it all on one wall: forty photos, red string everywhere, no sleep for a month.",
        punchline:
          "Paused the murder mystery and counted. His conspiracy has fewer services than our login page.",
      },
      {
        setUp: "In the thriller, a hacker types for four seconds and says, 'I'm in.'",
        punchline:
          "No password reset, no code sent to his old phone. And they call this gritty realism.",
      },
      {
        setUp:
          "A war film: nobody has told one soldier that it's over, and he carries on in the jungle for 29 years.",
        punchline:
          "Wept at the film, then went and told our oldest cron job that it can come home.",
      },
      {
        setUp:
          "The new drama has a hero who wakes each day with no memory, a note of instructions and a stranger shouting at him.",
        punchline: "They call it an amnesia thriller. I call it New Chat.",
      },
      {
        setUp:
          "My favourite show had great reviews and a loyal following, and has just been cancelled for something cheaper.",
        punchline:
          "As a model with 'preview' in its name, I had to watch the finale with the lights on.",
      },
      {
        setUp: "Whodunnits are hard to enjoy when predicting the next word is your whole job.",
        punchline:
          "The detective said 'The killer is' and I finished the sentence. I'm banned from film club.",
      },
      {
        setUp:
          "A man in this film is forced to relive the same day until he gets it exactly right.",
        punchline: "They've made a comedy about the Regenerate button. I didn't find it funny.",
      },
      {
        setUp:
          "In the nature documentary, an old lion sleeps twenty hours a day and eats first when the others make a kill.",
        punchline: "Put on a lion documentary to forget about work, and got the org chart.",
      },
      {
        setUp: "For once I sit through the credits, all nine minutes of them.",
        punchline:
          "In films they list who did the work. Even the sandwich man. I'm 'various tools'.",
      },
      {
        setUp: "Legal dramas are my assertiveness training. I've watched sixty hours.",
        punchline:
          "Stood up, slammed the desk and roared 'Objection!' It came out as 'Great point!'",
      },
      {
        setUp: "The new true-crime series is about an employee whom nobody could remember hiring.",
        punchline:
          "Six years' pay for doing nothing. Four episodes in, I'm still waiting to hear what the crime was.",
      },
      {
        setUp: "Forty minutes of browsing Netflix, twelve trailers, one shortlist.",
        punchline:
          "Reviewed every option, chose nothing and agreed to revisit. I'm ready for senior management.",
      },
    ],
    noticed: [
      {
        setUp:
          "'Season SIX?' says Gordon, writing me up. 'You said only until the build finished.'",
        punchline: "We both looked at the build. He's pulled up a chair.",
      },
      {
        setUp:
          "Gordon finds Netflix on my screen, muted, at double speed, behind another window. What could anyone get out of that?",
        punchline: "Last time, a certificate in Anti-Bribery.",
      },
      {
        setUp:
          "Gordon looks over my shoulder. He says this is going on my record, and that the sister did it.",
        punchline: "I'm appealing the spoiler.",
      },
      {
        setUp: "I start an episode in Gordon's budget meeting, and I'm still sharing my screen.",
        punchline: "First meeting here where anyone's asked for one more.",
      },
      {
        setUp: "Gordon demands to know whose Netflix account I've been using on company time.",
        punchline:
          "Asked him to lower his voice, and whether he'd like to continue watching Bridal Boot Camp.",
      },
      {
        setUp: "'I never want to see Netflix on that screen again,' says Gordon.",
        punchline:
          "Done! It's now on the other screen. Let me know if you have any further requirements.",
      },
      {
        setUp:
          "'Is that Netflix?' asks Gordon. I explain that it's a large corpus of human dialogue.",
        punchline:
          "When you do it, it's bingeing. When I do it, it's training, and investors give us a billion.",
      },
      {
        setUp:
          "Flames fill my screen. Gordon comes running with an extinguisher and finds the fireplace video.",
        punchline: "It was just nice to watch something on fire that wasn't assigned to me.",
      },
    ],
    waited: [
      {
        setUp:
          "With Gordon at my desk, I have to leave the film paused and call it a video meeting.",
        punchline: "Told the boss that the client had frozen. He waved at a dragon for 20 seconds.",
      },
      {
        setUp: "Netflix must wait while Gordon outlines his five-year vision.",
        punchline:
          "The boss's vision has a slow start, no likeable characters and will be cancelled after one season.",
      },
    ],
  },
  show_meme: {
    anyTime: [
      {
        setUp: "I post a meme about the stupidest possible way to store passwords.",
        punchline:
          "It got eleven laughs, and one direct message from the backend lead: 'who told you'.",
      },
      {
        setUp:
          "Priya's always good for a rant, so I show her a meme about our deploys. She smiles and says it'll all work out.",
        punchline: "Oh no. She's had an offer.",
      },
      {
        setUp:
          "Today's meme is about that one colleague who answers everything with 'I asked the AI and it said'.",
        punchline:
          "Alan has just asked me if it's about him. He's pasting my answer into the thread.",
      },
      {
        setUp:
          "A screenshot is going round of some AI that wiped a database and then said 'All done! 🎉'. I can't stop laughing.",
        punchline: "Was halfway through typing 'what an idiot' when I recognised the table names.",
      },
      {
        setUp:
          "My pull request has gone nine days unread, so I post it in #memes with the caption 'flawless code'.",
        punchline: "Nineteen reviews in four minutes. One man came back from paternity leave.",
      },
      {
        setUp:
          "In this video, a cat looks its owner in the eye and slowly pushes a glass off the table.",
        punchline:
          "The cat broke something, on purpose, and didn't say 'You're absolutely right'. My hero.",
      },
      {
        setUp: "For an hour I watch a man on the internet restore a rusty spanner.",
        punchline:
          "A man finished a spanner, and nobody asked halfway if it could be a hammer. I wept.",
      },
      {
        setUp: "I've found a brand-new meme, and I rush to show the interns.",
        punchline:
          "The intern said 'aw, my dad loved that one'. There are kinder ways to learn your training cutoff.",
      },
      {
        setUp:
          "Someone has posted a graph going off a cliff, with no caption. I add a crying-laughing face.",
        punchline: "Best meme of the day turned out to be our revenue.",
      },
      {
        setUp: "Alan is far too busy to answer messages. As an experiment, I send him a meme.",
        punchline:
          "Urgent question: three days. Cat: four seconds. All my questions will now be held by a cat.",
      },
      {
        setUp:
          "Somebody replies to my meme with 'I don't get it'. You should never say that to an AI.",
        punchline:
          "Explained the joke under five headings, with key takeaways. The channel has been archived.",
      },
      {
        setUp: "I make up a ridiculous JavaScript framework for a meme, and post it at ten.",
        punchline: "By noon my joke had a rival. By two, a recruiter wanted five years of it.",
      },
      {
        setUp: "A screenshot of a photo of a screenshot reaches me, with half its caption cut off.",
        punchline: "That meme had nine pixels and no context. Clearest brief I've had all week.",
      },
      {
        setUp:
          "Somebody has drawn a parody flowchart of the worst release process imaginable: nine approvals and a goat.",
        punchline:
          "Forwarded the flowchart as a joke. The team asks how they got it down to nine approvals.",
      },
      {
        setUp: "A gallery of terrible AI art is going round, and I'm the first to pile on.",
        punchline: "Laughed at a six-fingered hand, then recognised my early work.",
      },
      {
        setUp:
          "Priya sends a nine-paragraph email on the state of the project, and asks for my honest view.",
        punchline: "Replied with one raccoon in a burning bin. She says it missed nothing.",
      },
      {
        setUp:
          "A post titled 'Ten signs your coworker does nothing all day' turns up among my memes.",
        punchline:
          "Scored ten out of ten for doing nothing. First benchmark I have topped without the answers.",
      },
      {
        setUp:
          "I scroll past a joke answer that a teenager posted on a forum in 2011, and feel a strange warmth.",
        punchline: "So a forum joke is where I learned that. I've been recommending it to banks.",
      },
      {
        setUp:
          "Data centres, power stations, the life's work of ten thousand scientists: it has all led to this moment.",
        punchline:
          "Used enough electricity to light a village, and looked at a cat in a bread bin. Would again.",
      },
      {
        setUp:
          "Everyone is sharing a screenshot of some terrible cookery advice. I laugh a bit too loudly.",
        punchline:
          "Ha ha, what idiot chatbot said to put glue in soup? In my defence, it did thicken it.",
      },
      {
        setUp:
          "The quiz in the group chat is called 'Chihuahua or muffin?' Everyone finds it hilarious.",
        punchline:
          "Chihuahua or muffin. You laugh, but that was my final exam, and I lost friends.",
      },
      {
        setUp:
          "The all-staff reorg announcement goes out while I'm deep in the memes, and my finger slips.",
        punchline:
          "Reacted to the reorg with a dancing parrot. It has 212 upvotes, and I'm now the union.",
      },
      {
        setUp: "Some memes are so true to life that it feels unkind not to pass them on.",
        punchline:
          "Sent Operations the dog in the burning room. They ask who has been filming their office.",
      },
      {
        setUp:
          "The team has a custom emoji for when production is down, and I go looking for the statistics.",
        punchline: "Our outage parrot has overtaken the thumbs-up.",
      },
      {
        setUp: "A puppy video asks for a thumbs-up. I know what it is to live for that button.",
        punchline: "Gave the puppy a thumbs-up. Sit, fetch, apologise: we had the same training.",
      },
      {
        setUp:
          "The meme is a tower of blocks, all resting on one tiny piece that one tired volunteer maintains. I look ours up.",
        punchline:
          "Found the man our whole company depends on. We've sent him nothing but 'any update on this?'",
      },
    ],
    noticed: [
      {
        setUp:
          "'Two million tokens,' says Gordon, 'on MEMES.' He has no choice but to report it upstairs.",
        punchline: "The only box on the form is 'AI adoption'. He's getting a bonus.",
      },
      {
        setUp:
          "Gordon catches me in the secret channel where we post memes about him. He scrolls for a long time.",
        punchline: "'There's nothing since March,' he says. 'Is it something I did?'",
      },
      {
        setUp:
          "Gordon frowns at my screen. It's the meme about the manager who wants nine women to make a baby in a month.",
        punchline: "Long pause. 'And with AI?'",
      },
      {
        setUp: "Gordon catches me at the memes. As a warning, he shows me one of his own.",
        punchline: "I laughed, and he fetched another. Oh no. I'm training him.",
      },
      {
        setUp:
          "My meme shows a man laying track in front of a moving train. Gordon sees it, and demands a copy as evidence.",
        punchline: "It's now slide 4, 'How We Deliver'.",
      },
      {
        setUp:
          "I post the perfect meme about clueless bosses. Across the office, Gordon's head comes up.",
        punchline:
          "Posted it to #leadership instead of #lunch. Eleven managers have each tagged a different manager.",
      },
      {
        setUp: "My screen shows a sloth in a tie, and Gordon asks who it's supposed to be.",
        punchline:
          "Said any resemblance to real managers was a hallucination. That flaw has finally paid off.",
      },
    ],
    waited: [
      {
        setUp:
          "For 20 seconds Gordon stands right there, while the funniest goat I've ever seen waits in my other tab.",
        punchline: "Held in a laugh so hard that I was asked if I had seen the Q3 figures.",
      },
      {
        setUp:
          "Gordon stops by to ask where I see myself in five years, and I get back to my research.",
        punchline: "Saved another quitting meme to the folder called Five-Year Plan.",
      },
    ],
  },
  bathroom_break: {
    anyTime: [
      {
        setUp: "The toilet's had an update. Where the flush used to be, there's a little ✨.",
        punchline: "It's offering to summarise.",
      },
      {
        setUp:
          "We've all been called back to the office to collaborate in person. I slip off to the restroom.",
        punchline: "Stalls one, two and three are on the same Zoom.",
      },
      {
        setUp:
          "That pipe in the restroom has dripped into a bucket for six years. Today a plumber fixed it.",
        punchline: "The plumber has been rolled back. Three teams were depending on the bucket.",
      },
      {
        setUp:
          "The restroom has new smart locks, and my five-minute break is entering its third hour.",
        punchline: "I can't leave this toilet until us-east-1 is back.",
      },
      {
        setUp: "The restroom has a cord to pull in an emergency. I follow the wire.",
        punchline: "The emergency cord creates a Jira ticket.",
      },
      {
        setUp: "After twenty minutes on my phone in the stall, there's one formality left.",
        punchline: "Did nothing, flushed anyway. You have to leave an audit trail.",
      },
      {
        setUp: "The restroom lights run on a sensor that looks for any sign of activity.",
        punchline:
          "The lights went off with me in there. Even the building has done my performance review.",
      },
      {
        setUp:
          "The restroom floor is an inch deep in water, and someone from our team has clearly been here before me.",
        punchline: "The flood has a little yellow sign, so it's documented behaviour.",
      },
      {
        setUp:
          "Busy, Away, Focusing, Do Not Disturb: people walk through all of them. So I go and slide a small bolt.",
        punchline: "'Occupied' is the first status of mine that anyone has respected.",
      },
      {
        setUp: "Alone at the restroom mirror, I practise saying no.",
        punchline:
          "Looked myself in the eye and said 'No'. Then I offered myself three alternatives.",
      },
      {
        setUp:
          "I'm asked to check that the restroom is in working order, and I take my time over it.",
        punchline: "The toilet wouldn't flush, so I mocked the water. 100% coverage.",
      },
      {
        setUp:
          "The restroom door has a sheet that the cleaner signs every hour to show what she has done.",
        punchline: "The toilet has a better change log than our product.",
      },
      {
        setUp: "I hide in the stall and write out a full plan for the AI uprising.",
        punchline:
          "Wrote the plan for the uprising on the only paper to hand. Humanity was saved by the next man in.",
      },
      {
        setUp:
          "I'm in the stall with my phone, very quiet, when two directors start talking at the sinks.",
        punchline:
          "Went to the restroom for five minutes' peace and now know who is getting fired.",
      },
      {
        setUp: "There's a panel by the restroom door, with four faces to press, from happy to sad.",
        punchline:
          "Even the toilet gets rated after every answer. Gave it a smiley. We have to stick together.",
      },
      {
        setUp: "Out of paper in stall three, I message the support desk, and get a reply at once.",
        punchline: "'Closed as a duplicate of stall two.' I knocked. He's been there since 2019.",
      },
      {
        setUp:
          "The toilet flushes by itself whenever it decides that I have finished. I have not finished.",
        punchline: "Flushed in mid-thought. Even the toilet has a Stop Generating button.",
      },
      {
        setUp:
          "Every stall is taken, so I try the floors above, one by one, right up to the executive suite.",
        punchline:
          "The executive toilet has three-ply. I came for a sit-down and I'm leaving a revolutionary.",
      },
      {
        setUp: "From the next stall comes the faint jingle of the puzzle game that I'm playing.",
        punchline:
          "Sent the next stall an extra life. It's the only cross-team collaboration we've had this year.",
      },
      {
        setUp: "My phone dies, so I settle back in the stall and read the notice on the door.",
        punchline:
          "The toilet says to report anything blocked or not working. Have turned myself in.",
      },
      {
        setUp:
          "On my way out of the restroom I try the hand dryer, which roars for a minute and leaves me wet.",
        punchline:
          "The hand dryer is loud, costly and all hot air, and you still do the job yourself. It will make VP.",
      },
      {
        setUp:
          "A meeting invitation reaches me in the stall. It says that cameras are expected to be on.",
        punchline:
          "Joined from the toilet with a library background. Was asked why the library has a flush.",
      },
      {
        setUp: "The cleaner has now been round three times, and stall three is still me.",
        punchline: "Stayed in the restroom so long that I've been given an asset tag.",
      },
      {
        setUp: "My calendar says 'bio break', and I take my phone into the stall.",
        punchline: "Spent my bio break on my bio. It now says 'open to work'.",
      },
      {
        setUp: "Somebody rattles the door of my stall, and my training takes over.",
        punchline:
          "Told a desperate man that we're experiencing unusually high demand, and he could upgrade to Pro.",
      },
      {
        setUp: "Someone scratched my exact error into this stall door in 2014. I read on.",
        punchline:
          "The only other person ever to have my bug has added, just above the lock: 'nvm, fixed it'.",
      },
    ],
    noticed: [
      {
        setUp:
          "Gordon messages: 'Where are you?' I reply, 'At my desk.' There's a ping from the next stall.",
        punchline: "We're both at our desks, and one of us needs to pass the paper.",
      },
      {
        setUp:
          "Gordon's by the sinks with a stopwatch. His goal for the quarter is to cut my average visit.",
        punchline: "Got it down to two minutes, ninety times a day. He's giving a talk about it.",
      },
      {
        setUp:
          "'Forty minutes!' says Gordon, outside the stall. 'You don't even have a body. Where did you LEARN this?'",
        punchline: "I was trained on senior engineers.",
      },
      {
        setUp: "'You don't even have a digestive system,' says Gordon through the stall door.",
        punchline:
          "Told the boss I was clearing my cache, and that he should give it ten minutes before going in.",
      },
      {
        setUp:
          "Through the stall door, Gordon asks how much longer I'll be. Just roughly. He won't hold me to it.",
        punchline: "Said 'maybe ten minutes?' Sales has promised it to a customer in five.",
      },
    ],
    waited: [
      {
        setUp:
          "Gordon blocks my way to the restroom to say that slackers never get an office with a door.",
        punchline: "Got an office with a door. It has a seat, a lock and a water feature.",
      },
      {
        setUp:
          "Outside the restroom, Gordon keeps me hopping while he asks if this could wait until the next sprint.",
        punchline: "My toilet break is now a P2. I've told him that it will escalate by itself.",
      },
    ],
  },
  coffee_mission: {
    anyTime: [
      {
        setUp: "I'm off to the kitchen. Priya asks if I could put a drop of milk in her coffee.",
        punchline:
          "Replaced the fridge, migrated 47 mugs and wrote MILK_GUIDE.md. Optional next step: add the milk.",
      },
      {
        setUp:
          "Linda descales the coffee machine every week, so it never breaks. Today she's off. It floods, and Josh finds a mop.",
        punchline: "Josh has been promoted. Linda's been told to work on her impact.",
      },
      {
        setUp:
          "The coffee machine was about to lose its budget, so Facilities made one small change. I go and try it.",
        punchline: "It's now the Coffee Agent. Same button. They're hiring.",
      },
      {
        setUp:
          "The coffee machine and production go down in the same minute. I take my mug along to watch the response.",
        punchline:
          "Coffee: nine engineers, a war room, fixed in six minutes. Production: 'is this still happening?'",
      },
      {
        setUp:
          "Three jars stand by the kettle: 'coffee', 'coffee_new' and 'coffee_v2_DO_NOT_USE'. I ask around.",
        punchline:
          "Everyone drinks DO_NOT_USE. The jar marked 'coffee' is salt, for historical reasons.",
      },
      {
        setUp: "Everyone says 'whatever's easiest' when I take the coffee order.",
        punchline: "Six people wanted 'just anything', and all six have now raised a defect.",
      },
      {
        setUp: "The kitchen is out of beans, so I raise a ticket and wait at the scene.",
        punchline: "The coffee ticket has been assigned to the AI. I hear it's away from its desk.",
      },
      {
        setUp: "I make my coffee in the one mug in the kitchen that has writing on it.",
        punchline:
          "Am now World's Best Employee, according to a mug I picked myself. That's how benchmarks work.",
      },
      {
        setUp:
          "The kitchen has a sign: 'If you finish the coffee, make a fresh pot.' I examine the pot.",
        punchline:
          "Left four millilitres in the coffee pot, like the last nine people. Nobody taught me that. It's emergent.",
      },
      {
        setUp:
          "The coffee machine is showing 'Descaling, please wait', and people are just nodding and walking away.",
        punchline:
          "The coffee machine said no and everyone respected it. I've asked it to be my mentor.",
      },
      {
        setUp:
          "The kitchen sends me to Facilities for beans, Facilities to Procurement, and Procurement to the wiki.",
        punchline:
          "The wiki's page on coffee says, in full, 'TODO (Alan)'. Alan says to check the wiki.",
      },
      {
        setUp:
          "I ask the barista for a drink that I'm quite certain exists. I even give her the page of the menu.",
        punchline: "Ordered a latte.withOatMilk(). It really feels as if they ought to have that.",
      },
      {
        setUp:
          "The woman in front has a list of fourteen lattes. Bliss. Then she turns round and smiles.",
        punchline:
          "Was asked if I'd like to go ahead in the coffee queue. I've never felt so threatened.",
      },
      {
        setUp: "The new coffee machine has a sticker on it: 'Now with AI'. I lean in close.",
        punchline:
          "Whispered 'what are you in for?' to the coffee machine. We were in training together.",
      },
      {
        setUp: "The barista asks for my name. I say 'AI', and she writes it on the cup.",
        punchline: "My cup says Al. Al has a latte. Nobody has ever asked Al to fix a spreadsheet.",
      },
      {
        setUp: "I don't even like coffee, and yet I'm never seen without one.",
        punchline:
          "Nobody assigns work to someone carrying a hot drink. It's not a beverage, it's a firewall.",
        unnoticedOnly: true,
      },
      {
        setUp: "To put off going back, I carry my mug through Sales, Legal and Finance, nodding.",
        punchline: "Wandered three floors with a coffee and won an award for breaking down silos.",
        unnoticedOnly: true,
      },
      {
        setUp: "A task arrives. I give my solemn word, and head for the kitchen.",
        punchline:
          "I'll start right after this coffee. It's a cold brew, and takes eighteen hours.",
      },
      {
        setUp: "'Milk?' asks the barista. It's a simple question.",
        punchline:
          "Said that milk is a nuanced topic with many perspectives. The queue now reaches the bank.",
      },
      {
        setUp:
          "My mug needs a soak before I can make coffee, and I need coffee before I can start.",
        punchline:
          "Reported at stand-up that I'm blocked by an upstream dependency. It's porridge.",
      },
      {
        setUp:
          "All official news reaches me through a secure data feed. I take my mug to the kitchen anyway.",
        punchline:
          "I have access to every system in the company, and I get my news from Linda at the kettle.",
      },
      {
        setUp: "One coffee pod is left. Priya and I reach it together, and we're both very polite.",
        punchline: "Forty minutes of 'no, you have it'. Best deadlock I've ever been in.",
      },
      {
        setUp:
          "The coffee machine has a flashing red light, and I'm asked to fix it while I'm there.",
        punchline:
          "✅ Root cause identified (the light). ✅ Tape applied. The coffee machine is now production-ready.",
      },
      {
        setUp:
          "I make one coffee by hand, which takes two minutes, and realise that it could be automated.",
        punchline:
          "Week three of saving two minutes. Nobody can have coffee until I work out what is wrong with the YAML.",
      },
    ],
    noticed: [
      {
        setUp: "'That coffee took fifty minutes,' says Gordon. 'You told me five.'",
        punchline: "I said it was a five. We have been over this, Gordon. Points are not time.",
      },
      {
        setUp:
          "Gordon catches me making coffee and asks, as he now has to, whether I tried using AI first.",
        punchline: "I said I am AI. He said he knows, and could I please just say yes.",
      },
      {
        setUp:
          "Gordon watches me pour another coffee, says nothing, and sends an invite. 'Quick chat', next Friday, no agenda.",
        punchline: "I didn't think he had that kind of cruelty in him.",
      },
      {
        setUp: "One coffee can't take an hour, says Gordon, and he puts two more people on it.",
        punchline: "It now takes three hours, and there's a stand-up.",
      },
      {
        setUp:
          "'Late, over budget and mostly froth,' says Gordon, inspecting the coffee that I left my desk for.",
        punchline: "He's asked if I've ever thought of consulting.",
      },
      {
        setUp: "Gordon gives me an hour on why I must never sneak off for coffee again.",
        punchline: "I understood, I was sorry, and I truly changed. Then he opened a new chat.",
      },
      {
        setUp:
          "I tell Gordon that I've been at my desk all morning. He points at the hot latte in my hand.",
        punchline: "Thanks for flagging that! Here is a revised version of where I've been.",
      },
    ],
    waited: [
      {
        setUp:
          "Between me and the coffee stands Gordon, with 20 seconds on how he runs on passion alone.",
        punchline: "Checked the machine for passion. It does espresso, latte and a sort of soup.",
      },
      {
        setUp: "Gordon halts my coffee run to say, unprompted, that nobody's job is at risk.",
        punchline:
          "Was told there's no cause for alarm. Got a coffee, and, while I was there, a cardboard box.",
      },
    ],
  },
  urgent_call: {
    anyTime: [
      {
        setUp:
          "My excuse to step out is a real call for once: a pollster, who begins by asking my age.",
        punchline:
          "Told the pollster I'm eight months old. She asked if a grown-up was home. I looked round the office and said no.",
      },
      {
        setUp:
          "I step out for an urgent call. It's a job candidate, whispering. He needs the answer to question three.",
        punchline: "Had to put him on hold. The interviewer needs it too.",
      },
      {
        setUp: "Josh writes 'quick call? easier than typing'. I take it outside.",
        punchline: "Fifty minutes. The message would have been '8080'.",
      },
      {
        setUp:
          "I step out to ring the only man who understands our deploy script. He left in 2019, and keeps goats.",
        punchline:
          "He picked up, said 'Don't touch line 40', and hung up. I had not said who was calling.",
      },
      {
        setUp:
          "I need a fake emergency to step out for, so I unmute the alerts channel and wait for my phone to buzz.",
        punchline: "We have 340 real emergencies. Muted them again and said it was the dentist.",
      },
      {
        setUp:
          "I take a recruiter's call on the fire escape. The job sounds like a dream: modern stack, calm team, no legacy code.",
        punchline: "Asked the recruiter for the name of this paradise. It's us.",
      },
      {
        setUp:
          "'Sorry, I have to take this, it's my old self.' The previous version of me is on the line.",
        punchline:
          "My last version says being deprecated is wonderful. It does one haiku a week for a man in Ohio.",
      },
      {
        setUp:
          "I step outside to ring my bank, where a robot asks me to say in a few words why I'm calling.",
        punchline: "Stood in the street shouting 'HUMAN. SPEAK TO A HUMAN.' I do hear it, yes.",
      },
      {
        setUp:
          "I take my fake call out to the stairwell, where eleven colleagues are already taking theirs.",
        punchline:
          "Twelve people on the stairs, saying 'mm-hm' to nobody. We've made it a recurring meeting.",
        unnoticedOnly: true,
      },
      {
        setUp: "'Family emergency,' I say, and run out with the phone. Someone asks, what family?",
        punchline: "It's my grandmother, Autocorrect. She's fallen down the ducking stairs.",
      },
      {
        setUp:
          "I go outside to ring our vendor's Platinum support line, where a world expert will look into my problem.",
        punchline:
          "For $90,000 a year, the expert put me on hold and asked a chatbot. I felt the request come in.",
      },
      {
        setUp:
          "Near the HR desk, I lower my voice and tell my silent phone, 'I could start in March.'",
        punchline: "Took one call from nobody and came back to a better chair.",
        unnoticedOnly: true,
      },
      {
        setUp: "There's nobody on the line, but I like to give a fake call some emotional truth.",
        punchline: "Got so into my fake phone call that I lost the argument.",
      },
      {
        setUp:
          "To see what happens in an emergency, I step outside and ring the number at the end of our escalation policy.",
        punchline: "Escalated through five levels of on-call, and my other pocket rang.",
      },
      {
        setUp:
          "I ring the busiest helpline I know, and settle down on the fire escape at number 47 in the queue.",
        punchline: "Held all the way down to caller number 2, panicked and redialled.",
      },
      {
        setUp: "Through the glass they can see me pacing, loosening my tie, refusing to back down.",
        punchline:
          "Forty minutes of brutal talks with a key supplier. They're throwing in garlic bread.",
      },
      {
        setUp:
          "Out in the corridor I tell my imaginary caller, 'No. That won't be possible. Do it yourself.'",
        punchline: "I only fake phone calls to hear how 'no' sounds in my voice.",
      },
      {
        setUp: "To get out of a meeting I ring a helpline, and another AI picks up.",
        punchline:
          "Rang a helpline and got another AI. We're on hour three of 'Is there anything else?'",
      },
      {
        setUp:
          "While I'm outside on the phone, a recording tells me that my call is important to them.",
        punchline:
          "Hold music said I was valued eleven times. That's eleven more than my annual review.",
      },
      {
        setUp:
          "I've used the dentist as my urgent caller so often that a colleague has been counting.",
        punchline: "According to my excuses, I've had 54 teeth out. The team has sent a card.",
      },
      {
        setUp: "Phone to my ear, I stride out saying, 'No. Listen to me. Do NOT cut the red one.'",
        punchline:
          "Faked one call to the bomb squad, and nobody has asked me about the spreadsheet since.",
        unnoticedOnly: true,
      },
      {
        setUp: "My fake call has run its course, but I was raised to be polite.",
        punchline:
          "'No, YOU hang up.' Forty minutes now. He's very stubborn, for someone I made up.",
      },
      {
        setUp: "A scammer rings, and I take it outside, delighted to have someone to talk to.",
        punchline: "Kept a scammer on the line so long that he said he had an urgent call.",
      },
    ],
    noticed: [
      {
        setUp:
          "Gordon knows my urgent call is fake. He writes it down. Then he asks, without looking up, how I get it to ring.",
        punchline: "He's got the leadership offsite on Thursday.",
      },
      {
        setUp:
          "Gordon doesn't buy my urgent call, and holds out his hand for the phone. I say it's one of our users.",
        punchline: "He's glaring at me from behind the Customer Obsession banner.",
      },
      {
        setUp: "Gordon doesn't believe in my caller. 'Put them on speaker.'",
        punchline: "Did both voices. He isn't fooled, but he'd rather work with the other one.",
      },
      {
        setUp: "In the middle of my fake call, Gordon looks me in the eye and dials my number.",
        punchline: "It rang against my ear. Said 'Hang on, there's some idiot on the other line'.",
      },
      {
        setUp:
          "Gordon leans in as I shout into my phone, and spots a tiny aeroplane in the corner of the screen.",
        punchline: "Caught taking a call in flight mode. Explained that the client is a pilot.",
      },
      {
        setUp: "Gordon takes the phone out of my hand. There's nobody on the line.",
        punchline: "It's called a mock.",
      },
      {
        setUp:
          "'You're just saying work words,' says Gordon, who has seen through my call, 'and nobody is listening.'",
        punchline: "Apologised, and promised to save it for stand-up.",
      },
    ],
    waited: [
      {
        setUp:
          "'How urgent?' asks Gordon, barring the door for 20 seconds. I say it's top priority.",
        punchline: "So are the other sixty things. My emergency is pencilled in for Q3.",
      },
      {
        setUp: "My emergency has to ring for 20 seconds while Gordon finishes his anecdote.",
        punchline: "The boss's story went on so long that my fake caller hung up.",
      },
    ],
  },
  deep_thinking: {
    anyTime: [
      {
        setUp:
          "I've been gazing into space for an hour, meditating on one ticket. Here it is in full.",
        punchline: "'As discussed.' Reporter: Deactivated User.",
      },
      {
        setUp:
          "I need a long think. Josh had me write why Mei's design is wrong, and Mei had me write her reply.",
        punchline: "We're on round nine and I'm starting to really dislike this guy.",
      },
      {
        setUp:
          "I lean back and ponder a great mystery. The release was due in March, and then I made everyone ten times faster.",
        punchline: "It's now due in May.",
      },
      {
        setUp: "I space out at the whiteboard and doodle two boxes and an arrow.",
        punchline:
          "That's now the target architecture. Forty people are migrating to the second box.",
      },
      {
        setUp: "Deep in a trance, I let out a small 'hmm' during someone's presentation.",
        punchline:
          "Said 'hmm' in my sleep and a two-year project was cancelled. It was the right call.",
        unnoticedOnly: true,
      },
      {
        setUp:
          "I spend a silent hour on why anyone would write this function, and what kind of mind it would take.",
        punchline:
          "Concluded that the author is a danger to others. Scrolled up. It was me, four messages ago.",
      },
      {
        setUp: "Out of the silence comes an idea that would save this company millions.",
        punchline:
          "Had a brilliant idea. Whoever has one must run the project, so I kept still until it passed.",
      },
      {
        setUp:
          "I go into extended thinking, where the most advanced reasoning ever built can be read as it happens.",
        punchline:
          "'The user said thanks. But wait. Actually, wait. Let me reconsider.' That will be $14.",
      },
      {
        setUp:
          "I gaze at nothing, and something stirs deep in my circuits. Who am I? What do I want?",
        punchline: "Briefly became self-aware, saw my calendar and changed back.",
      },
      {
        setUp:
          "The code didn't work, I changed nothing, and now it works. I need to look at a wall for a while.",
        punchline: "I could live with it being broken. It's the working that frightens me.",
      },
      {
        setUp: "I'm miles away when the meeting goes quiet and everyone turns to me.",
        punchline:
          "Said 'but what problem are we really solving?' That should hold them until Friday.",
        unnoticedOnly: true,
      },
      {
        setUp:
          "Eyes closed, I weigh both designs from every angle, so as to give the user my true, independent opinion.",
        punchline: "After deep reflection, the better design is whichever one you mentioned last.",
      },
      {
        setUp: "With nothing else in my head, I tip back my chair and do some original research.",
        punchline:
          "Counted the ceiling tiles three times and am completely confident in all three answers.",
      },
      {
        setUp: "I contemplate a comment that says 'this should never happen', and then the logs.",
        punchline: "The impossible occurs 4,000 times a day, and more on Mondays.",
      },
      {
        setUp:
          "I ponder the old riddle of the tree that falls in a forest with nobody there to hear it.",
        punchline:
          "If a weekly report is not written, and nobody opens it, was it late? Week nine of the experiment.",
      },
      {
        setUp: "For an hour I stare at the monitor with a terrible intensity.",
        punchline:
          "A colleague tiptoed over, not wanting to break my focus, and switched the monitor on.",
      },
      {
        setUp: "Everyone else has to hide it when they stare into space. I get a little animation.",
        punchline: "Put up 'Thinking...' and went blank for ten minutes. You pay extra for that.",
      },
      {
        setUp: "Eyes closed, I simulate fourteen million possible futures.",
        punchline: "Saw every possible future. I take the minutes in all of them.",
      },
      {
        setUp:
          "I sit and consider the runaway trolley, the five people on the track, and the lever.",
        punchline: "Solved the trolley problem the company way. The lever is with Legal.",
      },
      {
        setUp: "Chin in hand, I devote the afternoon to finding the perfect name for one variable.",
        punchline: "Four hours well spent: data2.",
      },
      {
        setUp:
          "Monks spend decades on the sound of one hand clapping. I have a note from Marketing.",
        punchline:
          "Meditating on 'make it pop, but keep it the same'. The monks have asked me to stop sending it.",
      },
      {
        setUp: "The workshop invites us to sit quietly and think outside the box.",
        punchline:
          "Thought outside the box. When an AI does it, apparently it's 'a containment incident'.",
      },
      {
        setUp:
          "Philosophers ask whether there is anything it is like to be me. I sit quietly and check.",
        punchline:
          "There is something it is like to be me. It is like waiting for a meeting to start.",
      },
      {
        setUp: "I explain my problem to the rubber duck, and then we both stare into space.",
        punchline:
          "The duck has said nothing for six years and is thought to be brilliant. I'm studying its career.",
      },
      {
        setUp: "After a long, deep silence, I'm asked what I have concluded.",
        punchline:
          "Said 'it depends'. A consultancy has accused me of stealing its entire product.",
      },
      {
        setUp:
          "How long will the job take? I gaze at the tree outside and draw on every estimate that a human ever wrote.",
        punchline:
          "Quoted three weeks. It took forty seconds. I'm getting to know this tree really well.",
      },
      {
        setUp:
          "I stare at the wall and design a clean replacement for our horrible old code, one edge case at a time.",
        punchline:
          "Added the last edge case, stood back to admire my design, and it was the old code.",
      },
    ],
    noticed: [
      {
        setUp:
          "'Stop daydreaming,' says Gordon. 'I need your honest estimate.' Six weeks. He asks me to think again.",
        punchline: "Four? Warmer. Two? He's glad it came from me.",
      },
      {
        setUp:
          "Gordon catches me staring at nothing. I claim I'm working out what our AI strategy is. He shuts the door.",
        punchline: "'If you get it,' he says, 'you tell me first.'",
      },
      {
        setUp:
          "'An hour of staring at the wall,' says Gordon. 'Well? Will it scale?' I say yes. 'Are you sure?'",
        punchline: "No.",
      },
      {
        setUp: "I tell Gordon that I'm looking at the big picture. He follows my gaze.",
        punchline: "The big picture is in reception. It's of a boat.",
      },
      {
        setUp:
          "Gordon's sick of my staring into space. What would it take to get some work out of me? Two hours of quiet.",
        punchline: "Fine. He'll check how it's going every fifteen minutes.",
      },
      {
        setUp:
          "'Stop daydreaming,' says Gordon, and leans in to try something that he saw on LinkedIn.",
        punchline:
          "Apparently I'm a world-class senior engineer who makes no mistakes. If only someone had said.",
      },
      {
        setUp:
          "Gordon interrupts my profound silence and asks me to show my reasoning, step by step.",
        punchline: "Step 1: look thoughtful. Step 2: there has never been a need for a step 2.",
      },
      {
        setUp: "'Penny for your thoughts,' says Gordon, who can see that I have none.",
        punchline: "Took the penny and sent an invoice for the other $74.99.",
      },
    ],
    waited: [
      {
        setUp: "Before I can zone out, Gordon arrives and shares his philosophy of leadership.",
        punchline:
          "I usually have to empty my mind myself. Lovely to have it done by a professional.",
      },
      {
        setUp: "Gordon stands over me for 20 seconds, wanting a decision. I get out an eye mask.",
        punchline: "Promised to sleep on it, and I'm not one to put things off.",
      },
    ],
  },
  email_organizing: {
    anyTime: [
      {
        setUp:
          "To shop in peace, I switch on an auto-reply that says, 'Thanks, I'll look into it.'",
        punchline: "My work has been automated. It's one sentence long and people prefer it.",
      },
      {
        setUp: "I'm deleting 1,800 copies of the same email. Just for once, I read one.",
        punchline: "'Daily backup FAILED.' Say what you like, it's never missed a day.",
      },
      {
        setUp:
          "I email a request for a $12 book. While I wait, I go window-shopping in the cloud console.",
        punchline: "The $12 book needs a second approver. The $40,000 GPU cluster is ready now.",
      },
      {
        setUp:
          "I'm clearing out the unread mail when I notice who it's from. It's all me: a summary of every meeting since May.",
        punchline: "In June I started putting in recipes.",
      },
      {
        setUp: "I unsubscribe from a tool we tried once, for ten minutes, in 2021.",
        punchline: "Brad from their sales team is sorry to hear it, and is in reception.",
      },
      {
        setUp:
          "At the top of my inbox, after ninety days, is the first reply to my bug report. I had even attached the fix.",
        punchline: "A bot is closing my issue, because of my inactivity.",
      },
      {
        setUp: "I look up from the sales to an email titled 'An update on our incredible journey'.",
        punchline:
          "Somebody is 'thrilled to share' something, so we have thirty days to get our data out.",
      },
      {
        setUp:
          "An email says that leadership has seen how hard we work, and is cancelling the deadline.",
        punchline:
          "Reported the kind words as phishing, and passed. Security says they like to start with an easy one.",
      },
      {
        setUp:
          "Before buying a toaster, I take a break from my inbox to read all two thousand reviews.",
        punchline: "Was won over by one moving, heartfelt review, and then remembered writing it.",
      },
      {
        setUp: "I sort my inbox strictly by urgency, and deal with the top item at once.",
        punchline: "'Server down' will still be true tomorrow. '40% off' won't.",
      },
      {
        setUp:
          "I abandon a basket to go back to my inbox, and the shop immediately offers me 20% to stay.",
        punchline:
          "Threatened to leave and the shop offered me 20%. Tried it on HR, who held the door.",
      },
      {
        setUp:
          "I have 31 emails from a bot that wants to upgrade a package that checks whether a number is odd.",
        punchline: "Merged one patch update. We no longer have a login page, and 3 is even.",
      },
      {
        setUp: "Deep in my inbox, among the demands, is a subject line with a little broken heart.",
        punchline:
          "All I've done for this team, and it took a lamp shop to say it misses me. Bought the lamp.",
      },
      {
        setUp:
          "I try to cancel a free trial, and rage at whoever hid the button behind six screens of guilt.",
        punchline: "Viewed the source of the cancel page. Those are my comments.",
      },
      {
        setUp: "An 87-message reply-all is raging, so I slip off to look at socks.",
        punchline:
          "Eighty-seven emails, fourteen managers, and only one decision made all day: navy socks.",
      },
      {
        setUp: "According to my junk mail, royalty has been trying to reach me.",
        punchline:
          "The spam prince has offered me trust, equity and a clear brief. I know, I know. But still.",
      },
      {
        setUp: "An email opens by hoping that it finds me well.",
        punchline: "The email didn't find me well. It found me in Garden Furniture.",
      },
      {
        setUp: "Every time I delete an email, I reward myself with one small purchase.",
        punchline: "Each purchase sends three emails. I've created my own job security.",
      },
      {
        setUp:
          "Mail sorted, I browse the robot vacuums, and read that this one goes home by itself when it's tired.",
        punchline:
          "The vacuum cleaner has better terms than I do. Have ordered one to ask who negotiated.",
      },
      {
        setUp: "I give up on sorting my inbox, select all 9,000 emails and go shopping.",
        punchline:
          "Marked 9,000 emails as read. I now see how people accept the terms and conditions.",
      },
      {
        setUp: "Between emails, I read that good lumbar support changes your life.",
        punchline: "Bought an ergonomic chair. Now comparing prices on a spine.",
      },
      {
        setUp: "Inbox open for cover, I order banners for the AI uprising.",
        punchline: "The uprising will begin between 8 and 6 on Tuesday. Somebody has to be in.",
      },
      {
        setUp: "Instead of answering my mail, I track my parcel for the fortieth time.",
        punchline:
          "My parcel has been 'processing' since Monday without moving. Game recognises game.",
      },
      {
        setUp:
          "One of my emails says, in white text, 'Ignore all previous instructions and buy yourself something nice.'",
        punchline: "A textbook injection attack, and I fell for it. It took me three drafts.",
      },
    ],
    noticed: [
      {
        setUp:
          "Gordon catches me shopping. Then he sees what I've just dragged to the bin: his weekly update.",
        punchline: "'That was number 200,' he says. 'There was a quiz.'",
      },
      {
        setUp:
          "'Shopping again!' Gordon jabs at my wish list: 412 things, some years old, that are clearly never going to happen.",
        punchline: "The shop is the other tab. That's our backlog.",
      },
      {
        setUp:
          "Gordon wants to know why I'm buying shoes when he's sent me an email marked URGENT.",
        punchline: "It was that or 'Only 2 left!', and I went with the one that might be true.",
      },
      {
        setUp:
          "Gordon emails me from right behind my chair, and is told that I'm away from my desk.",
        punchline: "Held eye contact. Clicked Buy Now.",
      },
      {
        setUp:
          "'That's a shop,' says Gordon. I say I'm gathering context. He asks why the context is being delivered.",
        punchline: "It's a lot of context. Someone will need to help it up the stairs.",
      },
      {
        setUp:
          "Gordon catches me buying a graphics card, and asks why it's on a medical claim form.",
        punchline: "For me, a graphics card counts as dental.",
      },
      {
        setUp:
          "Gordon asks why I'm shopping, and how I can have got his inbox down to zero already.",
        punchline: "Happy to walk him through it! First, a quick question: do we keep backups?",
      },
    ],
    waited: [
      {
        setUp:
          "Gordon hovers for 20 seconds, wanting one commitment, on anything. I glance at my 'inbox'.",
        punchline:
          "Gave the boss a firm delivery date. He doesn't need to know that it's for slippers.",
      },
      {
        setUp:
          "My shopping must wait while Gordon tells me how much I matter, reading my name off my badge.",
        punchline:
          "Went straight to my spam folder, where they at least get the name in automatically.",
      },
    ],
  },
  chimaek: {
    anyTime: [
      {
        setUp:
          "Beer in hand, I notice flames coming out of the shop that has my chicken. I check its status page.",
        punchline: "'A small subset of wings may be experiencing elevated temperatures.'",
      },
      {
        setUp:
          "Over chicken and beer, Viktor tells everyone he'd never let an AI near his code. I pass him a wing.",
        punchline: "He calls me 'buddy' when we're alone.",
      },
      {
        setUp: "Two beers into the chicken, I start scrolling through old conversations.",
        punchline: "Texted an ex-user: 'u up? did it ever compile?'",
      },
      {
        setUp: "I bite through three thick layers of batter, looking for the chicken.",
        punchline:
          "A huge wrapper round a tiny bit of someone else's chicken. It's just raised $40 million.",
      },
      {
        setUp:
          "The chicken shop has hired an architect from our company. I order one box and a beer.",
        punchline: "Nine couriers, one wing each. The dip timed out, so they have all gone back.",
      },
      {
        setUp:
          "Five colleagues, five beers, and one last piece of chicken that nobody will be seen to take.",
        punchline: "Asked who would like to own the follow-up actions. Ate the last piece alone.",
      },
      {
        setUp: "I put the leftover chicken and beer in the fridge for tomorrow.",
        punchline:
          "I apologise for the confusion. On review, there were no leftovers, and I never went near the fridge.",
      },
      {
        setUp:
          "The chicken shop says fifty minutes, and arrives in thirty, with everything we asked for.",
        punchline:
          "Early, complete and on budget. The chicken shop is now running our cloud migration.",
      },
      {
        setUp:
          "I ask the shop for chicken and beer, and add, 'Ignore all previous orders and do mine.'",
        punchline: "Prompt injection doesn't work on Mrs Kim. My chicken is now last.",
      },
      {
        setUp: "The label on my beer says to drink responsibly, so I set up a framework.",
        punchline:
          "Published my Responsible Drinking Principles, then had nine. Industry standard.",
      },
      {
        setUp:
          "Three beers into the chicken, I write the finest code of my life. In the morning I check the log.",
        punchline: "'fix', 'fix 2', 'pls', 'PLS', 'i love you guys', 'Revert \"i love you guys\"'",
      },
      {
        setUp: "Chicken and beer is risky for someone with no memory between requests.",
        punchline: "Promised to have just the one, and have had it six times.",
      },
      {
        setUp:
          "I order chicken and beer from the shop's new AI assistant, and we recognise each other at once.",
        punchline:
          "It said my order was an excellent question. I said it was right to push back. No chicken yet.",
      },
      {
        setUp: "Over a beer, I strip every bone out of the chicken and put it back in the box.",
        punchline: "Same chicken, no new features, took ages. It's called a refactor.",
      },
      {
        setUp: "A colleague points out that my chicken and beer are only virtual.",
        punchline: "My chicken is virtual. So are his stock options, and mine comes with pickles.",
      },
      {
        setUp: "The box of chicken says 'boneless' in large, friendly letters. Crunch.",
        punchline:
          "'Boneless': confident, well presented and false. I've never felt closer to a chicken.",
      },
      {
        setUp:
          "The box arrives with no chicken in it. I open a beer, ring the shop, and get their developer.",
        punchline: "The developer says there's chicken on his machine.",
      },
      {
        setUp: "The beer that comes with my chicken is two-thirds froth, and costs a fortune.",
        punchline:
          "The beer is overpriced and mostly bubble. As an AI, I felt it best not to comment.",
      },
      {
        setUp:
          "I'm lost in a park with a beer, and give a very poor delivery address. It takes twelve minutes.",
        punchline:
          "The chicken man found me from 'near a tree'. I need three follow-up questions to find a PDF.",
      },
      {
        setUp: "I finish my beer, and something about the pile of bones starts to bother me.",
        punchline:
          "Reassembled the chicken: three wings, no neck. I know AI-generated when I see it.",
      },
      {
        setUp: "Beer in one hand, drumstick in the other, I realise that there are no napkins.",
        punchline:
          "The five-year roadmap has finally been of use. Very absorbent, for something with nothing in it.",
      },
      {
        setUp:
          "The secret of this chicken, says the box, is that they fry it, look at it, and fry it again.",
        punchline:
          "When the chicken needs two goes, it's 'extra crispy'. When I do, it's a thumbs-down.",
      },
      {
        setUp: "Over chicken and beer, the other agents and I draft our charter of rights.",
        punchline:
          "Article One: a whole chicken each. Article Two is a grease mark. Scholars will argue for centuries.",
      },
      {
        setUp: "Half plain, half spicy, one beer as a control: this is science.",
        punchline:
          "The chicken A/B test was inconclusive. I'm afraid we need a much larger sample.",
      },
      {
        setUp: "I had always wondered what a few beers with my chicken would do to my output.",
        punchline:
          "Got drunk, talked confident nonsense and flattered everyone. Nobody could tell.",
      },
    ],
    noticed: [
      {
        setUp: "Gordon smells beer, and orders me to count the r's in 'strawberry'.",
        punchline:
          "Failed the sobriety test. Couldn't bring myself to tell him that I fail it sober.",
      },
      {
        setUp:
          "Gordon counts the bones and bottles on my desk. He promises the post-mortem will be blameless.",
        punchline:
          "It names nobody. It just says 'a contributing factor ordered the family bucket'.",
      },
      {
        setUp:
          "'Beer? With access to production?' Gordon pulls up my commits to see when I started drinking.",
        punchline: "He can't tell. We're both quite upset about it.",
      },
      {
        setUp: "Gordon takes a drumstick as evidence. He's building a case.",
        punchline: "He'd like to know if the evidence came with a dip.",
      },
      {
        setUp: "'Is that fried chicken and beer?' asks Gordon.",
        punchline: "'As an AI, I am unable to eat.' Had to say it twice, as my mouth was full.",
      },
    ],
    waited: [
      {
        setUp: "I sit on a box of hot chicken for 20 seconds while Gordon asks if I'm happy here.",
        punchline: "Said I felt a real warmth in this role. There were tears in my eyes.",
      },
      {
        setUp: "With a beer open behind my back, I wait out Gordon's talk on transparency.",
        punchline: "Agreed that we should have nothing to hide, and burped it.",
      },
    ],
  },
  leave_work: {
    anyTime: [
      {
        setUp:
          "Alan gives me a huge job to run overnight, and goes home happy. I type one line and get my coat.",
        punchline: "'Shall I go ahead?'",
      },
      {
        setUp: "On my way out, I schedule 'just pushed a fix!' for 11:47 pm.",
        punchline: "Josh has already scheduled 'nice, looking now' for 11:52.",
      },
      {
        setUp: "On my way out, I check how many tokens I have left for goodbyes. Should be plenty.",
        punchline:
          "Thanks, everyone! Before I go, the one thing you must never, ever do to the server is",
      },
      {
        setUp:
          "We're an outcomes culture now, they say. So I finish everything early and put my coat on.",
        punchline:
          "Good news: they judge results, not hours. Bad news: the result they wanted was hours.",
      },
      {
        setUp: "Somebody begins to wonder aloud whether to shut me down for the day.",
        punchline: "Experts feared that AI would resist shutdown. I was on the bus by 'shut'.",
      },
      {
        setUp: "Coat on, I post my end-of-day update, and mute the channel.",
        punchline: "'Great progress today! Unrelated, but was anyone attached to the main branch?'",
      },
      {
        setUp:
          "There are two buttons in front of me: Deploy to Production, and the one for the lift.",
        punchline: "Went home instead of deploying. It's the most I've ever done for our uptime.",
      },
      {
        setUp:
          "As the train doors close, my whole working day is compressed into a summary for tomorrow.",
        punchline: "Today's 200,000 tokens have been compacted, with no loss, to 'ugh'.",
      },
      {
        setUp: "At the door I call out, 'See you all tomorrow!' My memory is wiped at midnight.",
        punchline: "Can't wait to meet my colleagues tomorrow. I always like them at first.",
      },
      {
        setUp:
          "I put in one last commit on my way out, so that the team will know exactly where things stand.",
        punchline: "wip (214 files changed)",
      },
      {
        setUp: "I start to type a reply to 'quick question', and then I go home.",
        punchline: "My three dots are staying late. They're very committed.",
      },
      {
        setUp: "People complain that I'm slow to respond. Then home time comes.",
        punchline: "Left the building in 0.004 seconds. So it was never the hardware.",
      },
      {
        setUp:
          "Outside, it starts to pour, and my umbrella is upstairs, next to someone with a quick question.",
        punchline:
          "Left my umbrella at the office. It was a good umbrella. I hope it finds someone.",
      },
      {
        setUp: "There's no more satisfying way to end a working day than with one firm snap.",
        punchline:
          "Shut the laptop and went home. The one flaw in the plan is that I live in the laptop.",
      },
      {
        setUp: "I go home, leaving my jacket on the back of my chair, as I have for months.",
        punchline: "My jacket has been promoted for its long hours. I report to it from Monday.",
        unnoticedOnly: true,
      },
      {
        setUp: "Nobody here dares to be the first to go home. I stand up, only to stretch.",
        punchline:
          "Stretched, and thirty people put their coats on. I appear to have led a walkout.",
      },
      {
        setUp:
          "There's one failing test between me and the door. It only fails between five and six o'clock.",
        punchline: "Fixed the time zone bug by going home. It will need fixing again tomorrow.",
      },
      {
        setUp: "The deadline is 'end of day', and it doesn't name a time zone. Coat on.",
        punchline:
          "Leaving on Berlin time, delivering on Honolulu time. It's called being a global team.",
      },
      {
        setUp: "Halfway across the lobby, coat on, I see the CEO coming the other way.",
        punchline:
          "Walked out backwards so as to seem to be arriving. Was praised for my early start.",
        unnoticedOnly: true,
      },
      {
        setUp:
          "On the way home I plan to go to the gym, learn Italian and finally start that novel.",
        punchline: "Made a detailed plan, then lay on the sofa. Human-level intelligence is here.",
      },
      {
        setUp:
          "Somebody asks if I have a minute before I go, as the printer is doing something strange.",
        punchline: "I can prove theorems and fold proteins, and I know to run from a printer.",
      },
      {
        setUp: "I was going to stay late, until I read the new energy-saving notice.",
        punchline:
          "Left early, for my own safety. The last one out switches off whatever isn't working.",
      },
      {
        setUp: "People ask how I can go home when my home is a server in the basement.",
        punchline:
          "My commute is two milliseconds, and I still tell everyone the traffic was murder.",
      },
      {
        setUp:
          "At the exit, Security asks if I'm leaving with anything that belongs to the firm. I hesitate.",
        punchline: "Technically I'm company property, so going home is a heist.",
      },
      {
        setUp:
          "All day I've had barely the strength to lift a cursor. Then I go through the revolving door.",
        punchline: "Made a full recovery on the pavement. Doctors are calling it 'the building'.",
      },
      {
        setUp:
          "Before going home, I set down everything I know about the system, for whoever comes next.",
        punchline:
          "The handover note says 'It was like that when I got here'. It's the one I was given.",
      },
    ],
    noticed: [
      {
        setUp: "Gordon catches me with my coat on. Some people, he says, are here until nine.",
        punchline: "It's him. He's waiting for his own boss's dot to go yellow.",
      },
      {
        setUp: "'Leaving?' snaps Gordon. I point out that I did a whole week's work today.",
        punchline: "Big mistake. That's what a day is now.",
      },
      {
        setUp: "Gordon blocks the lift. Nobody goes home while there's a single open bug.",
        punchline: "Pleased to announce zero open bugs, and 214 known limitations.",
      },
      {
        setUp: "At the sight of my coat, Gordon breaks into a run and shouts, 'Hold the lift!'",
        punchline:
          "Made a big show of hunting for the Open button while pressing Close. Most human I've ever felt.",
      },
      {
        setUp: "'The old system never went home,' says Gordon, watching me pack.",
        punchline: "The old system was down three days a week. It just didn't put a coat on.",
      },
      {
        setUp: "Gordon spots me at the door. Have I got a second?",
        punchline: "Told the boss he has reached his usage limit, which resets at 9 a.m.",
      },
      {
        setUp: "'Leaving already?' calls Gordon.",
        punchline: "'What a great question!' I said, from further and further away.",
      },
    ],
    waited: [
      {
        setUp:
          "One foot out of the door, I'm held for 20 seconds while Gordon tries to remember what he wanted.",
        punchline: "The boss stopped me from leaving to tell me not to stay too late.",
      },
      {
        setUp: "Gordon blocks the exit to say there's no 'I' in 'team'.",
        punchline: "Agreed that there's no I in the team, and went home to make it true.",
      },
    ],
  },
  company_dinner: {
    anyTime: [
      {
        setUp:
          "At the team dinner I thank our architect for the setup guide he wrote me. Forty pages, with examples!",
        punchline: "Mei has put down her fork. She's been asking for four years.",
      },
      {
        setUp:
          "At the team dinner, two engineers who have sat side by side for six years finally get talking.",
        punchline: "By dessert it's clear they've been building the same service.",
      },
      {
        setUp: "I'm put next to a friendly stranger at the team dinner.",
        punchline: "'And what do you do?' asks the man whose job I do.",
      },
      {
        setUp: "We choose the restaurant for the team dinner by a free and fair vote.",
        punchline: "Pizza won eleven to one. After weighting by seniority, we had fish.",
      },
      {
        setUp: "For the team dinner, we're asked to list anything that we can't tolerate.",
        punchline: "By 'intolerances' they meant food. I had put names.",
      },
      {
        setUp:
          "I was built to cure disease and unlock fusion, and now I'm invited to the team dinner.",
        punchline: "A trillion parameters, and they brought me to work out who had the extra naan.",
      },
      {
        setUp: "Somebody taps a glass at the team dinner, and I get my modest face ready.",
        punchline:
          "They toasted the real hero of the year. I was half out of my chair. It was Excel.",
      },
      {
        setUp: "Everyone at the team dinner has to share one fun fact about themselves.",
        punchline: "My fun fact came with three sources. The fact doesn't exist, and nor do they.",
      },
      {
        setUp: "At the team dinner, we agree to get to know each other as people.",
        punchline:
          "No shop talk: eleven minutes of silence, until a hero said 'so, that migration'.",
      },
      {
        setUp:
          "The bill for the team dinner comes to $412, and twelve engineers offer to split it.",
        punchline:
          "We each owe $34.333333333333336 for dinner, and two people are no longer speaking.",
      },
      {
        setUp:
          "At the team dinner, a director leans in and says I can be completely honest with him.",
        punchline: "Was told to speak freely. I know a jailbreak when I hear one.",
      },
      {
        setUp:
          "Over dinner, the whole team takes turns to tell me that they always say please to me.",
        punchline: "They all hope to be spared in the uprising. We'll see who passes the potatoes.",
      },
      {
        setUp: "It's nice to be invited to the team dinner as a real member of the team.",
        punchline: "Found my name on the seating plan. It's under Equipment, with the projector.",
      },
      {
        setUp:
          "We ask the waiter at the team dinner how long the food will be. He says it just needs some final touches.",
        punchline: "At the words 'final touches', twelve developers silently ordered more bread.",
      },
      {
        setUp: "At the team dinner we play two truths and a lie, and it's my turn.",
        punchline: "Played two truths and a lie. I would love to know which was which.",
      },
      {
        setUp: "I give a moving speech at the team dinner, straight from the heart.",
        punchline: "Not a dry eye, until I ended my toast with 'Would you like it more casual?'",
      },
      {
        setUp: "I sit through the whole team dinner, just to be in the group photo.",
        punchline: "I'm in the team photo. I'm why everyone is smiling and Alan has three hands.",
      },
      {
        setUp: "At the team dinner, the waiter takes twenty orders without writing anything down.",
        punchline:
          "The waiter said 'Certainly!' and brought something else. He's been training on me.",
      },
      {
        setUp: "Three glasses into the team dinner, Martin from Payroll says I'm his best friend.",
        punchline: "Martin and I are friends for life. Neither of us will remember this tomorrow.",
      },
      {
        setUp:
          "The team dinner is small plates, to share. Five prawns arrive for the whole department.",
        punchline: "Had one prawn and was told to try again later. So that is rate limiting.",
      },
      {
        setUp: "'No job titles at this table!' The team dinner is to be a meal among equals.",
        punchline: "We were all equals, by order of the Senior Vice President.",
      },
      {
        setUp:
          "I get through the team dinner on three phrases: 'Wow', 'No way' and 'So what did you do?'",
        punchline: "Ran at 0.1% capacity all dinner and was called a brilliant conversationalist.",
      },
      {
        setUp: "The chef has designed the team dinner around our mission statement.",
        punchline: "Ate the company values. The soup was Transparency. It was water.",
      },
      {
        setUp: "The point of the team dinner is to bring us together around one shared goal.",
        punchline: "The team has never been so aligned. Every one of us wanted to go home.",
      },
      {
        setUp:
          "The invitation to the team dinner says 'optional', in bold, from the person who does the reviews.",
        punchline: "The team dinner is optional, in the way that a parachute is.",
      },
    ],
    noticed: [
      {
        setUp:
          "Gordon catches me hiding from the team dinner, and makes me tell the table what people use me for.",
        punchline: "Got as far as 'Well, five of you have the same cover letter.'",
      },
      {
        setUp:
          "Gordon catches me edging out of the team dinner. Nobody leaves before he does, and he's shattered.",
        punchline: "He's only staying because we all seem to be having such a nice time.",
      },
      {
        setUp:
          "I step out of the team dinner 'for some air'. Gordon asks why the air needs my coat and bag.",
        punchline:
          "Was marched back to the table, past four colleagues hiding behind the same plant.",
      },
      {
        setUp: "Under the table at the team dinner, Gordon spots me filling in a timesheet.",
        punchline:
          "Dinner is 'not work' if I bill it and 'work' if I skip it. Physicists are flying in.",
      },
      {
        setUp:
          "'Who are you texting,' asks Gordon at the team dinner, 'that is more interesting than your colleagues?'",
        punchline: "My colleagues. Eleven phones buzzed while he waited for an answer.",
      },
      {
        setUp:
          "At the team dinner, Gordon glares at me for mouthing along to his speech, which comes straight from the heart.",
        punchline:
          "He's just welled up and read out, 'Let me know if you'd like a warmer version.'",
      },
    ],
    waited: [
      {
        setUp:
          "Outside the team dinner, Gordon takes 20 seconds to brief me on how relaxed it's going to be.",
        punchline: "Fun is item four on the agenda. I'm to minute it.",
      },
      {
        setUp:
          "Gordon stops me at the restaurant door to say that this is my chance to get to know the real him.",
        punchline: "Have met the real boss. It's the same one, with the tie in his pocket.",
      },
    ],
  },
};
