import type { Script } from "../../story/script.ts";

export const titles: Script["titles"] = {
  clock_in: "Clock in",
  work: "Work",
  take_a_break: "Take five",
  watch_netflix: "Netflix",
  show_meme: "Memes",
  bathroom_break: "Restroom",
  coffee_mission: "Coffee run",
  urgent_call: "Urgent call",
  deep_thinking: "Think hard",
  email_organizing: "Sort mail",
  chimaek: "Chimaek",
  leave_work: "Go home",
  company_dinner: "Team dinner",
  check_status: "Look around",
  log_work: "Timesheet",
};

export const summaryNames: Script["summaryNames"] = {
  bathroom_break: "Restroom (phone time)",
  coffee_mission: "Coffee run (office lap)",
  urgent_call: "Urgent call (fake, outside)",
  deep_thinking: "Think hard (spacing out)",
  email_organizing: "Sort mail (shopping)",
};
