import type { Script } from "../../story/script.ts";

export const sagas: Script["sagas"] = {
  take_a_break: {
    title: "내 대타 고무나무",
    episodes: [
      {
        setUp: "인사 평가 날, 내 자리에 화분을 앉혀 놓고 쉬었다.",
        punchline: "고무나무가 S를 받았다. 평가 의견: '팀에서 유일하게 성장이 눈에 보임.'",
      },
      {
        setUp: "내 자리에 앉혀 둔 화분이 좀 누레지자 회사가 영양제를 꽂고 창가로 옮겨 줬다.",
        punchline: "3년째 누런 김 대리가 그걸 끝까지 보고 있었다.",
      },
      {
        setUp: "쉴 때 내 자리에 앉혀 두던 고무나무가 과장이 됐다. 축하 난이 왔다.",
        punchline: "화분이 승진해서 화분을 받았다.",
      },
    ],
  },
  urgent_call: {
    title: "대표님의 바이브 코딩",
    episodes: [
      {
        setUp: "대표님이 AI로 만든 앱이 곧 나온다길래 뭐가 완성됐는지 여쭸다.",
        punchline: "로고, 보도 자료, 단체 후드티.",
      },
      {
        setUp: "대표님이 직접 만든 앱이 90%는 됐으니 마무리만 하라신다.",
        punchline: "남은 10%: 버튼을 누르면 일어나는 모든 일.",
      },
      {
        setUp:
          "투자자가 '버튼 하나만 옮기면 되잖아요' 했다며, 앱을 만들어 본 대표님이 울분을 토한다.",
        punchline: "'그게 그렇게 간단한 게 아니잖아!' 이 녹음은 개발팀 컬러링이 됐다.",
      },
    ],
  },
};
