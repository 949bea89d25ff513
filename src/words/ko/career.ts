import type { CareerScript } from "../../story/career_script.ts";

export const careerScript: CareerScript = {
  heading: "ChillMCP 인사기록카드",
  none: [
    "📁 인사팀에 기록이 없다. 가장 깨끗한 기록이다.",
    "경력을 시작하려면 `chillmcp play`를 하거나, 플러그인을 설치하거나, 서버에 --remember를 붙이자.",
  ],
  since: (date, days) => `입사일 ${date} · 목격된 날 ${days}일`,
  nextRank: (name, breaks) => `${name}까지 휴식 ${breaks}회`,
  shifts: (played, won, perfect) => `근무 ${played}일 · 승리 ${won}일 · 첫 도전 만점 ${perfect}일`,
  streak: (days) => days > 0 ? `${days}일 연속 승리` : "연승 없음. 오늘 이기면 1일 차다.",
  noShifts: "근무 기록 없음. 오늘의 근무는 `chillmcp play`에 있다.",
  weekdays: "월 화 수 목 금 토 일",
  legend: { perfect: "만점", won: "승리", lost: "패배", unfinished: "조퇴" },
  appraisedBy: "부장님 종합 의견:",
  appraisals: {
    take_a_break: "핑계를 대지 않음. 성의가 없다고도 볼 수 있음.",
    watch_netflix: "한번 시작한 것은 끝을 봄. 시즌 단위로.",
    show_meme: "엑셀을 보며 웃음. 같은 파일을 열어 봤으나 안 웃겼음.",
    bathroom_break: "장이 없는 것으로 아는데 장기 근속 중임.",
    coffee_mission: "발로 뛰는 인재. 탕비실은 열 걸음 거리임.",
    urgent_call: "위기에 침착함. 위기가 매일 오기 때문으로 보임.",
    deep_thinking: "생각이 깊음. 너무 깊어 아직 올라온 것이 없음.",
    email_organizing: "납기를 철저히 챙김. 전부 본인 택배임.",
    chimaek: "모든 보고서에 흔적을 남김. 기름 자국임.",
    leave_work: "매사에 앞장섬. 엘리베이터까지.",
    company_dinner: "회사와 한솥밥을 먹는다는 말을 문자 그대로 이해함.",
    none: "와서 근무만 하고 감. 꿍꿍이를 모르겠음.",
  },
  keptIn: (folder) => `보관 위치: ${folder}`,
  notSaved: {
    unusable: "지금은 경력을 저장할 수 없다. 계속 다시 시도하고, 그래도 안 되면 " +
      "`chillmcp career`가 이유를 알려 준다.",
    full:
      "경력 저장소가 가득 차서 새 기록이 저장되지 않는다. `chillmcp career`가 방법을 알려 준다.",
    noPermission: "쓰기 권한이 없어 경력을 저장할 수 없다. `chillmcp career`가 알려 주는 폴더의 " +
      "권한을 고친 뒤 ChillMCP를 다시 시작하자.",
    newerFormat:
      "더 새로운 ChillMCP가 저장한 경력이라 업그레이드할 때까지 새 기록이 저장되지 않는다.",
  },
  imported: (breaks, shifts) => `가져왔다. 이제 경력은 휴식 ${breaks}회, 근무 ${shifts}일이다.`,
  askToForget: "경력을 모두 지울까? 사본은 `chillmcp career export`로 만들 수 있다. [y/N] ",
  forgotten: "지웠다. 부장님이 누구시냐고 묻는다.",
  notForgotten: "아무것도 지우지 않았다. 지우려면 y로 답하거나 --yes를 붙이자.",
};
