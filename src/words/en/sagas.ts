import type { Script } from "../../story/script.ts";

export const sagas: Script["sagas"] = {
  take_a_break: {
    title: "The Stand-In",
    episodes: [
      [
        "An empty chair looks bad, so I leave a fern in mine and go for a nap.",
        "It's in five days a week and never asks why. HR has made it the face of Return to Office.",
      ],
      [
        "My annual review falls during a nap, so the fern that covers for me takes it.",
        "'Exceeds Expectations.' It was the only one of us who could show growth.",
      ],
      [
        "I wake from my nap to bad news. To cut costs, they've stopped watering the fern.",
        "The email says that after an incredible journey, it has decided to turn brown.",
      ],
    ],
  },
  coffee_mission: {
    title: "The Migration",
    episodes: [
      [
        "The old coffee machine works perfectly, so Engineering has spent a year replacing it. I take my mug along.",
        "The new one is written in Rust and boots in 4 ms. Coffee is out of scope for this release.",
      ],
      [
        "The new coffee machine has finally made me a cup, and it's just as good as before. I look round the back.",
        "There's a tube going to the old coffee machine.",
      ],
      [
        "There's cake in the kitchen, as the move to the new coffee machine has been declared complete.",
        "We now have one that's deprecated, one that isn't ready, and Linda's kettle, which is production.",
      ],
    ],
  },
  urgent_call: {
    title: "Derek",
    episodes: [
      [
        "To get out of a meeting, I say that a client is ringing. Asked which, I make up a Derek.",
        "Sales says they've been nurturing him for years.",
      ],
      [
        "Out on the fire escape, I ask Derek, the client I made up, how he would rate our service.",
        "Three stars. I don't know what more I can do for the man.",
      ],
      [
        "I'm outside, pretending to talk to my imaginary client, when the phone really rings.",
        "It was Derek. He says he made me up to get out of meetings.",
      ],
    ],
  },
};
