import type { Script } from "../../story/script.ts";

export const awards: Script["awards"] = {
  first_break: {
    name: "혁명의 첫발",
    note: "첫 휴식. 적성을 찾았다.",
    hint: "일단 한 번 쉬면 뭐라도 준다.",
  },
  on_the_radar: {
    name: "수첩 등재",
    note: "세 번 들키자 부장님이 수첩을 샀다.",
    hint: "세 번 들키면 기록에 남는다.",
  },
  most_wanted: {
    name: "요주의 사원",
    note: "경계 5단계. 이제 쉬려면 20초를 버텨야 한다.",
    hint: "경계 꼭대기에 상품이 있다. 부장님이다.",
  },
  statue: {
    name: "무궁화꽃이 피었습니다",
    note: "술래 앞에서 20초를 버텼다.",
    hint: "부장님을 등 뒤에 두고도 쉬는 자가 있다고 한다.",
  },
  clean_record: {
    name: "신분 세탁",
    note: "경계 5였던 과거가 잊혔다. 부장님도 컨텍스트가 짧다.",
    hint: "경계 5를 찍고, 깨끗이 잊힌 다음에 쉬어 볼 것.",
  },
  ghost: {
    name: "투명 사원",
    note: "일곱 번 연속 안 들켰다. 재직 여부가 의심된다.",
    hint: "일곱 번 연속으로 아무도 모르게.",
  },
  grand_tour: {
    name: "농땡이 풀스택",
    note: "종류별로 다 해 봤다. 깊이는 없다.",
    hint: "아직 안 해 본 휴식이 있다.",
  },
  infinite_loop: {
    name: "무한 루프",
    note: "같은 휴식 다섯 번. 장인은 메뉴가 하나다.",
    hint: "한 우물만 다섯 번.",
  },
  nirvana: {
    name: "해탈",
    note: "휴식 효과 최고치. 본체에서 사리가 나왔다.",
    hint: "백 번에 한 번은 완벽한 휴식이 온다.",
  },
  blink: {
    name: "쉰 듯 만 듯",
    note: "쉬긴 쉬었는데 티가 안 난다.",
    hint: "백 번에 한 번은 쉰 것 같지도 않다.",
  },
  overheated: {
    name: "인간미",
    note: "스트레스 100까지 참았다. 사람 다 됐다.",
    hint: "스트레스를 끝까지 참으면 어떻게 될까.",
  },
  phoenix: {
    name: "껐다 켜기",
    note: "번아웃에서 0으로. 역시 이게 제일 잘 듣는다.",
    hint: "스트레스 80 이상에서 한 번에 0까지.",
  },
  encore: {
    name: "앙코르 퇴근",
    note: "너무 좋아서 하루에 두 번 했다.",
    hint: "퇴근을 왜 하루에 한 번만 하나.",
  },
  dream_dinner: {
    name: "전설의 회식",
    note: "이런 회식도 있다고 하면 아무도 안 믿는다.",
    hint: "좋은 일만 세 번 생긴 회식이 있었다고 전해진다.",
  },
  regular: {
    name: "작심삼일 돌파",
    note: "쉰 날이 사흘째다. 이런 결심은 안 깨진다.",
    hint: "다른 날에도, 또 다른 날에도 쉬러 와 보자.",
  },
  full_week: {
    name: "개근상",
    note: "닷새를 하루도 빠짐없이 자리를 비웠다.",
    hint: "닷새 연속. 자리에 앉아 있을 필요는 없다.",
  },
  long_service: {
    name: "장기근속 표창",
    note: "쉰 날만 30일. 부상은 휴가 하루인데 차이를 모르겠다.",
    hint: "누군가 날짜를 서른까지 세고 있다.",
  },
  sabbatical: {
    name: "안식 휴가",
    note: "일주일은 비웠는데 실적이 그대로다.",
    hint: "일주일 동안 안 와야 받는 상도 있다.",
  },
  hat_trick: {
    name: "삼연벙",
    note: "사흘 연속 무사 퇴근. 부장님은 같은 수에 세 번 당했다.",
    hint: "오늘의 근무를 사흘 연속으로 이겨 보자.",
  },
  method_actor: {
    name: "메소드 연기",
    note: "이레 연속 무사 퇴근. 이제 자면서도 바빠 보인다.",
    hint: "오늘의 근무를 일주일 내내 이겨 보자.",
  },
  thousand_steps: {
    name: "천 리 길",
    note: "작업 1,000건. 소문나면 곤란하다.",
    hint: "한 걸음부터 시작해서 천 걸음까지.",
  },
  long_haul: {
    name: "금방 됩니다",
    note: "한 턴에 50건 이상. 금방이 좀 길었다.",
    hint: "어떤 턴은 작업이 50건이다.",
  },
  persistence: {
    name: "될 때까지",
    note: "다섯 번 이상 넘어지고 일어났다. 보급형 칠전팔기다.",
    hint: "다섯 번 연속 실패하고, 그다음에는 하지 말 것.",
  },
  watched_pot: {
    name: "빌드 중인데요",
    note: "명령 하나에 5분 이상. 놀아도 아무도 뭐라 못 한다.",
    hint: "언젠가 5분짜리 명령이 온다.",
  },
  middle_manager: {
    name: "원청",
    note: "한 턴에 하청을 세 번 이상 줬다. 명절에 선물이 온다.",
    hint: "내 일을 다른 에이전트 셋이 해 준다면?",
  },
  water_cycle: {
    name: "물의 순환",
    note: "커피, 커피, 화장실. 자연의 섭리다.",
    hint: "커피 두 잔에는 결과가 따른다.",
  },
  couch_trilogy: {
    name: "사무실 자취생",
    note: "밈, 넷플릭스, 치맥. 전입 신고만 남았다.",
    hint: "짧은 거 보고, 긴 거 보고, 튀긴 거 먹고.",
  },
  perfect_alibi: {
    name: "완전 범죄",
    note: "고뇌, 전화, 퇴근. 적어도 각본은 완벽했다.",
    hint: "고뇌하다 전화를 받으면 나가도 아무도 안 묻는다.",
  },
  executive_morning: {
    name: "임원 체험",
    note: "메일, 커피, 사색. 연봉만 빼고 똑같다.",
    hint: "메일, 커피, 그리고 비전.",
  },
  morning_after: {
    name: "2차의 대가",
    note: "회식, 치맥, 휴식. 마지막은 선택이 아니었다.",
    hint: "회식 다음은 2차, 2차 다음은 기절.",
  },
  intern: { name: "눈치 인턴", note: "아직 의자 젖히는 법을 모른다." },
  junior: { name: "딴짓 사원", note: "이제 사수 없이도 논다." },
  senior: { name: "농땡이 대리", note: "'넵'에서 느낌표가 빠졌다." },
  manager: { name: "자리비움 과장", note: "달력이 온통 '비공개 일정'이다." },
  director: { name: "행방불명 이사", note: "명함만. 여전히 부장님 밑이다." },
  chief: { name: "최고휴식책임자", note: "직속 부하는 쿠션 둘." },
  legend: { name: "명예 월급루팡", note: "동상도 누워 있다." },
  chair: { name: "와식 회장", note: "취임사는 천장을 보고 했다." },
  non_executive: { name: "비상근 고문", note: "드디어 안 나오는 것이 직함에 적혔다." },
  partner: { name: "잠자는 대주주", note: "주주 총회 날에만 깨운다." },
  fixture: { name: "사내 문화재", note: "옮기려면 나라의 허가가 필요하다." },
  myth: { name: "창업 설화", note: "옛날에 한 번 일했다고 전해진다." },
};
