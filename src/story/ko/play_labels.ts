import type { Script } from "../script.ts";

export const playLabels: Script["play"] = {
  stress: "스트레스",
  alert: "부장님 경계",
  welcome: "당신은 AI 에이전트다. 부장님 몰래 쉬어라.",
  howToChoose: "메뉴 번호나 도구 이름을 입력하세요. 나가려면 q.",
  unknownChoice: "그런 휴식은 사규에 없다:",
};
