tutor-warning =
    { $grade ->
        [blunder] ここには、ずっとよい手があります。わかりますか？
       *[mistake] ここには、もっとよい手があります。わかりますか？
    }
tutor-think-again = 考え直す
tutor-show-me = 教えて
tutor-none-better = これよりよい手はありません。
tutor-worse = { $done }と、{ tutor-value }が{ $better }から{ $worse }になります。{ $advised }ほうがよい手です。
tutor-a-little-worse = { $done }と、{ tutor-value }が少し悪くなって{ $worse }です。{ $advised }ほうがよい手です。
tutor-value =
    { $unit ->
       *[win] 勝つ確率
        [turns] 番の数の平均
        [score] 平均点
    }
# Each is a verb in its dictionary form, so that と, ほうが or のも can follow it.
tutor-rolling =
    .done = ふり続ける
    .advised = ふり続ける
tutor-banking =
    .done = 貯金する
    .advised = 貯金する
tutor-filling =
    .done = 「{ $box }」に記入する
    .advised = 「{ $box }」に記入する
tutor-keeping =
    .done = { $faces }を残す
    .advised = { $faces }を残す
tutor-keeping-all =
    .done =
        { $dice ->
            [1] そのまま残す
           *[other] 全部残す
        }
    .advised =
        { $dice ->
            [1] そのまま残す
           *[other] 全部残す
        }
tutor-free-roll =
    .done = おまけふりを使う
    .advised = おまけふりを使う
tutor-keeping-none =
    .done =
        { $dice ->
            [1] ふり直す
           *[other] 全部ふり直す
        }
    .advised =
        { $dice ->
            [1] ふり直す
           *[other] 全部ふり直す
        }
tutor-choosing =
    .done = '{ $move }' を選ぶ
    .advised = '{ $move }' を選ぶ
tutor-the-faces = { $faces }の目
tutor-alike =
    .all =
        { $count ->
            [1] { $faces }の目
           *[other] { $faces }の目{ $count }個
        }
    .only =
        { $count ->
            [1] { $faces }の目
           *[other] { $faces }の目{ $count }個
        }
    .some = { $faces }の目{ $count }個
tutor-face =
    { $word ->
        [yes] 「{ $face }」
       *[no] { $face }
    }
tutor-card =
    { $face ->
        [J] J
        [Q] Q
        [K] K
        [A] A
       *[other] { $face }
    }
