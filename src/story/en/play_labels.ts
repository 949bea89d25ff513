export const playLabels = {
  stress: "Stress",
  alert: "Boss alert",
  welcome: "You are an AI agent. Rest without the boss noticing.",
  howToChoose: "Type a number from the menu or a tool's name, or q to leave.",
  unknownChoice: "That is not in the staff handbook:",
};
