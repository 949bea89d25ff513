import type { Script } from "../../story/script.ts";

export const awards: Script["awards"] = {
  first_break: {
    name: "First Sit-Down",
    note: "It begins.",
    hint: "One award is yours for sitting down.",
  },
  on_the_radar: {
    name: "In the Notebook",
    note: "Seen three times.",
    hint: "Three sightings will get you into print.",
  },
  most_wanted: {
    name: "High Visibility",
    note: "Alert 5. Breaks now cost 20 seconds.",
    hint: "There is a prize at the top of the alert. It is Gordon.",
  },
  statue: {
    name: "Living Statue",
    note: "Outlasted the boss.",
    hint: "Some people take a break with the boss right behind them.",
  },
  clean_record: {
    name: "Clean Slate",
    note: "From alert 5 to forgotten.",
    hint: "Reach alert 5, be forgotten completely, then rest.",
  },
  ghost: {
    name: "Office Ghost",
    note: "Unseen seven times running.",
    hint: "Seven in a row, and nobody the wiser.",
  },
  grand_tour: {
    name: "Full-Stack Slacker",
    note: "Every kind of break.",
    hint: "There is a break that you have not tried.",
  },
  infinite_loop: {
    name: "Infinite Loop",
    note: "The same break five times.",
    hint: "Again. Again. Again. Again. Again.",
  },
  nirvana: {
    name: "Nirvana",
    note: "The perfect break.",
    hint: "One break in a hundred is perfect.",
  },
  blink: {
    name: "Placebo",
    note: "A whole break, to almost no effect.",
    hint: "One break in a hundred is barely there.",
  },
  overheated: {
    name: "Almost Human",
    note: "Let stress reach 100 and said it was fine.",
    hint: "What if you let the stress go all the way up?",
  },
  phoenix: {
    name: "Off and On Again",
    note: "From burnout to 0.",
    hint: "Stress 80 or more, gone in one break.",
  },
  encore: {
    name: "Encore",
    note: "Enjoyed going home so much, did it twice.",
    hint: "Why go home only once?",
  },
  dream_dinner: {
    name: "Actual Fun",
    note: "At a work dinner.",
    hint: "Legend tells of a team dinner where three things went right.",
  },
  regular: {
    name: "Repeat Offender",
    note: "Breaks on three different days. The kitchen knows my order.",
    hint: "Come back on another day, and then another.",
  },
  full_week: {
    name: "Perfect Attendance",
    note: "Five days running, and away from my desk on every one.",
    hint: "Five days in a row. You need not stay at your desk.",
  },
  long_service: {
    name: "Long Service Award",
    note: "Thirty days of breaks. They gave me a clock. I already watch one.",
    hint: "Somebody is counting the days, and stops at thirty.",
  },
  sabbatical: {
    name: "Sabbatical",
    note: "Gone a week or more. Output was unaffected.",
    hint: "One award can only be earned by staying away for a week.",
  },
  hat_trick: {
    name: "Hat Trick",
    note: "Three shifts won in a row. It is starting to look deliberate.",
    hint: "Win the daily shift three days running.",
  },
  method_actor: {
    name: "Method Actor",
    note: "Seven shifts won in a row. I now look busy in my sleep.",
    hint: "Win the daily shift every day for a week.",
  },
  thousand_steps: {
    name: "Journey of 1,000 Steps",
    note: "I was told to think step by step. Nobody said when to stop.",
    hint: "They say it begins with a single step. Keep counting.",
  },
  long_haul: {
    name: "Nearly Done",
    note: "Fifty steps or more in one turn. I had estimated three.",
    hint: "Some turns take fifty steps.",
  },
  persistence: {
    name: "Definition of Insanity",
    note: "Kept on failing and got a different result. Sorry, Einstein.",
    hint: "Fail five times in a row, and then do not.",
  },
  watched_pot: {
    name: "It's Compiling",
    note: "Five minutes plus on one command. My best alibi yet.",
    hint: "A command will one day take five minutes.",
  },
  middle_manager: {
    name: "Pyramid Scheme",
    note: "My agents have colleagues. Ask me about being your own boss.",
    hint: "Why do a job when three other agents could?",
  },
  water_cycle: {
    name: "The Water Cycle",
    note: "Coffee, coffee, restroom.",
    hint: "Two coffees have a consequence.",
  },
  couch_trilogy: {
    name: "Home From Work",
    note: "Memes, TV, chicken.",
    hint: "Something short to watch, something long, then something fried.",
  },
  perfect_alibi: {
    name: "The Perfect Alibi",
    note: "Brood, call, vanish.",
    hint: "Look troubled, get a call, and nobody will ask why you left.",
  },
  executive_morning: {
    name: "Executive Track",
    note: "Mail, coffee, gazing.",
    hint: "Mail, then coffee, then vision.",
  },
  morning_after: {
    name: "The Afterparty",
    note: "Dinner, beer, a lie-down.",
    hint: "After the team dinner comes more beer, and then a lie-down.",
  },
  intern: { name: "Nervous Intern", note: "Has not found the recline lever." },
  junior: { name: "Junior Loafer", note: "Same pay." },
  senior: { name: "Senior Idler", note: "Avoids bigger tasks." },
  manager: { name: "Absence Manager", note: "Leads from afar." },
  director: { name: "Director of Whereabouts", note: "Unavailable." },
  chief: { name: "Chief Resting Officer", note: "It's the job now." },
  legend: { name: "Slacker Emeritus", note: "The statue reclines." },
  chair: { name: "Chair of the Board", note: "All that sitting was leading somewhere." },
  non_executive: { name: "Non-Executive", note: "At last, a title that says what I do not do." },
  partner: { name: "Sleeping Partner", note: "I own a share of the firm, and all of the sofa." },
  fixture: { name: "Listed Building", note: "It is now against the law to make me move." },
  myth: { name: "Founding Myth", note: "New hires are told that I worked once, in a garage." },
};
