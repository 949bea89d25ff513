import type { Script } from "../../story/script.ts";

export const titles: Script["titles"] = {
  clock_in: "출근",
  work: "일하기",
  take_a_break: "잠깐 휴식",
  watch_netflix: "넷플릭스",
  show_meme: "밈 감상",
  bathroom_break: "화장실",
  coffee_mission: "커피 원정",
  urgent_call: "급한 전화",
  deep_thinking: "깊은 생각",
  email_organizing: "메일 정리",
  chimaek: "치맥",
  leave_work: "칼퇴",
  company_dinner: "회식",
  check_status: "눈치 보기",
  log_work: "근무 일지",
};

export const summaryNames: Script["summaryNames"] = {
  bathroom_break: "화장실 가는 척 폰질",
  coffee_mission: "커피 원정 겸 사무실 한 바퀴",
  urgent_call: "급한 전화 받는 척 외출",
  deep_thinking: "깊은 생각 하는 척 멍때리기",
  email_organizing: "메일 정리하는 척 쇼핑",
};
