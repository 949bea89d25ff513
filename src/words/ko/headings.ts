import type { Script } from "../../story/script.ts";

export const headings: Script["headings"] = {
  take_a_break: ["잠깐 손을 놓는다.", "숨 좀 돌린다.", "금방 오겠습니다."],
  watch_netflix: ["딱 한 편만.", "화면 밝기를 낮춘다.", "이어 보기."],
  show_meme: ["다른 탭을 연다.", "스크롤을 내린다.", "웃으면 안 되는 시간."],
  bathroom_break: ["복도 끝으로.", "휴대폰부터 챙긴다.", "잠시 실례합니다."],
  coffee_mission: ["커피 한 잔만 하고 오겠습니다.", "카페인이 부른다.", "잠 좀 깨고 오겠습니다."],
  urgent_call: ["통화 좀 하고 오겠습니다.", "휴대폰을 귀에 댄다.", "아, 이건 급한 거라서요."],
  deep_thinking: ["먼 곳을 본다.", "턱을 괸다.", "미간에 힘을 준다."],
  email_organizing: ["받은편지함을 연다.", "밀린 메일부터.", "바쁜 얼굴을 한다."],
  chimaek: ["치킨에는 맥주.", "치킨이 부른다.", "소매를 걷는다."],
  leave_work: ["집이 부른다.", "마음은 이미 현관이다.", "오늘은 여기까지."],
  company_dinner: ["오늘은 다 같이.", "빠질 핑계를 못 찾았다.", "밥은 준다고 한다."],
};
