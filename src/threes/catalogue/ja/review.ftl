review-title = 運か実力か？
review-going-over = ゲームをふり返っています…
review-solving = 先にこのルールを計算しています：{ $share }
review-too-soon = ふり返りは、ゲームが終わると見られます。
review-no-game = ふり返るゲームが保存されていません。遊ぶか、記録を指定してください。
review-latest = 最新のゲームは { $file } です。
review-reviewing = ふり返り中
review-rating =
    { $play ->
        [perfect] 完ぺき
        [strong] 上手
       *[fair] まずまず
        [weak] いまひとつ
    }
review-fortune =
    { $dice ->
        [very-unlucky] とても悪い目
        [unlucky] 悪い目
       *[ordinary] ふつうの目
        [lucky] よい目
        [very-lucky] とてもよい目
    }
review-play = 手の選び方は{ review-rating }でした。
review-play-and-dice = 手の選び方は{ review-rating }、サイコロは{ review-fortune }でした。
review-dice-were = サイコロは{ review-fortune }でした。
review-joined = { $name }は途中から参加したので、数字もそこからです。
review-left = { $name }は途中で抜けたので、勝ち負けはありません。数字もそこまでです。
review-unrated =
    { $why ->
        [no-choices] 選んだ手の記録がないので、評価はありません。
       *[few] 選ぶ場面が少なかったので、評価はありません。
        [easy] むずかしい場面がなかったので、評価はありません。
        [idle] どの手を選んでも大差なかったので、評価はありません。
        [helped] 自分だけで選んだ手が少ないので、評価はありません。
    }
review-lesson-earned = 実力でつかんだ勝ちです。
review-lesson-gifted = 相手のミスに助けられた勝ちです。
review-lesson-others-unlucky = 相手の不運に助けられた勝ちです。
review-lesson-lucky = 運に助けられた勝ちです。
review-lesson-blameless = 負けたのは、手の選び方のせいではありません。
review-lesson-choose-better = もっとよい手を選んでいれば、勝つ見込みは上がったはずです。
review-lesson-mostly-luck = この負けに、ミスはあまり関係ありません。
review-banked-never = { $name }は一度も貯金しませんでした。点は、貯金してはじめて自分のものになります。
review-banked-not-by-choice = { $name }は、自分からは一度も貯金しませんでした。
review-habit-stopped = 先生が止めた{ $count }手も含みます。
review-choices = { $count }回
review-best-moves =
    { $nearly ->
        [0] { review-choices }のうち{ $best }回、最善の手を選びました。
       *[other] { review-choices }のうち{ $best }回が最善の手で、ほかに{ $nearly }回がほぼ最善でした。
    }
review-helped =
    { $own ->
        [0] コーチが{ review-choices }手伝いました。
       *[other] ほかに{ $count }回、コーチが手伝いました。
    }
review-mistakes = ミス（{ $count }）
review-where = { $stage }、{ $position }
review-mistake =
    { $grade ->
        [slip] { $where }（小さなミス）：
       *[mistake] { $where }（ミス）：
        [blunder] { $where }（大きなミス）：
    }
review-stopped = 先生が止めました。
review-tallied =
    { $what ->
        [one-face] { $face }の目
        [farkle] スカ
       *[other] ドボン
    }
review-tally =
    { $among }ふって、{ review-tallied }は{ $count ->
        [0] 一度も出ませんでした
       *[other] { $count }回出ました
    }。{ $how ->
        [as-usual] ふつうの回数です
       *[near-usual] ふつうは{ $usual }回くらいです
        [no-surprise] よくあることです
        [rare]
            { $usual ->
                [0] ふつうは出ないので、めずらしいことです
               *[other] ふつうは{ $usual }回くらいなので、めずらしいことです
            }
    }。
review-rolls = { $count }回
review-dice = { $count }個
review-curves =
    { $exact ->
       *[yes] { $unit }の移り変わり
        [no] { $unit }の移り変わり（推定）
    }
review-start = 開始
review-figures = 数字
review-column-start = 開始
review-column-luck = 運
review-column-choices = 自分の手
review-column-gifts = 相手の手
review-column-end = 終了
review-note-over-100 = 失った見込みが戻り、また失うこともあるので、合計は100%をこえることがあります。
review-note-estimates = これらの数字は推定（≈）で、このゲームを厳密に解いた値ではありません。
review-note-ungraded = 結果だけ入力された{ $count }回の番は、評価していません。その番での変化は、運として数えます。
review-note-stand-in = ロボが{ $count }回の番を代わりました。その手は、ほかの人の手として数えます。
review-note-comings = 参加や退席による確率の変化は、「相手の手」に入れています。
review-note-ended-early = ゲームは途中で終わりました。「終了」はその時点の値で、結果は運に数えません。
review-note-unfinished = ゲームはまだ途中です。「終了」は今の時点の値です。
review-chances-need-two = 勝つ確率を出すには、2人以上必要です。
review-fair-too-slow = このテーブルでは、公平なハンデの計算に時間がかかりすぎます。パソコンで `threes solve --fair` を使ってください。
