walk-habit =
    { $count ->
        [1] 直したいところ
       *[other] 直したいくせ
    }
walk-example =
    { $count ->
        [1] 「{ $move }」の手です（{ $where }）。
       *[other] いちばん損をしたのは「{ $move }」です（{ $where }）。
    }
walk-advice = コーチから：{ $advice }
walk-turning-point = 勝負の分かれ目
walk-swing =
    { $unit ->
       *[win] { $own ->
                [yes] { $turn }で、勝つ確率が{ $before }から{ $after }になりました。
               *[no] { $turn }で、{ $name }の勝つ確率が{ $before }から{ $after }になりました。
            }
        [turns] { $turn }で、番の数の見込みが{ $before }から{ $after }になりました。
        [score] { $turn }で、点の見込みが{ $before }から{ $after }になりました。
    }
walk-swing-chosen = サイコロの運より、手の選び方がひびきました。
walk-title = { $stage }：{ $name }
walk-no-choice = ここでは、選ぶことはありませんでした。
walk-no-such-move = このゲームに、その手はありません。
walk-played =
    { $name }は「{ $move }」を選びました。{ $grade ->
       *[best] 最善の手
        [fine] ほぼ最善の手
        [slip] 小さなミス
        [mistake] ミス
        [blunder] 大きなミス
    }です。
walk-tried =
    { $grade ->
        [best] 正解！それが最善の手です。
        [fine] いいですね。ほぼ最善の手です。
       *[other] おしい。
    }
walk-remark =
    { $role ->
        [played]
            { $best ->
                [yes] 最善・実際の手
               *[no] 実際の手
            }
        [tried]
            { $best ->
                [yes] 最善・今の答え
               *[no] 今の答え
            }
       *[other] 最善
    }
walk-pointer = ▲ { $turn } · • ミス
walk-practice-title = 練習：{ $title }
walk-key-turn = 番
walk-key-open = 見る
walk-key-retry = やり直す
walk-key-figures = 数字
walk-key-player = 人
walk-key-previous = 前へ
walk-key-next = 次へ
walk-key-play-on = ここから遊ぶ
walk-practice-not-imported = 練習のゲームは成績に入らないので、取り込みません。
