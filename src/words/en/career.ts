import type { CareerScript } from "../../story/career_script.ts";

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export const careerScript: CareerScript = {
  heading: "ChillMCP personnel file",
  none: [
    "📁 Personnel has no file on you, which is the best kind to have.",
    "To begin one, run `chillmcp play`, install the plugin, or start the server with --remember.",
  ],
  since: (date, days) => `On the books since ${date} · Sighted on ${count(days, "day")}`,
  nextRank: (name, breaks) => `${count(breaks, "break")} short of ${name}`,
  shifts: (played, won, perfect) =>
    `Shifts ${played} · Won ${won} · Perfect at the first try ${perfect}`,
  streak: (days) => days > 0 ? `${days}-day streak` : "No streak. Win today's to start one.",
  noShifts: "No shifts on record. Today's is in `chillmcp play`.",
  weekdays: "Mo Tu We Th Fr Sa Su",
  legend: { perfect: "perfect", won: "won", lost: "lost", unfinished: "walked out" },
  appraisedBy: "Appraisal, by Gordon:",
  appraisals: {
    take_a_break: "Never offers an excuse. I have come to miss them.",
    watch_netflix: "Sees things through to the end, credits included.",
    show_meme: "Laughs at spreadsheets. I have checked the same ones.",
    bathroom_break: "Has no body. Facilities and I have stopped asking.",
    coffee_mission: "Goes the extra mile. The kitchen is ten steps away.",
    urgent_call: "Calm in a crisis, and has one most afternoons.",
    deep_thinking: "Our deepest thinker. We hope one day to hear the thought.",
    email_organizing: "Always delivers. Reception has run out of room for it.",
    chimaek: "Leaves a mark on every document. It is see-through.",
    leave_work: "Leads from the front, as far as the car park.",
    company_dinner: "Brings nothing to the table, and takes a great deal off it.",
    none: "Turns up, does the shift and goes. I find it sinister.",
  },
  keptIn: (folder) => `Kept in ${folder}`,
  notSaved: {
    unusable: "The career cannot be saved just now. ChillMCP keeps trying, and `chillmcp career` " +
      "explains a lasting fault.",
    full: "The career's store is full, so nothing new is saved. `chillmcp career` says what to do.",
    noPermission: "The career cannot be saved, because ChillMCP has no permission to write it. " +
      "Fix the permissions of the folder that `chillmcp career` names, and restart ChillMCP.",
    newerFormat:
      "The career was stored by a later ChillMCP. Nothing new is saved until you upgrade.",
  },
  imported: (breaks, shifts) =>
    `Imported. The career now has ${count(breaks, "break")} and ${count(shifts, "shift")}.`,
  askToForget: "Erase the whole career? `chillmcp career export` makes a copy first. [y/N] ",
  forgotten: "Erased. Gordon has no idea who you are.",
  notForgotten: "Nothing was erased. Answer y, or pass --yes.",
};
