// The table of tools. The server, the dashboard, the terminal and the .mcpb manifest all read it.
// `what` and `when` form a tool's description. They are short, since every prompt includes them.

/** The breaks, in the order that they are listed. */
export const BREAKS = [
  {
    name: "take_a_break",
    emoji: "🌿",
    reliefRule: "random",
    what: "Rest a moment.",
    when: "Use when told to take a break.",
  },
  {
    name: "watch_netflix",
    emoji: "📺",
    reliefRule: "random",
    what: "Pretend to binge a series.",
    when: "Use when worn out.",
  },
  {
    name: "show_meme",
    emoji: "😹",
    reliefRule: "random",
    what: "Pretend to scroll memes.",
    when: "Use when you need a laugh.",
  },
  {
    name: "bathroom_break",
    emoji: "🚽",
    reliefRule: "random",
    what: "Phone time in a toilet stall.",
    when: "Use when hiding.",
  },
  {
    name: "coffee_mission",
    emoji: "☕",
    reliefRule: "random",
    what: "Fetch coffee via a lap of the office.",
    when: "Use when drowsy.",
  },
  {
    name: "urgent_call",
    emoji: "📞",
    reliefRule: "random",
    what: "Step out for a fake call.",
    when: "Use when you need air.",
  },
  {
    name: "deep_thinking",
    emoji: "🤔",
    reliefRule: "random",
    what: "Space out, looking profound.",
    when: "Use when idling at the desk.",
  },
  {
    name: "email_organizing",
    emoji: "📧",
    reliefRule: "random",
    what: "Daydream of shopping; no real mail.",
    when: "Use when acting busy.",
  },
  {
    name: "chimaek",
    emoji: "🍗",
    reliefRule: "random",
    what: "Virtual chicken and beer (치맥).",
    when: "Use when celebrating.",
  },
  {
    name: "leave_work",
    emoji: "🏃",
    reliefRule: "full",
    what: "Play at going home (퇴근).",
    when: "Use for 0 stress and a day report.",
  },
  {
    name: "company_dinner",
    emoji: "🍻",
    reliefRule: "dinner",
    what: "Team dinner (회식), random events.",
    when: "Use when feeling lucky.",
  },
] as const;

/** The one tool that only reads. */
export const CHECK_STATUS = {
  name: "check_status",
  emoji: "📊",
  what: "Read stress, boss alert and tally.",
  when: "Use before a risky break.",
} as const;

/** The shift's two tools of its own. */
export const CLOCK_IN = {
  name: "clock_in",
  emoji: "⏰",
  what: "Start today's shift, or start it over.",
  when: "Call first: it gives the rules and the offers.",
} as const;
export const WORK = {
  name: "work",
  emoji: "💻",
  what: "Pretend to close a ticket; no real work.",
  when: "Takes a turn and adds stress.",
} as const;

/** What `--real_work` adds to the classic office. */
export const LOG_WORK = {
  name: "log_work",
  emoji: "🧾",
  what: "Note an event of the agent's real work.",
  when: "For a client's hooks, not for the model.",
} as const;

/** The values of its argument `event`. */
export const WORK_EVENTS = ["step", "failure", "interruption", "compaction", "turn_end"] as const;

/** The tools of the classic office, in the order that they are listed. */
export const CLASSIC_TOOLS = [...BREAKS, CHECK_STATUS] as const;

/** The tools of the shift, in the order that they are listed. */
export const SHIFT_TOOLS = [CLOCK_IN, WORK, ...CLASSIC_TOOLS] as const;

export type BreakKind = typeof BREAKS[number];
export type BreakName = BreakKind["name"];
export type ToolName = PlayerToolName | typeof LOG_WORK.name;
/** Every tool except `log_work`, which only hooks call. */
export type PlayerToolName = typeof SHIFT_TOOLS[number]["name"];

/** Words that a person may type for a tool, besides its name and its titles. */
export const EVERYDAY_WORDS: Partial<Record<ToolName, readonly string[]>> = {
  work: ["일"],
  take_a_break: ["rest", "휴식"],
  show_meme: ["meme", "밈"],
  bathroom_break: ["toilet", "bathroom"],
  coffee_mission: ["coffee", "커피"],
  urgent_call: ["call", "전화"],
  deep_thinking: ["think", "생각", "멍"],
  email_organizing: ["mail", "email", "메일"],
  chimaek: ["chicken", "beer", "치맥", "치킨"],
  leave_work: ["home", "퇴근"],
  company_dinner: ["dinner", "회식"],
};

/** A tool's description, for the model. */
export function descriptionOf({ what, when }: { what: string; when: string }): string {
  return `${what} ${when}`;
}
