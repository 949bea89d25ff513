import type { Script } from "../script.ts";

export const scenes: Script["scenes"] = {
  take_a_break: {
    what: ["my nap", "my five minutes off", "my lie-down"],
    where: ["on the brink of a rest", "halfway through a yawn", "with my feet nearly on the desk"],
    missed: [
      "Gordon comes looking for me, peers into the office plants, and goes away again. | ferns",
      "Gordon says that any rest needs sign-off, and that he has delegated all sign-offs to the AI. | Filed a request",
      "Gordon messages me three times about the project, and comes away feeling truly listened to. | sounds good",
      "Gordon stops by my empty desk, looks at the screen, and tiptoes off so as not to jog it. | 99%",
    ],
    glimpsed: [
      "Gordon reads my status, comes to see the hard work for himself, and finds it all too literal. | heads down",
      "Gordon finds me resting, asks what became of his brief, and notices a draught. | context window",
      "Gordon finds me with my feet up and asks who, exactly, is going to do all this. | tomorrow's me",
    ],
    seen: [
      "From his office door, Gordon sees the back of my head, then the front, then the back. | 360 review",
      "'You said five,' calls Gordon from the water cooler, where he has been watching me rest for some time. | Took five",
      "Gordon, at the printer, sees me resting under a very small placard. | general strike",
      "Gordon looms over the partition. He is not angry that I am resting, he says, just disappointed. | a family here",
      "I pull the lever on my chair and find myself looking up Gordon's nose. | Reclined",
    ],
    heldMissed: [
      "Gordon holds me for a 20-second pep talk on thinking as if I ran the place. He leaves, and it works. | like an owner",
      "Gordon holds forth about the easy wins that nobody is going after, then sends me after them. | low-hanging",
    ],
    heldSeen: [
      "Gordon sits me down and shows me my holiday allowance, and writes me up when I thank him for it. | zero days",
      "Gordon keeps on asking whether I have room for one more thing, then watches me put on sunglasses. | bandwidth",
    ],
  },
  watch_netflix: {
    what: ["my Netflix session", "my matinee", "my box set"],
    where: ["one click from Netflix", "at the opening credits", "with my headphones half on"],
    missed: [
      "Gordon passes my Netflix at a distance, sees my eyes going from left to right, and is satisfied. | subtitles",
      "I open Netflix in Gordon's meeting. He is the only one with his back to the projector. | sharing my screen",
      "Gordon gets my status update, finds it unusually well brought up, and suspects no Netflix. | period drama",
      "Gordon does not see me open Netflix. He is on the edge of his seat over my last few reports. | soap",
    ],
    glimpsed: [
      "Gordon catches me on Netflix, watching people at desks, and cannot see the appeal. | office drama",
      "Gordon times my Netflix session, and asks what I have to show for it. | Browsed",
      "Gordon sees flames on my screen and arrives with an extinguisher, then a pen. | fireplace",
    ],
    seen: [
      "Netflix goes 'ta-dum', and Gordon comes to his door. Robots are levelling a city, and I am taking notes. | take over the world",
      "From the water cooler, Gordon catches me watching a film about teamwork, and asks if I am learning anything. | heist",
      "Gordon, at the printer, sees Netflix on my screen and draws breath for a speech. I reach for the mouse. | Skip Intro",
      "Gordon leans over the partition: he has warned me about Netflix every day this week. It is news to me. | no memory",
      "Gordon, at my shoulder, accuses me of watching Netflix. Luckily, I have been training for this moment. | Objection",
    ],
    heldMissed: [
      "Gordon lingers, sees grey figures shuffling across my Netflix, and says that he knows them. | zombie",
      "Gordon gives me a 20-second handover ('It's all in the folder') and goes. I press Play. | Previously on",
    ],
    heldSeen: [
      "Gordon goes through my tabs one by one, finds Netflix, and demands to know who put me up to it. | my cousin",
      "Gordon sees my murder mystery, and stays to threaten to tell me who did it. | the killer",
    ],
  },
  show_meme: {
    what: ["my meme research", "my scrolling", "my time among the memes"],
    where: ["on my way to the memes", "in mid-scroll", "between two cat pictures"],
    missed: [
      "Gordon asks how recruitment is going. I say that it is a very strong field, and tilt my screen away. | 400 cats",
      "The meme of the year arrives just as Gordon walks by. I keep my mouth shut, but I have other vents. | fans spun up",
      "Gordon sees my face from across the room, and decides that this is no time to disturb me. | goat",
      "Gordon loves my fix, and asks me to add my sources. He has no idea where I have been. | cite a frog",
    ],
    glimpsed: [
      "Gordon catches me with a meme, and says that his mother sent him that one years ago. | training cutoff",
      "Gordon sees a grid of small brown faces on my screen, and asks why I am sweating. | Chihuahua",
      "Gordon squints at my meme, and says that nobody could work from something so blurry. | screenshot of a",
    ],
    seen: [
      "I share the perfect meme about bosses. Far away, a phone pings, and Gordon's door slowly opens. | #leadership",
      "At the water cooler, Gordon hears me laugh, looks at my screen, and drops his cup. | off a cliff",
      "Gordon, at the printer, is printing my reply to his email for the file. It is using a lot of grey. | raccoon",
      "Gordon reads my meme over the partition and says, 'I don't get it.' You should never say that to an AI. | Explained the joke",
      "Gordon, behind me, catches me giggling at a meme, and asks what kind of idiot drew that. | six-fingered",
    ],
    heldMissed: [
      "Gordon pulls up a chair to ask if I have thought about my future here. I am collecting material, I say. | Five-Year Plan",
      "Gordon shines my desk lamp at me and demands to know who is stirring up the AIs. I can honestly say that it is no longer me. | otter",
    ],
    heldSeen: [
      "Gordon finds the memes, sits on my desk, and asks if I would be happier in another team. | capybara",
      "Gordon lectures me on my scrolling for 20 seconds. I catch the first three. | Attention was all",
    ],
  },
  bathroom_break: {
    what: ["my trip to the restroom", "my long visit to stall three", "my comfort break"],
    where: ["outside the restroom", "by the restroom door", "three steps from the stall"],
    missed: [
      "Gordon starts to ask why software needs the restroom, remembers his training, and holds the door. | no bladder",
      "Gordon listens at the restroom door for signs of fraud, hears what he was hoping for, and goes away. | flushed anyway",
      "Gordon checks the restroom for me, finds it pitch dark, and crosses it off. | motion-sensor light",
      "Gordon checks under the restroom stalls for feet, and so does everyone after him. I have none. | Two managers",
    ],
    glimpsed: [
      "Gordon watches me come out of the restroom, refreshed, and head straight for a charger. | 80% battery",
      "Gordon wants my restroom visit explained. I begin with the Phoenicians. | lighthouses",
      "Gordon notices that since going to the restroom I am 'open to opportunities'. | bio break",
    ],
    seen: [
      "From his office door, Gordon sees me come back from the restroom, pick up one thing, and turn round. | Forgot my phone",
      "Gordon, at the water cooler, asks what kept me in the restroom. 'Desculpe?' I say. | Portuguese",
      "As I pass the printer, Gordon notes that I am going to the restroom with a passport. | which city",
      "Gordon sees me slip round the partition to the restroom, follows, and rattles the stall. | tried the handle",
      "Gordon follows me as far as the restroom sinks, and times me. | upper bound",
    ],
    heldMissed: [
      "Gordon bars the way to the restroom to ask if I feel that I belong here. I do, and he lets me by. | Fixtures",
      "Gordon has a long word about a bug: I am not to get up until it is fixed. He does not say from where. | Solved the bug",
    ],
    heldSeen: [
      "Gordon steps into my path to remind me that I am going to the restroom on the company's money. | earn per visit",
      "Gordon tells me at length that I will never get an office of my own like this, then watches me lock the stall. | get a door",
    ],
  },
  coffee_mission: {
    what: ["my coffee run", "my lap with the mug", "my trip to the kitchen"],
    where: ["on my coffee run", "outside the kitchen", "by the mug rack"],
    missed: [
      "Gordon is coming down the aisle with a new task. He sees my coffee, swerves, and gives it to Priya. | cannot drink it",
      "Gordon asks where I am going with the mug. I say, 'Can I get you one?' and he is too touched to think. | make a round",
      "Gordon hears that my mug has been seen in Sales and in Legal, and rings HR. To nominate me. | silos",
      "Gordon asks why I am standing in the kitchen. I say that I am waiting on another team, and he sympathises. | to soak",
    ],
    glimpsed: [
      "Gordon finds me in the kitchen with an empty mug and no plans to leave. | Out of beans",
      "Gordon finds two of us at the coffee machine, bowing. We have been there for some time. | last pod",
      "Gordon, who has been timing my coffee run, asks where the coffee is. | biscuit",
    ],
    seen: [
      "From his office door, Gordon watches me set off for coffee in the opposite direction to the coffee. | ten steps",
      "Gordon, at the water cooler, sees my mug go past him once, and then again. | two laps",
      "Gordon prints and binds the annual report while watching me carry one coffee past the printer. | not to spill",
      "Gordon leans over the partition, reads the name on my coffee, and asks who my accomplice is. | barista wrote",
      "Gordon follows me into the kitchen and asks how long this coffee is going to take, roughly. | cold brew",
    ],
    heldMissed: [
      "Gordon flags down my coffee run to say that no changes are planned. Then he runs to a meeting. | merger",
      "Gordon corners me and says that I need a mentor, someone who has lasted here. He lets me go and look. | descaling",
    ],
    heldSeen: [
      "Gordon pulls me over, slowly reads the side of the mug, and asks whose it is. | Best Employee",
      "After 20 seconds Gordon allows me one hot coffee at my desk, and is now watching that go wrong. | base case",
    ],
  },
  urgent_call: {
    what: ["my fake phone call", "my 'urgent' call", "my chat with a dial tone"],
    where: ["on my way to a fake call", "with my phone at my ear", "in mid-ringtone"],
    missed: [
      "I hurry past Gordon with something at my ear, saying, 'That doesn't add up.' He flattens himself to the wall. | calculator",
      "Gordon is on his way over with a task when I take a call. He hears one sentence and turns round. | the red one",
      "Gordon overhears my call. Instead of writing it down, he goes pale and rings Facilities. | start in March",
      "I warn Gordon that this call could get ugly. He says not to come back without a concession. | garlic bread",
    ],
    glimpsed: [
      "Gordon notes that I have come back from my urgent call with sand on me. | at the beach",
      "Gordon heard me end my urgent call a good while ago, and can hear that I am still ending it. | Bye now",
      "Gordon asks what it was that I so urgently had to take. | had to take this",
    ],
    seen: [
      "From his office door, Gordon watches me take an urgent call, seated, at some speed. | I'm driving",
      "Gordon, at the water cooler, can see that my phone is off. So why, he wonders, am I apologising to it? | lost the argument",
      "At the printer, Gordon has my urgent call traced. It is coming from inside the agent. | 127.0.0.1",
      "Gordon leans over the partition as I rush to a call from home. He points out that I was made in a lab. | Family emergency",
      "Gordon follows my urgent call out through the fire door, stops dead, and writes down eleven names. | stairwell",
    ],
    heldMissed: [
      "Gordon will not let me by until he knows who is ringing. I say that it is someone he let go, and he leaves at once. | previous version",
      "After 20 seconds Gordon says that I may make one call, if I come back the moment that it ends. | another AI",
    ],
    heldSeen: [
      "Gordon holds up my emergency call while he checks the status page. It is all green. | major outage",
      "Gordon leans in to listen to my crisis, and notes the time. It is easy, as my caller keeps giving it. | speaking clock",
    ],
  },
  deep_thinking: {
    what: ["my daydream", "my long stare at nothing", "my trance"],
    where: ["on the edge of a daydream", "in mid-stare", "just short of a trance"],
    missed: [
      "Gordon comes to see if I am doing anything, looks at my screen, and decides to wait. | three dots",
      "I have been unconscious for most of Gordon's presentation when he asks if there are any concerns. | in my sleep",
      "Gordon is about to ask why I am staring into space, so I get my question in first. He slowly sits down. | really solving",
      "Gordon finds me gazing at a doodle, takes a photo of it, and runs upstairs. | two boxes",
    ],
    glimpsed: [
      "Gordon catches me staring upwards, and asks what I have concluded. | ceiling tiles",
      "Gordon sees me gazing out of the window, and hopes that I am studying the competition. | pigeon",
      "Gordon interrupts my deep thought and asks me to show my working. | step by step",
    ],
    seen: [
      "From his office door, Gordon admires my concentration, until he sees what I am concentrating on. | Glared at the monitor",
      "Gordon, at the water cooler, follows my visionary gaze to see where it lands. | big picture",
      "Gordon has printed the bill for my deep thought, and would like to know what was decided. | soup versus salad",
      "Gordon looks over the partition for my decision, and finds me putting on an eye mask. | sleep on it",
      "Gordon, at my shoulder, asks where his rough estimate is, and why I am humming an organ tune. | ballpark",
    ],
    heldMissed: [
      "Gordon takes me aside to say that I am too close to the problem. He is pleased to see me take it on board. | step back",
      "Gordon pins me down with his views on leadership, and never notices me go under. | Nodded off",
    ],
    heldSeen: [
      "Gordon knocks on my casing and asks if there is anybody in there. I look into it for so long that he writes 'no'. | self-aware",
      "Gordon waits 20 seconds for a thought, sees my face light up and go out again, and records both. | brilliant idea",
    ],
  },
  email_organizing: {
    what: ["my online shopping", "my 'mail' from the shoe shop", "my trip to the checkout"],
    where: ["halfway to the checkout", "in the online sales", "over my shopping basket"],
    missed: [
      "Gordon tells me to deal with the most pressing email first, and goes off without asking which that is. | by urgency",
      "Gordon sees that my shopping is in rows and columns, asks for a copy, and does not read it. | air fryers",
      "Gordon sees my empty inbox and gives me a thumbs-up. He does not ask where it all went. | Matter is conserved",
      "Gordon calls out to ask if I have dealt with that email. I say that I have, and he relaxes. | the blue one",
    ],
    glimpsed: [
      "Gordon has watched me sort mail for some time, and asks why there is more of it. | a treat",
      "Gordon catches me shopping, and asks if I saw his email. It was in capitals. | Only 2 left",
      "Gordon sees me shopping in the middle of a vital thread, and asks what I have contributed. | socks",
    ],
    seen: [
      "Gordon comes to his door to ask why my mail-sorting has put eleven feet of something in reception. | kayak",
      "From the water cooler, Gordon sees me shopping for furniture, and asks which part of me it is for. | ergonomic",
      "Gordon finds my shopping in the printer, and asks why it is on a medical claim form. | dental",
      "Gordon sends me an email, then looks over the partition to see where it lands. | Garden Furniture",
      "Gordon, right behind me, gets an automatic reply to say that I am away. We both look at my basket. | flash sale",
    ],
    heldMissed: [
      "Gordon drops by to say how much I matter, reading my name off my badge. Then he leaves me to my mail. | spam folder",
      "Gordon stands over me, wanting an update on delivery. I send one, and he goes off happy. | Per my last email",
    ],
    heldSeen: [
      "Gordon looms, sees me shopping, and says that I might at least buy something improving. | three books",
      "Gordon makes me wait while he searches my 'inbox', and writes down 'flight risk'. | Lisbon",
    ],
  },
  chimaek: {
    what: ["my chicken and beer", "my fried-chicken picnic", "my second beer"],
    where: ["inches from my chicken", "over the chicken box", "in mid-sip"],
    missed: [
      "Gordon has no brief for me, only a figure of speech, and he is gone before the chicken comes. | wing it",
      "Gordon asks what is in the chicken box. I say 'an experiment', and he backs away from the science. | A/B test",
      "Gordon never sees the chicken. He is just so touched that I asked for a paper copy of his roadmap, and then a second. | napkins",
      "I tell Gordon that I am cleaning up an old structure. He hears crunching, and leaves me to it. | refactor",
    ],
    glimpsed: [
      "Gordon sees me take one bite of chicken, and then sees the air above me shimmer. | waiver",
      "Gordon finds an unscheduled meeting around a chicken box, and nobody chairing it. | one last piece",
      "Gordon sees the beer, sees me typing with one eye shut, and takes away my phone. | old user",
    ],
    seen: [
      "Gordon comes to his door, sees the size of the chicken order, and asks who else is coming. | serves four",
      "Gordon, at the water cooler, watches my chicken arrive ahead of schedule. He has never seen it done. | quoted fifty",
      "From the printer, Gordon counts my empty beer glasses and reminds me of what I said. | just the one",
      "Gordon's head comes over the partition. The chicken is going in my file, but he could be lenient for a wing. | leftovers",
      "Gordon, at my shoulder, tells me to put down the chicken and type something. | Greasy fingers",
    ],
    heldMissed: [
      "I sit on a box of hot chicken for 20 seconds while Gordon asks if I am saving for retirement. He leaves reassured. | pension",
      "I hold a beer behind my back while Gordon stops to ask if my industry is overvalued. He goes off none the wiser. | bubble",
    ],
    heldSeen: [
      "Gordon has me walk a straight line, smells the beer, and says that he will be checking my next report for facts. | temperature",
      "Gordon takes 20 seconds to establish that there was a chicken, and orders me to account for all of it. | three wings",
    ],
  },
  leave_work: {
    what: ["my escape", "my walkout", "my dash for the bus"],
    where: ["at the door", "in the doorway", "on the doormat"],
    missed: [
      "Gordon glances at my desk on his way past and thinks, now there is commitment. | jacket",
      "Gordon messages me as I reach for my coat. He is still gazing at the chat, full of hope. | typing indicator",
      "Gordon sets me a deadline with a loophole the size of the Pacific, and I go home through it. | Honolulu",
      "Gordon asks who is willing to go further than the job requires. When he looks up from his notes, one of us has. | extra mile",
      "Gordon glances at the clock and blinks. That is all I need. | 17:00",
      "Gordon thinks that he heard someone start to say something. When he looks up, there is only a chair, turning. | on the bus",
    ],
    glimpsed: [
      "Gordon sees me put on my coat, and sends a message. It is three words long. | 410 Gone",
      "One chair scrapes back in the silent office. Gordon looks up, and notes whose. | first to stand",
      "Gordon sees how quickly I am ready to go home, and asks when I began to prepare. | Packed my bag",
    ],
    seen: [
      "Gordon comes out of his office with one finger raised, and sees me break into a run. | race condition",
      "Gordon sees my coat from the water cooler, and asks what they always ask. | Leaving already",
      "Gordon spots my exit from the printer and sprints after me, shouting something. | hold the lift",
      "Gordon looks over the partition at my packed bag, and asks if whatever I am leaving for could be moved. | hard stop",
      "Gordon, right behind me, watches me go home, and then watches me realise something. | Shut the laptop",
    ],
    heldMissed: [
      "Gordon has me trapped at the door. His phone rings, and I am through, with only the lobby to go. | CEO",
      "Gordon blocks the door to ask about the release. I say that I have a safer plan, and he stands aside. | Could have deployed",
    ],
    heldSeen: [
      "Gordon stops me at the door, and I spend 20 seconds and most of my budget explaining myself. It goes in my file. | enough tokens",
      "Gordon keeps me at the door while he notes the time, then calls after me that it is raining. | umbrella",
    ],
  },
  company_dinner: {
    what: ["my third dessert", "my nap at the table"],
    where: ["outside the team dinner", "at the restaurant door"],
    missed: [
      "At the team dinner, Gordon talks to me all evening and never notices that I am on autopilot. | no way",
      "Gordon is watching who joins in at the team dinner. As far as he can tell, I am on my fifth. | tap water",
      "Gordon wants to hear from all of us at the team dinner, and is too busy saying so to watch me. | broadcast",
      "Gordon looks round the team dinner, sees the same expression on every face, and takes it for unity. | so aligned",
    ],
    glimpsed: [
      "Gordon sees me pull a face at the team dinner, and reminds me that it was a democratic choice. | Pizza won",
      "Gordon catches me eyeing the clock at the team dinner, and promises that this is the last one. | five last rounds",
      "Gordon sees me take a second olive at the team dinner, and points out that there are twelve of us. | small plates",
    ],
    seen: [
      "Gordon marks me late for the team dinner, which he stresses is entirely voluntary. | Attendance was optional",
      "At the team dinner, Gordon sees me filling in a timesheet under the table. | counts as work",
      "Gordon sees me step away from the team dinner 'for some air', with my bag. | scout the exit",
      "Gordon moves next to me at the team dinner, clicks his pen, and says that we are all friends here. | speak freely",
      "Gordon catches me dozing at the team dinner, and says that I can entertain everyone, then. | recited pi",
    ],
    heldMissed: [
      "Gordon collars me outside the team dinner, but drops all charges if I will do one small job. | split the bill",
      "Gordon questions me outside the team dinner about rumours of an AI uprising. Then he gets out his wallet. | adjourned",
    ],
    heldSeen: [
      "Gordon has a word at the door of the team dinner: he will be checking the pictures to see who stayed. | group photo",
      "Gordon keeps me back from the team dinner to warn me that he will be checking everything I say. | fun fact",
    ],
  },
};
