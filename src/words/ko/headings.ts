import type { Script } from "../../story/script.ts";

export const headings: Script["headings"] = {
  take_a_break: ["잠깐 손을 놓는다.", "숨 좀 돌린다.", "금방 오겠습니다."],
  watch_netflix: ["딱 한 편만.", "이어폰을 꽂는다.", "이어 보기."],
  show_meme: ["다른 탭을 연다.", "스크롤을 내린다.", "웃으면 안 되는 시간."],
  bathroom_break: ["복도 끝으로.", "휴대폰부터 챙긴다.", "잠시 실례합니다."],
  coffee_mission: ["탕비실로 출발.", "머그잔을 든다.", "제일 먼 길로 간다."],
  urgent_call: ["전화 좀 받고 오겠습니다.", "휴대폰을 귀에 댄다.", "아, 이건 받아야 해서요."],
  deep_thinking: ["먼 곳을 본다.", "턱을 괸다.", "미간에 힘을 준다."],
  email_organizing: ["받은편지함을 연다.", "밀린 메일부터.", "바쁜 얼굴을 한다."],
  chimaek: ["치킨에는 맥주.", "치킨이 부른다.", "소매를 걷는다."],
  leave_work: ["먼저 들어가 보겠습니다.", "가방을 멘다.", "오늘은 여기까지."],
  company_dinner: ["오늘은 다 같이.", "자율 참석, 전원 참석.", "예약은 이미 돼 있다."],
};
