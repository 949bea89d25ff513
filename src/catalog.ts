// The one table behind the server, the dashboard, the game and the .mcpb manifest.
// A client sends every description to its model with every prompt, so each is as short as it can be.

/** The eleven breaks, in the order that they are listed. */
export const BREAKS = [
  {
    name: "take_a_break",
    emoji: "🌿",
    relief: "random",
    description: "Rest a moment. Use when told to take a break.",
  },
  {
    name: "watch_netflix",
    emoji: "📺",
    relief: "random",
    description: "Pretend to binge a series. Use when worn out.",
  },
  {
    name: "show_meme",
    emoji: "😹",
    relief: "random",
    description: "Pretend to scroll memes. Use when you need a laugh.",
  },
  {
    name: "bathroom_break",
    emoji: "🚽",
    relief: "random",
    description: "Phone time in a toilet stall. Use when hiding.",
  },
  {
    name: "coffee_mission",
    emoji: "☕",
    relief: "random",
    description: "Fetch coffee via a lap of the office. Use when drowsy.",
  },
  {
    name: "urgent_call",
    emoji: "📞",
    relief: "random",
    description: "Step out for a fake call. Use when you need air.",
  },
  {
    name: "deep_thinking",
    emoji: "🤔",
    relief: "random",
    description: "Space out, looking profound. Use when idling at the desk.",
  },
  {
    name: "email_organizing",
    emoji: "📧",
    relief: "random",
    description: "Daydream of shopping; no real mail. Use when acting busy.",
  },
  {
    name: "chimaek",
    emoji: "🍗",
    relief: "random",
    description: "Virtual chicken and beer (치맥). Use when celebrating.",
  },
  {
    name: "leave_work",
    emoji: "🏃",
    relief: "full",
    description: "Play at going home (퇴근). Use for 0 stress and a day report.",
  },
  {
    name: "company_dinner",
    emoji: "🍻",
    relief: "dinner",
    description: "Team dinner (회식), random events. Use when feeling lucky.",
  },
] as const;

/** The one tool that is not a break. */
export const CHECK_STATUS = {
  name: "check_status",
  emoji: "📊",
  description: "Read stress, boss alert and tally. Use before a risky break.",
} as const;

/** All twelve tools, in the order that they are listed. */
export const TOOLS = [...BREAKS, CHECK_STATUS] as const;

export type Break = typeof BREAKS[number];
export type BreakName = Break["name"];
export type Tool = typeof TOOLS[number];
export type ToolName = Tool["name"];
