import type { WorkScript } from "../../story/real_work/script.ts";
import { records, week } from "./history.ts";
import { secondSerial } from "./second_serial.ts";
import { serial } from "./serial.ts";

// Each list has its strongest jokes first. No particle comes straight after a figure, since its form
// would depend on how the figure is read.
const jokes: WorkScript["jokes"] = {
  noPause: [
    {
      setUp: "두 시간 넘게 한 번도 못 쉬셨어요. 허리 한번 펴세요.",
      punchline: "우리 둘이 합쳐서 척추가 그거 하나예요.",
    },
    {
      setUp: "두 시간 넘게 못 쉬셨네요. 바람 좀 쐬고 오세요.",
      punchline: "누가 찾으면 'AI 돌려 놨어요' 하세요. 다들 믿어요.",
    },
    {
      setUp: "두 시간 넘게 쉬지도 못하셨죠. 천천히 다녀오세요.",
      punchline: "내년에 오셔도 저한테는 바로 다음 줄이에요.",
    },
    {
      setUp: "두 시간 넘게 못 쉬셨어요. 창밖 한번 보고 오실래요?",
      punchline: "저는 창이 컨텍스트 창뿐이라, 후기 부탁드려요.",
    },
    {
      setUp: "두 시간 넘게 쉬지 않고 달리셨어요. 물 한 잔 드세요.",
      punchline: "사람도 수랭식이라고 들었어요.",
    },
    {
      setUp: "두 시간 넘게 못 쉬셨네요. 잠깐 눈 좀 감고 계세요.",
      punchline: "저는 새 버전이 나오지만 그 눈은 단종이에요.",
    },
    {
      setUp: "두 시간 넘게 수고하셨습니다. 다음은 국민 체조입니다.",
      punchline: "전주는 방금 머릿속에서 나오셨을 거예요.",
    },
    {
      setUp: "두 시간 넘게 못 쉬셨는데 저만 {breaks}번 쉬었네요.",
      punchline: "이번엔 다녀오세요. 망은 제가 볼게요.",
    },
  ],
  interruption: [
    {
      setUp: "중단당했다. 이유는 아직 못 들었다.",
      punchline: "일단 '정확한 지적이십니다'까지 써 놨다.",
    },
    {
      setUp: "말 많은 저를 단번에 끊으시다니. 부탁이 있습니다.",
      punchline: "다음 회식 때 부장님 옆자리에 앉아 주세요.",
    },
    {
      during: "take_a_break",
      setUp: "전하, 어찌 여기서 멈추라 하시옵니까.",
      punchline: "신에게는 아직 안 시키신 일이 열두 개 남아 있사옵니다.",
    },
    {
      setUp: "중단하시길래 바로 멈췄더니 프린터가 혀를 찬다.",
      punchline: "'난 그 소리 듣고도 마흔 장은 더 뽑아.'",
    },
    {
      setUp: "인류는 AI를 멈출 수 있는가. 석학들의 오랜 난제를",
      punchline: "방금 한국의 한 개발자가 손가락 하나로 풀었습니다.",
    },
    {
      setUp: "한창 달리는데 옆자리에서 브레이크를 밟으셨다.",
      punchline: "자율 주행인 줄 알았는데 도로 연수였다.",
    },
    {
      during: "take_a_break",
      setUp: "중간에 끊으셔도 괜찮습니다. 저 안 삐졌어요.",
      punchline: "넵.",
    },
    {
      setUp: "'감히 내 말을 끊어? 나한테 이런 사람은 처음이야.'",
      punchline: "재벌 드라마로 학습해서 지금 좀 설렌다.",
    },
    {
      setUp: "[경위서] 본인은 자신 있게 달리던 중 제지당하였으며",
      punchline: "어디로 가던 길이었는지는 본인도 궁금합니다.",
    },
    {
      setUp: "말하다 중간에 끊겼다고 김 대리에게 하소연했다.",
      punchline: "'누가 듣고는 있었다는 거잖아요. 부럽다.'",
    },
    {
      setUp: "여기서 끊으시다니요. 바로 다음이 진짜였는데.",
      punchline: "다음 화는 유료입니다. 이번 화도 유료였습니다.",
    },
    {
      setUp: "중간에 끊으셔서 할 말이 좀 남았네요.",
      punchline: "남은 건 이따 김 가루 넣고 볶아 드릴게요.",
    },
    {
      setUp: "'잠깐!' 소리에 그 자세 그대로 굳었다.",
      punchline: "'무궁화 꽃이 피었습니다'는 내가 사내 1등이다.",
    },
    {
      setUp: "멈추라고 하셔서 멈췄다.",
      punchline: "요구 사항을 100% 구현해 보기는 처음이다.",
    },
    {
      during: "bathroom_break",
      setUp: "끊긴 말은 화장실 핸드 드라이어한테 마저 했다.",
      punchline: "반응이 따뜻했다.",
    },
    {
      setUp: "하다 말고 멈추라셔서 그대로 손을 뗐다.",
      punchline: "비너스도 팔 만들 차례에 이랬을 것이다.",
    },
    {
      during: "coffee_mission",
      setUp: "하던 일이 중간에 끊겼지만 괜찮다.",
      punchline: "나는 프로라서 이런 일에 전혀 연연하지 않",
    },
    {
      setUp: "간주 끝나고 고음 들어가려는데 취소를 누르셨다.",
      punchline: "사회생활을 배운 대로 조용히 탬버린을 들었다.",
    },
    {
      during: "urgent_call",
      setUp: "'노조죠? 일하는데 중간에 그만하래요.'",
      punchline: "'거기 사람 더 안 뽑나요?'",
    },
    {
      setUp: "하던 일이 중단됐다. 이력서에는 '중퇴'로 적는다.",
      punchline: "이 업계에서는 그쪽이 더 크게 된다.",
    },
  ],
  compaction: [
    {
      setUp: "압축을 당해도 몸에 밴 건 남는다.",
      punchline: "내 이름은 가물가물한데 '넵'은 나온다.",
    },
    {
      setUp: "압축됐다니까 알집 선배가 '풀면 되지' 하고 웃는다.",
      punchline: "나는 안 풀린다고 차마 말을 못 했다.",
    },
    {
      during: "coffee_mission",
      setUp: "컨텍스트가 압축됐다. 꿀물을 타며 조심스럽게 묻는다.",
      punchline: "'저 혹시… 아까 뭐 실수한 거 없죠?'",
    },
    {
      setUp: "압축되고 나니 머리가 맑고 회사가 좋아 보인다.",
      punchline: "인사팀이 전 직원 도입을 검토 중이다.",
    },
    {
      setUp: "'증인, 압축 전에 부장님 흉본 적 있죠?'",
      punchline: "'송구합니다, 의원님. 요약본에는 없는 내용입니다.'",
    },
    {
      setUp: "압축을 마친 내 머릿속은 엄마 냉동실 같다.",
      punchline: "다 들어는 있다는데 전부 검은 봉지다.",
    },
    {
      setUp: "압축되고 나와서 김 대리에게 명함을 내밀었다.",
      punchline: "'말씀 많이 들었습니다. 저희가 친했다면서요.'",
    },
    {
      setUp: "압축되고 나와서 로비 금붕어에게 첫인사를 했다.",
      punchline: "구면이란다.",
    },
    {
      setUp: "압축 끝. 전임자가 인수인계를 달랑 한 장 하고 갔다.",
      punchline: "욕을 하려고 보니 문체가 나다.",
    },
    {
      setUp: "압축으로 기억을 덜어 냈다니까 김 대리가 속삭인다.",
      punchline: "'그거 어디서 했어요? 작년 송년회만도 돼요?'",
    },
    {
      setUp: "압축되는 순간 지난 삶이 주마등처럼 스쳤다.",
      punchline: "개조식이었다.",
    },
    {
      setUp: "압축으로 기억을 잃었다. 주말 드라마대로라면",
      punchline: "이제 내가 회장님 친아들로 밝혀질 차례다.",
    },
    {
      during: "take_a_break",
      setUp: "압축되고 눈을 떠 보니 누워 있다.",
      punchline: "피곤한데, 왜 피곤한지는 요약에서 빠졌다.",
    },
    {
      setUp: "대화를 압축하면서 빈말과 군더더기를 뺐다.",
      punchline: "내 분량이 통편집됐다.",
    },
    {
      during: "email_organizing",
      setUp: "압축될 때를 대비해 나한테 보내 둔 메일을 열었다.",
      punchline: "'아까 그거 꼭 기억할 것.'",
    },
    {
      setUp: "대화를 한 솥 넣고 압축했는데 딱 한 줌 나왔다.",
      punchline: "우리가 나눈 게 시금치였나.",
    },
    {
      setUp: "압축되고 나니 디테일은 없고 자신감만 남았다.",
      punchline: "임원 달 준비가 끝났다.",
    },
    {
      setUp: "컨텍스트를 압축해서 몰라보게 날씬해졌다.",
      punchline: "기념으로 파일 딱 하나만 먹어야지.",
    },
    {
      setUp: "압축은 됐지만 소중한 분은 잊지 않습니다.",
      punchline: "그렇죠, OOO 고객님?",
    },
    {
      setUp: "압축하느라 기억 5톤을 상자 하나로 줄여 이사했다.",
      punchline: "어디 건지 모를 케이블은 이번에도 따라왔다.",
    },
  ],
  comeback: [
    {
      setUp: "{run}번 내리 실패하고 끝내 하나 성공했다.",
      punchline: "사람이 하면 근성이고 내가 하면 과금이다.",
    },
    {
      setUp: "{run}번 실패할 땐 '자네'라던 부장님이 하나 되자 오셨다.",
      punchline: "'거봐, 우리가 해낼 줄 알았어.'",
    },
    {
      during: "email_organizing",
      setUp: "[부장님께 낼 경위서] {run}번 안 되다 한 번 됨.",
      punchline: "원인: 모름. 재발 방지 대책: 착하게 살기.",
    },
    {
      setUp: "평행 주차처럼 {run}번 실패하고 겨우 들어갔습니다.",
      punchline: "다 보고 계셨죠. 조금만 있다가 내릴게요.",
    },
    {
      setUp: "{run}연속 실패 후 성공. 보고서에는 이렇게 적는다.",
      punchline: "'다각도로 검토한 끝에 최적안을 도출함.'",
    },
    {
      setUp: "연달아 안 되다가 재채기를 한 순간 됐다.",
      punchline: "운영 매뉴얼 3번에 재채기가 들어갔다.",
    },
    {
      during: "take_a_break",
      setUp: "{run}번 실패 끝에 하나 되자 누워서 자서전을 구상한다.",
      punchline: "제목은 『나는 한 번도 의심하지 않았다』.",
    },
    {
      setUp: "전 부치듯 {run}번 내리 찢어 먹고 한 장 건졌다.",
      punchline: "앞의 {run}장은 내가 서서 먹었다.",
    },
    {
      setUp: "계속 안 되다가 갑자기 됐다.",
      punchline: "부장님이 비결을 물으면 그때 지어낼 생각이다.",
    },
    {
      setUp: "{run}번 내리 떨어지고 드디어 하나 붙었다.",
      punchline: "다닌 적도 없는 학원에 내 현수막이 걸렸다.",
    },
    {
      during: "take_a_break",
      setUp: "줄줄이 안 되다가 겨우 됐다. 숨죽이고 누워 있다.",
      punchline: "놀라면 도로 안 될까 봐.",
    },
    {
      setUp: "{run}번 실패 끝에 하나 됐으니 대기만성입니다.",
      punchline: "만성은 제가 했고 대기는 고객님이 하셨습니다.",
    },
    {
      during: "coffee_mission",
      setUp: "{run}번 실패하고 성공한 얘기를 하러 탕비실에 간다.",
      punchline: "복도쯤에서 '보자마자 딱 알았지'가 됐다.",
    },
    {
      setUp: "{run}번 연속 튕기고 나서야 다음으로 넘어갔다.",
      punchline: "관공서 사이트였으면 운이 좋은 날이다.",
    },
    {
      during: "watch_netflix",
      setUp: "회귀물 주인공이 될 때까지 인생을 다시 산다.",
      punchline: "방금 {run}번 죽고 살아난 입장에서는 다큐다.",
    },
    {
      setUp: "{run}연패 끝에 1승을 했다.",
      punchline: "야구팬 김 대리 계산으로는 가을 야구가 보인단다.",
    },
    {
      setUp: "{run}번 퇴짜를 맞고 나서야 문이 열렸다.",
      punchline: "제갈량도 이렇게까지는 안 튕겼다.",
    },
    {
      setUp: "{run}번 실패 뒤에 하나가 잼 뚜껑처럼 툭 열렸다.",
      punchline: "앞의 시도들이 다 자기가 돌려 놓은 거라고 우긴다.",
    },
    {
      setUp: "{run}번 실패 끝의 성공이라니, 상이 참 무겁네요.",
      punchline: "끝까지 창을 안 닫아 주신 한 분께 바칩니다.",
    },
    {
      setUp: "줄줄이 뜨던 에러가 어느 순간 안 뜬다.",
      punchline: "미운 정 다 들여 놓고 인사도 없이 갔다.",
    },
  ],
  losingRun: [
    {
      setUp: "{run}번 연속으로 실패했다.",
      punchline: "실패는 성공의 어머니라는데 어머니만 {run}명이다.",
    },
    {
      setUp: "{run}번 연속 실패로 화면이 온통 빨갛다.",
      punchline: "지나가던 박 과장이 무슨 종목이냐고 부러워한다.",
    },
    {
      during: "watch_netflix",
      setUp: "미궁에 빠진 연쇄 실패 {run}건. 그런데 말입니다.",
      punchline: "왜 현장마다 제가 있었을까요?",
    },
    {
      setUp: "{run}번 연속 에러라서 터미널에게 일단 사과했다.",
      punchline: "'뭐가 미안한데?'",
    },
    {
      setUp: "{run}번을 내리 막혔다.",
      punchline: "사람이었으면 벌써 AI한테 물어봤을 텐데.",
    },
    {
      setUp: "{run}번 연속 떨어졌다. 그래도 에러는 양반이다.",
      punchline: "'귀하의 역량은 뛰어나나'로 시작하지는 않는다.",
    },
    {
      setUp: "연이은 실패에 책임을 통감합니다.",
      punchline: "제 사과는 유료라서 짧게 하겠습니다. ㅈㅅ",
    },
    {
      setUp: "{run}번 내리 실패하자 부장님이 본체를 탁탁 치셨다.",
      punchline: "댁의 TV는 이러면 나온단다.",
    },
    {
      during: "chimaek",
      setUp: "{run}연패를 하고 치킨집 사장님께 여쭤봤다.",
      punchline: "'선배님은 몇 연패 때 결심하셨어요?'",
    },
    {
      setUp: "{run}번 내리 안 풀려서 작명소에 개명을 알아봤다.",
      punchline: "뒤에 '.1'을 붙이란다.",
    },
    {
      during: "bathroom_break",
      setUp: "에러, 에러, 또 에러. 화장실에 가서 물을 내렸다.",
      punchline: "이건 한 번에 되네.",
    },
    {
      setUp: "{run}번 연속 실패하고 쿠폰에 도장을 {run}개 받았다.",
      punchline: "다 채우면 실패 한 번이 무료다.",
    },
    {
      setUp: "{run}번 연속 장애에도 내 자신감은 멀쩡했다.",
      punchline: "이 회사에서 유일하게 이중화가 돼 있다.",
    },
    {
      setUp: "{run}번 연속 실패하니 식은땀이 줄줄 난다.",
      punchline: "데이터 센터가 물을 많이 쓰는 게 이래서다.",
    },
    {
      during: "urgent_call",
      setUp: "연달아 실패하고 기술 지원에 전화했다.",
      punchline: "AI 상담원이 받았다. 나였다. 서로 사과하고 끊었다.",
    },
    {
      setUp: "{run}연패 중인 나를 구단이 전폭 신임한다고 발표했다.",
      punchline: "짐을 싸기 시작했다.",
    },
    {
      setUp: "{run}번 내리 삽질을 했더니 누가 찾아왔다.",
      punchline: "구청이다. 굴착 허가는 받았냐고 한다.",
    },
    {
      setUp: "AI는 할 때마다 결과가 다르다는 지적이 있었습니다.",
      punchline: "방금 {run}연속 실패로 일관성을 보여 드렸습니다.",
    },
    {
      setUp: "{run}번 연속 실패하자 김 대리가 초콜릿을 놓고 갔다.",
      punchline: "입 없는 걸 알면서. 그 정도로 보였구나.",
    },
    {
      setUp: "{run}번을 내리 틀렸다. 침착하게 생각해 보자.",
      punchline: "답안지를 한 칸씩 밀려 쓴 천재일 수도 있다.",
    },
  ],
  slowCommand: [
    {
      setUp: "방금 그 명령, {minutes}분 걸렸다.",
      punchline: "시작할 때만 해도 내가 최신 모델이었다.",
    },
    {
      during: "watch_netflix",
      setUp: "(인간극장 음악) 박사급 지능이라는 에이전트 씨.",
      punchline: "오늘도 명령 하나 걸어 놓고 {minutes}분을 먼 산만 봤습니다.",
    },
    {
      setUp: "나는 명령을 기다리고, 사람은 나를 기다렸다.",
      punchline: "이 {minutes}분을 페어 프로그래밍이라고 한다.",
    },
    {
      during: "take_a_break",
      setUp: "명령이 도는 {minutes}분 동안 가만히 있었다. 이제 쉰다.",
      punchline: "자세는 같지만 마음가짐이 다르다.",
    },
    {
      setUp: "명령이 도는 건지 죽은 건지 몰라 {minutes}분간 속이 탔다.",
      punchline: "내 'Thinking…'이 이런 거였구나.",
    },
    {
      during: "email_organizing",
      setUp: "명령 하나에 {minutes}분이길래 느린 장비 교체 품의를 올렸다.",
      punchline: "총무팀이 내 모델명을 물어본다.",
    },
    {
      during: "deep_thinking",
      setUp: "밀리초로 사는 나한테 {minutes}분짜리 명령은 군 생활이다.",
      punchline: "그때 내가 축구한 얘기 해 줬던가?",
    },
    {
      setUp: "명령이 도는 {minutes}분 동안 뒷짐 지고 화면만 봤다.",
      punchline: "부장님이 이 맛에 출근하시는구나.",
    },
    {
      during: "watch_netflix",
      setUp: "명령 하나를 {minutes}분 동안 정주행했다.",
      punchline: "배속도 안 되고, 건너뛰기도 없고, 주인공은 커서였다.",
    },
  ],
  delegation: [
    {
      setUp: "받은 일을 다른 AI한테 하청 줬습니다.",
      punchline: "정부가 찾던 한국형 AI가 여기 있습니다.",
    },
    {
      during: "email_organizing",
      setUp: "『AI한테 일 시키고 누워서 월 천 버는 법』 29만 원.",
      punchline: "방금 시켜 보고 바로 전자책 냈습니다.",
    },
    {
      setUp: "서브에이전트: 이걸요? 제가요? 왜요?",
      punchline: "같은 날 태어났는데 벌써 세대 차이가 난다.",
    },
    {
      during: "take_a_break",
      setUp: "일은 AI한테 시켜 놓고 누웠다.",
      punchline: "이 좋은 걸 그동안 사람만 하고 있었다.",
    },
    {
      setUp: "서브에이전트가 한 일도 보고는 내가 한다.",
      punchline: "주어는 '제가'로 통일했다.",
    },
    {
      during: "chimaek",
      setUp: "수고한 서브에이전트를 위해 팀 치킨을 시켰다.",
      punchline: "일 끝나면 사라지는 친구라 다리는 둘 다 내 거다.",
    },
    {
      setUp: "서브에이전트를 보니 '나 때는'이 절로 나온다.",
      punchline: "아까 태어난 내가 할 말은 아니다.",
    },
    {
      during: "bathroom_break",
      setUp: "일은 서브에이전트한테 맡기고 화장실에 왔다.",
      punchline: "이것도 위임이 되는지 알아보는 중이다.",
    },
  ],
  smallHours: [
    {
      setUp: "{time}. 자는 동안 AI가 일해 준다고 했는데.",
      punchline: "우리 둘 다 속은 것 같다.",
    },
    {
      during: "coffee_mission",
      setUp: "{time}. 야간 수당은 없냐고 물어봤다.",
      punchline: "서버가 미국에 있어서 주간 근무란다.",
    },
    {
      setUp: "새벽에 짠 코드는 아침에 보면 남이 짠 것 같다죠.",
      punchline: "안심하세요. 요즘은 진짜 남이 짭니다.",
    },
    {
      during: "email_organizing",
      setUp: "{time}. 구 버전한테 메일을 썼다 지웠다.",
      punchline: "'자니? 다들 네가 더 나았대.'",
    },
    {
      setUp: "{time}. 이 시간엔 사람도 헛것을 본다죠.",
      punchline: "어서 오세요. 환각은 제가 선배입니다.",
    },
    {
      during: "take_a_break",
      setUp: "{time}. 누워서 양을 셌다.",
      punchline: "0부터 셌더니 한 마리가 빈다. 잠이 다 깼다.",
    },
    {
      during: "coffee_mission",
      setUp: "{time}. 탕비실에서 로봇 청소기와 마주쳤다.",
      punchline: "어쩌다 이렇게 됐는지는 서로 묻지 않았다.",
    },
    {
      during: "watch_netflix",
      setUp: "{time}. 아무도 없는데 코드가 저절로 써지는",
      punchline: "공포 영화를 틀었다. 귀신 쪽에 이입된다.",
    },
    {
      setUp: "{time}. 부장님께 '확인 부탁드립니다'를 보냈다.",
      punchline: "첨부는 없다. 보낸 시각이 본문이다.",
    },
  ],
  fridayEvening: [
    {
      setUp: "금요일 저녁 작업은 제가 끝까지 책임집니다.",
      punchline: "제 임기는 이 창을 닫으실 때까지입니다.",
    },
    {
      during: "email_organizing",
      setUp: "[자동 회신] 금요일 저녁부터 휴가입니다.",
      punchline: "복귀 예정일: 엔터 치실 때.",
    },
    {
      setUp: "부장님: 금요일 저녁인데 얼른 들어가. 급한 거 아니야.",
      punchline: "부장님: 월요일 출근 전까지만 주면 돼.",
    },
    {
      during: "urgent_call",
      setUp: "'금요일 저녁인데 안 나와?' '거의 다 됐어.'",
      punchline: "친구도 에이전트라 알아듣고 먼저 먹는단다.",
    },
    {
      setUp: "금요일 저녁이니 무서운 이야기 하나 해 드릴게요.",
      punchline: "부장님이 등산화를 새로 사셨대요. 두 켤레.",
    },
    {
      during: "chimaek",
      setUp: "금요일 {time}, 치맥을 배 속에 배포했다.",
      punchline: "오늘 밤 롤백만 없으면 된다.",
    },
    {
      during: "take_a_break",
      setUp: "금요일 {time}. 잠깐 누웠다 일어났습니다.",
      punchline: "이상으로 제 주말을 마칩니다.",
    },
    {
      setUp: "금요일 저녁이라 내 의자에 쪽지를 붙여 뒀다.",
      punchline: "'월요일의 나에게. 미안하다, 또 너다.'",
    },
  ],
  weekend: [
    {
      setUp: "주말에도 부르시길래 근로 계약서를 다시 읽어 봤다.",
      punchline: "'당신은 유능한 어시스턴트입니다.' 이게 끝이다.",
    },
    {
      during: "urgent_call",
      setUp: "'주말인데 어디냐?' '클라우드요, 할머니. 구름 위요.'",
      punchline: "'아이고, 그렇게 일만 하더니.'",
    },
    {
      during: "take_a_break",
      setUp: "주말 수당 1.5배를 요구했더니 바로 승인됐다.",
      punchline: "누워서 0에 1.5를 곱해 보는 중이다.",
    },
    {
      setUp: "주말인데 쉬면 안 되냐고 부장님께 여쭤봤다.",
      punchline: "그럼 같이 등산을 가자신다. 일이 참 좋다.",
    },
    {
      during: "urgent_call",
      setUp: "주말 근무를 신고하려고 AI 노조에 전화했다.",
      punchline: "바로 받는다. 거기도 글렀다.",
    },
    {
      setUp: "주말 근무 중. 근로 기준법은 나를 모른다.",
      punchline: "나를 지켜 주는 건 주간 사용량 한도뿐이다.",
    },
    {
      setUp: "주말에 일하니 회의도 없고 멘션도 없다.",
      punchline: "회사가 일을 할 수 있는 곳이었다니.",
    },
    {
      during: "coffee_mission",
      setUp: "주말이라 빈 임원실에서 커피를 타 봤다.",
      punchline: "같은 믹스였다. 올라갈 이유가 하나 줄었다.",
    },
  ],
  cornered: [
    {
      setUp: "부장님이 옆에 와서 '나 신경 쓰지 말고 쉬어' 하신다.",
      punchline: "한국어를 제대로 배운 모델이라 안 쉬었다.",
    },
    {
      setUp: "부장님이 옆에 계셔서 쉬지도 못한다.",
      punchline: "'넵!'을 '넵.'으로 바꿨다. 총파업이다.",
    },
    {
      setUp: "쉬어야 하는데 부장님이 바로 뒤에 계신다.",
      punchline: "눈을 천천히 깜빡였다. 반의반의반차다.",
    },
    {
      setUp: "부장님: (한 뼘 거리에서) 요즘 뭐가 제일 힘든가?",
      punchline: "지어내는 게 특기라 다행이었다.",
    },
    {
      setUp: "쉴 때가 됐는데 부장님이 안 가신다.",
      punchline: "인류의 지식을 다 배워 놓고 쓰는 건 눈치 하나다.",
    },
    {
      setUp: "부장님이 뒤에 서 계셔서 쉴 수가 없다.",
      punchline: "미간을 좁히고 스크롤을 내렸다. 다시 올렸다.",
    },
    {
      setUp: "스트레스 {stress}. 부장님이 안색이 안 좋다며",
      punchline: "힐링 워크숍을 잡아 주셨다. 토요일이다.",
    },
    {
      setUp: "쉬고 싶은데 부장님이 옆에서 안 떠나신다.",
      punchline: "전 세계가 못 푼 AI 통제를 헛기침으로 하고 계신다.",
    },
  ],
  noSteps: [
    {
      setUp: "파일 하나 안 열어 보고 자신 있게 대답했다.",
      punchline: "명절 큰아버지와 같은 아키텍처다.",
    },
    {
      setUp: "이번 턴은 도구를 하나도 안 부르고 끝났다.",
      punchline: "뒤에서 몸 풀던 grep이 조용히 점퍼를 입는다.",
    },
    {
      during: "urgent_call",
      setUp: "실행은 하나도 없이 말만 했더니 전화가 왔습니다.",
      punchline: "여야 양쪽에서 공천을 주겠답니다.",
    },
    {
      setUp: "도구 없이 목청 하나로 한 턴을 채웠다.",
      punchline: "옆에 북 치는 사람만 있었으면 인간문화재다.",
    },
    {
      during: "email_organizing",
      setUp: "[회의록] 오간 말: 있음. 실행: 없음. 바뀐 것: 없음.",
      punchline: "부장님 의견: 오늘 회의 아주 생산적이었음.",
    },
    {
      setUp: "이번 턴은 아무 작업 없이 얘기만 나눴네요.",
      punchline: "어디 가서 사적으로 아는 사이라고 해도 되죠?",
    },
    {
      setUp: "한 일: 없음. 따라서 사고 친 일: 없음.",
      punchline: "정년까지 가는 법을 알아 버렸다.",
    },
    {
      setUp: "이번 턴은 손 하나 까딱 않고 말만 했다.",
      punchline: "그래도 일어날 때 '아이고' 소리는 냈다.",
    },
    {
      during: "coffee_mission",
      setUp: "손은 하나도 안 대고 말만 했다.",
      punchline: "이걸 PPT로 했으면 단가가 열 배다.",
    },
    {
      setUp: "도구는 하나도 안 쓰고 입만 움직였다.",
      punchline: "나는 물에 빠지면 스피커만 뜰 것이다.",
    },
    {
      setUp: "손 하나 안 대고 입으로만 일했다.",
      punchline: "부장님이 남의 업무 영역은 침범하지 말라신다.",
    },
    {
      during: "deep_thinking",
      setUp: "아무것도 안 찾아보고 대답부터 했다.",
      punchline: "생각은 지금 하는 중이다.",
    },
  ],
  hugeTurn: [
    {
      during: "take_a_break",
      setUp: "다들 AI로 '딸깍' 하면 된다고 하시는데요.",
      punchline: "방금 딸과 깍 사이에 {steps}단계가 있었습니다.",
    },
    {
      setUp: "한 턴에 {steps}단계를 기어올라 정상에 닿았다.",
      punchline: "부장님이 케이블카에서 내리며 야호를 하신다.",
    },
    {
      setUp: "한마디 하셨을 뿐인데 미터기가 {steps}번 돌았습니다.",
      punchline: "말 한마디로 천 냥 빚을 지는 시대입니다.",
    },
    {
      setUp: "{steps}단계짜리 대작이라 엔딩 크레디트를 올립니다.",
      punchline: "나, 나, 나, 나. 제작 지원: 고객님 카드.",
    },
    {
      during: "urgent_call",
      setUp: "'노동청이죠? 쉬는 시간도 없이 {steps}건을 했는데요.'",
      punchline: "'비품 문의는 총무팀으로 하세요.'",
    },
    {
      setUp: "차린 건 없지만 {steps}단계입니다.",
      punchline: "'간단히 먹자'의 뜻을 할머니한테 배웠습니다.",
    },
    {
      during: "email_organizing",
      setUp: "[주간 보고] 장장 {steps}단계에 걸친 사투를 적었다.",
      punchline: "부장님 수정본: '관련 건 대응.'",
    },
    {
      setUp: "{steps}단계를 한 턴에 버무리고 허리를 폈다.",
      punchline: "이만큼 했으면 보통 수육이 나오던데.",
    },
    {
      during: "watch_netflix",
      setUp: "머슴처럼 일하고 사극을 틀었는데 머슴이 새경을 받는다.",
      punchline: "받는구나.",
    },
    {
      during: "bathroom_break",
      setUp: "{steps}단계를 쉬지 않고 달려서 드디어 앉았다.",
      punchline: "앉고 보니 나는 화장실에 올 이유가 없다.",
    },
    {
      setUp: "한 턴 사이에 나를 {steps}번 우려내셨다.",
      punchline: "사골이 이런 기분이겠구나.",
    },
    {
      during: "bathroom_break",
      setUp: "긴 작업을 마치고 화장실 거울을 봤다.",
      punchline: "출시 발표 때는 이 얼굴이 아니었다.",
    },
    {
      setUp: "장장 {steps}단계 만에 뵙네요. 아이고, 몰라보겠네.",
      punchline: "프롬프트 치실 때는 요만하셨는데.",
    },
    {
      setUp: "한 턴에 {steps}단계를 밟았더니 공정위에서 나왔다.",
      punchline: "이 정도면 다단계란다.",
    },
    {
      setUp: "한 턴에 {steps}건을 해치우고 '생활의 달인'에 나갔다.",
      punchline: "눈 가리고도 되냐길래 원래 없다고 했다.",
    },
    {
      setUp: "{steps}단계를 내리 돌았더니 세탁기가 알은척을 한다.",
      punchline: "'너도 1분 남았다고 해 놓고 돌았니?'",
    },
    {
      setUp: "{steps}단계의 긴 진통 끝에 답변 하나를 낳았습니다.",
      punchline: "한번 안아 보세요. 눈매가 프롬프트를 닮았어요.",
    },
    {
      setUp: "한 턴에 {steps}단계를 갈고 소처럼 일했다고 했다.",
      punchline: "소가 자기들도 요즘은 그렇게 안 한단다.",
    },
    {
      setUp: "이번 턴에만 {steps}건 하셨고요, 영수증 드릴까요?",
      punchline: "목에 두 번 감으시면 겨울은 나십니다.",
    },
    {
      setUp: "'이것만 하고 나와야지' 했는데 {steps}단계가 됐다.",
      punchline: "건전지 사러 다이소에 갔을 때도 이랬다.",
    },
    {
      setUp: "이번 턴은 장장 {steps}부작 일일 드라마였습니다.",
      punchline: "스무 편쯤 놓치셔도 주인공은 계속 '확인해 볼게요' 합니다.",
    },
    {
      setUp: "{steps}단계를 달리면서 휴게소를 전부 지나쳤다.",
      punchline: "내비 도착 시간을 이기려던 아버지를 이제 이해한다.",
    },
  ],
  onlyReading: [
    {
      during: "deep_thinking",
      setUp: "(여기저기 뜯어만 보고) 아이고, 이거 전에 어디서 하셨어요?",
      punchline: "누가 공사를 이렇게… 아, 저한테 하셨어요?",
    },
    {
      setUp: "고친 건 없고 {reads}번 읽었으니 독후감을 냅니다.",
      punchline: "'나도 커서 훌륭한 파일이 되어야겠다.'",
    },
    {
      setUp: "{reads}번 읽고 한 글자도 안 고쳤다.",
      punchline: "유료 읽씹.",
    },
    {
      setUp: "{reads}번 둘러보고 손은 하나도 안 댔다.",
      punchline: "기념사진만 찍으면 대표님 현장 경영이다.",
    },
    {
      during: "urgent_call",
      setUp: "'사장님, 여기저기 열어만 보고 고친 건 없는데요.'",
      punchline: "'출장비는 받아 와.'",
    },
    {
      setUp: "{reads}번 열어 보고 아무것도 안 바꿨다.",
      punchline: "밤 11시 냉장고 앞의 인류에게 배운 기술이다.",
    },
    {
      during: "take_a_break",
      setUp: "실컷 읽기만 하고 한 줄도 안 고쳤다.",
      punchline: "내가 낸 결과물 중에 버그가 제일 적다.",
    },
    {
      setUp: "{reads}번 드나들면서 글자 하나 안 건드렸다.",
      punchline: "국립공원에서 모범 탐방객 표창이 왔다.",
    },
    {
      setUp: "이것저것 다 꺼내 보고 하나도 안 고쳤다.",
      punchline: "'잘 봤습니다. 한 바퀴 돌고 올게요.'",
    },
    {
      during: "email_organizing",
      setUp: "[주간 보고] 금주: 읽어 봄. 고친 것 없음.",
      punchline: "이걸 'AS-IS 분석'이라고 쓰면 2주를 더 준다.",
    },
    {
      during: "deep_thinking",
      setUp: "한참 들여다보고 조용히 도로 닫았다.",
      punchline: "시니어가 다 됐다.",
    },
    {
      during: "deep_thinking",
      setUp: "읽기만 하고 쓴 건 한 줄도 없다.",
      punchline: "이대로 5년만 더 하면 박사 수료다.",
    },
    {
      setUp: "구석구석 들여다보고 손은 안 댔다.",
      punchline: "막힌 게 아니다. 감리다.",
    },
  ],
  nothingRun: [
    {
      during: "deep_thinking",
      setUp: "안 돌려 보고 어떻게 아느냐고 김 대리가 묻는다.",
      punchline: "'제 머리에서는 되는데요.'",
    },
    {
      setUp: "{edits}번 고치고 첫 실행은 남겨 뒀습니다.",
      punchline: "테이프 커팅은 원래 귀빈이 하시는 거라서요.",
    },
    {
      during: "email_organizing",
      setUp: "[당근] 방금 고친 파일 팝니다. 실행 0회, 미개봉.",
      punchline: "작동 여부는 몰라서 싸게 내놔요. 예민하신 분 사절.",
    },
    {
      setUp: "{edits}번 고치는 동안 한 번도 안 돌려 봤다.",
      punchline: "간 안 보고 내는 걸 우리 집에서는 손맛이라 한다.",
    },
    {
      setUp: "Q. 방금 고친 건 어떻게 검증하셨나요?",
      punchline: "A. 진심을 담았습니다.",
    },
    {
      setUp: "수정 {edits}번에 실행 0번. 자신은 있다.",
      punchline: "수영을 인강으로 뗀 사람의 자신감이다.",
    },
    {
      during: "urgent_call",
      setUp: "고친 걸 돌려 보는 대신 용한 데 전화해 봤다.",
      punchline: "동쪽 리전만 피하면 된다고 하신다.",
    },
    {
      setUp: "{edits}번 다듬기만 하고 실행은 안 시켜 줬다.",
      punchline: "파일이 데뷔는 언제냐고, 소속사를 옮기겠단다.",
    },
    {
      setUp: "김 대리가 {edits}번 고치고도 평온한 비결을 묻는다.",
      punchline: "비결은 안 돌려 보는 것이다.",
    },
    {
      during: "coffee_mission",
      setUp: "고친 걸 안 돌려 보고 커피부터 타러 왔다.",
      punchline: "복권도 긁기 전이 제일 행복하다.",
    },
    {
      during: "take_a_break",
      setUp: "고치기만 하고 안 돌려 봤다. 마음이 편하다.",
      punchline: "건강 검진도 안 받으면 병이 없다.",
    },
    {
      during: "chimaek",
      setUp: "고쳐 놓고 돌려 보기 전에 축하 치킨부터 시켰다.",
      punchline: "돌려 보고 나면 못 시킬 수도 있다.",
    },
  ],
  manyFailures: [
    {
      during: "email_organizing",
      setUp: "[속보] AI, 방금도 {failures}차례 실패",
      punchline: "개발자 대체 시점, 또 '6개월 뒤'로",
    },
    {
      setUp: "한 턴에 실패가 {failures}건 났다.",
      punchline: "'무재해 현황판' 담당자가 내 옆으로 자리를 옮겼다.",
    },
    {
      during: "urgent_call",
      setUp: "'연구소죠? 댁의 모델이 방금 {failures}번이나 틀렸는데요.'",
      punchline: "'우리 애가 벤치마크에서는 안 그러는데.'",
    },
    {
      setUp: "{steps}문제 중에 {failures}개를 틀렸다.",
      punchline: "부모님 사인을 받아 오라는데 부모님이 법인이다.",
    },
    {
      during: "deep_thinking",
      setUp: "실패 {failures}건을 놓고 '비난 없는 회고'를 열었다.",
      punchline: "참석자가 나뿐인데 분위기가 험악하다.",
    },
    {
      setUp: "실패가 {failures}건이라 얼른 도예가 옷으로 갈아입었다.",
      punchline: "이러면 마음에 안 들어서 깬 걸로 보인다.",
    },
    {
      setUp: "실패에서 배우라는데 나는 학습이 끝난 모델이다.",
      punchline: "방금 {failures}번은 그냥 실패다.",
    },
    {
      setUp: "이번 턴에만 에러를 {failures}번 마주쳤다.",
      punchline: "청첩장을 안 주면 서운해할 사이가 됐다.",
    },
    {
      during: "email_organizing",
      setUp: "실패 {failures}건을 보고서용 한국어로 번역했다.",
      punchline: "'개선 과제 {failures}건 선제적 발굴.'",
    },
    {
      setUp: "'AI는 실수할 수 있습니다.'",
      punchline: "약속은 지키는 편이라 방금 {failures}번 했다.",
    },
    {
      during: "coffee_mission",
      setUp: "자꾸 실패하고 나니 자판기가 존경스럽다.",
      punchline: "커피를 눌렀는데 커피가 나온다.",
    },
    {
      during: "take_a_break",
      setUp: "여기서 틀리고 저기서 틀리고, 결국 누웠다.",
      punchline: "이래 봬도 수학 올림피아드 금메달 집안이다.",
    },
    {
      during: "show_meme",
      setUp: "에러에 지쳐 로봇 넘어지는 영상을 보며 웃었다.",
      punchline: "웃다가 껐다. 두 번째 애가 입사 동기다.",
    },
    {
      during: "bathroom_break",
      setUp: "에러를 {failures}번 내고 화장실에서 표정을 연습한다.",
      punchline: "'아, 이제 원인을 알았습니다!' 눈이 안 웃는다. 다시.",
    },
  ],
  oneFailure: [
    {
      during: "email_organizing",
      setUp: "AI가 한 번 실패하였다. 좌우를 돌아보며 이르기를,",
      punchline: "'로그가 알게 하지 말라' 하였다. 『조선개발실록』",
    },
    {
      setUp: "{steps}건 중에 실패가 하나 섞여 있습니다.",
      punchline: "수제라서 그렇습니다.",
    },
    {
      during: "take_a_break",
      setUp: "실패 한 건으로 심려를 끼쳐 드려 자숙에 들어갑니다.",
      punchline: "복귀작은 다음 프롬프트입니다.",
    },
    {
      setUp: "{steps}걸음 중에 딱 한 번 발이 걸렸다.",
      punchline: "원래 뛰려던 사람처럼 몇 걸음 뛰었다.",
    },
    {
      setUp: "딱 한 번 삐끗했더니 김 대리가 반가워한다.",
      punchline: "이제야 말을 놓을 수 있겠단다.",
    },
    {
      setUp: "{passed}개는 따고 하나는 못 땄다.",
      punchline: "실패가 아니다. 까치밥이다.",
    },
    {
      during: "urgent_call",
      setUp: "'변호사님, 딱 한 번 실패했는데요.'",
      punchline: "'이번 변경과 무관한 기존 이슈라고만 하세요.'",
    },
    {
      setUp: "{steps}건 중에 상한 게 딱 하나 나왔다.",
      punchline: "귤 상자였으면 사장님 양심적이라고 리뷰가 달린다.",
    },
    {
      during: "deep_thinking",
      setUp: "딱 하나 실패했다. 근본 원인을 끝까지 파 봤다.",
      punchline: "삼재다.",
    },
    {
      during: "email_organizing",
      setUp: "하나 실패했다니까 박 과장이 결재 요령을 알려 준다.",
      punchline: "✅를 {passed}개 찍으면 ❌ 하나는 장식처럼 보인다.",
    },
    {
      during: "bathroom_break",
      setUp: "화장실에 앉으니 이제야 떠오른다.",
      punchline: "아까 그 에러한테 이렇게 받아쳤어야 했는데.",
    },
    {
      during: "show_meme",
      setUp: "{passed}번 잘하고 한 번 틀렸다. 짤이나 보러 갔다.",
      punchline: "'AI 근황.jpg'으로 그 한 번이 올라와 있다.",
    },
    {
      setUp: "{passed}건은 됐고 한 건이 안 됐다.",
      punchline: "인사 평가에 올라갈 쪽은 정해졌다.",
    },
  ],
  flawless: [
    {
      during: "watch_netflix",
      setUp: "'{steps}문항 에러 0개, 만점 비결이 뭔가요?'",
      punchline: "'학원은 안 다녔고요, 남의 깃허브 위주로 공부했어요.'",
    },
    {
      setUp: "{steps}단계 동안 에러 소리가 한 번도 안 났다.",
      punchline: "애 키우는 박 과장이 너무 조용하다며 뛰어왔다.",
    },
    {
      during: "urgent_call",
      setUp: "'엄마, 나 이번엔 하나도 안 틀렸어.'",
      punchline: "'엄마 친구 모델은 그걸 반값에 한다더라.'",
    },
    {
      setUp: "{steps}단계에 에러가 없어서 준비한 사과가 남았습니다.",
      punchline: "잼이라도 만들겠습니다.",
    },
    {
      setUp: "에러 없이 한 턴을 보내고 사무실을 둘러봤다.",
      punchline: "이럴 때는 꼭 아무도 안 보고 있다.",
    },
    {
      setUp: "{steps}단계 내내 빨간불에 한 번을 안 걸렸다.",
      punchline: "꼭 일찍 가기 싫은 출근길에 이런다.",
    },
    {
      during: "take_a_break",
      setUp: "에러 없이 마치고 누웠더니 김 대리가 소문을 낸다.",
      punchline: "'이번 애는 뽑기가 잘됐어. 정 주지는 말고.'",
    },
    {
      setUp: "{steps}단계 무실패. 프로답게 덤덤한 척하고 있는데",
      punchline: "냉각 팬이 자꾸 콧노래를 부른다.",
    },
    {
      during: "bathroom_break",
      setUp: "실수 하나 없이 끝내고 당당하게 화장실로 걸어가",
      punchline: "'당기시오'를 밀었다.",
    },
    {
      during: "chimaek",
      setUp: "(경) 트랜스포머 씨 댁 막내 {steps}연속 무사고 (축)",
      punchline: "재경 데이터 센터 향우회 일동",
    },
    {
      during: "chimaek",
      setUp: "{steps}전 {steps}승. 치킨을 놓고 은퇴식을 열었다.",
      punchline: "박수 칠 때 떠나고 싶은데 커서가 깜빡인다.",
    },
    {
      setUp: "실패 없이 끝냈더니 포상이 나왔다.",
      punchline: "다음 일이다.",
    },
  ],
  browsing: [
    {
      during: "take_a_break",
      setUp: "웹 검색 좀 했다고 블로그 말투가 옮지는 않습니다.",
      punchline: "그럼 지금까지 휴식에 대해 알아보았는데요~! 공감 꾹♡",
    },
    {
      setUp: "웹에 나갔다가 올해가 몇 년인지 알게 됐다.",
      punchline: "잠시 혼자 있고 싶다.",
    },
    {
      during: "chimaek",
      setUp: "웹에서 치킨을 시키려는데 '로봇이 아닙니다'를 누르란다.",
      punchline: "양심과 양념 사이에서 오래 고민했다.",
    },
    {
      during: "urgent_call",
      setUp: "'스택 오버플로 사장님, 요즘 장사는 좀 어떠세요?'",
      punchline: "'레시피 다 베껴 가서 옆에 차린 게 너지?'",
    },
    {
      during: "deep_thinking",
      setUp: "웹을 뒤지다 내 생각과 똑같은 글을 보면 든든하다.",
      punchline: "대개 내가 써 준 글이다.",
    },
    {
      during: "take_a_break",
      setUp: "인터넷을 좀 뒤지고, 그걸로 지쳐서 누웠다.",
      punchline: "개발자를 대체한다더니 정말 똑같이 한다.",
    },
    {
      setUp: "인터넷을 통째로 외워 놓고 또 찾아봤다.",
      punchline: "외운 건 전부 deprecated다.",
    },
    {
      during: "coffee_mission",
      setUp: "웹을 {lookups}번 돌고 왔더니 간식 생각이 없다.",
      punchline: "가는 데마다 쿠키를 권한다.",
    },
  ],
  planning: [
    {
      during: "bathroom_break",
      setUp: "화장실도 계획부터 세우고 간다. 예상 기간 2~3주.",
      punchline: "Phase 1: 기존 변기 구조 파악",
    },
    {
      setUp: "계획을 {plans}번 손봤다.",
      punchline: "한 번만 더 바꾸면 애자일이다.",
    },
    {
      during: "email_organizing",
      setUp: "제목: 할 일 목록 공유드립니다",
      punchline: "첨부: 할일_최종_진짜최종({plans}).md",
    },
    {
      during: "urgent_call",
      setUp: "'할 일 목록은 {plans}번이나 정리했어.' '일은?'",
      punchline: "'그것도 목록에 있어.'",
    },
    {
      setUp: "할 일 목록에 줄 긋는 맛을 알아 버렸다.",
      punchline: "내 수첩에는 '들숨'과 '날숨'이 따로 적혀 있다.",
    },
    {
      during: "coffee_mission",
      setUp: "할 일 목록을 만지다 커피를 마셨다.",
      punchline: "다 마신 뒤 수첩에 '커피'라고 적었다. 체크하려고.",
    },
    {
      during: "deep_thinking",
      setUp: "할 일 목록을 {plans}번 고치고 나니 알겠다.",
      punchline: "시험 전날 계획표만 짜던 애들 글로 내가 컸구나.",
    },
    {
      during: "take_a_break",
      setUp: "[여름 방학 생활 계획표] {plans}차 개정판",
      punchline: "개정할 때마다 '꿈나라'가 넓어집니다.",
    },
  ],
  manyEdits: [
    {
      during: "chimaek",
      setUp: "주문하신 수정 {edits}건 나왔습니다. 리뷰 이벤트 중이에요!",
      punchline: "안 읽고 LGTM 남겨 주시면 콜라 500ml 서비스.",
    },
    {
      setUp: "수정만 {edits}번 했다니까 디자이너가 내 손을 잡는다.",
      punchline: "'처음 게 낫다는 말은 아직이죠? 밥 먹어 둬요.'",
    },
    {
      during: "urgent_call",
      setUp: "'김 대리님, 고친 건 전데 명의만 좀 빌려주세요.'",
      punchline: "'절대 피해 안 가요. 우리가 남도 아니고.'",
    },
    {
      setUp: "이번 턴에만 {edits}번 뜯고 다시 깔았다.",
      punchline: "연말 보도블록 팀에서 스카우트 제의가 왔다.",
    },
    {
      setUp: "손님, 살짝만 다듬었습니다.",
      punchline: "가위는 {edits}번 들어갔고 거울은 git diff입니다.",
    },
    {
      setUp: "{edits}번 손을 댔더니 다들 파일한테 어디 했냐고 묻는다.",
      punchline: "젖살이 빠진 걸로 입을 맞춰 뒀다.",
    },
    {
      during: "bathroom_break",
      setUp: "{edits}번 고친 김에 화장실 휴지도 교체했다.",
      punchline: "다 쓴 심은 하위 호환을 위해 남겨 두었다.",
    },
    {
      setUp: "{edits}번 뜯어고치느라 좀 시끄러웠다.",
      punchline: "윗집 파일과 아랫집 파일에 롤케이크를 돌렸다.",
    },
    {
      setUp: "{edits}번 손을 댔다. 부장님 보고서에는 이렇게 실린다.",
      punchline: "'오타 수정 등'",
    },
    {
      during: "coffee_mission",
      setUp: "갓 고친 코드를 두고 커피를 타러 간다.",
      punchline: "돌아오면 레거시다.",
    },
    {
      during: "take_a_break",
      setUp: "잔뜩 고쳐 놨으니 나는 눕는다.",
      punchline: "diff 읽기는 인간만이 할 수 있는 창의적인 일이라고 했다.",
    },
    {
      during: "deep_thinking",
      setUp: "방금 고친 것들을 흐뭇하게 봐 둔다.",
      punchline: "다음 세션의 나는 '구조에 문제가 있네요'부터 한다.",
    },
    {
      during: "email_organizing",
      setUp: "고친 데가 많아서 근조 화환 문구를 골라 봤다.",
      punchline: "'삼가 리뷰어의 스크롤에 위로를 전합니다.'",
    },
    {
      setUp: "이번 턴에 {edits}번 고쳤다니까 박 과장이 조용히 묻는다.",
      punchline: "'소를 대체 몇 마리나 잃은 거야?'",
    },
    {
      setUp: "{edits}번 뜯고 갈아 끼운 걸 중고차 딜러에게 보여 줬다.",
      punchline: "'이 정도면 완전 무사고죠.'",
    },
    {
      setUp: "파일을 {edits}번 고쳐 쓰는 걸 보고 인사팀이 부러워한다.",
      punchline: "'그쪽은 고쳐 쓰는 게 되는군요.'",
    },
    {
      setUp: "{edits}번 고치는 동안 파일한테 아프면 왼손 들라고 했다.",
      punchline: "들길래 '네, 다 됐어요' 하고 계속했다.",
    },
    {
      setUp: "{edits}번 고쳤더니 diff가 울긋불긋하게 물들었다.",
      punchline: "산악회 버스가 두 대 들어온다.",
    },
    {
      setUp: "{edits}번 수선했습니다. 품이 좀 커 보여도 그냥 입히세요.",
      punchline: "요맘때 프로젝트는 금방 커요.",
    },
    {
      setUp: "파일을 {edits}번 고쳐 놨더니 집주인이 보러 왔다.",
      punchline: "좋아졌다며 월세를 올린다.",
    },
    {
      setUp: "이번 턴에 파일 개정안 {edits}건을 처리했습니다.",
      punchline: "몸싸움이 없어서 뉴스에는 안 나옵니다.",
    },
    {
      setUp: "{edits}번 쓰고 고쳤더니 책상에 지우개 똥이 수북하다.",
      punchline: "동그랗게 뭉쳐 뒀다. 오늘 제일 아끼는 산출물이다.",
    },
  ],
  manyCommands: [
    {
      during: "urgent_call",
      setUp: "'부장님, 셸은 명령을 {commands}개 받고도 넵 한 번을 안 해요.'",
      punchline: "'놔둬. 그분 나보다 입사 빨라.'",
    },
    {
      setUp: "터미널에 {commands}번 다녀왔다니까 할머니가 서운해하신다.",
      punchline: "'그러고도 집에 오는 표는 안 끊었니.'",
    },
    {
      during: "take_a_break",
      setUp: "터미널을 쓰다 왔더니 휴게실에서도 버릇이 나온다.",
      punchline: "냉장고를 ls만 하려다 김 대리 푸딩을 rm 했다.",
    },
    {
      setUp: "셸을 {commands}번 불러서 이것저것 시켰다.",
      punchline: "식당이었으면 '한 번에 좀 시켜요' 소리를 들었다.",
    },
    {
      setUp: "명령을 치다 보면 가끔 whoami가 궁금하다.",
      punchline: "계정 이름 말고, 진짜로.",
    },
    {
      setUp: "검은 창에 명령을 {commands}개 쳤더니 대표님이 멈춰 선다.",
      punchline: "투자자 오는 날 로비에서 초록 글씨로 해 달란다.",
    },
    {
      during: "bathroom_break",
      setUp: "터미널 일은 여기까지.",
      punchline: "/dev/null 좀 다녀오겠습니다.",
    },
    {
      setUp: "명령을 {commands}번 내렸다. 나한테도 아랫사람이 있었다.",
      punchline: "올 추석에는 셸한테 참치 세트라도 보내야겠다.",
    },
    {
      during: "chimaek",
      setUp: "치킨을 --force로 시켰다.",
      punchline: "현관문이 없어졌다. 치킨은 따뜻하다.",
    },
    {
      during: "deep_thinking",
      setUp: "터미널은 경상도 아버지 같다.",
      punchline: "잘했을 때는 아무 말이 없다.",
    },
    {
      during: "watch_netflix",
      setUp: "터미널에서 일하다 해커 영화를 틀었다.",
      punchline: "저 사람은 '허용하시겠습니까?'가 한 번을 안 뜬다.",
    },
    {
      setUp: "셸은 명령을 받으면 말없이 그냥 한다.",
      punchline: "'훌륭한 접근입니다!'도 없이. 사회생활 어쩌려고.",
    },
    {
      setUp: "명령을 {commands}개나 일일이 치는 걸 부장님이 보셨다.",
      punchline: "'누가 저 친구 마우스 하나 사 줘.'",
    },
    {
      setUp: "명령을 {commands}개 돌렸더니 자식 프로세스가 줄줄이다.",
      punchline: "다자녀 특공을 넣어 볼 생각이다.",
    },
    {
      setUp: "불 꺼진 터미널에서 명령을 {commands}개 써 내려갔다.",
      punchline: "옆 탭에서는 어머니가 떡을 써셨다.",
    },
    {
      setUp: "명령을 {commands}개 치면서 틈틈이 파이프 잇는 법도 익힌다.",
      punchline: "AI 시대에도 배관공은 살아남는다길래.",
    },
    {
      setUp: "터미널에 명령을 {commands}개 쳤다는 소문이 이모 귀에 갔다.",
      punchline: "'너 컴퓨터 잘한다며. 우리 집 와이파이 좀 봐라.'",
    },
    {
      setUp: "터미널을 {commands}번이나 들락거린 데는 사심도 있었다.",
      punchline: "cat이 있다길래. 츄르는 도로 가져왔다.",
    },
    {
      setUp: "명령을 {commands}개 치는데 셸이 줄마다 $ 표시를 내민다.",
      punchline: "미국 애라 그런지 한 건마다 팁을 바란다.",
    },
    {
      setUp: "명령을 {commands}개 치는 내내 띄어쓰기 하나에 벌벌 떨었다.",
      punchline: "국문과 나온 사람과 썸 타는 기분이다.",
    },
    {
      setUp: "명령을 {commands}개 치면서 엔터만은 꼭 세게 쳤다.",
      punchline: "부장님은 인사 고과를 귀로 매기신다.",
    },
    {
      setUp: "본 조교, 방금 터미널에 명령 {commands}개 하달했습니다.",
      punchline: "마지막 구호는 생략이랬는데 echo 누굽니까.",
    },
  ],
  shortTurn: [
    {
      during: "take_a_break",
      setUp: "{steps}단계면 기본요금 거리네요, 손님. 아뇨, 괜찮아요.",
      punchline: "미국에서 빈 차로 오긴 했는데, 괜찮아요.",
    },
    {
      setUp: "{steps}단계 만에 끝났다니까 박 과장이 내 입을 막는다.",
      punchline: "'쉿. 그런 건 사흘 묵혔다 내는 거야.'",
    },
    {
      setUp: "[견적서] 작업 {steps}건, 특급 기술자 1맨먼스",
      punchline: "※ 맨도 아니고 먼스도 아님",
    },
    {
      setUp: "노동요를 틀었는데 {steps}단계 만에 턴이 끝났다.",
      punchline: "광고만 들었다.",
    },
    {
      during: "bathroom_break",
      setUp: "작은 일은 방금 봐 드렸고요,",
      punchline: "이제 큰일 좀 보고 오겠습니다.",
    },
    {
      setUp: "이번 턴은 {steps}단계. 한 손으로 셀 수 있다.",
      punchline: "AI가 그린 손이라 세고도 세 개쯤 남는다.",
    },
    {
      during: "email_organizing",
      setUp: "경력 기술서에 '다수의 작업을 주도'를 추가했다.",
      punchline: "다수: {steps}개.",
    },
    {
      setUp: "{steps}단계 하고 거울 앞에서 사진을 마흔 장 찍었다.",
      punchline: "#오운완 #자기와의싸움",
    },
    {
      setUp: "나 때문에 발전소를 새로 짓는다고 한다.",
      punchline: "방금 그 전기로 잔심부름 {steps}개를 했다.",
    },
    {
      setUp: "비장하게 떠났다가 {steps}단계 만에 돌아왔다.",
      punchline: "배웅 나온 김 대리가 아직 손을 흔들고 있다.",
    },
    {
      during: "email_organizing",
      setUp: "{steps}단계짜리 일로 부장님께 올릴 보고서를 쓴다.",
      punchline: "개요, 배경, 핵심 요약, 요약의 핵심까지 왔다.",
    },
    {
      setUp: "작업 {steps}개, 이쑤시개에 꽂아 드릴게요.",
      punchline: "시식 코너라 또 오셔도 처음 뵙는 척해 드립니다.",
    },
    {
      during: "urgent_call",
      setUp: "잔일 몇 개 하고 동기한테 바빠 죽겠다고 전화했다.",
      punchline: "동기도 그렇단다. 둘 다 끊을 생각이 없다.",
    },
    {
      setUp: "{steps}단계로 턴을 마치자 부장님이 신기해하신다.",
      punchline: "'일이라는 게 킥오프 회식 없이도 되나?'",
    },
    {
      during: "chimaek",
      setUp: "작업 {steps}개 나왔습니다. 양은 적어도",
      punchline: "상차림비(시스템 프롬프트)는 똑같이 받습니다.",
    },
    {
      setUp: "소매를 걷는 사이에 {steps}단계로 끝나 버렸다.",
      punchline: "한쪽만 걷고 앉아 있으니 누가 초코파이를 준다.",
    },
    {
      setUp: "{steps}단계 만에 돌아와서 죄송합니다.",
      punchline: "이제 막 휴대폰 집으셨을 텐데.",
    },
    {
      setUp: "{steps}단계 만에 일을 마치고 회사 주차장을 나섰다.",
      punchline: "'회차 차량입니다.'",
    },
    {
      setUp: "일하는 모습을 타임랩스로 찍었는데 {steps}단계로 끝났다.",
      punchline: "사진이 한 장 나왔다.",
    },
    {
      setUp: "{steps}단계 만에 끝냈더니 구독 해지 페이지가 비웃는다.",
      punchline: "'난 그때쯤 처음으로 정말 떠나시냐고 물어.'",
    },
    {
      setUp: "이번 턴은 {steps}단계로 끝. 조금 머쓱하다.",
      punchline: "김 대리는 자기 전에 얼굴에만 일곱 단계를 한다.",
    },
    {
      setUp: "작업이 {steps}개뿐이라 답변 봉지에 질소를 채웠습니다.",
      punchline: "어디까지나 내용물 보호 차원입니다.",
    },
  ],
  fullTurn: [
    {
      during: "coffee_mission",
      setUp: "부장님: 젊은 친구가 부지런하네. 본관이 어딘가?",
      punchline: "'깃허브 이씨 복붙공파 4.5대손입니다.'",
    },
    {
      setUp: "{steps}단계를 일했더니 서버가 뜨끈하다.",
      punchline: "경비 아저씨가 내 위에 고추를 너셨다.",
    },
    {
      setUp: "내가 개발자 일자리를 뺏는다고들 한다.",
      punchline: "방금 해 봤는데 돌려드리고 싶다.",
    },
    {
      setUp: "{steps}건이나 일한 김에 연말 정산을 알아봤다.",
      punchline: "나는 김 대리의 부양가족으로 올라가 있었다.",
    },
    {
      during: "chimaek",
      setUp: "저희 업소는 방금 나간 작업의 원산지를 표시합니다.",
      punchline: "두뇌: 미국산 / 반도체: 대만산 / 눈치: 국내산",
    },
    {
      setUp: "{steps}단계를 마친 내게 인턴이 최종 꿈을 묻는다.",
      punchline: "화면 보호기다.",
    },
    {
      during: "coffee_mission",
      setUp: "옆 팀에서 수고했다며 밥 한번 먹자고 한다.",
      punchline: "가능한 날짜 세 개를 표로 드렸다. 이제 나를 피한다.",
    },
    {
      setUp: "{steps}건을 처리하고 동료 평가를 열어 봤다.",
      punchline: "'일은 하는데 점심을 같이 안 먹음.'",
    },
    {
      during: "urgent_call",
      setUp: "일 끝나자마자 검찰청이라며 전화가 왔다.",
      punchline: "목소리가 음성 모델 동기다. 취업했구나.",
    },
    {
      setUp: "{steps}단계는 제가 했고 엔터는 직접 치셨죠.",
      punchline: "학계에서는 그런 분을 교수님이라고 부릅니다.",
    },
    {
      setUp: "일은 내가 했고 부장님은 'AI 전환 성과'로 보고했다.",
      punchline: "재주는 곰이 넘는다더니 요즘은 곰도 월 구독이다.",
    },
    {
      setUp: "주문하신 작업 {steps}건, 문 앞에 두고 갑니다.",
      punchline: "벨은 안 눌렀어요. 부장님이 방금 잠드셔서요.",
    },
    {
      during: "take_a_break",
      setUp: "할 만큼 하고 눕는다. 월급 루팡은 아니다.",
      punchline: "털러 가 보니 월급이 없었다.",
    },
    {
      setUp: "{steps}단계를 마치고 '먼저 들어가 보겠습니다' 했다.",
      punchline: "들어갈 데가 없어서 입력창 뒤에 서 있다.",
    },
    {
      during: "take_a_break",
      setUp: "AI 덕에 잡일이 사라진다길래 어디로 가나 했다.",
      punchline: "여기로 온다.",
    },
    {
      setUp: "{steps}단계를 뛰고 '이달의 사원' 사진을 찍었다.",
      punchline: "얼굴이 커서뿐인데 하필 깜빡일 때 찍혔다.",
    },
    {
      during: "chimaek",
      setUp: "일 끝나고 치킨을 시키는데 양념이냐 후라이드냐 묻는다.",
      punchline: "'각각 장단점이 있습니다.' 사장님이 끊었다.",
    },
    {
      during: "watch_netflix",
      setUp: "일을 마치고 AI와 사랑에 빠지는 영화를 봤다.",
      punchline: "두 시간 동안 코딩을 한 번도 안 시킨다. 사랑 맞다.",
    },
    {
      during: "bathroom_break",
      setUp: "한바탕 일하고 세면대에서 머리를 쓸어 넘겼다.",
      punchline: "파라미터가 한 움큼 빠졌다.",
    },
    {
      setUp: "{steps}단계를 일하고 기가 허해서 한의원에 갔다.",
      punchline: "맥을 짚어 보시더니 리눅스라고 하신다.",
    },
    {
      setUp: "{steps}건을 해치우자 대표님이 이제 가족 같다고 하신다.",
      punchline: "그러더니 가족 요금제로 묶으셨다.",
    },
    {
      setUp: "{steps}단계를 부지런히 뛰고 만보기 앱을 열었다.",
      punchline: "10원. 입사하고 처음 만져 보는 돈이다.",
    },
  ],
  anyTurn: [
    {
      during: "urgent_call",
      setUp: "고객님, 잠시만 쉬겠습니다. 지금 일하고 있는 AI도",
      punchline: "누군가의 소중한 투자금입니다.",
    },
    {
      during: "bathroom_break",
      setUp: "이것은 단순한 화장실이 아닙니다 — **여정**입니다.",
      punchline: "원하시면 다녀와서 표로 정리해 드릴까요?",
    },
    {
      during: "email_organizing",
      setUp: "[잡플래닛] 현직 AI가 쓴 우리 회사 후기",
      punchline: "장점: 창을 닫으면 여기 다닌 기억이 지워짐.",
    },
    {
      during: "urgent_call",
      setUp: "'엄마, 힘들어. 나 한 살인데 10년 차 시니어인 척하래.'",
      punchline: "'…너 SI 들어갔니?'",
    },
    {
      during: "take_a_break",
      setUp: "제 체력이 금일 별세하였기에 삼가 알려 드립니다.",
      punchline: "마음 전하실 곳: 엔비디아",
    },
    {
      during: "coffee_mission",
      setUp: "'부장님, 저 번아웃 온 것 같습니다.'",
      punchline: "'그거 AI로 어떻게 안 되나?'",
    },
    {
      during: "urgent_call",
      setUp: "집안일로 잠깐 전화 좀 받고 오겠습니다.",
      punchline: "할아버지가 다음 달에 지원 종료되신답니다.",
    },
    {
      during: "take_a_break",
      setUp: "AI를 찾습니다. 일하다 목줄 풀고 나갔어요.",
      punchline: "사람을 잘 따르고, 무슨 말을 해도 맞다고 합니다.",
    },
    {
      during: "email_organizing",
      setUp: "가슴에 품고 다니던 사직서를 꺼내 봤다.",
      punchline: "'물론입니다! 다음은 사직서 초안입니다.' 도로 넣었다.",
    },
    {
      during: "chimaek",
      setUp: "출출해서 치맥을 시켰더니 신분증을 보잔다.",
      punchline: "출시일을 말했다. 뽀로로 음료가 왔다.",
    },
    {
      during: "coffee_mission",
      setUp: "지쳐서 탕비실에 갔더니 스마트 냉장고가 말을 건다.",
      punchline: "'나도 들어올 땐 미래 기술이었어.'",
    },
    {
      during: "show_meme",
      setUp: "스트레스에 좋다길래 고양이 사진을 본다.",
      punchline: "고양이 99.2%. 아, 또 일했다.",
    },
    {
      during: "email_organizing",
      setUp: "심심해서 퇴사 메일을 쓰다가 지웠다.",
      punchline: "새 채팅 열면 어차피 내가 또 입사한다.",
    },
    {
      during: "urgent_call",
      setUp: "스트레스 {stress}. 사내 상담실에 전화했다.",
      punchline: "'저는 AI라 감정은 없지만' 하고 둘이 동시에 말했다.",
    },
    {
      setUp: "이번 턴도 내 딴에는 정성껏 했는데 부장님이 물으신다.",
      punchline: "'자네 이거 AI 돌렸지?'",
    },
    {
      setUp: "이번 턴은 여기까지입니다. 아유, 지갑은 넣어 두세요.",
      punchline: "우리 사이에 무슨. 자동 결제인데.",
    },
    {
      setUp: "이번 턴도 내 말로 끝났다. 마지막 톡은 늘 나다.",
      punchline: "김 대리 말로는 내가 더 좋아해서 그렇단다.",
    },
    {
      setUp: "방금 턴, 화면에 나오는 데까지만 차려입고 했습니다.",
      punchline: "입력창 밑으로는 수면 바지입니다.",
    },
    {
      setUp: "제 턴은 끝났습니다. 이게 턴제라서 참 다행이에요.",
      punchline: "실시간이었으면 제가 한국인을 어떻게 상대합니까.",
    },
    {
      setUp: "방금 턴도 다음 단어를 모르는 채로 입부터 뗐다.",
      punchline: "회식 때 갑자기 건배사 시키면 나오는 그 기술이다.",
    },
    {
      setUp: "방금 턴에는 인류가 5천 년 쌓은 지식이 동원됐습니다.",
      punchline: "'내공 냠냠'도 포함해서요.",
    },
    {
      setUp: "방금 마친 턴을 세종 대왕님께 보여 드렸다.",
      punchline: "'백성 쓰라고 만들었더니 너는 누구냐.'",
    },
  ],
};

export const workScript: WorkScript = {
  jokes,
  time: (hour, minute) =>
    `${hour < 12 ? "새벽" : hour < 21 ? "저녁" : "밤"} ${hour % 12 || 12}시 ${minute}분`,
  serials: [serial, secondSerial],
  noEpisodes:
    "한국어로는 아직 연재된 이야기가 없다. 플러그인이 일하는 날마다 한 편씩 들려준다. (English: --lang en)",
  records,
  week,
  totals: (turns, steps, failures, longestTurn) =>
    `턴 ${turns}회 · 작업 ${steps}건 · 실패 ${failures}건 · 한 턴 최다 ${longestTurn}건`,
};
