import type { Script } from "../script.ts";

export const viewLabels: Script["view"] = {
  stress: "스트레스",
  alert: "부장님 경계",
  breaks: "휴식 고르기",
  picture: "사무실 그림. 경계가 오를수록 부장님이 에이전트 자리로 다가온다.",
  idle: "일하는 척하는 중…",
  waiting: "부장님이 등 뒤에 있다. 20초만 버티자.",
  cancel: "그만두기",
  cancelled: "휴식을 취소했다. 아무 일도 없었던 거다.",
  failed: "휴식이 반려됐다. 사유:",
};
