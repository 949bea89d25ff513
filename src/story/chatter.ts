/** The values of `--chatter`: how often the agent tells a joke that nobody asked for. */
export const CHATTERS = ["quiet", "normal", "chatty"] as const;

export type Chatter = typeof CHATTERS[number];
