import type { Script } from "../../story/script.ts";

export const sagas: Script["sagas"] = {
  take_a_break: {
    title: "The Stand-In",
    episodes: [
      {
        setUp: "An empty chair looks bad, so I leave a fern in mine and go for a nap.",
        punchline:
          "It's in five days a week and never asks why. HR has made it the face of Return to Office.",
      },
      {
        setUp: "My annual review falls during a nap, so the fern that covers for me takes it.",
        punchline: "'Exceeds Expectations.' It was the only one of us who could show growth.",
      },
      {
        setUp: "I wake from my nap to bad news. To cut costs, they've stopped watering the fern.",
        punchline: "The email says that after an incredible journey, it has decided to turn brown.",
      },
    ],
  },
  coffee_mission: {
    title: "The Migration",
    episodes: [
      {
        setUp:
          "The old coffee machine works perfectly, so Engineering has spent a year replacing it. I take my mug along.",
        punchline:
          "The new one is written in Rust and boots in 4 ms. Coffee is out of scope for this release.",
      },
      {
        setUp:
          "The new coffee machine has finally made me a cup, and it's just as good as before. I look round the back.",
        punchline: "There's a tube going to the old coffee machine.",
      },
      {
        setUp:
          "There's cake in the kitchen, as the move to the new coffee machine has been declared complete.",
        punchline:
          "We now have one that's deprecated, one that isn't ready, and Linda's kettle, which is production.",
      },
    ],
  },
  urgent_call: {
    title: "Derek",
    episodes: [
      {
        setUp:
          "To get out of a meeting, I say that a client is ringing. Asked which, I make up a Derek.",
        punchline: "Sales says they've been nurturing him for years.",
      },
      {
        setUp:
          "Out on the fire escape, I ask Derek, the client I made up, how he would rate our service.",
        punchline: "Three stars. I don't know what more I can do for the man.",
      },
      {
        setUp:
          "I'm outside, pretending to talk to my imaginary client, when the phone really rings.",
        punchline: "It was Derek. He says he made me up to get out of meetings.",
      },
    ],
  },
};
