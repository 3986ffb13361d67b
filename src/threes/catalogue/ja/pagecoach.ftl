pagecoach-hint = ヒント
pagecoach-hint-card = コーチのヒント
pagecoach-chances =
    { $unit ->
       *[win] 勝つ確率
        [turns] 番の数の見込み
        [score] 点の見込み
    }
pagecoach-working = 確率を計算しています…
pagecoach-think-again = 考え直す
pagecoach-show-me = 教えて
pagecoach-anyway = このまま進む
pagecoach-review = 運か実力か？
pagecoach-reviewing = コーチがゲームをふり返っています…
pagecoach-whose = だれのゲーム？
pagecoach-see-it = 見る
pagecoach-retry =
    { $count ->
        [1] やり直す
       *[other] やり直す（{ $count }手）
    }
pagecoach-step-through = 1手ずつ見る
pagecoach-tap-chart = グラフをタップすると、その番を見られます。丸はミスの印です。
pagecoach-tap-card = 点をタップすると、その番の手を見られます。
pagecoach-cell = { $turn }：{ $text }。手を見る。
pagecoach-the-rest = みんなの手と数字
pagecoach-moves = 1手ずつ
pagecoach-previous = 前へ
pagecoach-next = 次へ
pagecoach-done = 完了
pagecoach-try-of = やり直し：{ $number }/{ $count }
pagecoach-play-on = ここから遊ぶ
pagecoach-correct = この番を訂正
pagecoach-practice = 練習です。成績には入りません。
