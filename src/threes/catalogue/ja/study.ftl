study-title = { $game }、{ $seats }人：{ study-method }
study-method =
    { $method ->
        [exact] 厳密な値
       *[approximate] 推定の値
    }
study-fair-starts = いちばん公平なハンデ（席の順）：{ $starts }
study-seat-wins = { $seat }番の席が勝つ確率 { $chance }
study-mean-turns = 最善の手なら、平均{ $turns }巡でゴールします。
study-mean-score = 最善の手なら、平均{ $score }点です。
study-mean-score-blind = 点だけをねらうと、平均{ $score }点です。
study-unsettled = 収束しなかった値があります。最大でまだ{ $change }動いていました。
study-bank-title =
    { $method ->
        [exact] この番の点がいくつから貯金するか
       *[approximate] この番の点がいくつから貯金するか（推定）
    }
study-bank-at = 貯金する点
study-you-have = 自分{ $score }点
study-they-have = 相手{ $score }点
study-to-win = 勝つまで
study-to-win-note =
    { $at_once ->
        [yes] 「勝つまで」：貯金すれば勝てる点まで、ふり続けます。
       *[no] 「勝つまで」：目標点をこえるまで、ふり続けます。
    }
study-rolls-again = その点を大きくこえて目標点が近いときは、またふるのが最善のこともあります。
study-your-score = 自分の持ち点
study-their-score =
    { $rivals ->
        [1] 相手の持ち点
       *[other] 相手それぞれの持ち点
    }
study-turn-total = この番の点
study-turns-to-go = あと何巡
study-map-first-bank = 貯金し始める点（空白：貯金しない）
study-map-rolls-again = またふり始める点（空白：なし）
study-region-roll = ふる
study-region-depends = サイコロしだい
study-region-bank = 貯金
study-region-target = 目標点に到達
study-free-roll =
    { $two ->
        [yes] 同じ場面でおまけふり
       *[no] 同じ場面で使用ずみ
    }
study-dice-left = まだふるサイコロの数ごとの、番の平均点
    .kept = 残した目
    .note = 残す目の点も考えに入れて、いちばんよい数字になる残し方を選びます。
study-dice = { $count }個
study-only-faces = { $face }だけ
study-faces = ほかは{ $face }
study-playing-last = 1対1の1ラウンド勝負で、あとからふるとき
    .mark = 相手の結果
    .chance = 勝つ確率
    .note = 平均では損でも、必要な点をねらいます。
study-round-and-place =
    { $place ->
        [first] 第{ $number }ラウンド、先手
        [last] 第{ $number }ラウンド、最後の番
       *[alone] 第{ $number }ラウンド
    }
study-rivals-have =
    { $rivals ->
        [1] 相手は{ $score }点です。
       *[other] 相手はそれぞれ{ $score }点です。
    }
study-score-against = 自分の持ち点（相手は{ $rivals }点）
study-never = なし
study-turn-scores = 平均（{ $mean }）が最善になるようにふったときの、番の点
study-turn-ranks = 平均（{ $mean }）が最善になるようにふったときの、役の順位
study-chance = 確率
study-seat = 席（点線：均等な場合）
study-win-chance = 勝つ確率
study-boxes = 空けておいた欄の値打ち
    .box = 欄
    .points = 点
    .axis = 開始時に空いている欄の値打ち（点）
    .note = その欄がないと、最終得点の平均がどれだけ下がるかです。悪い目の捨て場所としての値打ちも含みます。序盤は、この値を下回る分がいちばん小さい欄に記入しましょう。
study-review = ゲームの移り変わり（{ study-method }）
study-review-axis =
    { $unit ->
       *[win] 勝つ確率
        [turns] 番の数の平均
        [score] 最終得点の平均
    }
study-fair-and-head-start = --fair がハンデを計算するので、--head-start は外してください。
study-record-and-flag = 場面はすべて記録からわかるので、--{ $flag } は外してください。
study-record-of-another = それは{ $game }ではなく、{ $recorded }の記録です。
study-bad-numbers = --{ $flag } には、整数をカンマで区切って指定します。{ $text }は使えません。
study-export-format = --export には .csv ファイルを指定します。{ $file } は使えません。
study-exporting = 書き出し中
study-exported = { $file } に{ $rows }行を書き出しました。
study-plot-format = --plot には { $formats } のファイルを指定します。{ $file } は使えません。
study-plot-needs-extra = --plot にはMatplotlibが必要です。pip install '.[plot]' のようにして追加してください。
study-plotted = グラフを { $file } に保存しました。
study-no-folder = { $file } に書き込めません：そのフォルダーはありません。
study-cannot-write = { $file } に書き込めません：{ $reason }。
