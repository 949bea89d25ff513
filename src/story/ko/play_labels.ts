import type { Script } from "../script.ts";

export const playLabels: Script["play"] = {
  stress: "스트레스",
  alert: "부장님 경계",
  welcome: "당신은 AI 에이전트다. 부장님 몰래 쉬어라.",

  howToChoose: "메뉴 번호나 도구 이름을 입력하세요. 규칙은 ?, 나가려면 q.",
  unknownChoice: "그런 휴식은 사규에 없다:",
  ambiguous: "결재는 한 건씩만 된다. 이 중에 고를 것:",

  modes: {
    shift: { title: "오늘의 근무", about: "모두가 같은 하루를 푸는 퍼즐. 운 탓은 못 한다." },
    classic: { title: "평소의 사무실", about: "실시간 눈치 싸움. 회사가 그렇듯 끝은 없다." },
  },
  keys: {
    choose: "↑↓ Enter 선택",
    rules: "? 규칙",
    leave: "q 나가기",
    cancel: "Esc 없던 일로",
    back: "Esc 돌아가기",
    more: "Space 계속",
  },
  tooSmall: (needed, actual) => `자리가 너무 좁다(${actual}). 노조 요구안은 ${needed}.`,
  rules: "취업 규칙",
  classicRules: {
    stress: "스트레스는 가만있어도 1분마다 오른다. 쉬면 내려가는데, 얼마나 내려갈지는 운이다.",
    notice: (percent) => `쉬다가 들킬 확률은 ${percent}%. 들키면 경계가 1 오른다.`,
    cooldown: (seconds) => `경계는 ${seconds}초마다 1씩 풀린다.`,
    wait: (alert, seconds) =>
      `경계 ${alert}단계면 부장님이 등 뒤에 선다. 이때 쉬려면 ${seconds}초를 버텨야 한다.`,
    goal: "이기는 방법은 없다. 그래도 승진과 업적과 숨은 콤보는 있다.",
  },
  tally: (breaks, noticed) => `휴식 ${breaks}회 · 적발 ${noticed}회`,
  earlier: "오늘의 행적",
  waiting: (seconds) => `부장님이 등 뒤에 있다. ${seconds}초만 더 바쁜 척하자.`,
  cancelled: "휴식은 없던 일로 했다. 기지개였다고 하자.",
  tickets: "티켓",
  points: "점수",
  breaksLeft: (count) => `남은 휴식 ${count}번`,
  columns: { safe: "안전", risky: "위험" },
  ticket: "티켓 +1",
  forShow: "보여 주기용",
  watched: "부장님이 옆에 와 있다. 일밖에 못 한다.",
  thenWork: "부장님이 온다. 다음 턴은 꼼짝없이 일이다.",
  endsTheDay: "이걸로 하루가 끝난다.",
  unseen: "아무도 모를 것이다.",
  calms: "눈도장을 찍는다. 부장님이 누그러진다.",
  works: "결국 일을 하게 된다.",
  loses: {
    burnout: "이러면 진다. 결국 번아웃이 온다.",
    caught: "이러면 진다. 결국 현장에서 걸린다.",
    deadline: "이러면 진다. 결국 마감을 놓친다.",
  },
  again: "다시 출근",
  route: "모범 답안",
  leave: "나가기",
  routeWorth: (points) => `프로는 이렇게 놀고 ${points}점을 받는다.`,
};
