pagesetup-set-table = テーブルを作る
pagesetup-moment = お待ちください
pagesetup-setting = テーブルを用意しています…
pagesetup-sitting = どうやって遊びますか？
pagesetup-choice-phone-each = 1人1台
    .help = みんなでコードを読み取って参加します。
pagesetup-choice-one-phone = みんなで1台
    .help = 順に回すか、ロボと対戦します。
pagesetup-choice-real-dice = 本物のサイコロ
    .help = 自分たちでふり、点はこの画面がつけます。
pagesetup-presets = ルールは？
pagesetup-as-last-time = 前回と同じ
pagesetup-coach = コーチ
pagesetup-choice-hints = ヒントあり
    .help = いちばんよい手を教えてもらえます。
pagesetup-choice-chances = だれが有利か表示
    .help = みんなの勝つ確率を、1手ごとに棒で示します。
pagesetup-more-rules = ほかのルール
pagesetup-other = その他
pagesetup-other-number = { $setting }：ほかの数
pagesetup-bad-number =
    { $step ->
        [1] 「{ $setting }」は、{ $least }～{ $most }の整数にしてください。
       *[other] 「{ $setting }」は、{ $least }～{ $most }の{ $step }の倍数にしてください。
    }
pagesetup-table = 配点表
    .help = 好きな点を入力できます。チェックを外した役は、ばらして数えた点だけになります。
pagesetup-line-off = なし
pagesetup-line-points = { $setting }：点
pagesetup-change = ゲームとルール
pagesetup-game = ゲーム
pagesetup-use-rules = このルールにする
pagesetup-blank-title = { $game }の得点表
pagesetup-blank = 白紙の得点表
pagesetup-name = 名前
pagesetup-head-start = ハンデ
pagesetup-back = 戻る
pagesetup-print = 印刷
