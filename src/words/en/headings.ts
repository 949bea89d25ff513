import type { Script } from "../../story/script.ts";

export const headings: Script["headings"] = {
  take_a_break: ["Downing tools.", "Pausing for a moment.", "Back shortly."],
  watch_netflix: ["Just one episode.", "Headphones on.", "Continuing to watch."],
  show_meme: ["Off to the internet.", "Opening the other tab.", "Time for a scroll."],
  bathroom_break: ["Down the corridor.", "Phone in pocket.", "Excuse me a moment."],
  coffee_mission: ["Off to the kitchen.", "Mug in hand.", "Taking the long way round."],
  urgent_call: ["I have to take this.", "Phone to ear.", "Sorry, it's important."],
  deep_thinking: ["Gazing into the distance.", "Chin on hand.", "Do not disturb."],
  email_organizing: ["Opening the inbox.", "Catching up on correspondence.", "A little admin."],
  chimaek: ["Chicken and beer.", "The chicken is calling.", "Napkins out."],
  leave_work: ["Coat on.", "That's me done.", "Heading for the door."],
  company_dinner: [
    "The whole team is going.",
    "A table for everyone.",
    "Attendance is 'optional'.",
  ],
};
