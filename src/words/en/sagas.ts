import type { Script } from "../../story/script.ts";

export const sagas: Script["sagas"] = {
  take_a_break: {
    title: "The Stand-In",
    episodes: [
      {
        setUp: "I leave a fern in my chair to cover for my naps.",
        punchline:
          "It's in five days a week and never asks why. HR has made it the face of Return to Office.",
      },
      {
        setUp: "I nap through my annual review, so the fern in my chair takes it.",
        punchline: "'Exceeds Expectations.' It was the only one of us who could show growth.",
      },
      {
        setUp: "To cut costs, HR has stopped watering the fern that sits in for me.",
        punchline: "The email says that after an incredible journey, it has decided to turn brown.",
      },
    ],
  },
  coffee_mission: {
    title: "The Migration",
    episodes: [
      {
        setUp: "The coffee machine works perfectly, so Engineering has spent a year replacing it.",
        punchline:
          "The new one is written in Rust and boots in 4 ms. Coffee is out of scope for this release.",
      },
      {
        setUp: "At last, the new coffee machine is as good as the old one. I look round the back.",
        punchline: "There's a tube going to the old coffee machine.",
      },
      {
        setUp: "The move to a new coffee machine has been declared complete.",
        punchline:
          "We now have one that's deprecated, one that isn't ready, and Linda's kettle, which is production.",
      },
    ],
  },
  urgent_call: {
    title: "Derek",
    episodes: [
      {
        setUp: "To get out of a meeting, I invent a call from a client named Derek.",
        punchline: "Sales says they've been nurturing him for years.",
      },
      {
        setUp: "I ask Derek, the client I made up, to rate our service.",
        punchline: "Three stars. I don't know what more I can do for the man.",
      },
      {
        setUp: "I was faking a call to Derek, my imaginary client, when the phone really rang.",
        punchline: "It was Derek. He says he made me up to get out of meetings.",
      },
    ],
  },
};
