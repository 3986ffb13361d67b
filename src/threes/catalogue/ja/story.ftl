story-bank = { $name }は{ $points }点を貯金。
story-limit = { $name }の目は「{ $dice }」。これが最後の1回なので、{ $points }点を貯金します。
story-safe = { $name }の目は「{ $dice }」。でも安全圏なので、{ $points }点を貯金します。
story-bust =
    { $lost ->
        [0] { $name }の目は「{ $dice }」。{ $cry }番は終わりですが、失う点はありません。
       *[other] { $name }の目は「{ $dice }」。{ $cry }{ $lost }点を失いました。
    }
story-penalty = { $name }の目は「{ $dice }」。{ $lost }点の減点で、この番は{ $points }点です。
story-wipeout = { $name }の目は「{ $dice }」。全部没収！{ $lost }点を失いました。
story-third-farkle =
    { $did ->
        [roll] { $name }の目は「{ $dice }」。3回続けてスカ！{ $cost }点の減点です。
       *[other] { $name }は3回続けてスカ！{ $cost }点の減点です。
    }
story-beaten =
    { $did ->
        [roll] { $name }は「{ $dice }」を出して負けが決まり、{ $points }点で打ち切りです。
        [keep] { $name }は「{ $dice }」を残して負けが決まり、{ $points }点で打ち切りです。
       *[other] { $name }は負けが決まり、{ $points }点で打ち切りです。
    }
story-outright =
    { $did ->
        [roll] { $name }は「{ $dice }」を出して、このラウンドに一発勝ち！
        [keep] { $name }は「{ $dice }」を残して、このラウンドに一発勝ち！
       *[other] { $name }はこのラウンドに一発勝ち！
    }
story-scores =
    { $did ->
        [roll] { $name }は「{ $dice }」を出して{ $points }点です。
        [keep] { $name }は「{ $dice }」を残して{ $points }点です。
       *[other] { $name }は{ $points }点です。
    }
story-has =
    { $did ->
        [roll] { $name }は「{ $dice }」を出して、{ $hand }です。
       *[stand] { $name }は{ $hand }で勝負します。
    }
story-scores-in = { $name }は「{ $box }」に{ $points }点を記入。
story-score-now = 持ち点は{ $score }点。
story-bonus = { $name }にボーナス{ $points }点！
story-settled-pot = { $names }が場のチップ{ $pot }枚をもらいます。
story-settled-carry = { $names }が同点なので、場のチップ{ $pot }枚は持ち越しです。
story-settled-rolloff = { $names }が同点なので、延長戦です。
story-paid =
    { $count ->
        [1] { $names }がチップを1枚足して、場は{ $pot }枚です。
       *[other] { $names }がチップを1枚ずつ足して、場は{ $pot }枚です。
    }
story-cry-bank = { $points }点貯金！
story-cry-wipeout = 全部没収！
story-cry-penalty = 減点！
story-cry-beaten = 負け！
story-cry-perfect = 最高！
story-cry-outright = 一発勝ち！
story-cry-bonus = ボーナス！
story-cry-pot = { $pot }枚獲得！
story-cry-win = { $names }の勝ち！
story-cry-done = おしまい！
