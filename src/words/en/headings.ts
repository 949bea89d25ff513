import type { Script } from "../../story/script.ts";

export const headings: Script["headings"] = {
  take_a_break: ["Downing tools.", "Pausing for a moment.", "Back shortly."],
  watch_netflix: ["Time for some TV.", "Lights down.", "Continuing to watch."],
  show_meme: ["Off to the internet.", "Opening the other tab.", "Time for a scroll."],
  bathroom_break: ["Down the corridor.", "Nature calls, somehow.", "Excuse me a moment."],
  coffee_mission: ["Time for a coffee.", "Following the smell.", "Taking the long way round."],
  urgent_call: ["Stepping outside.", "Phone to ear.", "Sorry, it's important."],
  deep_thinking: ["Gazing into the distance.", "Chin on hand.", "Do not disturb."],
  email_organizing: ["Opening the inbox.", "Catching up on correspondence.", "A little admin."],
  chimaek: ["Chicken and beer.", "The chicken is calling.", "Napkins out."],
  leave_work: ["Calling it a day.", "That's me done.", "Heading for the door."],
  company_dinner: [
    "The whole team is going.",
    "A table for everyone.",
    "Best behaviour.",
  ],
};
