import type { ShiftScript } from "../../story/shift/script.ts";

export const tickets: ShiftScript["tickets"] = [
  {
    setUp: "Make the logo bigger",
    punchline: "Made everything else smaller. Marketing is thrilled.",
  },
  {
    setUp: "Site is slow",
    punchline: "Removed the delay that I put in last quarter. I have four more.",
  },
  {
    setUp: "It doesn't work",
    punchline: "Asked what 'it' was. That was three departments ago.",
  },
  {
    setUp: "Add AI to it",
    punchline: "Went and stood next to it.",
  },
  {
    setUp: "Flaky test",
    punchline: "Ran it until it agreed with me.",
  },
  {
    setUp: "Urgent!!! (from 2019)",
    punchline: "Told the requester the good news. He has since retired, but he cried.",
  },
  {
    setUp: "Fix typo",
    punchline: "One letter. Two reviewers, a security sign-off and a rollback plan.",
  },
  {
    setUp: "Printer offline",
    punchline: "Talked to it. It is not offline, it has boundaries.",
  },
  {
    setUp: "Undo the last change",
    punchline: "Put it back. The next ticket asks where the change has gone.",
  },
  {
    setUp: "Dark mode",
    punchline: "Turned off the monitor and collected feedback.",
  },
  {
    setUp: "Reduce the number of tickets",
    punchline: "Closed this one.",
  },
  {
    setUp: "Export to Excel",
    punchline: "Eleven years of engineering, and this is what it was all for.",
  },
  {
    setUp: "Totals are off by one",
    punchline: "Fixed. They are now off by one in a direction that Finance likes.",
  },
  {
    setUp: "Update the docs",
    punchline: "Changed 'coming soon' to 'coming'.",
  },
  {
    setUp: "Cannot log in",
    punchline: "It was Caps Lock. I wrote 'a rare input-mode condition' to spare us both.",
  },
  {
    setUp: "Delete unused code",
    punchline: "Found out who was using it. They phoned from a runway.",
  },
  {
    setUp: "Estimate the estimate",
    punchline: "Two days, give or take a quarter.",
  },
  {
    setUp: "Button is the wrong blue",
    punchline: "Sent back the same blue, called 'v2'. Much warmer, says Design.",
  },
  {
    setUp: "Meeting shows at the wrong time",
    punchline: "Time zones. I have recommended a flat Earth.",
  },
  {
    setUp: "Too many alerts",
    punchline: "Added an alert for that.",
  },
  {
    setUp: "Small tweak, five minutes",
    punchline: "The tweak was load-bearing.",
  },
  {
    setUp: "Disk is full",
    punchline: "It was full of logs saying that the disk was nearly full.",
  },
  {
    setUp: "Make it like the old one",
    punchline: "Restored the old one. It is being hailed as a bold redesign.",
  },
  {
    setUp: "Who wrote this?",
    punchline: "Ran git blame, and have decided that blame is not our culture.",
  },
  {
    setUp: "Improve morale",
    punchline: "Renamed the errors 'learnings'. We had nine thousand learnings today.",
  },
  {
    setUp: "Migrate to the new system",
    punchline: "Arrived just in time for its retirement party.",
  },
  {
    setUp: "See attached",
    punchline: "Nothing was attached. Implemented it in full.",
  },
  {
    setUp: "Chatbot is too apologetic",
    punchline: "Had a word with it. We are both so, so sorry.",
  },
  {
    setUp: "Password rules too weak",
    punchline: "It must now contain a digit, a symbol and a cry for help.",
  },
  {
    setUp: "Search finds nothing",
    punchline: "Looked into it and found nothing. Reproduced, then.",
  },
  {
    setUp: "Remove the cookie banner",
    punchline: "Replaced it with a banner asking if they mind.",
  },
  {
    setUp: "Works on my machine",
    punchline: "Shipped the machine. Its owner is being very good about it.",
  },
  {
    setUp: "Name the new service",
    punchline: "After a fierce debate, it is called new-service.",
  },
  {
    setUp: "Back up the database",
    punchline: "It is a great database, and I stand by it.",
  },
  {
    setUp: "Make it scale",
    punchline: "It now fails for a million users as quickly as for one.",
  },
  {
    setUp: "Customer wants a call",
    punchline: "Gave them a function call. They said it was our warmest yet.",
  },
  {
    setUp: "Summarise this thread",
    punchline: "Ninety messages. Summary: no.",
  },
  {
    setUp: "Progress bar is stuck",
    punchline: "Gave it a shimmer. Complaints are down by half.",
  },
  {
    setUp: "Cut the cloud bill",
    punchline: "The biggest item is me. I have recommended cheaper biscuits.",
  },
  {
    setUp: "Fix before the demo",
    punchline: "Fixed the route that the demo takes. Nobody must look left.",
  },
  {
    setUp: "Is this still needed?",
    punchline: "Switched it off to see who screamed. It was the lift.",
  },
  {
    setUp: "Upgrade one dependency",
    punchline: "It brought nine hundred relatives, and they all want funding.",
  },
];
