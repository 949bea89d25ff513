import type { Script } from "../../story/script.ts";

export const dinner: Script["dinner"] = {
  round: (number) => `${number}차`,
  food: "그래도 밥은 공짜였다.",
  events: {
    boss_leaves_card: "전무님은 불참, 전무님 카드는 참석",
    ends_early: "이사님 훈화가 '먹읍시다'로 끝",
    late_start_tomorrow: "내일 11시 출근 허가(녹취 확보)",
    beef_upgrade: "잘못 나온 한우, 그냥 드시라고 함",
    raffle_win: "내가 짠 경품 추첨에 내가 1등",
    corner_seat: "벽과 콘센트를 낀 구석 명당 차지",
    grill_master: "말없이 내 접시를 채워 주는 옆자리",
    real_praise: "칭찬을 들었는데 뒤에 부탁이 없음",
    ice_cream_run: "아이스크림 사 온다며 30분 자유",
    fried_rice: "서비스 볶음밥, 누룽지는 내 차지",
    taken_by_mistake: "내 새 신발이 남의 발에 신겨 귀가",
    holds_the_tongs: "집게 담당, 내 팔뚝이 먼저 익음",
    surprise_toast: "입안 가득 쌈인데 건배사 지목",
    work_talk: "술 받으러 갔다가 업무 두 건 받음",
    karaoke: "허벅지에 멍 들도록 탬버린 담당",
    next_to_boss: "내 구독료 아깝다는 얘기가 안줏거리",
    glory_days: "대표님 창업 신화, 태몽부터 시작",
    card_declined: "법인 카드 한도 초과, 다들 나를 봄",
    weekend_hike: "토요일 새벽 등산에 강제로 자원함",
    outage: "장애 알림에 술상에서 노트북 폄",
  },
};
