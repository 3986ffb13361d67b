terminal-which-game = どちらのThreesで遊びますか？
terminal-play-against = { $face } { $name }と遊ぶ
terminal-keep-score = 点をつける
    .about = サイコロは自分でふり、計算はおまかせ。
    .again = { $game }：{ $players }
terminal-set-up = ゲームを準備
    .about = 参加者と特別ルールを選びます。
terminal-go-on-with = 保存した{ $game }の続きを遊ぶ
terminal-resume = ゲームを再開
    .help = 新しい順です。
terminal-nothing-to-resume = 再開できるゲームはありません。
terminal-not-listed = 一覧にないもの：{ $fault }
terminal-saved-game =
    { $game } · 番{ $turns }回{ $real ->
        [yes] { " " }· 本物のサイコロ
       *[no] { "" }
    }
terminal-how-to-play = { $game }の遊び方
terminal-welcome = このまま始めるか、クリックやTabで変更してください。
terminal-dice = サイコロ
    .program = プログラムがふる
    .real = 本物を自分でふる
terminal-order = 順番
    .listed = 並び順
    .rolled = ふって決める
terminal-highest-first = 大きい目を出した人が先手
terminal-rolls-for-order = { $place }. { $name }の目は{ $faces }
terminal-rolls-again = { $earlier }、次に{ $face }
terminal-list-is-open = 先に、開いている一覧からEnterで選んでください。
terminal-players = 参加者
terminal-name = 名前
terminal-player-number = プレイヤー{ $number }
terminal-person = 人
terminal-bot = { $face } { $name } ({ $kind })
terminal-which-bot = どのロボにしますか？
terminal-add-person = + 人
terminal-add-bot = + ロボ
terminal-play-earlier = 順番を前へ
terminal-leave-table = 席から外す
terminal-table-full = 満席です（{ $seats }人まで）。
terminal-table-empty = 参加者が1人以上必要です。
terminal-head-start = ハンデ
terminal-head-starts = ハンデ…
terminal-make-fair = 公平にする
terminal-making-fair = いちばん公平なハンデを探しています…
terminal-wins = 勝率{ $chance }
terminal-about-chances = この順番で、最善の手を選んだときの確率です。≈は推定の印です。
terminal-house-rules = 特別ルール
terminal-no-house-rules = このゲームにはありません。
terminal-more-rules = ほかのルール…
terminal-scoring-table = 配点表
    .open = 配点表…
    .about = 役ごとの点を変えられます。
    .help = ↑ ↓ で行を選び、点を入力します。スペースであり・なしを切りかえます。
terminal-start-from = もとにする
terminal-usual-rules = ふつう
terminal-last-rules = 前回と同じ
terminal-off = なし
terminal-on = あり
terminal-other = その他…
    .heading = その他
terminal-other-value = { $setting }：{ $allowed }。
terminal-thinking = { $name }が考えています…
terminal-tutor = 先生
terminal-coach = コーチ
terminal-cannot-move = { $name }が手を選べません。
terminal-no-such-face = サイコロの目は{ $least }～{ $most }です。{ $face }はありません。
terminal-took-back = { $what }を取り消しました。
terminal-corrected = { $turn }を訂正しました。
terminal-nothing-to-correct = 訂正できる番はまだありません。
terminal-working-out-chances = 確率を計算しています…
terminal-waiting = 受付待ちのキー：{ $keys }
terminal-choose-first = 先に ↑ ↓ で選んでください。
terminal-not-entered = 先に押されて、入力されなかったキー
terminal-go-back = 戻る
terminal-save-it = 保存する
terminal-hint =
    { $unit ->
        [turns] ヒント：手ごとの番の数の見込み
        [score] ヒント：手ごとの点の見込み
       *[win] ヒント：手ごとの勝つ確率
    }
terminal-best = 最善
terminal-play-it = この手にする
terminal-go-on = このまま：{ $move }
terminal-tutor-says = 先生から
terminal-take-advice = おすすめの手：{ $move }
terminal-hand-over = 席を外す人がいますか？ロボに任せて、あとで戻れます。
terminal-who-plays-on = だれが続けますか？
terminal-options = 設定
    .help = スペースかクリックで切りかえます。
terminal-option-animation = 動き：サイコロが転がる
terminal-option-bar = 勝つ確率の棒：だれが有利か表示
terminal-option-tips = 説明：ルールを1回ずつ案内
terminal-option-tutor = 先生：損な手の前に考え直す
terminal-options-unsaved = 次回のために保存できません：{ $reason }。
terminal-reading-games = 新しいゲームを読み込み中：{ $percent }%
terminal-grading-games = { $name }の新しいゲームをふり返り中（初回のみ）：{ $percent }%
terminal-sheet-number = { $sheet }（{ $number }/{ $count }）
terminal-sheet-game = ゲーム
terminal-sheet-date = 日付
    .none = なし。2026-05-03 の形で入力
    .unclear = day-first か month-first
terminal-sheet-players = 参加者
    .example = はな, たろう
terminal-sheet-cells = セル
terminal-sheet-cells-unknown = おまかせ
terminal-sheet-cells-turns = 番ごとの点
terminal-sheet-cells-totals = 累計
terminal-sheet-cells-games = 1行に1ゲーム
terminal-sheet-rules = 表のとおり
terminal-sheet-skip = これは除く
terminal-sheet-add =
    { $games ->
        [0] まだ追加できません
       *[other] { $games }ゲームを追加
    }
