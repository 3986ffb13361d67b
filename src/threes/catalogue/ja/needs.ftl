needs-points =
    { $name }は{ $bound ->
        [less] { $points }点以下
       *[more] { $points }点以上
        [just] { $points }点
    }で{ $prize ->
       *[win] 勝ちです。
        [pot] 場のチップを取れます。
        [pass] { $rival }を追い抜けます。
        [finish] ゴールです。
    }
needs-hand = { $name }は{ $hand }より強い役が必要です。
needs-outright = { $name }は{ $points }点を出せば、一発勝ちです。
needs-to-bank =
    { $prize ->
       *[win] { $name }は今貯金すれば勝ちです！
        [pot] { $name }は今貯金すれば場のチップを取れます！
        [pass] { $name }は今貯金すれば{ $rival }を追い抜けます。
        [finish] { $name }は今貯金すればゴールです。
    }
needs-nothing =
    { $prize ->
       *[win] { $name }の勝ちは確実です！
        [pot] { $name }は確実に場のチップを取れます！
        [pass] { $name }は確実に{ $rival }を追い抜けます。
        [finish] { $name }のゴールは確実です。
    }
needs-too-much = { $name }はもう{ $rival }に追いつけません。
needs-tie =
    { $tie ->
        [rolloff] { $points }点なら延長戦です。
        [carry] { $points }点なら持ち越しです。
        [share] { $points }点ならそろって勝ちです。
       *[level] { $points }点なら同点です。
        [loses] 同点では勝てません。
    }
needs-a-tie =
    { $tie ->
        [rolloff] { $name }は{ $score }なら延長戦です。
        [carry] { $name }は{ $score }なら場のチップを持ち越せます。
        [share] { $name }は{ $score }ならそろって勝ちです。
       *[level] { $name }は{ $score }なら{ $rival }に並びます。
    }
