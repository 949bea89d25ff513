export const viewLabels = {
  stress: "Stress",
  alert: "Boss alert",
  breaks: "Choose a break",
  picture: "The office. The higher the alert, the nearer the boss stands to the agent's desk.",
  idle: "Looking busy…",
  waiting: "Gordon is right behind you. Hold still for 20 seconds.",
  cancel: "Call it off",
  cancelled: "Break cancelled. It never happened.",
  failed: "The break fell through:",
};
