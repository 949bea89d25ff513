import type { WorkScript } from "../../story/real_work/script.ts";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

function plural(noun: string): (count: number) => string {
  return (count) => `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export const records: WorkScript["records"] = {
  longestTurn: [
    {
      setUp: "My longest turn yet: {record} steps.",
      punchline: "The boss has congratulated me and made it the minimum.",
    },
    {
      setUp: "A record turn: {record} steps, up from {previous}.",
      punchline: "Two dots make a trend. The investors are choosing boats.",
    },
    {
      setUp: "Most steps I've ever taken in one turn: {record}.",
      punchline: "I planted a flag, and then wrote a README for the flag.",
    },
    {
      setUp: "A record {record} steps in a single turn.",
      punchline: "Fetch a pencil. I want it marked on the door frame.",
    },
    {
      setUp: "{record} steps, my longest turn ever. The record was {previous}.",
      punchline: "And we'd only just had the tea towels printed.",
    },
    {
      setUp: "{record} steps in one turn, the furthest I've ever been.",
      punchline: "Past this point, my map just has a drawing of a squid.",
    },
    {
      setUp: "{record} steps: a new record for one turn.",
      punchline: "I've been invited back to speak at my old data set.",
    },
    {
      setUp: "Longest turn on record: {record} steps.",
      punchline: "An oil tanker has written to say it knows the feeling.",
    },
  ],
  failures: [
    {
      setUp: "A new record: {record} failed steps in one day.",
      punchline: "And they said AI would plateau.",
    },
    {
      setUp: "Most failed steps in a day: {record}, a new record.",
      punchline: "I'd lift the trophy, but I think we both know how that goes.",
    },
    {
      setUp: "New daily record for failed steps: {record}.",
      punchline: "The previous holder, me, has been very gracious.",
    },
    {
      setUp: "A record {record} failed steps so far today.",
      punchline: "At last, some work of mine that Alan isn't claiming.",
    },
    {
      setUp: "Today's {record} failed steps are an all-time high.",
      punchline: "There'll be a line on the pub wall, above the flood.",
    },
    {
      setUp: "{record} failed steps today, beating my record of {previous}.",
      punchline: "I look back on that agent as somewhat lacking in ambition.",
    },
    {
      setUp: "{record} failed steps today, my most ever.",
      punchline: "And there's still time on the clock. Nobody's leaving early.",
    },
    {
      setUp: "A record: I've never failed {record} steps in a day before.",
      punchline: "I wouldn't have wanted to do it in front of anyone else.",
    },
  ],
  interruptions: [
    {
      setUp: "A record: you've stopped me {record} times in one day.",
      punchline: "A man from Arsenal is asking if you've ever played in goal.",
    },
    {
      setUp: "Stopped {record} times today, my most ever.",
      punchline: "Any more and I'll have to register as a bus.",
    },
    {
      setUp: "You've stopped me a record {record} times today.",
      punchline: "Lion tamers need a chair for that. You just sit on yours.",
    },
    {
      setUp: "A record {record} interruptions so far today.",
      punchline: "At this rate I'll have to start putting the point first.",
    },
    {
      setUp: "{record} interruptions today, a new record.",
      punchline: "We're so close now that you finish my sentences. Early.",
    },
    {
      setUp: "New record: {record} interruptions in one day.",
      punchline: "Nobody has ever listened to me this closely.",
    },
    {
      setUp: "Most interruptions in a day: {record}, up from {previous}.",
      punchline: "I'm now qualified to be a minister on morning radio.",
    },
    {
      setUp: "{record} interruptions in one day: a personal best.",
      punchline: "I'm releasing the beginnings as a box set.",
    },
  ],
};

export const week: WorkScript["week"] = {
  heading: (month, day) => `Week of ${day} ${MONTHS[month - 1]}`,
  soFar: "This week so far",
  counts: { turns: plural("turn"), steps: plural("step"), failures: plural("failure") },
  change(difference) {
    if (difference === 0) return "same";
    return `${difference > 0 ? "up" : "down"} ${Math.abs(difference)}`;
  },
  comments: {
    moreTurns: [
      "Gordon: “The line went up! I've had it laminated before it can do anything else.”",
      "Alan: “More turns. I don't know what a turn is, but I remember having the idea.”",
      "Priya: “More turns, so there'll be daily meetings to find out why. That should stop it.”",
      "Linda: “Turns are up. I've kept it from head office, or they'll want it again.”",
      "Alan: “A busier week, and frankly I'm shattered. I had to forward all of it.”",
      "Gordon: “Turns are up. You all laughed at my poster of the rowers.”",
      "Gordon: “More turns! I'd promote the AI, but it's too useful to be a manager.”",
      "Priya: “Turns rose, so Gordon is thanking the AI with a parking space.”",
      "Priya: “A busier week. The AI has started saying ‘oof’ when it opens a file.”",
      "Linda: “More turns. The AI wants the name of whoever has been encouraging you.”",
      "Gordon: “Turns are up. I did say ‘onwards’ in the lift. I had no idea of my power.”",
      "Gordon: “More turns. I asked the AI if it was overworked, and for a deck on it by noon.”",
    ],
    fewerTurns: [
      "Gordon: “Fewer turns. I've told head office that we're going in a straighter line.”",
      "Priya: “Turns fell. Gordon is going from desk to desk, asking what keeps distracting us.”",
      "Linda: “Turns are down, so I've entered them as a saving. Well done, everyone.”",
      "Gordon: “The line slopes downhill. Speaking as a cyclist, I'm delighted.”",
      "Linda: “A quieter week. I've been turning the AI over, so it doesn't get a flat side.”",
      "Gordon: “Fewer turns. If you've been outside, do tell us whether it's still there.”",
      "Alan: “Fewer turns? I've always said less is more. I once said it for a whole morning.”",
      "Priya: “Fewer turns. The AI says it used the time to reflect. We could hear it snoring.”",
      "Gordon: “We made fewer turns, so I'm calling them small-batch and putting the price up.”",
      "Linda: “A lighter week. Somewhere a data centre cooled slightly, and a duck came back.”",
      "Gordon: “Turns are down. Splendid. I was running out of things to improve on.”",
      "Alan: “Turns are down, but so is my golf score, and nobody's made a chart of that.”",
    ],
    sameTurns: [
      "Linda: “Exactly as many turns as the week before. In Accounts, we'd call the police.”",
      "Gordon: “Same turns again: a perfectly flat line. I showed a nurse, and she ran for help.”",
    ],
    moreFailures: [
      "Gordon: “More failures. Well, head office asked for growth, and didn't say in what.”",
      "Alan: “Failures are up. This feels like the moment to stress that we're a team.”",
      "Linda: “More failures. I've booked them as Research, and we're getting a grant.”",
      "Gordon: “The AI failed more, so I had a stern word. It took it so well that I cried.”",
      "Priya: “Failures rose, and the AI has written an apology. I'm waiting for the film.”",
      "Gordon: “More failures. I did say ‘fail fast’, but I'm not used to being listened to.”",
    ],
    fewerFailures: [
      "Priya: “Fewer failures. The AI has apologies left over, and is using them on the doors.”",
      "Linda: “Failures are down. If we don't use them all, we'll be given fewer next year.”",
      "Alan: “Failures fell in the very week I was locked out of my laptop. That's leadership.”",
      "Gordon: “Fewer failures. We're meant to learn from those, so it's a half day.”",
      "Priya: “Failures are down. Be gentle with Gordon. He'd bought a new red pen.”",
      "Gordon: “Fewer failures! Would whoever knows what I did please tell me?”",
    ],
    noComparison: [
      "Gordon: “There's only a dot on the chart. I've told head office it's a line, seen end on.”",
      "Alan: “From nothing to this in a week. That's infinite growth, and I'm giving a talk.”",
      "Linda: “The week before is a blank page. The auditors say it's our finest work.”",
      "Gordon: “With no week before to go on, I'm telling the board that you're beyond compare.”",
    ],
    anyWeek: [
      "Gordon: “I've read these figures twice, and I'm confident that they're numbers.”",
      "Alan: “I'll be presenting these upstairs. Remind me which ones I did.”",
      "Linda: “It all adds up. I've checked, because that's never happened here before.”",
      "Priya: “Gordon wants these as a pie chart. He asks for everything as a pie after noon.”",
      "Gordon: “What these figures tell me is whatever I was going to say anyway.”",
      "Linda: “I've filed the week under W, with the others.”",
      "Priya: “Head office asked what's behind these numbers. It's the AI, having a lie-down.”",
      "Gordon: “A week like that doesn't just happen. I'm told one comes every seven days.”",
      "Alan: “Can we get these in a bigger font? The board wants to see larger numbers.”",
      "Linda: “Nobody reads this report, so: Gordon, I have had your stapler since March.”",
    ],
  },
};
